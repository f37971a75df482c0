// Runs exported networks in Brian2, and compares spike counts and speed. BRIAN_PYTHON is a Python that has Brian2.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { cpuSeconds, expectAtLeast, expectAtMost, mean } from './report.mjs';

const timeStep = 0.1;
const workloads = [
  { neurons: 135, duration: 20_000, speedUp: 5 },
  { neurons: 10_000, duration: 3000, speedUp: 2 },
];

/** Brian2 takes spikes on its clock, and at most one for each channel and step. */
function onClock(input) {
  const spikes = new Map();
  input.spikes.time.forEach((time, index) => {
    const step = Math.floor(time / timeStep);
    const channel = input.spikes.channel[index];
    spikes.set(step * input.channels + channel, { time: step * timeStep, channel });
  });
  const column = (name) => [...spikes.values()].map((spike) => spike[name]);
  return { ...input, spikes: { time: column('time'), channel: column('channel') } };
}

function runInBrian(network) {
  const folder = mkdtempSync(join(tmpdir(), 'shoal-brian-'));
  try {
    const file = join(folder, 'network.json');
    writeFileSync(
      file,
      JSON.stringify(network, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value)),
    );
    const script = join(import.meta.dirname, 'brian.py');
    return JSON.parse(execFileSync(process.env.BRIAN_PYTHON, [script, file, join(folder, 'build')]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function correlation(a, b) {
  const covariance = (x, y) => mean(x.map((value, index) => value * y[index])) - mean(x) * mean(y);
  return covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));
}

export function compareWithBrian(shoal) {
  for (const { neurons, duration, speedUp } of workloads) {
    const options = { neurons, channels: 4, timeStep };
    const input = onClock(shoal.poissonInput({ channels: 4, duration }));
    const run = shoal.liquidRun(options, input);
    const seconds = [0, 1, 2].map(() => cpuSeconds(() => shoal.liquidRun(options, input))).sort((a, b) => a - b)[1];
    const counts = Array(neurons).fill(0);
    for (const neuron of run.spikes.spikes.channel) counts[neuron]++;

    const brian = runInBrian({ circuit: shoal.liquidCircuit(options), input, startVoltages: run.startVoltages });
    const perSecond = (value) => ((1000 * value) / duration).toFixed(2);
    console.log(`\nLiquid of ${neurons} neurons, ${timeStep} ms step: Shoal / Brian2 ${brian.version}`);
    console.log(`  ms per simulated second: ${perSecond(1000 * seconds)} / ${perSecond(1000 * brian.seconds)}`);
    console.log(`  mean rate in Hz: ${perSecond(mean(counts))} / ${perSecond(mean(brian.counts))}`);
    expectAtMost('relative difference in rate', Math.abs(mean(counts) / mean(brian.counts) - 1), 0.01);
    expectAtLeast('correlation of spike counts', correlation(counts, brian.counts), 0.999);
    expectAtLeast('times as fast', brian.seconds / seconds, speedUp);
  }
}

if (import.meta.main) {
  const { default: createEngine } = await import('../../../dist/engine.mjs');
  compareWithBrian(await createEngine());
}

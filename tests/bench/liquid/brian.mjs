// Runs exported networks in Brian2, and compares spike counts and speed. BRIAN_PYTHON is a Python that has Brian2.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { median, printHeadings, printRow, round, verdict } from '../markdown.mjs';
import { cpuSeconds, mean } from './report.mjs';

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

/** The answers agree if the rates are within 1%, and the neurons' spike counts correlate at 0.999. */
export function compareWithBrian(shoal) {
  printHeadings([
    'Liquid, per simulated second',
    'Shoal, ms',
    'Brian2, ms',
    'Ratio',
    'Target',
    'Rates, Hz',
    'Correlation',
    'Answers',
  ]);
  for (const { neurons, duration, speedUp } of workloads) {
    const options = { neurons, channels: 4, timeStep };
    const input = onClock(shoal.poissonInput({ channels: 4, duration }));
    const run = shoal.liquidRun(options, input);
    const seconds = median([0, 1, 2].map(() => cpuSeconds(() => shoal.liquidRun(options, input))));
    const counts = Array(neurons).fill(0);
    for (const neuron of run.spikes.spikes.channel) counts[neuron]++;

    const brian = runInBrian({ circuit: shoal.liquidCircuit(options), input, startVoltages: run.startVoltages });
    const perSecond = (value) => (1000 * value) / duration;
    const ratio = brian.seconds / seconds;
    const likeness = correlation(counts, brian.counts);
    const agree = Math.abs(mean(counts) / mean(brian.counts) - 1) <= 0.01 && likeness >= 0.999;
    printRow([
      `${round(neurons)} neurons`,
      round(perSecond(1000 * seconds)),
      round(perSecond(1000 * brian.seconds)),
      `${round(ratio)}x`,
      verdict(`${speedUp}x`, ratio >= speedUp),
      [counts, brian.counts].map((each) => perSecond(mean(each)).toFixed(2)).join(' / '),
      likeness.toFixed(4),
      agree ? 'agree' : '**differ**',
    ]);
    if (!agree) process.exitCode = 1;
  }
}

if (import.meta.main) {
  const { default: createEngine } = await import('../../../dist/engine.mjs');
  compareWithBrian(await createEngine());
}

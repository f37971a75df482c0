// Measures the liquid's accuracy targets as means over seeds, through the JavaScript API.
// Usage: node targets.mjs SPOKEN_DIGITS_FOLDER [SECTION ...]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import createEngine from '../../../dist/engine.mjs';
import { compareWithBrian } from './brian.mjs';
import { cpuSeconds, expectAtLeast, expectAtMost, mean } from './report.mjs';

const [digitsFolder, ...chosenSections] = process.argv.slice(2);
const shoal = await createEngine();

const fourColumns = { neurons: 540, columns: 4 };
const baselines = { filter: { kind: 'filter' }, 'filter bank': { kind: 'filterBank' } };
const columnMeans = (rows) => rows[0].map((_, column) => mean(rows.map((row) => row[column])));

/** Prints and returns each system's mean scores. Every seed has trials and circuits of its own. */
function measure(title, seeds, makeTask, systems, features = ['state']) {
  const rows = Object.fromEntries(Object.keys(systems).map((name) => [name, []]));
  for (let seed = 0; seed < seeds; seed++) {
    const task = makeTask(seed);
    for (const [name, { kind, circuit, prepare }] of Object.entries(systems)) {
      const collected = shoal.liquidCollect(task, { kind, circuit: { ...circuit, seed } });
      prepare?.(collected);
      const readouts = features.flatMap((feature) => shoal.liquidFit(collected, { feature }));
      rows[name].push(readouts.map((readout) => readout.score.value));
    }
  }
  console.log(`\n${title} (means of ${seeds})`);
  const means = Object.fromEntries(Object.entries(rows).map(([name, scores]) => [name, columnMeans(scores)]));
  for (const [name, scores] of Object.entries(means)) {
    console.log(`  ${name.padEnd(24)}${scores.map((score) => score.toFixed(3)).join('  ')}`);
  }
  return means;
}

/** Each arrival of five spikes 50 ms apart, against the published recursion on the exported parameters. */
function synapses() {
  const options = { inputStyle: 'memory' };
  const input = { channels: 1, duration: 250, spikes: { time: [0, 50, 100, 150, 200], channel: [0, 0, 0, 0, 0] } };
  const run = shoal.liquidRun(options, input);
  const { target, weight, use, depression, facilitation } = shoal.liquidCircuit(options).inputSynapses;
  const errors = [...target].flatMap((neuron, index) => {
    let [used, available] = [use[index], 1];
    const { arrivals } = shoal.liquidProbe(options, input, run, { neuron });
    return arrivals
      .filter((arrival) => arrival.fromInput)
      .map(({ current }) => {
        const error = Math.abs(current / weight[index] - used * available);
        available = 1 + (available * (1 - used) - 1) * Math.exp(-50 / depression[index]);
        used = use[index] + used * (1 - use[index]) * Math.exp(-50 / facilitation[index]);
        return error;
      });
  });
  console.log(`\nDynamic synapses (${errors.length} releases)`);
  expectAtMost('largest error', Math.max(...errors), 1e-5);
}

function brian() {
  if (process.env.BRIAN_PYTHON) compareWithBrian(shoal);
  else console.log('\nNOT MEASURED  agreement with Brian2: set BRIAN_PYTHON, or see docs/liquid.md');
}

function segments() {
  const scores = measure('Accuracy on segments 1 to 4', 50, (seed) => shoal.liquidTask('segments', { seed }), {
    paper: {},
    'static synapses': { circuit: { dynamicSynapses: false } },
    'range 0': { kind: 'unconnected' },
    memory: { circuit: { inputStyle: 'memory' } },
    'memory 540': { circuit: { inputStyle: 'memory', ...fourColumns } },
    'memory 540, range 0': { kind: 'unconnected', circuit: { inputStyle: 'memory', ...fourColumns } },
    ...baselines,
  });
  [0.59, 0.79, 0.99].forEach((least, index) =>
    expectAtLeast(`paper, segment ${index + 2}`, scores.paper[index + 1], least),
  );
  for (const other of ['static synapses', 'range 0']) {
    expectAtLeast(`segment 3, lead over ${other}`, scores.paper[2] - scores[other][2], 0.12);
  }
  [0.7, 0.76, 0.91, 0.99].forEach((least, index) =>
    expectAtLeast(`memory 540, segment ${index + 1}`, scores['memory 540'][index], least),
  );
}

/** Plain least squares, which the paper uses, does not care how faint a neuron's trace is. Nor does ridge after this. */
function scaleEachNeuron({ training, test }) {
  const { scales, dims } = shoal.standardise(training.states.state);
  for (const { state } of [training.states, test.states]) {
    state.points = state.points.map((value, at) => value / scales[at % dims]);
  }
}

function scaled() {
  measure('The same with each neuron scaled', 50, (seed) => shoal.liquidTask('segments', { seed }), {
    paper: { prepare: scaleEachNeuron },
    'static synapses': { circuit: { dynamicSynapses: false }, prepare: scaleEachNeuron },
  });
}

function ranges() {
  const systems = Object.fromEntries([1, 3, 4, 8].map((range) => [`range ${range}`, { circuit: { range } }]));
  measure('Accuracy on segments 1 to 4 at other ranges', 10, (seed) => shoal.liquidTask('segments', { seed }), systems);
}

function functions() {
  const makeTask = (seed) => shoal.liquidTask('functions', { training: 500, test: 200, seed });
  const scores = measure('Correlation with the seven functions', 10, makeTask, {
    135: {},
    540: { circuit: fourColumns },
    '540, range 0': { kind: 'unconnected', circuit: fourColumns },
    'echo state 135': { kind: 'echoState' },
    ...baselines,
  });
  const { targets } = shoal.liquidTask('functions');
  [0.9, 0.9, 0.63, 0.81, 0.75, 0.84, 0.7].forEach((least, index) =>
    expectAtLeast(`540, ${targets[index].name.toLowerCase()}`, scores[540][index], least),
  );
}

/** After an 8-byte header each record is digit, speaker, take and frame count, then 16 four-bit levels a frame. */
function readDigits() {
  const bytes = readFileSync(join(digitsFolder, 'fsdd16.bin'));
  const digits = [];
  for (let at = 8; at < bytes.length;) {
    const [digit, speaker, take, frames] = bytes.subarray(at, (at += 4));
    const levels = [...bytes.subarray(at, (at += 8 * frames))].flatMap((byte) => [byte & 15, byte >> 4]);
    digits.push({ label: String(digit), speaker, take, bands: { points: Float64Array.from(levels), dims: 16 } });
  }
  return digits;
}

function words() {
  const digits = readDigits();
  const taskHoldingOut = (isHeldOut) => (seed) => {
    const examples = digits.map((each) => ({ label: each.label, bands: each.bands, heldOut: isHeldOut(each, seed) }));
    return shoal.liquidTask('words', { examples, seed });
  };
  const systems = {
    135: {},
    540: { circuit: fourColumns },
    '540, range 0': { kind: 'unconnected', circuit: fourColumns },
    'echo state 540': { kind: 'echoState', circuit: fourColumns },
    ...baselines,
  };
  const features = ['state', 'average'];
  const title = 'Accuracy on spoken digits, from the final state and from the average';
  const official = measure(
    title,
    3,
    taskHoldingOut(({ take }) => take < 5),
    systems,
    features,
  );
  expectAtLeast('135, average', official[135][1], 0.89);
  expectAtLeast('540, average', official[540][1], 0.95);
  const unseen = measure(
    'The same for each unseen speaker',
    6,
    taskHoldingOut(({ speaker }, fold) => speaker === fold),
    systems,
    features,
  );
  expectAtLeast('540, average', unseen[540][1], 0.7);
}

function tracking() {
  const makeTask = (seed) => shoal.liquidTask('tracking', { training: 1000, test: 300, seed });
  const scores = measure('Tracking error in cells: now, in 50 ms, in 100 ms', 5, makeTask, {
    135: {},
    540: { circuit: fourColumns },
    '540, range 0': { kind: 'unconnected', circuit: fourColumns },
    ...baselines,
  });
  expectAtMost('540, now', scores[540][0], 0.52);
  expectAtMost('540, in 50 ms', scores[540][1], 1.05);
}

/** The page's tracking task, whose object can be steered. */
function steering() {
  const makeTask = (seed) => shoal.liquidTask('tracking', { motion: 'wandering', training: 250, test: 60, seed });
  measure('The same on wandering paths', 5, makeTask, {
    135: {},
    540: { circuit: fourColumns },
    '135, range 0': { kind: 'unconnected' },
    ...baselines,
  });
}

function defaults() {
  console.log('\nSeconds to make and train each default task, baselines included');
  const examples = readDigits()
    .filter(({ speaker, take }) => speaker === 0 && take < 5)
    .map(({ label, bands }) => ({ label, bands }));
  for (const kind of ['patterns', 'segments', 'gestures', 'words', 'functions', 'tracking']) {
    const train = () => shoal.liquidTrain(shoal.liquidTask(kind, kind === 'words' ? { examples } : {}));
    expectAtMost(kind, cpuSeconds(train), 2);
  }
}

const sections = { synapses, brian, defaults, segments, scaled, ranges, functions, words, tracking, steering };
if (!digitsFolder || chosenSections.some((name) => !Object.hasOwn(sections, name))) {
  console.error(`Usage: targets.mjs SPOKEN_DIGITS_FOLDER [${Object.keys(sections).join(' | ')} ...]`);
  process.exit(2);
}
for (const name of chosenSections.length ? chosenSections : Object.keys(sections)) sections[name]();

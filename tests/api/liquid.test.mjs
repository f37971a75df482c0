import assert from 'node:assert/strict';
import { test } from 'node:test';

import createEngine from '../../dist/engine.mjs';

const shoal = await createEngine();

const scores = ({ readouts }) => readouts.map((readout) => readout.score.value);

function classify({ reservoir, readouts: [readout] }, input) {
  const states = shoal.liquidObserve(reservoir, input, [input.duration]);
  const outputs = shoal.liquidApply(readout, states[readout.feature]).points;
  return readout.target.classes[outputs.indexOf(Math.max(...outputs))];
}

/** A tone that glides from one pitch to another. */
function glide(from, to, seconds, rate) {
  return Float32Array.from({ length: seconds * rate }, (_, index) => {
    const time = index / rate;
    return 0.3 * Math.sin(2 * Math.PI * time * (from + ((to - from) * time) / seconds / 2));
  });
}

test('a run, its exported network and its probes describe the same liquid', () => {
  const options = { channels: 2, seed: 5 };
  const input = shoal.poissonInput({ channels: 2, duration: 300 });
  const run = shoal.liquidRun(options, input);
  const { time, channel } = run.spikes.spikes;
  const neuron = channel.at(-1);
  const probe = shoal.liquidProbe(options, input, run, { neuron, spike: 0 });
  assert.deepEqual(
    probe.spikeTimes,
    time.filter((_, index) => channel[index] === neuron),
  );

  const circuit = shoal.liquidCircuit(options);
  const { arrival } = probe.cause.contributions[0];
  assert.equal((arrival.fromInput ? circuit.inputSynapses : circuit.synapses).target[arrival.synapse], neuron);
  assert.equal(circuit.neurons.inhibitory.filter(Boolean).length, 27);
  assert.deepEqual(
    shoal.liquidFilter(run.spikes, [100, 300]),
    shoal.liquidObserve({ circuit: options }, input, [100, 300]).state,
  );
  assert.equal(shoal.liquidActivity(run.spikes).rate.toFixed(6), (time.length / 135 / 0.3).toFixed(6));
});

test('a lone neuron fires when two spikes come together', () => {
  const input = { channels: 2, duration: 50, spikes: { time: [10, 11], channel: [0, 1] } };
  assert.equal(shoal.liquidNeuron(input, { weights: [12, 12] }, 0).cause.contributions.length, 2);
  assert.equal(shoal.liquidNeuron(input, { weights: [12, -12] }).spikeTimes.length, 0);
});

test('every kind of readout learns from states collected once', () => {
  const collected = shoal.liquidCollect(shoal.liquidTask('patterns'));
  for (const kind of ['ridge', 'softmax', 'pDelta']) {
    const readouts = shoal.liquidFit(collected, { kind, epochs: 5 });
    assert.ok(readouts[0].score.value > 0.95, kind);
    assert.equal(readouts[0].history.length, kind === 'ridge' ? 0 : 5);
    assert.equal(classify({ reservoir: collected.reservoir, readouts }, shoal.patternInput({}, [1])), 'B');
  }
});

test('three examples of each gesture are enough to name new ones', () => {
  const [liquid] = shoal.liquidTrain(
    shoal.liquidTask('gestures', { examples: shoal.gestureExamples({ perClass: 3 }) }),
  );
  const fresh = shoal.gestureExamples({ perClass: 5, seed: 1 });
  const right = fresh.filter(({ label, stroke }) => classify(liquid, shoal.gestureInput(stroke)) === label);
  assert.ok(right.length >= 18, `${right.length} of 20`);
});

test('words learned at one sample rate are recognised at another', () => {
  const pitches = { rising: [400, 2400], falling: [2400, 400] };
  const examples = Object.entries(pitches).flatMap(([label, [from, to]]) =>
    [0.3, 0.35, 0.4].map((seconds) => ({ label, bands: shoal.speechBands(glide(from, to, seconds, 8000), 8000) })),
  );
  for (const feature of ['state', 'average']) {
    const [liquid] = shoal.liquidTrain(shoal.liquidTask('words', { examples }), {}, { feature });
    for (const [label, [from, to]] of Object.entries(pitches)) {
      assert.equal(classify(liquid, shoal.wordInput(shoal.speechBands(glide(from, to, 0.33, 44_100), 44_100))), label);
    }
  }
});

test('the liquid wins on a nonlinear function, and the filter bank on linear memory', () => {
  const trained = shoal.liquidTrain(shoal.liquidTask('functions', { training: 80, test: 30 }));
  assert.deepEqual(
    trained.map(({ reservoir }) => reservoir.kind),
    ['liquid', 'unconnected', 'filter', 'filterBank'],
  );
  const [liquid, , filter, bank] = trained.map(scores);
  assert.ok(liquid[6] > bank[6] + 0.1);
  assert.ok(bank[3] > liquid[3] && liquid[3] > filter[3]);
});

test('a tracker follows a steered object', () => {
  const collected = shoal.liquidCollect(shoal.liquidTask('tracking', { motion: 'wandering', training: 150, test: 20 }));
  const [now] = shoal.liquidFit(collected);
  const stops = [
    [0, 2, 2],
    [300, 2, 2],
    [700, 5, 3],
    [1000, 5, 3],
  ];
  const input = shoal.sensorInput(stops.map(([time, x, y]) => ({ time, x, y })));
  const { points } = shoal.liquidApply(now, shoal.liquidObserve(collected.reservoir, input, [300, 1000]).state);
  [2, 2, 5, 3].forEach((place, index) => assert.ok(Math.abs(points[index] - place) < 1, String(points)));
});

test('the analyses show separation, fading recall and the use of connections', () => {
  const apart = (jitter) => shoal.liquidTwins({}, { jitter }).stateDistance.reduce((sum, value) => sum + value);
  assert.ok(apart(1) < apart(8) && apart(8) < apart(undefined));

  const [liquid, , filter] = shoal.liquidMemory({}, { training: 100, test: 50 });
  assert.ok(liquid.recall[0] > 0.4 && liquid.recall[19] < 0.02 && liquid.capacity > filter.capacity);

  const task = shoal.liquidTask('functions', { training: 60, test: 30 });
  const [none, some] = shoal.liquidSweep(task, {}, { ranges: [0, 2], circuits: 2 });
  assert.ok(some.means[3] > none.means[3] + 0.03);
  assert.notEqual(some.scores.points[3], some.scores.points[10]);
});

test('bad arguments are refused by name, and the engine stays usable', () => {
  const input = shoal.poissonInput();
  const [readout] = shoal.liquidTrain(shoal.liquidTask('patterns', { training: 20, test: 5 }))[0].readouts;
  const refusals = [
    [() => shoal.liquidRun({ lambda: 2 }, input), /no option named "lambda"/],
    [() => shoal.liquidRun({ inputStyle: 'loud' }, input), /one of paper, memory, speech/],
    [() => shoal.liquidRun({}), /duration/],
    [() => shoal.liquidRun({}, { ...input, spikes: { time: [1], channel: [] } }), /a time and a channel/],
    [() => shoal.liquidFilter(input, [2000]), /time at which to read/],
    [() => shoal.liquidTask('words', {}), /examples must be an array/],
    [() => shoal.liquidTrain({}), /too few/],
    [() => shoal.liquidFit({}), /at least 4 states/],
    [() => shoal.liquidApply(readout, [[1, 2]]), /Train it again on this reservoir/],
    [() => shoal.liquidApply({ ...readout, biases: [] }, [[1, 2]]), /do not fit/],
    [() => shoal.speechBands(new Float32Array(8000), 8000), /silent/],
  ];
  for (const [call, message] of refusals) assert.throws(call, message);
  assert.match(shoal.liquidActivity(shoal.liquidRun(shoal.liquidPreset('runaway'), input).spikes).advice, /saturated/);
});

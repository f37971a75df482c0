import assert from 'node:assert/strict';

import { browserTests } from './page.mjs';
import { wavFile } from './sounds.mjs';

const test = browserTests();

async function openTask(shoal, task) {
  await shoal.show('Liquid');
  await shoal.pick('Tasks');
  await shoal.choose('Task', task);
}

/** A row's scores: the liquid's, and then those of the three baselines. */
async function scores(shoal, table, row) {
  await shoal.role('table', table).filter({ hasText: row }).waitFor();
  const [header, ...rows] = await shoal.cells(table);
  assert.deepEqual(header.slice(2), ['Unwired', 'No liquid', 'Filter bank']);
  return rows
    .find((cells) => cells[0] === row)
    .slice(1)
    .map(parseFloat);
}

async function draw(shoal, places) {
  const box = await shoal.role('img', 'Drawing pad').boundingBox();
  const moveTo = ([across, down]) => shoal.page.mouse.move(box.x + across * box.width, box.y + down * box.height);
  await moveTo(places[0]);
  await shoal.page.mouse.down();
  for (const place of places.slice(1)) await moveTo(place);
  await shoal.page.mouse.up();
}

/** A WAV file of a whistle that glides from one pitch to another. */
function whistle(name, from, to) {
  const rate = 16_000;
  const count = 0.4 * rate;
  const turnsAt = (index) => ((from + ((to - from) * index) / count / 2) * index) / rate;
  const samples = Array.from({ length: count }, (_, index) => 0.27 * Math.sin(2 * Math.PI * turnsAt(index)));
  return { name, mimeType: 'audio/wav', buffer: wavFile(samples, rate) };
}

async function openFiles(shoal, button, files) {
  const chooser = shoal.page.waitForEvent('filechooser');
  await shoal.press(button);
  await (await chooser).setFiles(files);
}

const alerts = (shoal, pattern) => shoal.role('alert', undefined).filter({ hasText: pattern }).waitFor();

test('the liquid steps to its answer and back, and a neuron can be opened', async (shoal) => {
  await shoal.show('Liquid');
  const [liquid] = await scores(shoal, 'Ridge scores', 'Pattern');
  assert.ok(liquid >= 95);
  const said = await shoal.stepThereAndBack();
  assert.match(said[0], /135 neurons are joined at random/);
  assert.ok(said.some((sentence) => /fires?\. .* by itself \+ .* excitation/.test(sentence)));
  assert.match(said.at(-1), /The readout answers [AB], which is right/);

  await shoal.clickAt([0.5, 0.45], 'The liquid');
  assert.match(await shoal.description('Voltage'), /The neuron receives \d+ spikes/);
  await shoal.pick('Silent');
  await shoal.says(/almost silent.*useful preset/);
  await shoal.pick('Runaway');
  await shoal.says(/saturated.*Lower the weight scale/);
});

test('a readout names a gesture drawn with the pointer, and learns a new one', async (shoal) => {
  await openTask(shoal, 'Gestures');
  assert.ok((await scores(shoal, 'Ridge scores', 'Average'))[0] >= 90);
  // prettier-ignore
  await draw(shoal, [[0.2, 0.5], [0.4, 0.75], [0.85, 0.25]]);
  await shoal.says(/The readout answers tick/i);

  await shoal.pick('An example');
  await shoal.type('Name', 'down');
  // prettier-ignore
  const down = (lean) => draw(shoal, [[0.5, 0.2], [0.5 + lean, 0.8]]);
  await down(0);
  await shoal.says(/"down" has too few examples. Add 2 more/);
  await down(0.04);
  await down(-0.04);
  await shoal.pick('A test');
  await down(0.02);
  await shoal.says(/The readout answers down/);
});

test('seven readouts approximate functions, and another kind joins them without a new run', async (shoal) => {
  await openTask(shoal, 'Functions of rates');
  const [liquid, , filter, bank] = await scores(shoal, 'Ridge scores', 'Difference');
  assert.ok(liquid > Math.max(filter, bank) + 0.1);
  const [, run] = /7 readouts · liquid run (once|\d+ times)/.exec(await shoal.role('region', 'Scores').textContent());
  await shoal.press('Delta rule', 'switch');
  assert.ok((await scores(shoal, 'Delta rule scores', 'Rate 1'))[0] > 0.8);
  assert.match(await shoal.role('region', 'Scores').textContent(), new RegExp(`14 readouts · liquid run ${run}`));
  await shoal.press('End');
  await shoal.says(/The readout for “Rate 1” says [\d.]+, and the true value is/);
});

test('readouts follow an object that the pointer steers', async (shoal) => {
  await openTask(shoal, 'Object tracking');
  assert.ok((await scores(shoal, 'Ridge scores', 'Now'))[0] < 1);
  await shoal.page.mouse.move(...(await shoal.within([0.5, 0.45], 'Sensor grid')));
  await shoal.page.mouse.down();
  await shoal.page.mouse.move(...(await shoal.within([0.75, 0.3], 'Sensor grid')), { steps: 3 });
  await shoal.page.getByText(/^[2-9]\d\d\.0 of \d+ ms/).waitFor();
  await shoal.page.mouse.up();
  await shoal.says(/The object is at .* The readouts place it at/);
  const [x, y, seenX, seenY] = (await shoal.narration()).match(/[\d.]+/g).filter((each) => each !== '.');
  assert.ok(x > 4.5 && y < 3, `the object is at ${x}, ${y}`);
  assert.ok(Math.hypot(seenX - x, seenY - y) < 1.5, await shoal.narration());
});

test('words are learned from sound files, and each fault says what to do', async (shoal) => {
  await openTask(shoal, 'Spoken words');
  await shoal.says(/at least three examples each of two words/);
  await shoal.type('Word', 'up');
  await shoal.press('Record an example');
  await alerts(shoal, /The microphone could not be used.*open a sound file instead/);

  const takes = [1, 2, 3, 4];
  const broken = { name: 'up_9.wav', mimeType: 'audio/wav', buffer: Buffer.from('not a sound') };
  const rising = takes.map((take) => whistle(`up_${take}.wav`, 300 + 20 * take, 1500));
  await openFiles(shoal, 'Open recordings…', [broken, ...rising]);
  await alerts(shoal, /“up_9.wav” could not be read as sound. Save it again as a WAV/);
  await shoal.says(/Every example is "up".*Add examples of a second class/);

  const falling = takes.map((take) => whistle(`down_${take}.wav`, 3200, 1200 + 40 * take));
  await openFiles(shoal, 'Open recordings…', falling);
  await shoal.page.getByText(/4 × down/).waitFor();
  assert.equal((await scores(shoal, 'Ridge scores', 'Final state')).length, 4);
  await openFiles(shoal, 'Open a word to test…', whistle('mystery.wav', 3100, 1300));
  await shoal.says(/The readout answers down/);
});

import assert from 'node:assert/strict';

import { browserTests } from './page.mjs';
import { wavFile } from './sounds.mjs';

const test = browserTests();

test('each ready comparison shows what it promises', async (shoal) => {
  await shoal.show('Compare');
  await shoal.press('k-means or DBSCAN');
  await shoal.says(
    /silhouette prefers A: k-means .* matched best by B: DBSCAN \(adjusted Rand index 1\)\. A score is not the truth/,
  );
  await shoal.press('Four linkages');
  await shoal.says(/Single linkage chains along the bridge/);
  const panes = await shoal.role('region', /^Pane/).allTextContents();
  const matches = panes.map((pane) => Number(/ARI with classes −?([\d.]+)/.exec(pane)[1]));
  assert.deepEqual(
    matches.map((match) => match > 0.5),
    [false, true, true, true],
  );
  await shoal.press('AGNES or DIANA');
  await shoal.says(/matched best by A: Single linkage \(AGNES\) \(adjusted Rand index 1\)/);
  await shoal.press('Raw or standardised');
  await shoal.says(/matched best by B: k-means, standardised/);
});

test('panes have their own settings, and all follow an edit of the points', async (shoal) => {
  await shoal.show('Compare');
  await shoal.press('Add a pane');
  await shoal.type('k', '5');
  await shoal.clickAt([0.9, 0.8]);
  const described = await shoal
    .role('img', 'Scatter plot')
    .evaluateAll((plots) => plots.map((plot) => plot.ariaDescription));
  assert.deepEqual(
    described.map((words) => words.split('.')[0]),
    ['13 points, 3 clusters', '13 points, 3 clusters', '13 points, 5 clusters'],
  );
  await shoal.choose('Algorithm', 'Gaussian mixture');
  assert.match(await shoal.role('region', 'Pane C').textContent(), /C: Gaussian mixture/);
  await shoal.press('Remove pane A');
  assert.match(await shoal.role('region', 'Pane A').textContent(), /A: DBSCAN/);
});

test('customers and patients open as clustered scenes', async (shoal) => {
  await shoal.useData('Customers');
  assert.match(await shoal.role('alert').textContent(), /synthetic shoppers/);
  await shoal.role('table', 'Cluster profiles').waitFor();
  const profiles = await shoal.cells('Cluster profiles');
  // The big shoppers are made up with a basket of about 130.
  const baskets = profiles
    .find(([name]) => name === 'Basket (€)')
    .slice(1)
    .map(Number);
  assert.equal(baskets.length, 4);
  assert.ok(Math.abs(Math.max(...baskets) - 130) < 10);
  await shoal.useData('Patients');
  assert.match(await shoal.role('alert').textContent(), /synthetic patients/);
  await shoal
    .role('region', 'Known classes')
    .getByText(/Adjusted Rand index (0\.9\d*|1):/)
    .waitFor();
});

test('muting the noisy cluster cleans a voice, and the learner’s own sound can be opened', async (shoal) => {
  const { page } = shoal;
  await shoal.useData('Voice in noise');
  const listen = shoal.role('region', 'Listen');
  await listen.getByText(/Signal-to-noise/).waitFor();
  const [before, after] = /from ([\d.]+) to ([\d.]+) dB/
    .exec(await listen.textContent())
    .slice(1)
    .map(Number);
  assert.ok(after > before + 3);
  await shoal.press('After', 'switch');
  assert.ok(await shoal.role('switch', 'After').isChecked());

  const open = async (name, buffer) => {
    const chooser = page.waitForEvent('filechooser');
    await shoal.press('Your own…');
    await (await chooser).setFiles({ name, mimeType: 'audio/wav', buffer });
  };
  await open('notes.wav', Buffer.from('not a sound'));
  await shoal
    .role('alert')
    .getByText(/notes\.wav/)
    .waitFor();
  // A second of hiss, with a tone over its second half.
  const hiss = (index) => ((Math.sin(index * index) * 1e4) % 1) * 0.01;
  await open(
    'hum.wav',
    wavFile(
      Array.from({ length: 16_000 }, (_, index) => hiss(index) + (index >= 8000 ? 0.3 * Math.sin(index / 6) : 0)),
      16_000,
    ),
  );
  await listen.getByText(/Noise under the voice stays/).waitFor();
  assert.equal(await shoal.description('Waveform'), '25 of its 50 frames are muted.');
});

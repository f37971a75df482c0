import assert from 'node:assert/strict';

import { browserTests } from './page.mjs';

const test = browserTests();

test('points are placed, and DBSCAN is stepped to the end and back', async (shoal) => {
  await shoal.show('DBSCAN');
  await shoal.press('Clear');
  for (const across of [0.2, 0.28, 0.36, 0.44, 0.52, 0.9]) await shoal.clickAt([across, 0.5]);
  await shoal.type('eps', '1.5');
  const said = await shoal.stepThereAndBack();
  assert.match(said[1], /^A has 2 points .* noise for now/);
  assert.match(said[2], /^B has 3 points .* starts cluster 1.* rescues A from noise/);
  assert.match(said.at(-1), /1 cluster: 3 core, 2 border and 1 noise point/);

  await shoal.press(/^Next/);
  await shoal.press(/^Next/);
  assert.match(await shoal.role('region', 'Queue').textContent(), /3 ≥ minPts = 3\s+Queue, front first: A and C/);
  await shoal.press('End');
  await shoal.clickAt([0.2, 0.5]);
  await shoal.clickAt([0.52, 0.5]);
  assert.match(await shoal.role('region', 'Why').textContent(), /linked to A through core points B, C and D/);
});

test('eps is dragged on the k-distance plot, and the clusters follow', async (shoal) => {
  await shoal.show('DBSCAN');
  await shoal.press('Rings');
  await shoal.press('End');
  await shoal.says(/found 2 clusters/);
  await shoal.role('img', 'k-distance plot').waitFor();
  await shoal.drag([0.5, 0.3], [0.5, 0.78], 'k-distance plot');
  await shoal.says(/found 0 clusters/);
  await shoal.press('Undo');
  await shoal.says(/found 2 clusters/);
  await shoal.type('eps', '-1');
  assert.equal(await shoal.role('alert').textContent(), 'eps must be at least 0, not -1.');
});

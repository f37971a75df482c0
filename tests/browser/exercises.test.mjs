// Worked cases with known answers, opened as projects.
import assert from 'node:assert/strict';

import { openFile, project } from './files.mjs';
import { browserTests } from './page.mjs';

const test = browserTests();

async function open(shoal, scene) {
  await openFile(shoal, 'case.shoal', project(scene));
  await shoal.role('dialog').waitFor({ state: 'detached' });
}
const line = (...values) => values.map((value) => [value]);

test('a distance table is clustered as it stands, on a map that says it is approximate', async (shoal) => {
  // James et al., An Introduction to Statistical Learning, chapter 12, exercise 2.
  const distances = [
    [0, 0.3, 0.4, 0.7],
    [0.3, 0, 0.5, 0.8],
    [0.4, 0.5, 0, 0.45],
    [0.7, 0.8, 0.45, 0],
  ];
  await open(shoal, { screen: 'hierarchy', distances, settings: { 'hierarchy.k': 2 } });
  await shoal.page.getByText(/Only a sketch: its distances are/).waitFor();
  await shoal.press('End');
  assert.match(await shoal.description(), /Cluster 1: A and B. Cluster 2: C and D./);
  await shoal.pick('Single');
  assert.match(await shoal.description(), /Cluster 1: A, B and C. Cluster 2: D./);
  await shoal.pick('Ward');
  await shoal.says(/coordinates/);
});

test('a tie and an empty cluster are explained', async (shoal) => {
  const byHand = (centres) => ({ 'kmeans.seeding': 'hand', 'kmeans.k': centres.length, 'kmeans.centres': centres });
  await open(shoal, { points: line(0, 2, 4), settings: byHand([0, 4]) });
  await shoal.press(/^Next/);
  await shoal.press(/^Next/);
  await shoal.says(/B is equally near centres 1 and 2: a tie/);
  await open(shoal, { points: line(100, 101, 110, 111), settings: byHand([100, 111, 500]) });
  await shoal.press('End');
  await shoal.says(/an error of 1\. Centre 3 is nearest to no point/);
});

test('a shared border point is marked, and each metric gives its own neighbours', async (shoal) => {
  const settings = { 'dbscan.eps': 10, 'dbscan.minPts': 4 };
  await open(shoal, { screen: 'dbscan', points: line(0, 1, 2, 10, 20, 30, 38, 39, 40), settings });
  await shoal.press('End');
  await shoal.says(/2 clusters.*1 border point, boxed, is in reach of two clusters/);

  // A and B are 5 apart in a straight line and 7 by blocks; only A and C share a direction.
  await open(shoal, {
    screen: 'dbscan',
    points: [
      [1, 0],
      [4, 4],
      [20, 0],
    ],
    settings: { 'dbscan.eps': 5, 'dbscan.minPts': 2 },
  });
  await shoal.press('End');
  assert.match(await shoal.description(), /1 cluster. Cluster 1: A and B.$/);
  await shoal.choose('Distance', 'Manhattan');
  await shoal.says(/found 0 clusters/);
  await shoal.choose('Distance', 'Cosine');
  await shoal.type('eps', '0.1');
  assert.match(await shoal.description(), /1 cluster. Cluster 1: A and C.$/);
});

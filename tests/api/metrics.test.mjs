import assert from 'node:assert/strict';
import { test } from 'node:test';
import createEngine from '../../dist/engine.mjs';

const shoal = await createEngine();
const rounded = (values) => Array.from(values, (value) => Number(value.toFixed(9)) + 0);
const line = [[0], [2], [10]];
const distances = [
  [0, 2, 10],
  [2, 0, 8],
  [10, 8, 0],
];

test('silhouettes of points, of a table and of chosen rows', () => {
  assert.deepEqual(rounded(shoal.silhouette(line, [0, 0, 1]).values), [0.8, 0.75, 0]);
  assert.deepEqual(shoal.silhouette({ distances }, Int32Array.of(0, 0, 1)), shoal.silhouette(line, [0, 0, 1]));
  assert.equal(shoal.silhouette(line, [0, 0, 1], { rows: [1], metric: 'manhattan' }).mean, 0.75);
  assert.throws(() => shoal.silhouette(line, [0, 0, 0]), /at least 2/);
  assert.throws(() => shoal.silhouette(line, [0, 0, 2e9]), /Row 3 has the label/);
  assert.throws(() => shoal.silhouette(line, [0, 0, 1], { rows: [3] }), /there is no 3/);
});

test('two labellings are compared', () => {
  assert.equal(rounded([shoal.adjustedRandIndex([0, 0, 1, 1], [0, 1, 0, 1])])[0], -0.5);
  assert.deepEqual([...shoal.contingency([0, 0, 1], [1, -1, 1]).counts], [1, 1, 0, 1]);
  assert.deepEqual([...shoal.matchClusters([0, 0, 1], [1, 1, 0])], [1, 0]);
});

test('profiles, standardising and projections', () => {
  assert.deepEqual(shoal.profiles(line, [0, 0, -1]), [{ size: 2, columns: [{ mean: 1, sd: 1, min: 0, max: 2 }] }]);
  assert.deepEqual(
    [
      ...shoal.standardise([
        [1, 7],
        [5, 7],
      ]).points,
    ],
    [-1, 0, 1, 0],
  );
  const { points, components, shares } = shoal.pca(
    [
      [0, 0],
      [6, 8],
    ],
    { components: 1 },
  );
  assert.deepEqual([points, components, shares].map(rounded), [[-5, 5], [0.6, 0.8], [1]]);
  assert.deepEqual(rounded(shoal.classicalScaling({ distances }).points), [-4, 0, -2, 0, 6, 0]);
  assert.equal(shoal.textbookCosts({ n: 10 }).singleLinkageByRescanning, 165);
});

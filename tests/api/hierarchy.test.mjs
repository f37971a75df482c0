import assert from 'node:assert/strict';
import { test } from 'node:test';
import createEngine from '../../dist/engine.mjs';

const shoal = await createEngine();
const line = [[0], [2], [10]];
const distances = [
  [0, 1, 4],
  [1, 0, 3],
  [4, 3, 0],
];
const heightsOf = (tree) => tree.merges.filter((_, index) => index % 4 === 2);

test('agnes and diana give a linkage matrix', () => {
  assert.deepEqual(shoal.agnes(line, { linkage: 'ward' }), {
    merges: Float64Array.of(0, 1, 2, 2, 2, 3, Math.sqrt(108), 3),
  });
  assert.deepEqual(shoal.agnes({ distances }, { linkage: 'single' }), {
    merges: Float64Array.of(0, 1, 1, 2, 2, 3, 3, 3),
    edges: Int32Array.of(0, 1, 2, 1),
  });
  const square = { points: Float64Array.of(0, 0, 0, 0, 3, 4), dims: 2 };
  assert.deepEqual(shoal.diana(square).merges, Float64Array.of(0, 1, 0, 2, 2, 3, 5, 3));
  assert.deepEqual(heightsOf(shoal.diana(square, { metric: 'manhattan' })), Float64Array.of(0, 7));
  assert.deepEqual(shoal.cut(shoal.diana([[1]]), { k: 1 }), Int32Array.of(0));
});

test('a run starts from given merges or labels', () => {
  const expected = Float64Array.of(1, 2, 8, 2, 0, 3, 6, 3);
  assert.deepEqual(shoal.agnes(line, { linkage: 'average', firstMerges: [[2, 1]] }).merges, expected);
  assert.deepEqual(shoal.agnes(line, { linkage: 'average', labels: [0, 1, 1] }).merges, expected);
});

test('a tree is cut, laid out and written', () => {
  const tree = shoal.agnes(line, { linkage: 'complete' });
  assert.deepEqual(shoal.cut(tree, { k: 2 }), Int32Array.of(0, 0, 1));
  assert.deepEqual(shoal.cut(tree, { height: 1.9 }), Int32Array.of(0, 1, 2));
  assert.deepEqual(shoal.members(tree, 3), Int32Array.of(0, 1));
  assert.deepEqual(shoal.dendrogram(tree), {
    leafOrder: Int32Array.of(2, 0, 1),
    positions: Float64Array.of(1, 2, 0, 1.5, 0.75),
    begins: Int32Array.of(1, 2, 0, 1, 0),
    ends: Int32Array.of(2, 3, 1, 3, 3),
    inversions: Int32Array.of(),
  });
  assert.equal(shoal.newick(tree, { names: ['a', 'Forlì', 'c'] }), "(c:10,(a:2,'Forlì':2):8);");
});

test('a merge, a split and two clusters are explained', () => {
  const even = [[0], [1], [2], [5]];
  const tree = shoal.agnes(even, { linkage: 'complete' });
  const { merge, ties, runnerUp, table } = shoal.explainMerge(even, tree, { linkage: 'complete', step: 0 });
  assert.deepEqual([merge, ...ties, runnerUp].map(Object.values), [
    [0, 1, 1],
    [1, 2, 1],
    [0, 2, 2],
  ]);
  assert.deepEqual(table.distances.subarray(0, 4), Float64Array.of(0, 1, 2, 5));
  assert.deepEqual(Object.values(table.updates[1]), [3, 5, 4, 1, 0.5, 0.5, 0, 0.5, false, 5]);

  const split = shoal.explainSplit(line, shoal.diana(line), { step: 0 });
  assert.deepEqual(split.moves[0].best, { row: 2, toRest: 9, toSplinter: 0 });
  assert.deepEqual(split.stop.best, { row: 1, toRest: 2, toSplinter: 8 });
  assert.deepEqual([split.farthest, split.diameter, split.splinterNode], [[0, 2], 10, 2]);

  const { nearest, average, means } = shoal.compareClusters(line, { a: [0, 1], b: [2] });
  assert.deepEqual([nearest, average, means.centroid, means.errorMerged], [[1, 2], 9, 9, 56]);
  assert.equal(shoal.compareClusters({ distances }, { a: [0], b: [2] }).means, undefined);
});

test('the stated limit is the one enforced', () => {
  const most = shoal.hierarchyLimit({ method: 'average', dims: 2 });
  const tooMany = { points: new Float64Array(2 * most + 2), dims: 2 };
  assert.throws(() => shoal.agnes(tooMany, { linkage: 'average' }), new RegExp(`at most ${most}`));
  assert.throws(() => shoal.hierarchyLimit({ method: 'ward' }), /no coordinates/);
});

test('the deepest tree at the limit is built, cut, laid out and written', () => {
  const count = shoal.hierarchyLimit({ method: 'single', dims: 1 });
  const points = new Float64Array(count).map((_, row) => row * row);
  const tree = shoal.agnes({ points, dims: 1 }, { linkage: 'single' });
  assert.ok(heightsOf(tree).every((height, step) => height === 2 * step + 1));
  assert.deepEqual(shoal.cut(tree, { k: 3 }).subarray(-3), Int32Array.of(0, 1, 2));
  assert.equal(shoal.dendrogram(tree).leafOrder[0], count - 1);
  assert.ok(shoal.newick(tree).startsWith(`(${count}:`));
});

test('bad arguments throw an Error that names the cause', () => {
  const tree = shoal.diana(line);
  for (const [call, cause] of [
    [() => shoal.agnes([], { linkage: 'single' }), /no points/],
    [() => shoal.agnes(line), /linkage must be one of/],
    [() => shoal.agnes({ distances }, { linkage: 'centroid' }), /no coordinates/],
    [() => shoal.agnes(line, { linkage: 'ward', firstMerges: [[0, 0.5]] }), /0.5/],
    [() => shoal.diana([[1], [NaN]]), /Row 2/],
    [() => shoal.cut(tree, {}), /either k or height/],
    [() => shoal.cut(tree, { k: 0 }), /from 1 to 3/],
    [() => shoal.cut(null, { k: 1 }), /merges/],
    [() => shoal.cut({ merges: [0, 1, 1] }, { k: 1 }), /4 numbers/],
    [() => shoal.cut({ merges: [0, 0, 1, 2] }, { k: 1 }), /already merged/],
    [() => shoal.members(tree, 5), /no node 5/],
    [() => shoal.explainSplit(line, tree, { step: 2 }), /No split follows/],
    [() => shoal.explainMerge([[0], [NaN], [1]], tree, { linkage: 'single', step: 0 }), /NaN/],
  ]) {
    assert.throws(call, cause);
  }
});

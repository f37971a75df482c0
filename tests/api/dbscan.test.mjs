import assert from 'node:assert/strict';
import { test } from 'node:test';
import createEngine from '../../dist/engine.mjs';

const shoal = await createEngine();
const values = [0, 1, 2, 10, 20, 30, 38, 39, 40, 99];
const line = values.map((value) => [value]);

test('DBSCAN on points and on their distances', () => {
  const expected = {
    labels: Int32Array.of(0, 0, 0, 0, 0, 1, 1, 1, 1, -1),
    core: Uint8Array.of(1, 1, 1, 1, 0, 1, 1, 1, 1, 0),
  };
  const distances = values.map((a) => values.map((b) => Math.abs(a - b)));
  assert.deepEqual(shoal.dbscan(line, { eps: 10, minPts: 4 }), expected);
  assert.deepEqual(shoal.dbscan({ distances }, { eps: 10, minPts: 4 }), expected);
  assert.deepEqual(shoal.dbscan([], { eps: 1, minPts: 1 }), { labels: Int32Array.of(), core: Uint8Array.of() });
});

test('the DBSCAN trace', () => {
  const trace = shoal.dbscanTrace(line, { eps: 10, minPts: 4 });
  assert.deepEqual(trace.examined, Int32Array.from(values.keys()));
  assert.deepEqual(trace.queueEnd, Int32Array.of(4, 4, 4, 5, 5, 9, 9, 9, 9, 10));
  assert.deepEqual(trace.clusters[1], { begin: 5, end: 9 });
  assert.deepEqual(trace.sharedBorders, [{ row: 4, clusters: Int32Array.of(0, 1) }]);
});

test('k-distances and core points agree with brute force under each metric', () => {
  const sum = (a, b, term) => a.reduce((total, value, column) => total + term(value - b[column]), 0);
  const unit = (a) => a.map((value) => value / Math.hypot(...a));
  const metrics = {
    euclidean: (a, b) => Math.sqrt(sum(a, b, (gap) => gap * gap)),
    manhattan: (a, b) => sum(a, b, Math.abs),
    cosine: (a, b) => sum(unit(a), unit(b), (gap) => gap * gap) / 2,
  };
  const points = Array.from({ length: 300 }, (_, row) => [1 + (row % 17), (row * row) % 23, row % 7]);
  for (const [metric, distance] of Object.entries(metrics)) {
    const expected = points.map((a) => Float64Array.from(points, (b) => distance(a, b)).sort()[4]);
    const { distances, rows } = shoal.kDistances(points, { k: 5, metric });
    assert.ok(rows.every((row, rank) => Math.abs(distances[rank] - expected[row]) < 1e-12));
    const eps = distances[150];
    const core = Uint8Array.from(expected, (value) => value <= eps * (1 + 1e-9));
    assert.deepEqual(shoal.dbscan(points, { eps, minPts: 5, metric }).core, core);
  }
});

test('bad DBSCAN arguments are named', () => {
  assert.throws(() => shoal.dbscan(line, { eps: -1, minPts: 2 }), /eps must be a finite distance/);
  assert.throws(() => shoal.dbscan(line, { eps: 1 }), /minPts must be a number/);
  assert.throws(() => shoal.dbscan(line, { eps: 1, minPts: 2, metric: 'cosine' }), /Row 1 lies at the origin/);
});

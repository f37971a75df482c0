import assert from 'node:assert/strict';
import { test } from 'node:test';
import createEngine from '../../dist/engine.mjs';

const shoal = await createEngine();
const line = (...values) => values.map((value) => [value]);
const eightPoints = { points: Float64Array.of(2, 10, 2, 5, 8, 4, 5, 8, 7, 5, 6, 4, 1, 2, 4, 9), dims: 2 };

test("k-means solves Han and Kamber's exercise, and its trace replays it", () => {
  const options = { k: 3, centres: { points: Float64Array.of(2, 10, 5, 8, 1, 2), dims: 2 } };
  const { sse, ...result } = shoal.kmeans(eightPoints, options);
  assert.deepEqual(result, {
    labels: Int32Array.of(0, 2, 1, 0, 1, 1, 2, 0),
    centres: Float64Array.of(11 / 3, 9, 7, 13 / 3, 1.5, 3.5),
    rounds: 4,
    converged: true,
  });
  assert.ok(Math.abs(sse - 43 / 3) < 1e-12);

  const { history } = shoal.kmeansTrace(eightPoints, options);
  assert.deepEqual(
    history.map((round) => round.changed),
    [8, 1, 1, 0],
  );
  assert.deepEqual(
    shoal.nearestCentres(eightPoints, { points: history[0].centres, dims: 2 }),
    Int32Array.of(0, 2, 1, 1, 1, 1, 2, 0),
  );
});

test('k-means starts from labels and from each seeding', () => {
  assert.deepEqual(shoal.kmeans(line(0, 1, 9), { k: 2, labels: [1, 0, 0] }).labels, Int32Array.of(1, 1, 0));
  const seedCounts = { 'kmeans++': [2, 0], random: [2, 0], partition: [0, 5], farthest: [2, 0], hierarchical: [4, 4] };
  for (const [init, counts] of Object.entries(seedCounts)) {
    const { centres, seeds } = shoal.kmeansTrace(line(2, 2, 2, 2, 9), { k: 2, init, seed: 3 });
    assert.deepEqual(centres.sort(), Float64Array.of(2, 9));
    assert.deepEqual([seeds.rows.length, seeds.groups.length], counts);
  }
});

test('restarts are ranked, and the elbow falls', () => {
  const options = { k: 4, init: 'random', restarts: 20 };
  const ranked = shoal.kmeansRestarts(eightPoints, options);
  assert.equal(shoal.kmeans(eightPoints, options).sse, ranked[0].sse);
  const worst = ranked.at(-1);
  assert.ok(worst.sse > ranked[0].sse && worst.optimum > 0);
  assert.deepEqual(shoal.kmeans(eightPoints, { k: 4, init: 'random', seed: worst.seed }).centres, worst.centres);
  assert.deepEqual(
    shoal.elbow(line(0, 2, 10, 10, 13), { maxK: 3 }).map((point) => point.sse),
    [128, 8, 2],
  );
});

test('k-medoids and the Gaussian mixture', () => {
  const values = [0, 1, 2, 10, 11, 12, 20];
  const distances = values.map((a) => values.map((b) => Math.abs(a - b)));
  const { medoids, cost } = shoal.kmedoids({ distances }, { k: 2, medoids: [0, 1] });
  assert.deepEqual([...medoids, cost], [1, 4, 13]);

  const mixture = shoal.gaussianMixture(line(0, 2, 100, 106), { k: 2, centres: line(0, 100) });
  assert.deepEqual(mixture.responsibilities, Float64Array.of(1, 0, 1, 0, 0, 1, 0, 1));
  assert.deepEqual(mixture.components[1], {
    weight: 0.5,
    mean: Float64Array.of(103),
    covariance: Float64Array.of(9 + mixture.ridge),
  });
});

test('bad k-means arguments are named', () => {
  assert.throws(() => shoal.kmeans([], { k: 1 }), /no points/);
  assert.throws(() => shoal.kmeans(line(1), { k: 0 }), /k must be at least 1/);
  assert.throws(() => shoal.kmeans(line(1), {}), /k must be a number/);
  assert.throws(() => shoal.kmeans(line(1, NaN), { k: 1 }), /Row 2, column 1/);
  assert.throws(() => shoal.kmeans(line(1), { k: 1, init: 'best' }), /init must be one of/);
  assert.throws(() => shoal.kmeans({ distances: [[0]] }, { k: 1 }), /needs coordinates/);
  assert.throws(() => shoal.nearestCentres(eightPoints, line(1)), /columns/);
  assert.throws(() => shoal.nearestCentres(eightPoints, []), /no centres/);
});

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import createEngine from '../../dist/engine.mjs';

const shoal = await createEngine();

function* clusterings(name, data, eps) {
  for (const [index, init] of ['kmeans++', 'random', 'partition', 'farthest', 'hierarchical'].entries()) {
    yield [`${name} kmeans ${index}`, shoal.kmeans(data, { k: 5, init, seed: 7 }).centres];
  }
  for (const [index, linkage] of ['single', 'complete', 'average', 'centroid', 'ward'].entries()) {
    yield [`${name} agnes ${index}`, shoal.agnes(data, { linkage }).merges];
  }
  for (const [index, metric] of ['euclidean', 'manhattan', 'cosine'].entries()) {
    yield [`${name} diana ${index}`, shoal.diana(data, { metric }).merges];
    yield [
      `${name} dbscan ${index}`,
      shoal.dbscan(data, { eps: index === 2 ? eps / 400 : eps, minPts: 4, metric }).labels,
    ];
  }
  const { labels } = shoal.kmedoids(data, { k: 4, seed: 1 });
  yield [`${name} kmedoids`, labels];
  yield [`${name} silhouette`, shoal.silhouette(data, labels).values];
  yield [`${name} mixture`, shoal.gaussianMixture(data, { k: 3, seed: 1 }).labels];
}

/** The same results as native_answers.cpp prints. */
function* answers() {
  const patterns = 'blobs moons rings spirals bridge unevenSizes unevenDensities stretched uniform outliers'.split(' ');
  for (const [index, pattern] of patterns.entries())
    yield [`pattern ${index}`, shoal.generate(pattern, { seed: 9 }).points];
  const { points } = shoal.generate('blobs', { count: 2400, spread: 1.5, seed: 9 });
  const tied = shoal.generate('uniform', { count: 300, seed: 9 }).points.map((value) => Math.floor(value) + 1);
  yield* clusterings('flat', { points: points.slice(0, 1200), dims: 2 }, 0.3);
  yield* clusterings('wide', { points, dims: 16 }, 5);
  yield* clusterings('tied', { points: tied, dims: 2 }, 1);

  const times = Array.from({ length: 44 }, (_, index) => 5 + 23 * index);
  const input = { channels: 1, duration: 1000, spikes: { time: times, channel: times.map(() => 0) } };
  const { time, channel } = shoal.liquidRun({ seed: 3 }, input).spikes.spikes;
  yield ['liquid', [...time].flatMap((when, index) => [when, channel[index]])];

  for (const { key } of shoal.exerciseKinds()) {
    for (let seed = 0; seed < 12; seed++) {
      const exercise = shoal.generateExercise(key, { level: 1 + (seed % 3), seed });
      const fields = Object.keys(exercise)
        .sort()
        .flatMap((name) => exercise[name]);
      const numbers = fields.filter((value) => typeof value === 'number');
      yield [`${key} ${seed}`, [...numbers, ...shoal.markExercise(exercise, []).solution]];
    }
  }
}

test('WebAssembly and the native build agree to the last bit', () => {
  const program = fileURLToPath(new URL('../../build/native/tests/native_answers', import.meta.url));
  const lines = execFileSync(program, { encoding: 'utf8' }).trim().split('\n');
  const native = new Map(lines.map((line) => line.split('=')).map(([name, numbers]) => [name, JSON.parse(numbers)]));
  const ours = new Map(answers());
  assert.deepEqual([...ours.keys()], [...native.keys()]);
  for (const [name, numbers] of ours) {
    assert.ok(numbers.length > 0, name);
    assert.deepEqual([...numbers], native.get(name), name);
  }
});

import assert from 'node:assert/strict';
import { test } from 'node:test';

import createEngine from '../../dist/engine.mjs';

const shoal = await createEngine();

test('every kind is generated as plain JSON, and can be followed to its end', () => {
  const kinds = shoal.exerciseKinds();
  assert.ok(kinds.length >= 24);
  for (const { key, wholeRun } of kinds) {
    const first = shoal.generateExercise(key, { level: 2, seed: 5 });
    assert.deepEqual(JSON.parse(JSON.stringify(first)), shoal.generateExercise(key, { level: 2, seed: 5 }));
    let steps = 0;
    for (let exercise = first; exercise; steps++) {
      const blank = shoal.markExercise(exercise, []);
      assert.equal(blank.credit, 0, key);
      const marks = shoal.markExercise(exercise, blank.solution);
      assert.equal(marks.credit, 1, key);
      exercise = marks.next;
    }
    assert.equal(steps > 1, wholeRun, key);
  }
});

test("a generated exercise takes the answer of the API's own algorithm", () => {
  const exercise = shoal.generateExercise('hca.heights', { level: 3 });
  const at = (a, b) => (a === b ? 0 : a < b ? at(b, a) : exercise.distances[(a * (a - 1)) / 2 + b]);
  const distances = Array.from({ length: 5 }, (_, a) => Array.from({ length: 5 }, (_, b) => at(a, b)));
  const heights = (linkage) => shoal.agnes({ distances }, { linkage }).merges.filter((_, index) => index % 4 === 2);
  assert.equal(shoal.markExercise(exercise, heights('average')).credit, 1);
  assert.equal(shoal.markExercise(exercise, heights('single')).mistake, 'single');
});

test('an exercise written by hand, with partial credit and a named mistake', () => {
  const exercise = { kind: 'basics.distance', points: [0, 0, 3, 4, 5, 12], subject: [0] };
  assert.deepEqual(shoal.exerciseForm(exercise), {
    style: 'numbers',
    slots: Int32Array.of(1, 2),
    options: 0,
    picks: 0,
    tolerance: 0.1,
  });
  assert.deepEqual(shoal.markExercise(exercise, [5, null]), {
    credit: 0.5,
    right: Uint8Array.of(1, 0),
    solution: [5, 13],
  });
  assert.equal(shoal.markExercise(exercise, [7, 17]).mistake, 'manhattan');
  assert.deepEqual(shoal.exerciseMistakes(exercise), [
    { mistake: 'manhattan', answer: [7, 17] },
    { mistake: 'squared', answer: [25, 169] },
  ]);
});

test('bad exercises and answers are refused with their cause', () => {
  const exercise = shoal.generateExercise('hca.cut');
  assert.throws(() => shoal.generateExercise('hca.prune'), /no kind of exercise called "hca.prune"/);
  assert.throws(() => shoal.generateExercise('hca.cut', { level: 0 }), /from 1 to 3/);
  assert.throws(() => shoal.markExercise(undefined, []), /must be an object/);
  assert.throws(() => shoal.markExercise({ ...exercise, k: 99 }, []), /a k from 1/);
  assert.throws(() => shoal.markExercise(exercise, 3), /must be an array/);
  assert.throws(() => shoal.markExercise(exercise, ['3']), /Each value of the answer/);
});

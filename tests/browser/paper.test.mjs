import assert from 'node:assert/strict';
import { alerts, savedText } from './files.mjs';
import { importQuiz, matched } from './moodle.mjs';
import { browserTests } from './page.mjs';
import { openForExport } from './paper.mjs';

const test = browserTests();

const awkward = '<i>a</i> & ]]> {1:SA:=x} \\} ~ # &amp; 50% $$ @@PLUGINFILE@@ 鱼';
const onLine = (kind, points, more) => ({ type: 'exercise', kind, points, dims: 1, ...more });

test('Moodle XML marks as Shoal does, and keeps text as text', async (shoal) => {
  const options = Array.from({ length: 11 }, (_, index) => `=${index} ${awkward}`);
  const names = ['=a~b', '%50%#', '\\}', '<i>&'];
  await openForExport(shoal, {
    title: 'Week 3/4/',
    items: [
      { type: 'choice', prompt: awkward, right: options[0], wrong: [{ text: options[1], why: awkward }] },
      { type: 'cloze', prompt: 'Two threes: ___', accept: ['2*3', 'six'] },
      { type: 'number', prompt: 'Half of 5?', answer: 2.5, within: 0.1, wrong: [{ answer: 10, why: 'Not twice.' }] },
      onLine('hca.merge', [0, 1, 5, 6]),
      onLine('kmeans.assign', [0, 2, 4], { centres: [0, 4] }),
      onLine('dbscan.neighbours', [0, 1, 2, 9], { eps: 1, minPts: 2, subject: [1], names }),
      { type: 'challenge', key: 'trap' },
    ],
  });
  await shoal.pick('Moodle');
  const questions = await shoal.page.evaluate(importQuiz, await savedText(shoal, 'Save Moodle XML'));
  await shoal.page.getByText(/Question 7 is left out/).waitFor();
  const [choice, words, number, merge, assign, neighbours] = questions;
  const marks = (gap, ...responses) => responses.map((response) => matched(gap, response).fraction);

  assert.deepEqual(
    questions.map(({ type }) => type),
    ['multichoice', 'shortanswer', 'numerical', 'multichoice', 'cloze', 'cloze'],
  );
  assert.deepEqual(choice.category, ['$course$', 'top', 'Week 3/4/', '01 Choose one (1 point)']);
  assert.equal(choice.words, awkward);
  assert.deepEqual(marks(choice.gaps[0], options[0], options[1]), [100, 0]);
  assert.equal(matched(choice.gaps[0], options[1]).feedback, awkward);
  assert.deepEqual(marks(words.gaps[0], '2*3', 'SIX', '23'), [100, 100, 0]);
  assert.deepEqual(marks(number.gaps[0], 2.4, 2.6, 2.61), [100, 100, 0]);
  assert.equal(matched(number.gaps[0], 10).feedback, 'Not twice.');

  assert.deepEqual(marks(merge.gaps[0], 'A and B', 'C and D', 'A and C'), [100, 100, 0]);
  assert.equal(merge.image, `@@PLUGINFILE@@/${merge.file.name}`);
  assert.ok(merge.file.circles >= 4);
  assert.deepEqual(
    assign.gaps.map((gap) => marks(gap, '1', '2').join()),
    ['100,0', '100,100', '0,100'],
  );
  assert.equal(neighbours.gaps.length, 1);
  assert.deepEqual(marks(neighbours.gaps[0], ...names, 'None of them'), [100, 100, 100, -33, -33]);
});

test('worksheets print on the chosen paper, and a large batch can be cancelled', async (shoal) => {
  const recipe = { exercise: 'kmeans.run', level: 3, seed: 1 };
  await openForExport(shoal, {
    title: awkward,
    items: [{ points: 2, pool: [onLine('hca.merge', [0, 1, 5, 6])], recipe }],
  });
  await shoal.type('Number of variants', '2001');
  await alerts(shoal, /from 1 to 2000/);
  await shoal.type('Number of variants', '2000');
  await shoal.press('Print the key');
  await shoal.press('Cancel');

  await shoal.type('Number of variants', '3');
  await shoal.pick('Letter');
  const [frame] = await Promise.all([shoal.page.waitForEvent('frameattached'), shoal.press('Print sheets')]);
  await alerts(shoal, /print window/);
  assert.deepEqual(await frame.locator('h1').allTextContents(), [awkward, awkward, awkward]);
  // Copies of the page are made from this, and must not hold what was printed.
  assert.doesNotMatch(await shoal.page.evaluate(() => document.body.outerHTML), /Variant <b>|Variant &lt;b/);

  const sheets = await shoal.page.context().newPage();
  await sheets.setContent(await savedText(shoal, 'Save sheets'));
  const pdf = (await sheets.pdf({ preferCSSPageSize: true })).toString('latin1');
  assert.deepEqual(pdf.match(/(?<=MediaBox \[0 0 )[^\]]+/g), ['612 792', '612 792', '612 792']);
});

import assert from 'node:assert/strict';
import { browserTests } from './page.mjs';

const test = browserTests();

test('a lesson is finished by predicting and doing, across a reload', async (shoal) => {
  const note = (words) => shoal.role('status').filter({ hasText: words }).waitFor();
  const predict = async (option, verdict) => {
    assert.equal(await shoal.role('button', /^Next/).count(), 0);
    await shoal.pick(option);
    await shoal.press('Check');
    await note(verdict);
    await shoal.press('Continue');
  };
  const finishTask = async () => {
    await note(/^Done/);
    await shoal.press('Continue');
  };

  await shoal.show('Lessons');
  await shoal.press('2. k-means, step by step');
  await shoal.press(/^Next/);
  await finishTask();
  await predict('A, B and C', /Just as you predicted/);
  await predict('Each point, a little towards its centre', /Not quite.*they never move/s);

  await shoal.role('heading', 'And again').waitFor();
  await shoal.page.waitForTimeout(1200);
  await shoal.page.reload();
  await shoal.role('heading', 'And again').waitFor();

  await predict('D', /Just as you predicted/);
  await shoal.press('End');
  await finishTask();
  await shoal.pick('k-medoids');
  await finishTask();
  await shoal.press('Do it for me');
  await finishTask();

  await shoal.press('Show the worked step');
  await shoal.role('button', 'Try another').waitFor();
  await shoal.press('Continue');
  await shoal.role('heading', 'What you now know').waitFor();
  await shoal.press('All lessons');
  await note('You have finished 1 of the');
});

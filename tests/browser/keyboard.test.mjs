// Whole journeys with no pointer. Every stop of the focus on the way must be visible.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { activate, focused, press, tabTo } from './keys.mjs';
import { browserTests } from './page.mjs';

const test = browserTests();

async function showByKeys(page, screen) {
  await page.getByRole('tab', { selected: true }).first().focus();
  await activate(page, screen, 'ArrowRight');
}

async function savedByKeys(page, button, key) {
  await tabTo(page, button, key);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Enter')]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Fills each field and takes an option of each group, on the way to the button. The answer is seldom right. */
async function answerAnyhow(page, button) {
  for (let stops = 0; (await focused(page)) !== button; stops++) {
    assert.ok(stops < 40, `Tab never reaches ${button}`);
    const is = (selector) => page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
    if (await is('main [type=text]')) await page.keyboard.insertText('1');
    else if (await is('main :is([type=radio], [aria-checked])')) await press(page, 'Space');
    await press(page, 'Tab');
  }
  await press(page, 'Enter');
}

test('Tab goes all the way round each screen', async (shoal) => {
  const { page } = shoal;
  for (const screen of await shoal.role('tablist', 'Screens').getByRole('tab').allTextContents()) {
    await showByKeys(page, screen);
    await shoal.settled();
    await tabTo(page, 'Skip to the content');
  }
});

test('a figure takes the keys when a screen reader moves the focus to it after a click', async (shoal) => {
  await shoal.press('End');
  await shoal.role('img', 'Scatter plot').focus();
  await shoal.page.keyboard.press('n');
  await shoal.page
    .locator('#announcement')
    .filter({ hasText: /in cluster/ })
    .waitFor({ state: 'attached' });
});

test('a dialog that the browser closes without an event does not stay in the way', async (shoal) => {
  await shoal.press('Help');
  await shoal.page.locator('dialog').evaluate((dialog) => {
    addEventListener('close', (event) => event.stopPropagation(), true);
    dialog.close();
  });
  assert.equal(await shoal.page.locator('dialog').count(), 0);
  await shoal.press(/^Next/);
  await shoal.says(/centres start/);
});

test('undoing too often in the editor changes no field, and Redo brings everything back', async (shoal) => {
  const { keyboard } = shoal.page;
  await shoal.show('Teach');
  await shoal.press('New assignment');
  await shoal.press('Title', 'textbox');
  await keyboard.type('Week 3');
  await shoal.press('Hints', 'switch');
  for (const key of ['Control+z', 'Control+y']) for (let times = 0; times < 5; times++) await keyboard.press(key);
  assert.equal(await shoal.role('textbox', 'Title').inputValue(), 'Week 3');
  assert.equal(await shoal.role('switch', 'Hints').isChecked(), false);
});

test('an assignment is set, done and marked by keyboard, under a name in three scripts', async (shoal) => {
  const { page } = shoal;
  const name = 'طالب 学生 🐟';
  await showByKeys(page, 'Teach');
  await activate(page, 'Start from k-means by hand');
  await tabTo(page, 'Show feedback');
  await press(page, 'End');
  await activate(page, 'Hand out…', 'Shift+Tab');
  await shoal.role('button', 'Save as one HTML file').waitFor();
  const handout = await savedByKeys(page, 'Save as one HTML file');
  await press(page, 'Escape');
  await activate(page, 'Back to Teach', 'Shift+Tab');
  await tabTo(page, 'Open a file…');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Enter')]);
  await chooser.setFiles({ name: handout.name, mimeType: 'text/html', buffer: handout.bytes });

  await shoal.role('textbox', 'Your name or id').waitFor();
  await tabTo(page, 'Your name or id');
  for (const typed of [name, '秘密🐟سر']) {
    await page.keyboard.insertText(typed);
    await press(page, 'Enter');
  }
  await shoal.role('heading', `k-means by hand · ${name}`).waitFor();
  while ((await shoal.role('button', 'Hand in now').count()) === 0) {
    await answerAnyhow(page, 'Submit');
    const leadsOn = /^(Next question|Go on to hand in)$/;
    if ((await shoal.role('button', leadsOn).count()) === 0) continue;
    await shoal.role('button', leadsOn).and(page.locator(':focus')).waitFor();
    await press(page, 'Enter');
  }
  await shoal.says(/You have finished every question/);
  await activate(page, 'Hand in now');
  await page.getByRole('button', { name: 'Save the result file', disabled: false }).waitFor();
  const result = await savedByKeys(page, 'Save the result file');
  assert.equal(result.name, 'طالب-学生-🐟-k-means-by-hand.txt');
  await activate(page, 'Leave');
  await activate(page, 'Back to Teach');

  await activate(page, 'Mark results');
  await activate(page, 'Paste codes…');
  await tabTo(page, 'Codes');
  await page.keyboard.insertText(result.bytes.toString());
  await activate(page, 'Mark them');
  await shoal.says(/^Marked 1 result/);
  const [, [who, ...marks]] = await shoal.cells('Gradebook');
  assert.equal(who, name);
  assert.ok(marks.length === 7 && !marks.includes('–'), String(marks));
  const csv = await savedByKeys(page, 'Export CSV', 'Shift+Tab');
  assert.ok(csv.bytes.toString().includes(`\n${name},,${marks[0]},10,`));
  await activate(page, 'Replay attempts');
  await shoal.role('heading', `Replay · ${name}`).waitFor();
});

test('a lesson is finished by keyboard', async (shoal) => {
  const { page } = shoal;
  const goOn = async (note) => {
    await shoal.role('status').filter({ hasText: note }).first().waitFor();
    await activate(page, 'Continue');
  };
  const choose = async (first, wanted) => {
    await tabTo(page, first);
    await tabTo(page, wanted, 'ArrowDown');
  };
  await showByKeys(page, 'Lessons');
  await activate(page, '2. k-means, step by step');
  await activate(page, 'Next');
  await goOn(/^Done/);
  for (let prediction = 0; prediction < 3; prediction++) {
    await answerAnyhow(page, 'Check');
    await goOn(/predicted|Not quite/);
  }
  await activate(page, 'End');
  await goOn(/^Done/);
  await choose('k-means', 'k-medoids');
  await goOn(/^Done/);
  await activate(page, 'Do it for me');
  await goOn(/^Done/);
  await answerAnyhow(page, 'Check');
  await activate(page, 'Continue');
  await shoal.role('heading', 'What you now know').waitFor();
});

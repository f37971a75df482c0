import assert from 'node:assert/strict';

import { browserTests } from './page.mjs';

const test = browserTests();

test('a clicker drives the show, in large type on the whole screen', async (shoal) => {
  const { page } = shoal;
  const isFull = (wanted) => page.waitForFunction((full) => Boolean(document.fullscreenElement) === full, wanted);
  await shoal.show('Hierarchy');
  await shoal.press('Present');
  await isFull(true);
  await page.waitForFunction(() => document.querySelector('main').currentCSSZoom > 1.4);
  await page.keyboard.press('PageDown');
  const merged = await shoal.narration();
  await page.keyboard.press('PageUp');
  await shoal.press('Predict first', 'switch');
  await page.keyboard.press('PageDown');
  await shoal.says(/^Which two clusters will merge/);
  await page.keyboard.press('Space');
  assert.equal(await shoal.narration(), merged);
  await page.keyboard.press('.');
  await shoal.says(/blank/);
  await page.keyboard.press('b');
  assert.equal(await shoal.narration(), merged);

  // In full screen the browser keeps Escape for itself.
  await page.evaluate(() => document.exitFullscreen());
  await shoal.role('tab', 'Hierarchy').waitFor();
  await page.keyboard.press('F5');
  await isFull(true);
  await shoal.press('Leave');
  await isFull(false);
  assert.equal(await shoal.narration(), merged);
});

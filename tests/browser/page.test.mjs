import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

import { browserTests, pageUrl } from './page.mjs';

const test = browserTests();

const pointCount = async (shoal) => Number.parseInt((await shoal.description()).replace(/(\d),(\d)/g, '$1$2'));

/** Counts the animation frames that the page asks for while `action` runs and for a moment after. */
async function framesDuring(page, action) {
  await page.evaluate(() => {
    const request = (window.plainRequest ??= window.requestAnimationFrame);
    window.frames_ = 0;
    window.requestAnimationFrame = (callback) => (window.frames_++, request(callback));
  });
  await action();
  await page.waitForTimeout(700);
  return page.evaluate(() => window.frames_);
}

test('the page is one small file that carries its licences', async (shoal) => {
  assert.ok(gzipSync(readFileSync(new URL(pageUrl))).length < 1_500_000);
  await shoal.press('Help');
  await shoal.pick('Credits and licences');
  const licences = await shoal.role('textbox', 'Licences').inputValue();
  for (const name of ['Dear ImGui', 'SIL OPEN FONT LICENSE', 'Mozilla Public License', 'Palmer Station'])
    assert.ok(licences.includes(name), name);
  await shoal.page.keyboard.press('Escape');
  assert.equal(await shoal.role('dialog').count(), 0);
});

test('points are added, brushed, dragged, erased and cleared, and all of it undone', async (shoal) => {
  await shoal.press('End');
  const start = await shoal.narration();
  await shoal.clickAt([0.85, 0.8]);
  assert.equal(await pointCount(shoal), 13);
  const added = await shoal.narration();
  await shoal.drag([0.85, 0.8], [0.15, 0.8]);
  assert.equal(await pointCount(shoal), 13);
  assert.notEqual(await shoal.narration(), added);
  await shoal.pick('Erase');
  await shoal.clickAt([0.15, 0.8]);
  assert.equal(await shoal.narration(), start);
  await shoal.pick('Brush');
  await shoal.drag([0.6, 0.6], [0.9, 0.9]);
  assert.ok((await pointCount(shoal)) > 25);
  await shoal.press('Clear');
  await shoal.says(/no points yet/);
  for (let edit = 0; edit < 5; edit++) await shoal.page.keyboard.press('Control+z');
  assert.equal(await shoal.narration(), start);
  await shoal.press('Redo');
  assert.equal(await shoal.narration(), added);
});

test('panning, zooming and fitting move the view, and snapping rounds to its grid', async (shoal) => {
  await shoal.press('Clear');
  await shoal.type('k', '1');
  await shoal.press('Snap to grid', 'switch');
  const placeOfClick = async () => {
    await shoal.clickAt([0.81, 0.3]);
    await shoal.press('End');
    const place = (await shoal.cells('Clusters'))[1][1];
    await shoal.press('Undo');
    return place;
  };
  const place = await placeOfClick();
  assert.match(place, /^\(\d+, \d+\)$/);
  await shoal.drag([0.5, 0.5], [0.2, 0.5]);
  const panned = await placeOfClick();
  assert.ok(Number.parseInt(panned.slice(1)) >= Number.parseInt(place.slice(1)) + 3);
  await shoal.page.mouse.move(...(await shoal.within([0.1, 0.9])));
  await shoal.page.mouse.wheel(0, 400);
  assert.notEqual(await placeOfClick(), panned);
  await shoal.press('Fit');
  assert.equal(await placeOfClick(), place);
});

test('Play runs to the end, and the scrubber and keys move through the run', async (shoal) => {
  await shoal.choose('Speed', '16×');
  await shoal.press('Play');
  await shoal.says(/stops after/);
  await shoal.role('button', 'Play').waitFor();
  await shoal.page.keyboard.press('Home');
  await shoal.says(/will sort 12 points/);
  await shoal.press('Step', 'slider');
  assert.equal(await shoal.role('slider', 'Step').inputValue(), '3');
  assert.match(await shoal.page.locator('[aria-current=true]:is(li)').textContent(), /^Move each centre/);
});

test(
  'a step is animated, and then the page rests',
  async (shoal) => {
    assert.ok((await framesDuring(shoal.page, () => shoal.page.keyboard.press('ArrowRight'))) > 1);
    await shoal.page.waitForTimeout(1500);
    assert.equal(await framesDuring(shoal.page, () => {}), 0);
  },
  { reducedMotion: 'no-preference' },
);

test('with reduced motion, a step is not animated', async (shoal) => {
  await framesDuring(shoal.page, () => {});
  assert.ok((await framesDuring(shoal.page, () => shoal.page.keyboard.press('ArrowRight'))) <= 2);
  await shoal.says(/centres start/);
});

test(
  'the canvas has a pixel for each of the screen’s, and follows the theme',
  async (shoal) => {
    const { page } = shoal;
    await page.waitForFunction(() => document.querySelector('canvas').width === 1200);
    const scheme = () => page.evaluate(() => document.documentElement.style.colorScheme);
    assert.equal(await scheme(), 'dark');
    await shoal.press('Light theme');
    assert.equal(await scheme(), 'light');
    await page.setViewportSize({ width: 390, height: 844 });
    await page.waitForFunction(() => document.querySelector('canvas').height === 1266);
    await shoal.showSettings();
    await shoal.press('Moons');
    await shoal.says(/150 points/);
  },
  { viewport: { width: 800, height: 600 }, deviceScaleFactor: 1.5, colorScheme: 'dark' },
);

test('long work goes to a worker, and can be cancelled', async (shoal) => {
  await shoal.press('More');
  await shoal.type('Points', '40000');
  await shoal.press('Uniform');
  await shoal.says(/40,000 points/);
  await shoal.show('Hierarchy');
  await shoal.says(/Complete linkage takes at most 20,000 points/);
  await shoal.pick('Split down');
  await shoal.role('progressbar', 'DIANA').waitFor();
  await shoal.press('Cancel');
  await shoal.says(/cancelled/);
  await shoal.pick('Merge up');
  await shoal.press(/^Use a random sample/);
  await shoal.press('End');
  await shoal.says(/20,000 points − 19,997 merges = 3/);
});

import assert from 'node:assert/strict';
import axe from 'axe-core';

import { focused, press, tabTo } from './keys.mjs';
import { browserTests } from './page.mjs';
import { tour } from './tour.mjs';

const test = browserTests();

const announced = (page) => page.locator('#announcement').textContent();

test('axe finds nothing on any screen, and every figure has words', async (shoal) => {
  await shoal.page.evaluate(axe.source);
  const found = [];
  await tour(shoal, async (place) => {
    const faults = await shoal.page.evaluate(async () => {
      // The elements paint nothing, so contrast is tested on the palette instead.
      const rules = { 'target-size': { enabled: true }, 'color-contrast': { enabled: false } };
      const { violations } = await window.axe.run({ rules, resultTypes: ['violations'] });
      const mute = [...document.querySelectorAll('[role=img]:not([aria-description])')];
      return [
        ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} at ${html.slice(0, 160)}`)),
        ...mute.map((figure) => `${figure.ariaLabel} has no description`),
        ...(document.querySelector('[role=status]') ? [] : ['no status']),
      ];
    });
    found.push(...faults.map((fault) => `${place}: ${fault}`));
  });
  assert.deepEqual(found, []);
});

test('the keyboard alone works the controls, places a point and moves it', async (shoal) => {
  const { page } = shoal;
  await press(page, 'Tab');
  assert.equal(await focused(page), 'Skip to the content');
  await press(page, 'Tab', 'Enter');
  assert.equal(await focused(page), 'Scatter plot');
  await press(page, 'ArrowRight', 'ArrowDown');
  const place = await announced(page);
  await press(page, 'Enter');
  const rowOfM = async () => (await shoal.cells('Places in the figure')).find(([name]) => name === 'M');
  const [, x, y] = await rowOfM();
  assert.equal(`(${x}, ${y})`, place);
  await press(page, 'Space', 'ArrowRight', 'ArrowRight', 'Space');
  assert.deepEqual(await rowOfM(), ['M', String(Number(x) + 1), y]);
  await press(page, 'Control+z');
  assert.deepEqual(await rowOfM(), ['M', x, y]);

  await tabTo(page, 'Phase');
  await press(page, 'ArrowRight');
  await tabTo(page, 'Raise k');
  await press(page, 'Space');
  await shoal.says(/into 4 clusters/);
  await tabTo(page, 'Next');
  await press(page, 'Enter');
  await shoal.says(/^Centre 1 starts on/);
});

test('the focus never falls to nowhere, and letters can be switched off', async (shoal) => {
  const { page } = shoal;
  await press(page, 'Tab');
  await tabTo(page, 'k-means');
  await press(page, 'ArrowRight', 'ArrowRight', 'Enter');
  await shoal.says(/DBSCAN/);
  await press(page, ']');
  await tabTo(page, 'Let go of the point');
  await press(page, 'Enter');
  assert.ok(await page.evaluate(() => document.querySelector('main').contains(document.activeElement)));

  await tabTo(page, 'Help');
  await press(page, 'Enter');
  await tabTo(page, 'Single-letter shortcuts');
  await press(page, 'Space', 'Escape');
  assert.equal(await focused(page), 'Help');
  await press(page, 'e');
  assert.ok(await shoal.role('radio', 'Add').isChecked());
});

/** Runs in the page: keeps the brightness of each 4 × 4 square of the canvas after every frame. */
function recordFrames() {
  const pen = new OffscreenCanvas(341, 192).getContext('2d', { willReadFrequently: true });
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (paint) =>
    request(() => {
      paint();
      pen.drawImage(document.querySelector('canvas'), 0, 0, 341, 192);
      const { data } = pen.getImageData(0, 0, 341, 192);
      const light = (at) =>
        0.21 * (data[at] / 255) ** 2.2 + 0.72 * (data[at + 1] / 255) ** 2.2 + 0.07 * (data[at + 2] / 255) ** 2.2;
      window.brightness = Array.from({ length: 341 * 192 }, (_, square) => light(4 * square));
    });
}

test(
  'a runaway liquid flashes over less than the area that WCAG allows',
  async (shoal) => {
    const { page } = shoal;
    await shoal.show('Liquid');
    await shoal.pick('Runaway');
    await shoal.settled();
    await page.evaluate(recordFrames);
    const flashing = await page.evaluate(async () => {
      const slider = document.querySelector('[aria-label=Step]');
      const frames = [];
      for (let frame = 0; frame < 8; frame++) {
        slider.value = Math.round(slider.max / 3) + 3 * frame;
        slider.dispatchEvent(new Event('input'));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        frames.push(window.brightness);
      }
      // A flash is a rise and a fall of a tenth of full brightness.
      const changes = (square, way) =>
        frames.slice(1).some((now, at) => way * (now[square] - frames[at][square]) >= 0.1);
      return 16 * frames[0].filter((_, square) => changes(square, 1) && changes(square, -1)).length;
    });
    assert.ok(flashing > 0 && flashing < (341 * 256) / 4, `${flashing} pixels flash`);
  },
  { reducedMotion: 'no-preference', colorScheme: 'dark', paints: true },
);

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { browserTests, Shoal } from './page.mjs';
import { withSite } from './site.mjs';
import { tour } from './tour.mjs';

const test = browserTests();
const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Runs in the page: the controls that stick out of the window's sides, lie on one another, or are too small for a finger. */
function misplaced() {
  const layer = document.querySelector('dialog') ?? document;
  const controls = [...layer.querySelectorAll('button, input, select, textarea')].map((element) => ({
    name: element.ariaLabel ?? element.textContent,
    scroller: element.closest('[data-kind=scroller]'),
    box: element.getBoundingClientRect(),
  }));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  return controls
    .filter(({ box }) => box.bottom > 0)
    .flatMap(({ name, scroller, box }, index, shown) => [
      ...(box.left < -1 || box.right > innerWidth + 1 || (!scroller && box.bottom > innerHeight + 1)
        ? [`${name} sticks out`]
        : []),
      ...(Math.min(box.width, box.height) < 43.5 ? [`${name} is too small`] : []),
      ...shown
        .slice(0, index)
        .filter((other) => other.scroller === scroller && overlap(other.box, box))
        .map((other) => `${name} lies on ${other.name}`),
    ]);
}

test(
  'every screen fits a phone, a tablet, and a laptop at 200%',
  async (shoal) => {
    const found = [];
    for (const [width, height] of [
      [390, 844],
      [820, 1180],
      [683, 384],
    ]) {
      await shoal.page.setViewportSize({ width, height });
      await shoal.page.waitForFunction((wanted) => document.querySelector('header')?.offsetWidth === wanted, width);
      await tour(shoal, async (place) => {
        found.push(...(await shoal.page.evaluate(misplaced)).map((fault) => `${width}, ${place}: ${fault}`));
      });
    }
    assert.deepEqual(found, []);
  },
  phone,
);

test(
  'fingers tap, drag, pinch and scroll',
  async (shoal) => {
    const { page } = shoal;
    const session = await page.context().newCDPSession(page);
    /** Each stop of the path has a place for each finger. */
    const touch = async (...path) => {
      for (const [index, places] of path.entries()) {
        const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
        await session.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const lastX = async () => Number((await shoal.cells('Places in the figure')).at(-1)[1]);
    const [x, y] = await shoal.within([0.7, 0.6]);
    await touch([[x, y]]);
    assert.match(await shoal.description(), /^13 points/);
    const tapped = await lastX();
    // A finger need not land squarely on the point.
    await touch([[x + 12, y]], [[x + 30, y]], [[x + 50, y]]);
    const perPixel = ((await lastX()) - tapped) / 50;
    assert.ok(perPixel > 0);
    await shoal.press('Undo');
    await shoal.press('Undo');

    const apart = (gap) => [-gap, gap].map((shift) => [x + shift, y]);
    await touch(apart(30), apart(45), apart(60));
    assert.match(await shoal.description(), /^12 points/);
    await touch([[x + 50, y]]);
    assert.ok(Math.abs((await lastX()) - tapped - 25 * perPixel) < 5 * perPixel, 'the pinch doubles the scale');

    await shoal.showSettings();
    await touch([[200, 700]], [[200, 640]], [[200, 480]]);
    assert.ok((await shoal.role('group', 'Page').evaluate((column) => column.scrollTop)) > 100);
    // A smaller type would make a phone zoom in when its keyboard comes up.
    assert.equal(await shoal.role('textbox', 'k').evaluate((field) => getComputedStyle(field).fontSize), '16px');
  },
  phone,
);

test('a very large window magnifies the layout, and the pointer still lands', async (shoal) => {
  await shoal.page.setViewportSize({ width: 3840, height: 2160 });
  await shoal.page.waitForFunction(() => document.querySelector('header').getBoundingClientRect().height === 104);
  await shoal.clickAt([0.5, 0.5]);
  const [, x, y] = (await shoal.cells('Places in the figure')).at(-1);
  assert.ok(Math.hypot(x - 5.5, y - 4.2) < 0.5, `${x}, ${y}`);
});

test(
  'names in any script are pasted, composed, kept and exported intact',
  async (shoal) => {
    const { page } = shoal;
    const names = ['東京', 'القاهرة', '🐟 Ålesund'];
    await shoal.press('Open or paste a table…');
    const area = page.locator('dialog textarea');
    await area.focus();
    await page.evaluate((text) => navigator.clipboard.writeText(text), `name,x,y\n${names[1]},5,1\n${names[2]},2,7\n`);
    await page.keyboard.press('Control+v');
    const session = await page.context().newCDPSession(page);
    await session.send('Input.imeSetComposition', { text: 'とうきょう', selectionStart: 5, selectionEnd: 5 });
    await session.send('Input.insertText', { text: names[0] });
    await page.keyboard.type(',1,2');
    await page.keyboard.press('Control+a');
    await page.keyboard.press('Control+c');
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /\n東京,1,2$/);
    await page.evaluate(() => {
      const fillText = CanvasRenderingContext2D.prototype.fillText;
      window.lettered = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.lettered.push(text);
        fillText.call(this, text, ...place);
      };
    });
    await shoal.press('Read it');
    await shoal.press('Load');
    const shown = (await shoal.cells('Places in the figure')).map(([name]) => name);
    const lettered = await page.evaluate(() => window.lettered);
    await shoal.press('Export');
    const [download] = await Promise.all([page.waitForEvent('download'), shoal.press('CSV')]);
    const exported = readFileSync(await download.path(), 'utf8');
    for (const name of names)
      assert.ok(shown.includes(name) && lettered.includes(name) && exported.includes(name), name);
  },
  { permissions: ['clipboard-read', 'clipboard-write'] },
);

test('Back and Forward move between screens, and the browser keeps its shortcuts', async (shoal) => {
  const { page } = shoal;
  await shoal.show('DBSCAN');
  await shoal.show('Hierarchy');
  const isOn = (screen) => page.getByRole('tab', { name: screen, selected: true }).waitFor();
  await page.goBack();
  await isOn('DBSCAN');
  await page.goBack();
  await isOn('k-means');
  await page.goForward();
  await isOn('DBSCAN');
  assert.equal(await page.title(), 'DBSCAN · Shoal');

  const isTaken = (init) =>
    page.evaluate(
      (key) => !document.body.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true })),
      init,
    );
  for (const key of ['+', '-', '0', 'f', 'r', 'p', 'PageDown'])
    assert.ok(!(await isTaken({ key, ctrlKey: true })), key);
  for (const key of ['F5', 'F11', 'Tab']) assert.ok(!(await isTaken({ key })), key);
  assert.ok(!(await isTaken({ key: 'ArrowLeft', altKey: true })));
  assert.ok(await isTaken({ key: 'ArrowRight' }));
});

test('it works from a sub-path, and in a sandboxed iframe', (shoal) =>
  withSite(async (addresses) => {
    for (const address of addresses) {
      await shoal.page.goto(address);
      const frame = shoal.page.frames().at(-1);
      const inside = Object.assign(Object.create(Shoal.prototype), { page: frame });
      await inside.role('tab', 'Hierarchy').click();
      await inside.role('button', 'Moons').click();
      await inside.role('button', 'End').click();
      await inside.says(/150 points − 14\d merges/);
      // The liquid needs a worker.
      await inside.role('tab', 'Liquid').click();
      await inside.role('table').first().waitFor();
    }
    shoal.faults = shoal.faults.filter((fault) => !addresses.includes(fault));
  }));

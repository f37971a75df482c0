// Times the page in Chromium. Figures are for Shoal's own code, as the drawing may be done in software.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

import { openFile } from '../browser/files.mjs';
import { launch, pageUrl, Shoal } from '../browser/page.mjs';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const row = (what, value, unit, target) =>
  console.log(
    `| ${what} | ${value.toFixed(value < 100 ? 1 : 0)} ${unit} | ${target} ${unit} | ${value <= target ? 'met' : 'missed'} |`,
  );

/** Runs in the page: records how long each frame and each key press keeps the main thread. */
function timeCallbacks() {
  window.spent = [];
  const request = window.requestAnimationFrame;
  window.nextFrame = () => new Promise((resolve) => request(resolve));
  window.requestAnimationFrame = (callback) =>
    request(() => {
      const start = performance.now();
      callback();
      window.spent.push(performance.now() - start);
    });
  let pressedAt = 0;
  window.addEventListener('keydown', () => (pressedAt = performance.now()), true);
  window.addEventListener('keydown', () => (window.keySpent = performance.now() - pressedAt));
}

async function openRun(browser, screen, count) {
  const shoal = await Shoal.open(browser);
  await shoal.page.evaluate(timeCallbacks);
  await shoal.show(screen);
  await shoal.press('More');
  await shoal.type('Points', String(count));
  await shoal.press('Blobs');
  if (screen === 'Hierarchy' && count > 10_000) await shoal.pick('Ward');
  await shoal.page.locator('button:not([aria-disabled])', { hasText: /^End$/ }).waitFor();
  await shoal.press('End');
  return shoal;
}

/** The median, over the moves of a drag, of the longest frame that each one caused. */
async function timeDrag(shoal, from) {
  const { page } = shoal;
  const [x, y] = await shoal.within(from);
  await page.mouse.move(x, y);
  await page.mouse.down();
  const times = [];
  for (let move = 1; move <= 15; move++) {
    await page.evaluate(() => (window.spent = []));
    await page.mouse.move(x + 6 * move, y + 2 * move);
    times.push(
      await page.evaluate(() =>
        window
          .nextFrame()
          .then(window.nextFrame)
          .then(() => Math.max(0, ...window.spent)),
      ),
    );
  }
  await page.mouse.up();
  return median(times);
}

async function timeSeeks(shoal) {
  const times = [];
  for (let seek = 0; seek < 9; seek++) {
    await shoal.page.keyboard.press(seek % 3 === 2 ? 'End' : 'ArrowLeft');
    times.push(await shoal.page.evaluate(() => window.nextFrame().then(() => window.keySpent)));
  }
  return median(times);
}

const browser = await launch();
async function measure(what, target, screen, count, time) {
  const shoal = await openRun(browser, screen, count);
  row(`${what}: ${screen}, ${count.toLocaleString('en')} points`, await time(shoal), 'ms', target);
  await shoal.page.context().close();
}

console.log('\n| Page | Measured | Target | |\n|---|--:|--:|---|');
row('Size, gzipped', gzipSync(readFileSync(new URL(pageUrl))).length / 1000, 'kB', 1500);
const fresh = await Shoal.open(browser);
row('Usable, from `file://`', await fresh.page.evaluate(() => performance.now()), 'ms', 1000);
await fresh.page.context().close();

const onABlob = [0.52, 0.26];
const emptySpace = [0.08, 0.1];
for (const screen of ['k-means', 'Hierarchy', 'DBSCAN']) {
  for (const count of screen === 'Hierarchy' ? [1000] : [1000, 20_000]) {
    await measure('Drag a point', 16, screen, count, (shoal) => timeDrag(shoal, onABlob));
  }
  await measure('Seek', 16, screen, 100_000, timeSeeks);
}
await measure('Pan', 4, 'k-means', 1000, (shoal) => timeDrag(shoal, emptySpace));
await measure('Pan', 16, 'k-means', 1_000_000, (shoal) => timeDrag(shoal, emptySpace));

/** Wall time, from the end of `start` until the workers rest and a control is there. */
async function measureWait(what, target, start, role, name) {
  const shoal = await Shoal.open(browser);
  await start(shoal);
  const began = performance.now();
  await shoal.settled();
  const control = shoal.page.getByRole(role, { name, exact: true, disabled: false }).first();
  for (let tries = 0; tries < 1000 && (await control.count()) === 0; tries++) await shoal.page.waitForTimeout(25);
  await control.waitFor();
  row(what, performance.now() - began, 'ms', target);
  await shoal.page.context().close();
}

const million = Array.from({ length: 1e6 }, (_, n) => `${Math.sin(n).toFixed(6)},${Math.cos(n * n).toFixed(6)}`).join(
  '\n',
);
await measureWait(
  'Read a CSV of 1,000,000 × 2',
  3000,
  (shoal) => openFile(shoal, 'million.csv', `x,y\n${million}`),
  'button',
  'Load',
);
for (const task of ['Patterns by segment', 'Gestures', 'Functions of rates', 'Object tracking']) {
  const train = async (shoal) => {
    await shoal.show('Liquid');
    await shoal.pick('Tasks');
    await shoal.settled();
    await shoal.choose('Task', task);
  };
  await measureWait(`Train: ${task}`, 2000, train, 'table', 'Ridge scores');
}
await browser.close();

// Times the page in Chromium. Work is processor time on the main thread, from Chromium's trace, so drawing in software
// does not count. Waits are wall time.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { saved } from '../browser/files.mjs';
import { launch, pageUrl, Shoal } from '../browser/page.mjs';
import { median, printHeadings, printRow, round, verdict } from './markdown.mjs';

const browser = await launch();
const million = 1_000_000;
const moves = 11;
const onABlob = [0.52, 0.26];
const emptySpace = [0.08, 0.1];

const report = (what, value, target, unit = 'ms') =>
  printRow([what, `${round(value)} ${unit}`, verdict(`${round(target)} ${unit}`, value <= target)]);

const twoFrames = ({ page }) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** One result may start more work, such as the scores of a run, and bulky data takes a while to reach a worker. */
async function rest(shoal) {
  do {
    await shoal.settled();
    await shoal.page.waitForTimeout(700);
    await twoFrames(shoal);
  } while (await shoal.page.evaluate(() => window.busyWorkers.size > 0));
}

/** The milliseconds of each task, frame and key press that `act` leads to, longest first. */
async function trace(shoal, act) {
  await browser.startTracing(shoal.page, { categories: ['toplevel', 'devtools.timeline'] });
  await act(shoal);
  await rest(shoal);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  // Playwright's own scripts run on the page's thread too.
  const driving = traceEvents.filter(({ args }) => /DevTools/.test(args?.chrome_mojo_event_info?.mojo_interface_tag));
  const drives = ({ ts, dur }) => driving.some((event) => event.tid === tid && event.ts >= ts && event.ts < ts + dur);
  const times = (matches) =>
    traceEvents
      .filter((event) => event.pid === pid && event.tid === tid && event.tdur && matches(event))
      .map(({ tdur }) => tdur / 1000)
      .sort((a, b) => b - a);
  return {
    pid,
    tasks: times((event) => event.name.endsWith('RunTask') && !drives(event)),
    frames: times(({ name }) => name === 'FireAnimationFrame'),
    keys: times(({ args }) => args.data?.type === 'keydown'),
  };
}

async function drag(shoal, from, count = moves, figure = undefined) {
  const { mouse } = shoal.page;
  const [x, y] = await shoal.within(from, figure);
  await mouse.move(x, y);
  await mouse.down();
  for (let move = 1; move <= count; move++) {
    await mouse.move(x + 6 * move, y + 2 * move);
    await twoFrames(shoal);
  }
  await mouse.up();
}

async function seek(shoal, count = 9) {
  for (let step = 0; step < count; step++) {
    await shoal.page.keyboard.press(step % 3 === 2 ? 'End' : 'ArrowLeft');
    await twoFrames(shoal);
  }
}

async function generate(shoal, count) {
  await shoal.press('More');
  await shoal.type('Points', String(count));
  await shoal.press('Blobs');
}

async function showEnd(shoal, screen) {
  await shoal.show(screen);
  await rest(shoal);
  await shoal.page.keyboard.press('End');
  await rest(shoal);
}

async function inFreshPage(use) {
  const shoal = await Shoal.open(browser);
  shoal.page.setDefaultTimeout(120_000);
  await use(shoal);
  await shoal.page.context().close();
}

const titled = (what, screen, count) => `${what}: ${screen}, ${round(count)} points`;

/** Of the longest frames, as many as there were moves, the median. */
async function reportDrag(shoal, what, from, target) {
  const { frames } = await trace(shoal, () => drag(shoal, from));
  report(what, median(frames.slice(0, moves)), target);
}

async function dragging(shoal) {
  for (const count of [1000, 20_000]) {
    await generate(shoal, count);
    for (const screen of count > 1000 ? ['k-means', 'DBSCAN'] : ['Hierarchy', 'DBSCAN', 'k-means']) {
      await showEnd(shoal, screen);
      await reportDrag(shoal, titled('Drag a point', screen, count), onABlob, 16);
    }
    if (count === 1000) await reportDrag(shoal, titled('Pan', 'k-means', count), emptySpace, 4);
  }
}

async function seeking(shoal) {
  await generate(shoal, 100_000);
  await shoal.show('Hierarchy');
  await shoal.pick('Ward');
  for (const screen of ['Hierarchy', 'k-means', 'DBSCAN']) {
    await showEnd(shoal, screen);
    report(titled('Seek', screen, 100_000), median((await trace(shoal, seek)).keys), 16);
  }
  await reportLongestTask(shoal, 'make a link to 100,000 points', () => shoal.press('Share'));
}

async function reportLongestTask(shoal, what, act) {
  report(`Longest task: ${what}`, (await trace(shoal, act)).tasks[0], 50);
}

/** The most that the tab's process has held, workers included, beyond what it shares with Chromium's others. */
async function reportMemory(shoal, what) {
  const { pid } = await trace(shoal, () => seek(shoal, 1));
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const megabytes = (field) => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1]) / 1024;
  report(`Peak memory: ${what}`, megabytes('VmHWM') - megabytes('RssFile'), 500, 'MB');
}

async function aMillionPoints(shoal) {
  await reportLongestTask(shoal, 'generate a million points', () => generate(shoal, million));
  await reportLongestTask(shoal, 'scrub k-means on them', () => seek(shoal, 6));
  await reportDrag(shoal, titled('Pan', 'k-means', million), emptySpace, 16);
  await reportMemory(shoal, 'k-means on them');
  await shoal.press('Export');
  await rest(shoal);
  await reportLongestTask(shoal, 'export them with their clusters', () => saved(shoal, 'CSV'));
  await shoal.page.keyboard.press('Escape');
  await shoal.pick('Brush');
  await reportLongestTask(shoal, 'brush more in', () => drag(shoal, emptySpace, 3));
  await reportLongestTask(shoal, 'run DBSCAN on them', () => showEnd(shoal, 'DBSCAN'));
  await reportLongestTask(shoal, 'drag eps', () => drag(shoal, [0.5, 0.5], 3, /k-distance/));
  await reportMemory(shoal, 'after all of that');
}

/** Until the workers rest and a control is there. */
async function reportWait(shoal, what, target, role, name) {
  const began = performance.now();
  await shoal.settled();
  await shoal.page.getByRole(role, { name, exact: true, disabled: false }).first().waitFor();
  report(what, performance.now() - began, target);
}

async function moreOnAMillion(shoal) {
  await generate(shoal, million);
  await rest(shoal);
  await shoal.press('Share');
  await shoal.pick('File');
  await reportLongestTask(shoal, 'save them as a project', () => saved(shoal, 'Save a project file'));
  await shoal.page.keyboard.press('Escape');
  await reportLongestTask(shoal, 'compare k-means and DBSCAN on them', () => shoal.show('Compare'));
  await shoal.show('Hierarchy');
  await reportLongestTask(shoal, 'grow their Ward tree', async () => {
    await shoal.pick('Ward');
    // The workers are at rest while the tree is still being taken in.
    await shoal.says(/^Each of the/);
  });
  await reportLongestTask(shoal, 'step through it', () => seek(shoal, 6));
}

async function opening(shoal) {
  const folder = mkdtempSync(join(tmpdir(), 'shoal-bench-'));
  const rows = Array.from({ length: million }, (_, n) => `${Math.sin(n).toFixed(6)},${Math.cos(n * n).toFixed(6)}`);
  writeFileSync(join(folder, 'million.csv'), `x,y\n${rows.join('\n')}`);
  await shoal.press('Open or paste a table…');
  const [chooser] = await Promise.all([shoal.page.waitForEvent('filechooser'), shoal.press('Choose a file…')]);
  await reportLongestTask(shoal, 'read and load that file', async () => {
    await chooser.setFiles(join(folder, 'million.csv'));
    await reportWait(shoal, 'Read a CSV of 1,000,000 x 2, to its preview', 3000, 'button', 'Load');
    await shoal.press('Load');
  });
  rmSync(folder, { recursive: true });
}

async function training(shoal) {
  await shoal.show('Liquid');
  await shoal.pick('Tasks');
  for (const task of ['Patterns by segment', 'Gestures', 'Functions of rates', 'Object tracking']) {
    await rest(shoal);
    await shoal.choose('Task', task);
    await reportWait(shoal, `Train: ${task}`, 2000, 'table', 'Ridge scores');
  }
}

async function starting() {
  const usable = [];
  while (usable.length < 5)
    await inFreshPage(async ({ page }) => usable.push(await page.evaluate(() => performance.now())));
  report('Size, gzipped', gzipSync(readFileSync(new URL(pageUrl))).length / 1000, 1500, 'kB');
  report('Usable, from `file://`', median(usable), 1000);
}

printHeadings(['Page', 'Measured', 'Target']);
await starting();
for (const part of [dragging, seeking, aMillionPoints, moreOnAMillion, opening, training]) await inFreshPage(part);
await browser.close();

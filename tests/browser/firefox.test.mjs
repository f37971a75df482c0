// The core journeys in Firefox. On Linux it has WebGL2 only with a display, so it is given a virtual one.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';

import { pageUrl } from './page.mjs';
import { withSite } from './site.mjs';

async function virtualDisplay(context) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x900x24', '-nolisten', 'tcp']);
  context.after(() => server.kill());
  const [number] = await once(server.stdout, 'data');
  return `:${String(number).trim()}`;
}

test('Firefox runs the playground, a lesson and an assignment, and keeps the work, also on a site and in a sandbox', async (context) => {
  const display = process.platform === 'linux' ? { DISPLAY: await virtualDisplay(context) } : {};
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX,
    headless: false,
    env: { ...process.env, ...display },
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: { 'network.dns.disabled': true, 'ui.prefersReducedMotion': 1 },
  });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.setDefaultTimeout(60_000);
    const says = (words) => page.waitForSelector(`[role=status]::-p-text(${words})`);
    const click = async (selector, across = 0.5, down = 0.5) => {
      const { x, y, width, height } = await (await page.waitForSelector(selector)).boundingBox();
      await page.mouse.click(x + across * width, y + down * height);
    };
    const press = (name) => click(`#mirror button::-p-text(${name})`);

    await page.goto(pageUrl);
    await says('12 points');
    await click('[aria-label="Scatter plot"]', 0.85, 0.8);
    await says('13 points');
    await click('[aria-label=k]');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('4\n');
    await says('4 clusters');
    await press('Hierarchy');
    await page.keyboard.press('End');
    await says('13 points − 10 merges');
    await page.reload();
    await says('13 points − 10 merges');
    await press('Liquid');
    await page.waitForSelector('[role=table]');

    await press('Lessons');
    await press('Start');
    await press('Continue');
    await says('page 2 of');
    await press('Teach');
    await press('k-means by hand');
    await press('Preview as a student');
    await press('Hand in…');
    await press('Hand in now');
    await page.waitForFunction(() => document.querySelector('textarea')?.value.includes('SHOAL-END'));

    await withSite(async (addresses) => {
      for (const address of addresses) {
        await page.goto(address);
        const frame = await page.waitForFrame((candidate) => candidate.url().endsWith('/shoal/'));
        await (await frame.waitForSelector('#mirror button::-p-text(Hierarchy)')).click();
        await page.keyboard.press('End');
        await frame.waitForSelector('[role=status]::-p-text(12 points − 9 merges)');
      }
    });
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
});

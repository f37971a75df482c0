// Opens dist/index.html from file:// in Chromium, and drives it as a learner would: by role and name.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';

export const pageUrl = new URL('../../dist/index.html', import.meta.url).href;

export function launch() {
  const args = [
    '--enable-unsafe-swiftshader',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
  ];
  return chromium.launch({ executablePath: process.env.CHROMIUM, args });
}

/** Runs in the page: keeps the set of workers that have a task. */
function watchWorkers() {
  const busy = (window.busyWorkers = new Set());
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener('message', ({ data }) => data.seconds === undefined || busy.delete(this));
    }
    postMessage(...message) {
      busy.add(this);
      super.postMessage(...message);
    }
    terminate() {
      busy.delete(this);
      super.terminate();
    }
  };
}

/** Runs in the page. Drawing in software is most of what a test costs, and few tests look at the pixels. */
function skipDrawing() {
  for (const call of ['drawElements', 'drawArrays']) WebGL2RenderingContext.prototype[call] = () => {};
}

export class Shoal {
  /** Errors and network requests: a test fails if there are any. */
  faults = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => this.faults.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('request', (request) => /^(file|blob|data):/.test(request.url()) || this.faults.push(request.url()));
  }

  /** `options` are those of a Playwright context. Motion is off unless they say otherwise, as software WebGL is slow. */
  static async open(browser, { paints = true, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      reducedMotion: 'reduce',
      ...options,
    });
    await context.addInitScript(watchWorkers);
    if (!paints) await context.addInitScript(skipDrawing);
    const shoal = new Shoal(await context.newPage());
    await shoal.page.goto(pageUrl);
    await shoal.role('status').first().waitFor();
    return shoal;
  }

  /** A string must be the whole name; a regular expression may match a part. */
  role(role, name) {
    return this.page.getByRole(role, { name, exact: true });
  }

  /** A real click in the middle of a control. It does not wait for frames, as `locator.click` would. */
  async press(name, role = 'button') {
    const control = this.page.getByRole(role, { name, exact: true, disabled: false }).last();
    const { x, y, width, height } = await control.evaluate((element) => {
      element.scrollIntoView({ block: 'nearest' });
      return element.getBoundingClientRect().toJSON();
    });
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  /** In a narrow window the screens' tabs are in a menu. */
  async show(screen) {
    if ((await this.role('tab', screen).count()) === 0 && (await this.role('button', 'Menu').count()) > 0) {
      await this.press('Menu');
    }
    await this.press(screen, 'tab');
  }

  /** On a phone the settings are under a tab of their own. */
  async showSettings() {
    if ((await this.role('radio', 'Settings').count()) > 0) await this.pick('Settings');
  }

  pick(name) {
    return this.press(name, 'radio');
  }

  choose(name, label) {
    return this.role('combobox', name).last().selectOption({ label });
  }

  async type(name, text) {
    const field = this.role('textbox', name).last();
    await field.fill(text);
    await field.press('Enter');
    await field.blur();
  }

  async useData(name) {
    await this.press('More');
    await this.press(name);
  }

  /** Waits for the workers. On a busy machine even a small run may go to one. */
  async settled() {
    await this.page.evaluate(async () => {
      while (window.busyWorkers.size > 0) await new Promise((resolve) => setTimeout(resolve, 20));
    });
  }

  async narration() {
    await this.settled();
    return this.role('status').first().textContent();
  }

  /** Waits for the narration to match, which it may not at once while a worker runs. */
  async says(pattern) {
    try {
      await this.role('status').first().filter({ hasText: pattern }).waitFor();
    } catch {
      assert.match(await this.narration(), pattern);
    }
  }

  /** A figure in words. */
  async description(name = 'Scatter plot') {
    await this.settled();
    return this.role('img', name).first().getAttribute('aria-description');
  }

  /** The cells of a table, row by row. */
  async cells(name) {
    await this.settled();
    const read = (table) => [...table.children].map((row) => [...row.children].map((cell) => cell.textContent));
    return this.role('table', name).evaluate(read);
  }

  /** The pixel at a share of a figure's width and height. */
  async within([across, down], name = 'Scatter plot') {
    await this.settled();
    const { x, y, width, height } = await this.role('img', name).first().boundingBox();
    return [x + across * width, y + down * height];
  }

  async clickAt(place, name) {
    await this.page.mouse.click(...(await this.within(place, name)));
  }

  async drag(from, to, name) {
    await this.page.mouse.move(...(await this.within(from, name)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.within(to, name)), { steps: 5 });
    await this.page.mouse.up();
  }

  /** Presses Next to the end and Back to the start. Returns what was said, having checked that both ways agree. */
  async stepThereAndBack() {
    const said = [await this.narration()];
    while (await this.role('button', /^Next/).isEnabled()) {
      await this.press(/^Next/);
      said.push(await this.narration());
    }
    for (const sentence of said.slice(0, -1).reverse()) {
      await this.page.keyboard.press('ArrowLeft');
      assert.equal(await this.narration(), sentence);
    }
    assert.ok(await this.role('button', /^Back/).isDisabled());
    return said;
  }
}

/** Gives a test file its `test` function, which hands each test a fresh page: blank, unless it `paints`. */
export function browserTests() {
  const browser = launch();
  after(async () => (await browser).close());
  return (name, body, options) =>
    test(name, async () => {
      const shoal = await Shoal.open(await browser, { paints: false, ...options });
      try {
        await body(shoal);
        assert.deepEqual(shoal.faults, []);
      } finally {
        await shoal.page.context().close();
      }
    });
}

// SHOAL_ACTIONS makes the walk longer, and SHOAL_SEED takes another.
import assert from 'node:assert/strict';

import { browserTests } from './page.mjs';

const test = browserTests();
const actions = Number(process.env.SHOAL_ACTIONS ?? 200);
/** Short enough for the undo history to hold it all. */
const stretch = 100;

/** Runs in the page, where an action costs far less than it would from outside. */
function installWalker(seed) {
  // Mulberry32.
  const random = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const anyOf = (items) => items[Math.floor(random() * items.length)];
  const keys = ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'End', ']', 'Delete', 'Enter', 'Escape', 'n', ' '];
  const typed = ['0', '1', '2', '7', '-1', '0.5', '1e-300', '1/0', 'NaN', '', '{}', '<b>', '東京 🐟'];
  const send = (element, ...types) =>
    types.forEach((type) => element.dispatchEvent(new Event(type, { bubbles: true })));
  // These would wait for a person.
  HTMLInputElement.prototype.showPicker = HTMLAnchorElement.prototype.click = () => {};
  Element.prototype.setPointerCapture = () => {};

  const drag = (figure) => {
    figure.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = figure.getBoundingClientRect();
    const anywhere = () => ({ clientX: x + random() * width, clientY: y + random() * height });
    const from = anywhere();
    const to = random() < 0.5 ? from : anywhere();
    const point = (type, at) => figure.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true, isPrimary: true }));
    point('pointerdown', from);
    point('pointermove', to);
    point('pointerup', to);
  };
  // A million points would make each action slow.
  const growsScene = (control) => ['Points', 'Neurons', 'Brush flow'].includes(control.ariaLabel);
  const use = (control) => {
    control.focus();
    if (random() < 0.25) {
      control.dispatchEvent(new KeyboardEvent('keydown', { key: anyOf(keys), bubbles: true }));
    } else if (control.role === 'img') {
      drag(control);
    } else if (control.matches('button, [type=radio]')) {
      control.click();
    } else {
      const most = control.matches('select') ? control.length - 1 : control.max;
      control.value =
        most || most === 0 ? Math.round(random() * (growsScene(control) ? most / 2 : most)) : anyOf(typed);
      send(control, 'input', 'change');
    }
  };
  const controls = ':is(button, input, select, textarea, [role=img][tabindex]):not(:disabled, [aria-disabled])';
  window.walk = async (count) => {
    for (let action = 0; action < count; action++) {
      // The header has many controls, and would leave little time on any one screen.
      const layer = document.querySelector('dialog') ?? document.querySelector(random() < 0.9 ? 'main' : '#mirror');
      use(anyOf([...layer.querySelectorAll(controls)]) ?? document.querySelector(`#mirror ${controls}`));
      if (action % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  };
}

function watchMemory() {
  const instantiate = WebAssembly.instantiate;
  let exports;
  WebAssembly.instantiate = async (...parts) => {
    const made = await instantiate(...parts);
    // The page's own module comes last, after the one that unpacks it.
    ({ exports } = made.instance ?? made);
    return made;
  };
  // The memory's size shows only its peak. What is in use is what is left when the rest has been filled.
  window.megabytesInUse = () => {
    const { memory, malloc, free } = exports;
    const blockSize = 4096;
    const blocks = [];
    memory.grow = () => {
      throw new RangeError();
    };
    for (let block; (block = malloc(blockSize));) blocks.push(block);
    delete memory.grow;
    blocks.forEach((block) => free(block));
    return (memory.buffer.byteLength - blocks.length * blockSize) / 1e6;
  };
}

async function escapeToHeader(page) {
  const covering = () =>
    page.evaluate(
      () => document.querySelector('dialog')?.ariaLabel ?? (document.querySelector('header') ? '' : 'Present'),
    );
  for (let presses = 0; presses < 5 && (await covering()); presses++) await page.keyboard.press('Escape');
  assert.equal(await covering(), '', 'Escape does not lead out of this.');
}

test('random use never breaks the page, and undo returns to the start', async (shoal) => {
  const { page } = shoal;
  await page.addInitScript(watchMemory);
  await page.reload();
  const start = await shoal.cells('Places in the figure');
  await page.evaluate(installWalker, Number(process.env.SHOAL_SEED ?? 1));
  const screens = await shoal.role('tablist', 'Screens').getByRole('tab').allTextContents();
  const megabytes = [];
  for (let done = 0; done < actions; done += stretch) {
    for (const screen of [...screens.slice(1), screens[0]]) {
      await page.evaluate((count) => window.walk(count), Math.ceil(stretch / screens.length));
      await escapeToHeader(page);
      await shoal
        .role('tablist', 'Screens')
        .getByRole('tab', { name: screen })
        .evaluate((tab) => tab.click());
    }
    await page.evaluate(() => {
      const named = (name) =>
        [...document.querySelectorAll('header button')].find((button) => button.textContent === name);
      for (; !named('Undo').ariaDisabled; named('k-means').click()) named('Undo').click();
    });
    await page.keyboard.press('Home');
    await shoal.show('k-means');
    assert.deepEqual((await shoal.cells('Places in the figure')).slice(-12), start.slice(-12));
    assert.deepEqual(shoal.faults, []);
    megabytes.push(await page.evaluate(() => window.megabytesInUse()));
  }
  // What is held varies with the last run of each screen, so the lowest points of the two halves are compared.
  const middle = Math.floor(megabytes.length / 2);
  const [early, late] = [megabytes.slice(0, middle), megabytes.slice(middle)].map((half) => Math.min(...half));
  if (actions > 1000) console.log(`Memory in use: ${megabytes.map((each) => each.toFixed(1)).join(', ')} MB.`);
  assert.ok(late < early + 12, `The memory in use grew from ${early} MB to ${late} MB.`);
});

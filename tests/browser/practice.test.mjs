import assert from 'node:assert/strict';
import { browserTests } from './page.mjs';

const test = browserTests();
const number = (text) => Number(text.replace('−', '-'));
const exercise = (shoal) => shoal.role('region', 'Exercises');

/** Opens exercise 7 of a kind, and returns the right answer: the options that are on, and what each field holds. */
async function open(shoal, title) {
  await shoal.press(title);
  await shoal.type('Exercise number', '7');
  await shoal.press('Show the worked step');
  const answer = await exercise(shoal).evaluate((region) => {
    const nameOf = (element) => element.getAttribute('aria-label') ?? element.textContent;
    const all = (selector) => [...region.querySelectorAll(selector)];
    return {
      chosen: all(':is(:disabled, [aria-disabled=true]):is(:checked, [aria-checked=true])').map(nameOf),
      fields: all('[type=text]:disabled').map((field) => [nameOf(field), field.value]),
    };
  });
  await shoal.type('Exercise number', '8');
  await shoal.type('Exercise number', '7');
  return answer;
}

async function finish(shoal) {
  await shoal.says(/^Right\./);
  await shoal.press('All exercises');
}

/** Roughly where the named points and any place are drawn, going by the table of points. */
async function mapOfPicture(shoal) {
  const cells = await shoal.cells('Points');
  const isAcross = cells[1][0] === 'x';
  const rows = (isAcross ? cells[0].map((_, column) => cells.map((row) => row[column])) : cells).slice(1);
  const points = new Map(rows.map(([name, x, y]) => [name, [number(x), number(y)]]));
  const box = await exercise(shoal).getByRole('img').boundingBox();
  const [across, up] = [0, 1].map((axis) => {
    const values = [...points.values()].map((point) => point[axis]);
    const [low, high] = [Math.min(...values) - 1, Math.max(...values) + 1];
    return { middle: (low + high) / 2, span: high - low };
  });
  const scale = Math.min((box.width - 30) / across.span, (box.height - 40) / up.span);
  const pixel = ([x, y]) => [
    box.x + box.width / 2 + 8 + (x - across.middle) * scale,
    box.y + box.height / 2 - 14 - (y - up.middle) * scale,
  ];
  return { pixel, pointAt: (name) => pixel(points.get(name)) };
}

const valueOf = async (shoal, name) => number(await shoal.role('textbox', name).inputValue());

test('labels, picks, places and a cut are given with the pointer', async (shoal) => {
  const { mouse } = shoal.page;
  await shoal.show('Practice');

  const labels = await open(shoal, 'Core, border or noise?');
  const roles = await mapOfPicture(shoal);
  for (const [point, label] of labels.chosen.map((name) => name.split(': '))) {
    await shoal.pick(`Paint with: ${label}`);
    await mouse.click(...roles.pointAt(point));
  }
  await shoal.press('Check');
  await finish(shoal);

  const pair = await open(shoal, 'Pick the next merge');
  const clusters = await mapOfPicture(shoal);
  for (const cluster of pair.chosen) await mouse.click(...clusters.pointAt(cluster[0]));
  await shoal.press('Check');
  await finish(shoal);

  const { fields } = await open(shoal, 'Move the centres');
  const centres = await mapOfPicture(shoal);
  for (let index = 0; index < fields.length; index += 2) {
    const axes = fields.slice(index, index + 2);
    // The map is rough, so later drags make up what the first left.
    for (let drag = 0; drag < 3; ++drag) {
      await mouse.move(...centres.pixel(await Promise.all(axes.map(([name]) => valueOf(shoal, name)))));
      await mouse.down();
      await mouse.move(...centres.pixel([0, 0]));
      await mouse.move(...centres.pixel(axes.map(([, value]) => number(value))));
      await mouse.up();
    }
  }
  await shoal.press('Check');
  await finish(shoal);

  const wanted = number((await open(shoal, 'Cut the tree')).fields[0][1]);
  const box = await exercise(shoal).getByRole('img').boundingBox();
  const heightAt = async (share) => {
    await mouse.click(box.x + box.width / 2, box.y + share * box.height);
    return valueOf(shoal, 'Height');
  };
  const [high, low] = [await heightAt(0.2), await heightAt(0.8)];
  await heightAt(0.2 + (0.6 * (high - wanted)) / (high - low));
  await shoal.press('Check');
  await finish(shoal);
});

test('every style is answered by keyboard alone, and the focus leads on', async (shoal) => {
  const { keyboard } = shoal.page;
  const focused = () =>
    shoal.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const goTo = async (name, key = 'Tab') => {
    for (let presses = 0; !(await focused()).startsWith(name); ++presses) {
      assert.ok(presses < 45, `${key} never comes to ${name}`);
      await keyboard.press(key);
    }
  };
  await shoal.show('Practice');
  const titles = [
    'Assign the points',
    'Pick the next merge',
    'Update the distance table',
    'Move the centres',
    'Cut the tree',
  ];
  for (const title of titles) {
    const { chosen, fields } = await open(shoal, title);
    await keyboard.press('Tab');
    for (const name of chosen) {
      const [point, label] = name.split(': ');
      await goTo(label ? `${point}: ` : name);
      await goTo(name, 'ArrowRight');
      await keyboard.press('Space');
    }
    for (const [name, value] of fields) {
      await goTo(name);
      await keyboard.press('ControlOrMeta+a');
      await keyboard.insertText(`${value.replace('.', ',')} * 1`);
    }
    await keyboard.press('Enter');
    await shoal.role('button', 'Another one').and(shoal.page.locator(':focus')).waitFor();
    await finish(shoal);
  }
});

test('a step is tried on the open data, and the run goes on from there', async (shoal) => {
  await shoal.show('Hierarchy');
  await shoal.press('Let me try this step');
  assert.equal(await shoal.role('img', /Dendrogram/).count(), 0);
  await shoal.press('Show the worked step');
  await shoal.press('Try the next step');
  await shoal.role('textbox').first().waitFor();
  await shoal.page.keyboard.press('Escape');
  assert.match(await shoal.role('slider', 'Step').getAttribute('aria-valuetext'), /^Merge 1 /);
});

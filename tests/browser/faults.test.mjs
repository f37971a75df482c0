import assert from 'node:assert/strict';

import { browserTests } from './page.mjs';

const test = browserTests();

test(
  'a lost WebGL context recovers with the work intact',
  async (shoal) => {
    const { page } = shoal;
    // Enough points to need the GPU's own buffers.
    await shoal.press('More');
    await shoal.type('Points', '2000');
    await shoal.press('Uniform');
    await shoal.press('End');
    const said = await shoal.narration();
    const clip = await shoal.role('img', 'Scatter plot').boundingBox();
    const before = await page.screenshot({ clip });
    assert.ok(before.length > 20_000, 'the points are drawn');
    await page.evaluate(async () => {
      const canvas = document.querySelector('canvas');
      window.graphics = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      window.graphics.loseContext();
      await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
    });
    await page.keyboard.press('Home');
    await page.keyboard.press('End');
    await shoal.role('heading', /taken the graphics away/).waitFor();
    await page.evaluate(() => window.graphics.restoreContext());
    assert.equal(await shoal.narration(), said);
    assert.ok(before.equals(await page.screenshot({ clip })));
  },
  { paints: true },
);

test('a browser without WebGL2 or SIMD is told what it needs', async (shoal) => {
  const { page } = shoal;
  await page.addInitScript(() => {
    if (window.name === 'WebGL2') HTMLCanvasElement.prototype.getContext = () => null;
    else WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError('invalid SIMD opcode'));
  });
  for (const missing of ['WebGL2', 'SIMD']) {
    await page.evaluate((name) => (window.name = name), missing);
    await page.reload();
    assert.match(
      await shoal.role('alert').innerText(),
      new RegExp(`cannot start.*needs WebGL2.*said: .*${missing}`, 's'),
    );
  }
});

test('running out of memory is a message, and the work goes on', async (shoal) => {
  await shoal.press('End');
  const said = await shoal.narration();
  await shoal.page.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError('Out of memory');
    };
  });
  await shoal.press('More');
  await shoal.type('Points', '1000000');
  await shoal.press('Uniform');
  await shoal.page
    .getByText(/not enough memory/)
    .first()
    .waitFor({ state: 'attached' });
  await shoal.page.keyboard.press('Escape');
  while (await shoal.role('button', 'Undo').isEnabled()) await shoal.press('Undo');
  assert.equal(await shoal.narration(), said);
});

test('a module that has trapped gives way to a message', async (shoal) => {
  await shoal.page.evaluate(() => {
    CanvasRenderingContext2D.prototype.measureText = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await shoal.role('textbox', 'k').fill('🐟');
  await shoal.page.keyboard.press('Enter');
  await shoal.role('heading', 'Shoal had to stop').waitFor();
  assert.match(shoal.faults.pop(), /unreachable/);
  await shoal.role('button', 'Reload').click();
  await shoal.says(/12 points/);
});

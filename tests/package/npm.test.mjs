import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { assertReadmeExampleRuns, checkout, elsewhere, npmInstall, run } from './stranger.mjs';

test('the packages of the site and the engine', async (t) => {
  const folder = elsewhere(t);
  const [zip, tarball] = run(checkout, 'node', 'web/bundle/package.ts', folder).trim().split('\n');
  const installed = join(folder, 'node_modules/shoal');

  await t.test('the zip holds the page at its top', () => {
    const files = unzipSync(readFileSync(zip));
    assert.deepEqual(Object.keys(files).sort(), ['LICENSE', 'engine.d.ts', 'engine.mjs', 'index.html']);
    assert.ok(readFileSync(join(checkout, 'dist/index.html')).equals(files['index.html']));
  });

  await t.test("the tarball installs alone, and runs the README's example", () => {
    npmInstall(folder, tarball);
    assert.deepEqual(readdirSync(join(folder, 'node_modules')).sort(), ['.package-lock.json', 'shoal']);
    assertReadmeExampleRuns(folder);
  });

  await t.test('it holds the engine, its types and its notices, and nothing else', () => {
    assert.deepEqual(readdirSync(installed).sort(), ['LICENSE', 'README.md', 'dist', 'package.json']);
    assert.deepEqual(readdirSync(join(installed, 'dist')).sort(), ['engine.d.mts', 'engine.d.ts', 'engine.mjs']);
    const engine = readFileSync(join(installed, 'dist/engine.mjs'), 'utf8');
    const notices = engine.slice(engine.lastIndexOf('/*!'));
    for (const name of ['Eigen', 'fmt', 'xsimd', 'fast_float', 'papaparse']) assert.ok(notices.includes(name), name);
  });

  await t.test('TypeScript finds the types, and they catch a mistake', () => {
    writeFileSync(
      join(folder, 'typed.ts'),
      `import createEngine from 'shoal';
      const shoal = await createEngine();
      export const labels: Int32Array = shoal.kmeans([[0], [2]], { k: 2 }).labels;
      // @ts-expect-error
      shoal.agnes([[0], [2]], { linkage: 'nearest' });`,
    );
    run(folder, 'tsc', '--strict', '--noEmit', '--module', 'nodenext', '--lib', 'es2022', 'typed.ts');
  });
});

// What somebody with no checkout does with Shoal's packages.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const checkout = join(import.meta.dirname, '../..');

/** An empty folder outside the checkout, which lasts as long as the test. */
export function elsewhere(t) {
  const folder = mkdtempSync(join(tmpdir(), 'shoal-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
}

export function npmInstall(folder, source) {
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
}

/** The example's last line is an expression, with its value in a comment. */
export function assertReadmeExampleRuns(folder) {
  const readme = readFileSync(join(folder, 'node_modules/shoal/README.md'), 'utf8');
  const [, start, expression, value] = /```js\n([^`]*)\n(.*); \/\/ (.*)\n```/.exec(readme);
  const script = `${start.replace('./dist/engine.mjs', 'shoal')}\nconsole.log(JSON.stringify([...${expression}]));`;
  writeFileSync(join(folder, 'example.js'), script);
  assert.deepEqual(JSON.parse(run(folder, 'node', 'example.js')), JSON.parse(value));
}

/** Copies the small CMake project into `folder`, and configures it in `folder`/build. */
export function configureConsumer(folder, settings) {
  cpSync(join(import.meta.dirname, 'consumer'), folder, { recursive: true });
  const all = { CMAKE_CXX_COMPILER: 'clang++', CMAKE_EXPORT_COMPILE_COMMANDS: 'ON', ...settings };
  run(folder, 'cmake', '-GNinja', '-Bbuild', ...Object.entries(all).map(([key, value]) => `-D${key}=${value}`));
}

export function assertConsumerRuns(folder) {
  run(folder, 'cmake', '--build', 'build', '--parallel', process.env.SHOAL_JOBS ?? '2');
  assert.equal(run(folder, 'build/consumer'), '0 0 0 1 refused\n');
}

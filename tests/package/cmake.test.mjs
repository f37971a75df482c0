// These reuse the library that the native tests link. fresh.mjs compiles one as a stranger would.
import assert from 'node:assert/strict';
import { globSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertConsumerRuns, checkout, configureConsumer, elsewhere, run } from './stranger.mjs';

const libraries = process.env.SHOAL_PREFIX;
const compileCommands = (folder) => JSON.parse(readFileSync(join(folder, 'build/compile_commands.json'), 'utf8'));
const fetched = { SHOAL_GIT: checkout, FETCHCONTENT_SOURCE_DIR_SHOAL: checkout };

test('find_package links an installed engine, wherever it is moved to', (t) => {
  const folder = elsewhere(t);
  run(folder, 'cmake', '--install', join(checkout, 'build/native'), '--prefix', 'first');
  renameSync(join(folder, 'first'), join(folder, 'moved'));
  configureConsumer(folder, {
    CMAKE_PREFIX_PATH: `${join(folder, 'moved')};${libraries}`,
    CMAKE_EXE_LINKER_FLAGS: '-fsanitize=address,undefined -fuse-ld=lld',
  });
  assertConsumerRuns(folder);

  const [{ command }] = compileCommands(folder);
  assert.doesNotMatch(command, / -W| -fsanitize/);
  assert.ok(!command.includes(checkout));

  // Every installed header must do with the libraries that the package asks for.
  const headers = globSync('**/*.hpp', { cwd: join(folder, 'moved/include/shoal') });
  assert.equal(headers.length, globSync('engine/**/*.hpp', { cwd: checkout }).length);
  writeFileSync(join(folder, 'main.cpp'), headers.map((header) => `#include "${header}"\n`).join(''));
  run(join(folder, 'build'), 'sh', '-c', `${command} -E`);
});

test('FetchContent brings in the engine alone, with no warnings, tests or install rules', (t) => {
  const folder = elsewhere(t);
  configureConsumer(folder, { ...fetched, CMAKE_PREFIX_PATH: libraries });
  const commands = compileCommands(folder);
  for (const { output, command } of commands) {
    assert.match(output, /\/(consumer|shoal_engine)\.dir\//);
    assert.doesNotMatch(command, / -W(all|extra|error|shadow)| -fsanitize/);
  }
  const own = commands.find(({ output }) => output.includes('consumer.dir'));
  run(own.directory, 'sh', '-c', `${own.command} -fsyntax-only`);
  assert.doesNotMatch(run(folder, 'cmake', '--install', 'build', '--prefix', 'prefix'), /Installing/);
});

test('a library that is missing is named', (t) => {
  const nowhere = { CMAKE_IGNORE_PREFIX_PATH: `${libraries};/usr;/usr/local;/`, CMAKE_MAKE_PROGRAM: 'ninja' };
  assert.throws(() => configureConsumer(elsewhere(t), { ...fetched, ...nowhere }), /needs the header fmt\/format\.h/);
});

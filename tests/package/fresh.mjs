// Each of these compiles the last commit afresh, which takes minutes.
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  assertConsumerRuns,
  assertReadmeExampleRuns,
  checkout,
  configureConsumer,
  elsewhere,
  npmInstall,
  run,
} from './stranger.mjs';

const repository = pathToFileURL(checkout).href;
const commit = run(checkout, 'git', 'rev-parse', 'HEAD').trim();
const libraries = process.env.SHOAL_PREFIX;

test("a git URL installs with npm, and runs the README's example", (t) => {
  const folder = elsewhere(t);
  npmInstall(folder, `git+${repository}#${commit}`);
  assertReadmeExampleRuns(folder);
});

test('FetchContent links the engine from a git URL, and find_package links what that installs', (t) => {
  const [fetching, finding] = [elsewhere(t), elsewhere(t)];
  const settings = { SHOAL_GIT: repository, SHOAL_TAG: commit, SHOAL_INSTALL: 'ON', CMAKE_PREFIX_PATH: libraries };
  configureConsumer(fetching, settings);
  assertConsumerRuns(fetching);

  run(fetching, 'cmake', '--install', 'build', '--prefix', 'prefix');
  configureConsumer(finding, { CMAKE_PREFIX_PATH: `${join(fetching, 'prefix')};${libraries}` });
  assertConsumerRuns(finding);
});

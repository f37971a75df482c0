// Packs what has been built as a zip of the site and an npm tarball of the engine. Argument: the output folder.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { zipSync } from 'fflate';

const root = join(import.meta.dirname, '../..');
const folder = resolve(process.argv[2] ?? '');
const { name, version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as {
  name: string;
  version: string;
};

const site = ['dist/index.html', 'dist/engine.mjs', 'dist/engine.d.ts', 'LICENSE'];
const zip = join(folder, `${name}-${version}-site.zip`);
writeFileSync(zip, zipSync(Object.fromEntries(site.map((path) => [basename(path), readFileSync(join(root, path))]))));
console.log(zip);

const pack = ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder];
console.log(join(folder, execFileSync('npm', pack, { cwd: root, encoding: 'utf8' }).trim()));

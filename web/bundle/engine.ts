// Writes engine.mjs and engine.d.ts. Arguments: Emscripten's module, and the output folder.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';
import { bundle } from './bundle.ts';

const [modulePath = '', folder = ''] = process.argv.slice(2);
const source = join(import.meta.dirname, '../engine');
const types = generateDtsBundle([{ filePath: join(source, 'api/engine.ts'), output: { noBanner: true } }]).join('');

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'engine.mjs'), await bundle(join(source, 'index.ts'), modulePath, 'esm'));
for (const name of ['engine.d.ts', 'engine.d.mts']) {
  writeFileSync(join(folder, name), `${types}\nexport default function createEngine(): Promise<Engine>;\n`);
}

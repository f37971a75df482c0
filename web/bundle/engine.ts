// Writes engine.mjs and engine.d.ts. Arguments: Emscripten's module, and the output folder.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';
import { bundle } from './bundle.ts';
import { notices } from './notices.ts';

const [modulePath = '', folder = ''] = process.argv.slice(2);
const source = join(import.meta.dirname, '../engine');
const types = generateDtsBundle([{ filePath: join(source, 'api/engine.ts'), output: { noBanner: true } }]).join('');

mkdirSync(folder, { recursive: true });
const script = await bundle(join(source, 'index.ts'), modulePath, 'esm');
writeFileSync(
  join(folder, 'engine.mjs'),
  `${script.text}\n/*!\n${notices(script.packages).replaceAll('*/', '* /')}*/\n`,
);
for (const name of ['engine.d.ts', 'engine.d.mts']) {
  writeFileSync(join(folder, name), `${types}\nexport default function createEngine(): Promise<Engine>;\n`);
}

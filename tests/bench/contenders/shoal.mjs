// Shoal's turn; clustering.mjs describes the protocol. Copies into and out of WebAssembly are timed.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import createEngine from '../../../dist/engine.mjs';

const [, folder, ...pairs] = process.argv.slice(2);
const { algorithm, dims, runs, seconds, ...options } = Object.fromEntries(
  pairs
    .map((pair) => pair.split('='))
    .map(([key, value]) => [key, Number.isNaN(Number(value)) ? value : Number(value)]),
);
const file = readFileSync(join(folder, 'points'));
const points = new Float64Array(file.buffer, file.byteOffset, file.length / 8);
if (algorithm === 'kmeans') {
  options.centres = Array.from({ length: options.k }, (_, row) => [...points.subarray(row * dims, (row + 1) * dims)]);
  options.maxRounds = 10_000;
}

const shoal = await createEngine();
const run = () => shoal[algorithm]({ points, dims }, options);
const deadline = performance.now() + 1000 * seconds;
const { labels, core, merges } = run();
const times = [];
do {
  const start = performance.now();
  run();
  times.push(performance.now() - start);
} while (times.length < runs && performance.now() < deadline);

writeFileSync(join(folder, 'answer'), labels ? Float64Array.from(labels) : merges.filter((_, at) => at % 4 === 2));
if (core) writeFileSync(join(folder, 'core'), core);
console.log(`${times.join(' ')}\n${readFileSync('/proc/self/status', 'utf8')}`);

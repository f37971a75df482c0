// Shoal's turn; engine.mjs describes the protocol. Copies into and out of WebAssembly are timed.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import createEngine from '../../../dist/engine.mjs';

const [, folder, ...pairs] = process.argv.slice(2);
const { call, dims, runs, seconds, ...options } = Object.fromEntries(
  pairs
    .map((pair) => pair.split('='))
    .map(([key, value]) => [key, Number.isNaN(Number(value)) ? value : Number(value)]),
);
const file = readFileSync(join(folder, 'points'));
const points = new Float64Array(file.buffer, file.byteOffset, file.length / 8);
const data = { points, dims };
const count = points.length / dims;
const { k, metric } = options;
const centres = { points: points.subarray(0, k * dims), dims };
const shoal = await createEngine();

const rows = () => Array.from({ length: count }, (_, row) => points.subarray(row * dims, (row + 1) * dims));
const heights = ({ merges }) => merges.filter((_, at) => at % 4 === 2);

function keepCore({ labels, core }) {
  writeFileSync(join(folder, 'core'), core);
  return labels;
}

function onTree(use, answer) {
  const { merges } = shoal.agnes(data, { linkage: 'ward' });
  writeFileSync(join(folder, 'tree'), merges);
  return [() => use({ merges }), answer];
}

/** Learns the first column from the others. */
function readout(kind) {
  const part = (begin, end) => ({
    points: Float64Array.from(rows().flatMap((row) => [...row.subarray(begin, end)])),
    dims: end - begin,
  });
  const training = { states: { state: part(1, dims), average: [] }, answers: part(0, 1) };
  const test = { states: { state: [rows()[0].subarray(1)], average: [] }, answers: [[points[0]]] };
  const collected = { reservoir: {}, targets: [{ name: 'First column' }], training, test };
  return [() => shoal.liquidFit(collected, { kind }), ([{ weights }]) => weights.points];
}

/** Each gives what is timed, and how to read the answer from its result. */
const calls = {
  kmeans: () => [() => shoal.kmeans(data, { k, centres }), ({ labels }) => labels],
  dbscan: () => [() => shoal.dbscan(data, options), keepCore],
  agnes: () => [() => shoal.agnes(data, options), heights],
  diana: () => [() => shoal.diana(data), heights],
  restarts: () => [() => shoal.kmeans(data, options), ({ sse }) => [sse]],
  elbow: () => [
    () => shoal.elbow(data, { maxK: k, restarts: options.restarts }),
    (curve) => curve.map(({ sse }) => sse),
  ],
  silhouette() {
    const labels = Int32Array.from({ length: count }, (_, row) => row % k);
    return [() => shoal.silhouette(data, labels, { metric }), ({ values }) => values];
  },
  kmedoids: () => [() => shoal.kmedoids(data, { k, medoids: [...Array(k).keys()] }), ({ labels }) => labels],
  mixture: () => [
    () => shoal.gaussianMixture(data, { k, centres, maxIterations: options.iterations, tolerance: 0 }),
    ({ labels }) => labels,
  ],
  pca: () => [() => shoal.pca(data), (components) => components.points],
  kDistances: () => [() => shoal.kDistances(data, { k }), ({ distances }) => distances],
  cut: () => onTree((tree) => shoal.cut(tree, { k })),
  dendrogram: () => onTree(shoal.dendrogram, ({ leafOrder }) => leafOrder),
  newick: () => onTree(shoal.newick, () => []),
  readTable() {
    const bytes = Buffer.from(`x,y\n${rows().join('\n')}\n`);
    writeFileSync(join(folder, 'table.csv'), bytes);
    return [() => shoal.readTable(bytes), (table) => table.points];
  },
  exercises() {
    let seed = 0;
    const atEachLevel = ({ key }) => [1, 2, 3].map((level) => shoal.generateExercise(key, { level, seed: ++seed }));
    return [() => shoal.exerciseKinds().map(atEachLevel), () => []];
  },
  ridge: readout,
  softmax: readout,
  pDelta: readout,
};
const [run, answerOf = (result) => result] = calls[call](call);

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Reading the processor's clock takes as long as a small call, so the wall clock says when to stop. */
async function sample() {
  const start = cpuMs();
  const stop = performance.now() + 30;
  let repeats = 0;
  do {
    await run();
    repeats++;
  } while (performance.now() < stop);
  return (cpuMs() - start) / repeats;
}

const deadline = cpuMs() + 1000 * seconds;
writeFileSync(join(folder, 'answer'), Float64Array.from(answerOf(await run())));
await sample();
const times = [];
do times.push(await sample());
while (times.length < runs && cpuMs() < deadline);
console.log(`${times.join(' ')}\n${readFileSync('/proc/self/status', 'utf8')}`);

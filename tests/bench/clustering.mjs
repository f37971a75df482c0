// Times every clustering workload whose name contains one of the arguments, and prints a Markdown table.
//
// Each contender is a process of its own, started as: SCRIPT NAME FOLDER key=value ... It reads FOLDER/points, runs
// once to warm up and then `runs` times (fewer once it has used `seconds`), writes FOLDER/answer, and prints the
// milliseconds of each run on one line and /proc/self/status after it. Both files hold raw doubles.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { countDifferences } from './agreement.mjs';
import { workloads } from './workloads.mjs';

const { SHOAL_PEERS_PYTHON, SHOAL_PEERS_MLPACK, SHOAL_PEERS_R, SHOAL_BENCH_SCALE = '1' } = process.env;
const repeats = { runs: 5, seconds: 10 };

// The two settings that are removed would hold OpenBLAS to a generic processor.
const peerEnvironment = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', MKL_NUM_THREADS: '1' };
delete peerEnvironment.OPENBLAS_CORETYPE;
delete peerEnvironment.OPENBLAS_L2_SIZE;

function commandFor(name) {
  if (name === 'Shoal') return [process.execPath, 'shoal.mjs', process.env];
  if (name.startsWith('R ')) return [`${SHOAL_PEERS_R}/bin/Rscript`, 'peers.R', peerEnvironment];
  return [
    `${name.startsWith('mlpack') ? SHOAL_PEERS_MLPACK : SHOAL_PEERS_PYTHON}/bin/python`,
    'peers.py',
    peerEnvironment,
  ];
}

function measure(name, { algorithm, dims, options }, folder) {
  const [program, script, env] = commandFor(name);
  const settings = Object.entries({ algorithm, dims, ...repeats, ...options }).map((entry) => entry.join('='));
  const output = execFileSync(program, [join(import.meta.dirname, 'contenders', script), name, folder, ...settings], {
    env,
    encoding: 'utf8',
  });
  const times = Float64Array.from(output.split('\n')[0].trim().split(' '), Number).sort();
  const answer = new Float64Array(Uint8Array.from(readFileSync(join(folder, 'answer'))).buffer);
  rmSync(join(folder, 'answer'));
  return {
    name,
    ms: (times[times.length >> 1] + times[(times.length - 1) >> 1]) / 2,
    megabytes: Math.round(Number(/VmHWM:\s*(\d+)/.exec(output)[1]) / 1024),
    answer,
  };
}

function runWorkload(workload, folder) {
  writeFileSync(join(folder, 'points'), workload.points());
  const ours = measure('Shoal', workload, folder);
  const core = workload.algorithm === 'dbscan' ? readFileSync(join(folder, 'core')) : undefined;
  const peers = workload.peers.map((name) => measure(name, workload, folder)).sort((a, b) => a.ms - b.ms);
  const disagreements = peers.flatMap(({ name, answer }) => {
    if (answer.length !== ours.answer.length) return [`${name} gives ${answer.length} items`];
    const differences = countDifferences[workload.algorithm](ours.answer, answer, core);
    return differences > 0 ? [`${name} differs in ${differences}`] : [];
  });
  return { ours, peers, disagreements };
}

const round = (value) => value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 });
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

const filters = process.argv.slice(2).map((filter) => filter.toLowerCase());
const all = workloads(Number(SHOAL_BENCH_SCALE));
const chosen = all.filter(
  ({ name }) => filters.length === 0 || filters.some((filter) => name.toLowerCase().includes(filter)),
);
if (chosen.length === 0) {
  console.error(`No workload matches. They are:\n${all.map(({ name }) => name).join('\n')}\nliquid`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, one thread, Node ${process.versions.node}. Medians of up to ${repeats.runs} runs.\n`);
const headings = [
  'Workload',
  'Shoal, ms',
  'Fastest peer',
  'ms',
  'Ratio',
  'Target',
  'Peak MB, Shoal / peer',
  'Answers',
  'Other peers, ms',
];
printRow(headings);
printRow(headings.map(() => '---'));
const folder = mkdtempSync(join(tmpdir(), 'shoal-bench-'));
try {
  for (const workload of chosen) {
    const { ours, peers, disagreements } = runWorkload(workload, folder);
    const [fastest, ...others] = peers;
    const ratio = fastest.ms / ours.ms;
    printRow([
      workload.name,
      round(ours.ms),
      fastest.name,
      round(fastest.ms),
      `${round(ratio)}x`,
      `${workload.target}x, ${ratio >= workload.target ? 'met' : '**missed**'}`,
      `${ours.megabytes} / ${fastest.megabytes}`,
      disagreements.join('; ') || 'agree',
      others.map(({ name, ms }) => `${name}: ${round(ms)}`).join('; '),
    ]);
    // mlpack turns a cluster into noise if others have taken so many of its border points that under minPts are left.
    if (disagreements.some((line) => !line.startsWith('mlpack DBSCAN differs'))) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.log();

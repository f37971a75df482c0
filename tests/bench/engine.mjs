// Times every workload whose name or table contains one of the arguments, and prints Markdown tables.
//
// Each contender is a process of its own, started as: SCRIPT NAME FOLDER key=value ... It reads FOLDER/points and
// writes FOLDER/answer, both raw doubles. After a warm-up it takes `runs` samples of processor time, or fewer once it
// has used `seconds`; a peer whose warm-up uses them all reports that. A sample repeats a short call for 30 ms. It
// prints the milliseconds of each sample on one line, and /proc/self/status after it.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { countDifferences } from './agreement.mjs';
import { median, printHeadings, printRow, round, verdict } from './markdown.mjs';
import { workloads } from './workloads.mjs';

const { SHOAL_PEERS_PYTHON, SHOAL_PEERS_MLPACK, SHOAL_PEERS_R, SHOAL_BENCH_SECONDS = '1' } = process.env;
const repeats = { runs: 7, seconds: Number(SHOAL_BENCH_SECONDS) };

// The two settings that are removed would hold OpenBLAS to a generic processor.
const peerEnvironment = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', MKL_NUM_THREADS: '1' };
peerEnvironment.PYTHONWARNINGS = 'ignore';
delete peerEnvironment.OPENBLAS_CORETYPE;
delete peerEnvironment.OPENBLAS_L2_SIZE;

function commandFor(name) {
  if (name === 'Shoal') return [process.execPath, 'shoal.mjs', process.env];
  if (name.startsWith('R ')) return [`${SHOAL_PEERS_R}/bin/Rscript`, 'peers.R', peerEnvironment];
  const prefix = name.startsWith('mlpack') ? SHOAL_PEERS_MLPACK : SHOAL_PEERS_PYTHON;
  return [`${prefix}/bin/python`, 'peers.py', peerEnvironment];
}

function measure(name, { settings }, folder) {
  const [program, script, env] = commandFor(name);
  const pairs = Object.entries({ ...repeats, ...settings }).map((entry) => entry.join('='));
  const output = execFileSync(program, [join(import.meta.dirname, 'contenders', script), name, folder, ...pairs], {
    env,
    encoding: 'utf8',
  });
  const answer = new Float64Array(Uint8Array.from(readFileSync(join(folder, 'answer'))).buffer);
  rmSync(join(folder, 'answer'));
  return {
    name,
    ms: median(output.split('\n')[0].trim().split(' ').map(Number)),
    megabytes: Math.round(Number(/VmHWM:\s*(\d+)/.exec(output)[1]) / 1024),
    answer,
  };
}

function runWorkload(workload, folder) {
  writeFileSync(join(folder, 'points'), workload.points());
  const ours = measure('Shoal', workload, folder);
  const core = existsSync(join(folder, 'core')) ? readFileSync(join(folder, 'core')) : undefined;
  const peers = workload.peers.map((name) => measure(name, workload, folder)).sort((a, b) => a.ms - b.ms);
  const disagreements = peers.flatMap(({ name, answer }) => {
    if (answer.length !== ours.answer.length) return [`${name} gives ${answer.length} items`];
    const differences = countDifferences[workload.settings.call](ours.answer, answer, core);
    return differences > 0 ? [`${name} differs in ${round(differences)}`] : [];
  });
  return { ours, peers, disagreements };
}

function report({ name, target }, { ours, peers: [fastest], disagreements }) {
  if (!fastest) return printRow([name, round(ours.ms), 'none', '', '', '', ours.megabytes, '']);
  const ratio = fastest.ms / ours.ms;
  printRow([
    name,
    round(ours.ms),
    fastest.name,
    round(fastest.ms),
    `${round(ratio)}x`,
    verdict(`${target}x`, ratio >= target),
    `${ours.megabytes} / ${fastest.megabytes}`,
    disagreements.join('; ') || 'agree',
  ]);
  // mlpack's DBSCAN turns a cluster into noise if others have taken so many border points that under minPts are left.
  if (disagreements.some((line) => !line.startsWith('mlpack differs'))) process.exitCode = 1;
}

const filters = process.argv.slice(2).map((filter) => filter.toLowerCase());
const chosen = workloads.filter(
  ({ name, table }) => filters.length === 0 || filters.some((word) => `${table} ${name}`.toLowerCase().includes(word)),
);
if (chosen.length === 0) {
  console.error(`No workload matches. They are:\n${workloads.map(({ name }) => name).join('\n')}\nliquid\npage`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, one thread, Node ${process.versions.node}.`);
for (const table of Map.groupBy(chosen, (workload) => workload.table).values()) {
  printHeadings(['Workload', 'Shoal, ms', 'Fastest peer', 'Its ms', 'Ratio', 'Target', 'Peak MB', 'Answers']);
  for (const workload of table) {
    const folder = mkdtempSync(join(tmpdir(), 'shoal-bench-'));
    try {
      report(workload, runWorkload(workload, folder));
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}

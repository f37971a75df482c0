// Exports each scene's scripts from the page, runs them, and compares their labels with the page's own. See run.sh.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { alerts, openFile, project, saved, savedText } from '../browser/files.mjs';
import { launch, Shoal } from '../browser/page.mjs';

/** Points in loose groups, with no two distances tied. */
function scattered(count, dims) {
  const coordinate = (row, column) =>
    3 * Math.sin((row % 4) * (column + 2)) + 2 * Math.sin((row + 1) ** 2 * (column + 1.7));
  return Array.from({ length: count }, (_, row) =>
    Array.from({ length: dims }, (_, column) => coordinate(row, column)),
  );
}

const few = { points: scattered(14, 2), names: [...'ABCDEFGHIJKL', '"{x}" # coding: utf-7', 'Ωmega\\'] };
const many = { points: scattered(200, 3) };
const line = { points: scattered(20, 1) };
const table = { distances: few.points.map(([x, y]) => few.points.map(([u, v]) => Math.hypot(x - u, y - v) ** 1.5)) };
const scaled = { 'data.standardise': true };

const centres = (method, data, settings) => ({ ...data, settings: { 'kmeans.method': method, ...settings } });
const tree = (how, data, settings) => ({
  ...data,
  screen: 'hierarchy',
  settings: { [how === 'diana' ? 'hierarchy.direction' : 'hierarchy.linkage']: how, 'hierarchy.k': 5, ...settings },
});
const dbscan = (eps, data, settings) => ({ ...data, screen: 'dbscan', settings: { 'dbscan.eps': eps, ...settings } });

const scenes = {
  'k-means': centres('kmeans', few),
  'k-means on penguins, standardised': centres('kmeans', { builtIn: 'penguins' }, { ...scaled, 'kmeans.k': 5 }),
  'k-means from a partition': centres('kmeans', many, { 'kmeans.seeding': 'partition' }),
  'k-means by hand': centres('kmeans', few, {
    ...scaled,
    'kmeans.seeding': 'hand',
    'kmeans.centres': [0, 0, 2, 2, -2, -1],
  }),
  'k-means with one centre on a line': centres('kmeans', line, { 'kmeans.k': 1 }),
  'k-medoids, Manhattan': centres('kmedoids', many, { metric: 'manhattan', 'kmeans.k': 4 }),
  'k-medoids on distances': centres('kmedoids', table),
  'a mixture on Iris': centres('mixture', { builtIn: 'iris' }),
  'a mixture on a line': centres('mixture', line, { 'kmeans.k': 2 }),
  'single linkage, Manhattan': tree('single', many, { metric: 'manhattan' }),
  'complete linkage on distances': tree('complete', table),
  'average linkage, cosine': tree('average', many, { metric: 'cosine' }),
  'centroid linkage, cut by height': tree('centroid', many, { 'hierarchy.cutBy': 'height', 'hierarchy.height': 1.6 }),
  'Ward linkage, standardised': tree('ward', many, scaled),
  'Ward linkage, cut into single points': tree('ward', few, { 'hierarchy.k': 14 }),
  DIANA: tree('diana', many, { 'hierarchy.k': 9 }),
  'DIANA on distances': tree('diana', table),
  'DBSCAN on earthquakes': dbscan(2, { builtIn: 'earthquakes' }, { 'dbscan.minPts': 6 }),
  'DBSCAN with distances of exactly eps': dbscan(0.3, { points: [[0.1], [0.4], [0.7], [1], [5]] }),
  'DBSCAN, cosine': dbscan(0.02, many, { metric: 'cosine' }),
  'DBSCAN, Manhattan': dbscan(1.5, many, { metric: 'manhattan', 'dbscan.minPts': 5 }),
  'DBSCAN on distances': dbscan(2.5, table),
};

const languages = [
  ['Python', join(process.env.SHOAL_PEERS_PYTHON, 'bin/python'), 'print("\\nlabels:", *labels)'],
  ['R', join(process.env.SHOAL_PEERS_R, 'bin/Rscript'), 'cat("\\nlabels:", labels)'],
];

const folder = mkdtempSync(join(tmpdir(), 'shoal-'));
const browser = await launch();
const shoal = await Shoal.open(browser);
await shoal.press('Blobs');
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

for (const [name, scene] of Object.entries(scenes)) {
  test(name, async () => {
    await shoal.page.keyboard.press('Escape');
    await openFile(shoal, name, project(scene));
    await alerts(shoal, `Opened ${name}.`);
    await shoal.press('Export');
    const rows = (await savedText(shoal, 'CSV')).trim().split('\r\n').slice(1);
    const labels = rows.map((row) => row.split(',').at(-1));
    if ((await shoal.role('button', 'Data').count()) > 0) {
      const data = await saved(shoal, 'Data');
      writeFileSync(join(folder, data.name), data.bytes);
    }
    for (const [language, program, listLabels] of languages) {
      writeFileSync(join(folder, 'script'), `${await savedText(shoal, language)}${listLabels}\n`);
      const printed = execFileSync(program, ['script'], { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
      assert.deepEqual(printed.split('labels:').at(-1).trim().split(' '), labels, language);
    }
  });
}

import assert from 'node:assert/strict';
import { browserTests } from './page.mjs';

const test = browserTests();

/** The pixel of a table's cell, counting headers. */
async function cellAt(shoal, name, row, column) {
  const cells = await shoal.cells(name);
  const { x, y, width, height } = await shoal.role('table', name).boundingBox();
  return [x + ((column + 0.5) * width) / cells[0].length, y + ((row + 0.5) * height) / cells.length];
}

test('placed points are merged and split, to the end and back', async (shoal) => {
  await shoal.show('Hierarchy');
  await shoal.press('Clear');
  for (const across of [0.2, 0.27, 0.6, 0.8]) await shoal.clickAt([across, 0.5]);
  await shoal.pick('Detail');
  const merged = await shoal.stepThereAndBack();
  assert.equal(merged.length, 8);
  assert.match(merged[1], /^A and B are the closest clusters\. √.* The runner-up is C with D/);
  assert.match(merged[2], /d\(AB, C\) = max\(/);
  assert.match(merged[5], /farthest pair, A and D/);
  assert.match(merged[7], /3 clusters: AB, C and D/);

  await shoal.pick('Split down');
  const split = await shoal.stepThereAndBack();
  assert.match(split[2], /^D is farthest from the others/);
  assert.match(split[3], /^C leans most towards the splinter group/);
  assert.match(split[4], /Even B stays/);
  assert.match(split[5], /splits into CD and AB/);
  await shoal.press(/^Next/);
  assert.equal((await shoal.cells('Diameters'))[1][0], 'ABCD');
  await shoal.press(/^Next/);
  assert.deepEqual(
    (await shoal.cells('Averages')).map((row) => row.at(-1)),
    ['Verdict', 'leaves', 'waits', 'waits', 'waits'],
  );
});

test('the dendrogram is cut by dragging, and its junctions and leaves can be clicked', async (shoal) => {
  await shoal.show('Hierarchy');
  await shoal.drag([0.5, 0.38], [0.5, 0.24], 'Dendrogram');
  await shoal.says(/The cut leaves 2 clusters/);
  assert.equal(await shoal.role('textbox', 'Clusters').inputValue(), '2');
  await shoal.pick('Height');
  await shoal.drag([0.5, 0.24], [0.5, 0.6], 'Dendrogram');
  await shoal.says(/Cutting at height 3\.\d+ leaves 4 clusters/);
  assert.match(await shoal.description(), /Cluster 4: I, J, K and L/);

  await shoal.clickAt([0.5, 0.09], 'Dendrogram');
  await shoal.says(/are the last two clusters/);
  await shoal.clickAt([0.12, 0.96], 'Dendrogram');
  assert.match(await shoal.role('region', 'Why').textContent(), /It joined \w+ at/);
});

test('the table shrinks, and a cell gives all five linkages', async (shoal) => {
  const name = 'Distances between clusters';
  await shoal.show('Hierarchy');
  assert.match((await shoal.cells(name))[0][0], /of 12$/);
  await shoal.role('slider', 'Step').fill('7');
  assert.deepEqual((await shoal.cells(name))[0], ['', 'ABC', 'DE', 'FGH', 'IL', 'JK']);
  await shoal.press(/^Next/);
  assert.deepEqual((await shoal.cells(name))[0], ['', 'ABC', 'DE', 'FGH', 'IJKL']);
  await shoal.page.getByText(/^New row: d\(IJKL, \w+\) = max/).waitFor();

  await shoal.page.mouse.click(...(await cellAt(shoal, name, 1, 2)));
  assert.match(await shoal.role('region', 'Why').textContent(), /From ABC to DE: single 2\.21, complete 3\.96/);
  await shoal.choose('Look closer', 'Five linkages');
  // By hand from the six distances and the two means; Ward is √2.4 times centroid.
  const distances = (await shoal.cells('Five linkages')).slice(1).map((row) => row[1]);
  assert.deepEqual(distances, ['2.21', '3.96', '3.01', '2.93', '4.55']);
  await shoal.choose('Look closer', 'Cost');
  await shoal.page.getByText(/286 times by rescanning.*66 by spanning tree/).waitFor();
});

test('a large tree zooms, and its inversions are counted', async (shoal) => {
  await shoal.show('Hierarchy');
  await shoal.press('Bridge');
  await shoal.pick('Single');
  await shoal.says(/minimum spanning tree/);
  await shoal.press('Zoom into the tree');
  await shoal.page.getByText(/^5\d of 150 points/).waitFor();
  await shoal.press('Show the whole tree');
  await shoal.pick('Centroid');
  await shoal.role('img', 'Dendrogram').and(shoal.page.locator('[aria-description*=inversion]')).waitFor();
});

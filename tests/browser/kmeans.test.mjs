import assert from 'node:assert/strict';

import { browserTests } from './page.mjs';

const test = browserTests();

test('points and centres are placed by hand, and k-means is stepped to the end and back', async (shoal) => {
  await shoal.press('Clear');
  for (const place of [
    [0.2, 0.2],
    [0.3, 0.25],
    [0.22, 0.35],
    [0.7, 0.7],
    [0.8, 0.8],
    [0.85, 0.65],
  ])
    await shoal.clickAt(place);
  await shoal.press('Lower k');
  await shoal.choose('Starting centres', 'By hand');
  await shoal.clickAt([0.1, 0.1]);
  await shoal.clickAt([0.35, 0.35]);
  await shoal.press('Restart');
  const said = await shoal.stepThereAndBack();
  assert.match(said[2], /Each point joins its nearest centre/);
  assert.match(said[3], /moves to the mean of its points. The error falls/);
  assert.match(said.at(-1), /No point changes cluster/);
  await shoal.press('End');
  assert.match(await shoal.description(), /Cluster 1: A, B and C. Cluster 2: D, E and F./);

  await shoal.page.mouse.move(...(await shoal.within([0.783, 0.717])));
  await shoal.page.mouse.down();
  await shoal.page.mouse.move(...(await shoal.within([0.5, 0.8])), { steps: 3 });
  await shoal.says(/centre 2 held .* from the mean of its 3 points/);
  await shoal.page.mouse.up();
  await shoal.says(/start where you put them/);
});

test('each seeding is stepped through', async (shoal) => {
  await shoal.pick('Detail');
  await shoal.press(/^Next/);
  await shoal.press(/^Next/);
  const sentences = {
    'Random points': /Every point not yet taken had the same chance: 9.1%/,
    'k-means++': /Its squared distance to the nearest centre/,
    'Farthest-first': /the point farthest from every centre so far/,
    'Hierarchy of a sample': /merged, again and again, down to 3 groups/,
    'Random partition': /dealt at random into one of 3 groups/,
  };
  for (const [seeding, sentence] of Object.entries(sentences)) {
    await shoal.choose('Starting centres', seeding);
    await shoal.says(sentence);
  }
});

test('a worse optimum is replayed from the gallery, and k is chosen on the elbow', async (shoal) => {
  await shoal.choose('Look closer', 'Restarts');
  const tiles = shoal.role('button', / · \d+ starts?$/);
  await tiles.nth(1).waitFor();
  const [best, worse] = (await tiles.allTextContents()).map(Number.parseFloat);
  assert.ok(best < worse);
  await tiles.nth(1).click();
  await shoal.press('End');
  await shoal.says(new RegExp(`an error of (${worse.toPrecision(3)}|${worse})\\.`));

  await shoal.choose('Look closer', 'Choosing k');
  await shoal.role('img', 'Error against k').waitFor();
  await shoal.pick('Mean distance');
  assert.match(await shoal.description('Mean distance against k'), /^k = 1: 3\.\d+/);
  await shoal.pick('Silhouette');
  await shoal.clickAt([0.42, 0.5], 'Silhouette against k');
  assert.equal(await shoal.role('textbox', 'k').inputValue(), '4');
});

test('k-medoids and the mixture are stepped, and say why', async (shoal) => {
  await shoal.choose('Method', 'k-medoids');
  await shoal.choose('Distance', 'Manhattan');
  assert.match((await shoal.stepThereAndBack()).join(), /most central member/);
  await shoal.press('End');
  await shoal.page.keyboard.press(']');
  assert.match(await shoal.role('region', 'Why').textContent(), /A is nearest to medoid \d.*\|1\.4 − /s);
  await shoal.choose('Method', 'Gaussian mixture');
  await shoal.says(/stopped improving/);
  assert.match(await shoal.role('region', 'Why').textContent(), /A belongs [\d.]+% to bell/);
});

test('Iris is clustered in all its columns, and scored as scikit-learn scores it', async (shoal) => {
  // KMeans(3, n_init=20) on load_iris(): inertia 78.85, adjusted_rand_score 0.730, silhouette_score 0.553.
  await shoal.useData('Iris');
  await shoal.choose('Look closer', 'Restarts');
  await shoal
    .role('button', /^78\.\d+ · /)
    .first()
    .click();
  await shoal.press('End');
  await shoal.says(/an error of 78\.9/);
  const view = async (title) => {
    await shoal.choose('Look closer', title);
    return shoal.role('region', title);
  };
  assert.match(await (await view('Known classes')).textContent(), /Adjusted Rand index 0\.73:/);
  assert.deepEqual((await shoal.cells('Known classes against clusters'))[1].slice(1).sort(), ['0', '0', '50']);
  await (await view('Silhouette')).getByText(/Mean 0\.553/).waitFor();
  await view('Cluster profiles');
  assert.ok((await shoal.cells('Cluster profiles'))[2].includes('5.006'));
  assert.match(await (await view('Cost')).textContent(), /150 points × 3 centres = 450 distances a round/);

  await shoal.choose('View', 'Two columns');
  await shoal.choose('Up', 'Petal width (cm)');
  await shoal.says(/an error of 78\.9/);
  await shoal.press('Standardise', 'switch');
  await shoal.says(/an error of 1\d\d\./);
});

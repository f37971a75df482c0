import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';

import { workbook } from '../api/workbook.mjs';
import { alerts, openFile, project, saved, savedText } from './files.mjs';
import { browserTests } from './page.mjs';

const test = browserTests();

const birds = [
  'Field notes',
  'id,bird,wing,mass,species',
  '1,"Ann, the elder",10,3000,gull',
  '2,=1+1,11,3100,gull',
  '3,<b>Cy</b>,NA,3050,gull',
  '4,Di,20,-500,tern',
  '5,Ed,21,600,tern',
].join('\n');

/** Drops a file, or pastes text, as the browser would. */
function arrive(shoal, type, text, name) {
  const dispatch = ([type, text, name]) => {
    const transfer = new DataTransfer();
    if (name) transfer.items.add(new File([text], name));
    else transfer.setData('text/plain', text);
    const options = { bubbles: true, cancelable: true, dataTransfer: transfer, clipboardData: transfer };
    document.activeElement.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, options));
  };
  return shoal.page.evaluate(dispatch, [type, text, name]);
}

async function assertAccessible({ page }) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`),
    [],
  );
}

async function typeNumbers(shoal, firstCell, numbers) {
  await shoal.press(firstCell, 'textbox');
  for (const number of numbers) {
    await shoal.page.keyboard.insertText(number);
    await shoal.page.keyboard.press('Enter');
  }
}

test('a file is previewed and loaded, and comes out with labels on its own rows', async (shoal) => {
  await openFile(shoal, 'birds.csv', birds);
  await shoal.page.getByText('4 points in 2 columns, 1 row dropped').waitFor();
  const uses = await shoal
    .role('combobox', /^Use of/)
    .evaluateAll((all) => all.map((use) => use.selectedOptions[0].label));
  assert.deepEqual(uses, ['Ignore', 'Names', 'Feature', 'Feature', 'Classes']);
  assert.deepEqual((await shoal.cells('Preview'))[4], ['5 left out', '3', '<b>Cy</b>', 'NA', '3050', 'gull']);
  assert.match(await shoal.role('dialog').textContent(), /Row 5\. .*wing.*Row 1\. It is a title/);
  await assertAccessible(shoal);
  await shoal.press('Load');
  await alerts(shoal, /Loaded 4 points\. 1 row was dropped/);

  await shoal.choose('Starting centres', 'Farthest-first');
  await shoal.press('Export');
  const rows = (await savedText(shoal, 'CSV')).split('\r\n');
  const [gull, tern] = [rows[2].at(-1), rows[5].at(-1)];
  assert.deepEqual([gull, tern].sort(), ['1', '2']);
  assert.deepEqual(rows, [
    'Field notes,,,,,',
    'id,bird,wing,mass,species,cluster',
    `1,"Ann, the elder",10,3000,gull,${gull}`,
    `2,'=1+1,11,3100,gull,${gull}`,
    '3,<b>Cy</b>,NA,3050,gull,',
    `4,Di,20,-500,tern,${tern}`,
    `5,Ed,21,600,tern,${tern}`,
    '',
  ]);
  await assertAccessible(shoal);
});

test('a table is dropped, pasted or typed as text, and what was understood can be changed', async (shoal) => {
  await arrive(shoal, 'drop', '@relation r\n@attribute x real\n@attribute y real\n@data\n1,2\n3,5\n7,1\n', 'r.arff');
  await shoal.press('Load');
  await shoal.says(/3 points/);

  await arrive(shoal, 'paste', 'a\tb\tc\n1,234\t5\t7\n2,500\t6\t2\n3,100\t9\t4\n4,700\t2\t8');
  await shoal.page.getByText(/Which mark is meant/).waitFor();
  assert.ok(await shoal.role('button', 'Load').isDisabled());
  await shoal.press('A decimal comma');
  await shoal.choose('Use of c', 'Ignore');
  await shoal.press('Load');
  await shoal.press('Open or paste a table…');
  await assertAccessible(shoal);
  await shoal.press('Edit the present data');
  assert.equal(await shoal.role('textbox', 'a of A').inputValue(), '1.234');
  assert.equal(await shoal.role('textbox', 'c of A').count(), 0);
  await shoal.page.keyboard.press('Escape');

  await shoal.press('Open or paste a table…');
  await shoal.role('textbox', 'Table as text').fill('1,5 2,5\n3,5 4,5\n0,5 9,5');
  await shoal.press('Read it');
  await shoal.choose('Separator', 'Comma');
  await shoal.choose('Separator', 'Spaces');
  await shoal.page.getByText('3 points in 2 columns').waitFor();
  await shoal.press('Cancel');

  await openFile(shoal, 'greek.csv', Buffer.from('\xc1\xe8;1;2\n\xc2\xe9;3;5\n\xc3\xe7;9;4', 'latin1'));
  await shoal.choose('Encoding', 'Greek');
  await shoal.role('cell', 'Αθ').waitFor();
  await shoal.press('Cancel');

  const sheets = {
    Small: [['x'], [1], [5], [9]],
    Large: [
      ['x', 'y'],
      [1, 2],
      [3, 5],
      [9, 4],
      [8, 8],
      [2, 7],
    ],
  };
  await openFile(shoal, 'book.xlsx', workbook(sheets));
  await shoal.page.getByText('5 points in 2 columns').waitFor();
  await shoal.choose('Sheet', 'Small');
  await shoal.page.getByText('3 points in 1 column').waitFor();
});

test('an exercise is typed into the grid, and its tree, figures and working come out', async (shoal) => {
  await shoal.show('Hierarchy');
  await shoal.press('Open or paste a table…');
  await shoal.press('Type coordinates');
  await typeNumbers(shoal, 'x of A', ['0', '0', 'sqrt(9)', '4', '1/4']);
  await shoal.press('Load');
  await alerts(shoal, 'The y of C is missing.');
  await assertAccessible(shoal);
  await typeNumbers(shoal, 'y of C', ['0']);
  await shoal.press('Load');
  await shoal.press(/^Next/);
  await shoal.says(/0\.25/);

  await shoal.press('Open or paste a table…');
  await shoal.press('Type distances');
  await typeNumbers(shoal, 'B to A', ['2', '6', '5', '10', '9', '4']);
  await shoal.type('Name of row 1', '<i>&');
  await shoal.press('Load');
  await shoal.press('End');
  await shoal.press('Export');
  assert.equal(await savedText(shoal, 'Linkage matrix'), '# left,right,height,size\n0,1,2,2\n2,3,4,2\n4,5,10,4\n');
  assert.equal(await savedText(shoal, 'Newick'), "(('<i>&':2,B:2):8,(C:4,D:4):6);\n");
  assert.match(await savedText(shoal, 'Python'), /\[0, 2, 6, 10\], {2}# <i>&.*tied.*method="complete"/s);
  assert.match(await savedText(shoal, 'R'), /tied.*hclust\(as.dist\(D\), "complete"\)/s);

  const textsOf = (source, type, selector) =>
    shoal.page.evaluate(
      ([source, type, selector]) =>
        [...new DOMParser().parseFromString(source, type).querySelectorAll(selector)].map((part) => part.textContent),
      [source, type, selector],
    );
  const scatter = await textsOf(await savedText(shoal, 'SVG'), 'image/svg+xml', 'text, parsererror');
  assert.ok(scatter.includes('<i>&') && scatter.some((text) => text.startsWith('Cluster ')), scatter.join());
  await shoal.choose('Figure', 'Dendrogram');
  const dendrogram = await textsOf(await savedText(shoal, 'SVG'), 'image/svg+xml', 'text');
  for (const label of ['10', 'D']) assert.ok(dendrogram.includes(label), label);
  const { name, bytes } = await saved(shoal, 'PNG');
  assert.deepEqual(
    [name, bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)],
    ['Your-distances-Dendrogram.png', 'PNG', 1440],
  );

  const working = await savedText(shoal, 'Page to print');
  assert.deepEqual(await textsOf(working, 'text/html', 'i'), []);
  const sentences = await textsOf(working, 'text/html', 'section:has(> svg) h3 + p');
  await shoal.page.keyboard.press('Escape');
  await shoal.page.keyboard.press('Home');
  const said = await shoal.stepThereAndBack();
  assert.deepEqual(
    sentences,
    said.map((sentence, step) => sentence.slice(0, sentences[step]?.length)),
  );
});

test('what cannot be read is refused by name, and leaves the document alone', async (shoal) => {
  await shoal.press('End');
  const before = await shoal.narration();
  const whole = project({
    points: [
      [1, 2],
      [3, 4],
    ],
  });
  for (const [content, refusal] of [
    [Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), /This is a picture/],
    ['just some words\nand some more', /number/],
    [`${'1,'.repeat(5000)}1\n`.repeat(3), /more columns than the limit/],
    [
      Buffer.concat([gzipSync(Buffer.alloc(2 ** 25, 'shoal-project 1\n')).subarray(0, -4), Buffer.of(0, 0, 0, 64)]),
      /limit of 512 MB/,
    ],
    [whole.subarray(0, -9), /cut short/],
    [project({ builtIn: 'blobs', version: 2 }), /newer Shoal, in format 2/],
    [project({ points: [[1, NaN]] }), /not a number/],
  ]) {
    await openFile(shoal, 'odd.csv', content);
    await alerts(shoal, refusal);
    await shoal.page.keyboard.press('Escape');
  }
  assert.equal(await shoal.narration(), before);
  assert.ok(await shoal.role('button', 'Undo').isDisabled());
});

test('a large table shows progress and can be cancelled, and a wide one loads', async (shoal) => {
  const rows = (count, row) => Array.from({ length: count }, (_, index) => row(index)).join('\n');
  await openFile(
    shoal,
    'long.csv',
    rows(1_000_000, (row) => `${(row * 7) % 1009}.5,${(row * 13) % 997}`),
  );
  await shoal.role('progressbar', 'Reading the table').waitFor();
  await shoal.press('Cancel');
  await shoal.says(/12 points/);

  const measurements = (row) =>
    Array.from({ length: 256 }, (_, column) => (((row + 3) * (column + 7) * 31) % 101) * (column + 1) + 0.5);
  await openFile(shoal, 'wide.csv', rows(40, measurements));
  await shoal.press('Later columns');
  await shoal.press('Load');
  await alerts(shoal, /Loaded 40 points\. Standardise is now on/);
  await shoal.page.getByText(/Clustered in all 256 columns/).waitFor();
});

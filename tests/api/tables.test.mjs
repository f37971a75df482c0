import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import createEngine from '../../dist/engine.mjs';
import { workbook } from './workbook.mjs';

const shoal = await createEngine();
const utf8 = (text) => new TextEncoder().encode(text);
const read = (file, options) => shoal.readTable(typeof file === 'string' ? utf8(file) : file, options);
const essence = ({ columns, points, rowNames, droppedRows }) => ({
  columns,
  points: [...points],
  rowNames,
  droppedRows,
});

/** Encodes text in a code page, by looking up what each byte decodes to. */
function encoded(text, label) {
  const letters = new TextDecoder(label).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

const clean = 'name,x,y\nSão Paulo,1.5,1234.5\nBo,-2,1.234\nCy,3,40\n';
const rows = [
  ['name', 'x', 'y'],
  ['São Paulo', 1.5, 1234.5],
  ['Bo', -2, 1.234],
  ['Cy', 3, 40],
];
const savedAs = {
  'clean CSV': clean,
  'CSV with a byte-order mark and Windows line ends': `\ufeff${clean.replaceAll('\n', '\r\n')}`,
  "Excel's Unicode text": Buffer.from(`\ufeff${clean.replaceAll(',', '\t')}`, 'utf16le'),
  'Windows-1252': encoded(clean, 'windows-1252'),
  'decomposed accents': clean.normalize('NFD'),
  'semicolons and decimal commas': 'Report, final;;\nname;x;y\nSão Paulo;1,5;1.234,5\nBo;-2;1,234\nCy;3;40',
  'a sep= line': `sep=:\n${clean.replaceAll(',', ':')}`,
  'quotes after spaces': '"name", "x", "y"\n"São Paulo", 1.5, "1,234.5"\nBo, -2, 1.234\nCy, 3, 40',
  'aligned with spaces': '# name x y\n  São Paulo 1.5 1234.5\n  Bo   -2   1.234\n  "Cy"  3  40\n',
  Markdown: '| name | x | y |\n|---|--:|--:|\n| São Paulo | 1.5 | 1234.5 |\n| Bo | -2 | 1.234 |\n| Cy | 3 | 40 |',
  ARFF: "% A note\n@RELATION r\n@attribute name string\n@attribute 'x' real\n@attribute y numeric\n@data\n'São Paulo',1.5,1234.5\n% more\nBo, -2, 1.234\n{0 Cy, 1 3, 2 40}",
  xlsx: workbook({ Notes: [['Made in', 2024]], Data: rows }),
};
for (const [form, file] of Object.entries(savedAs)) {
  test(`one table, saved as ${form}`, async () => {
    assert.deepEqual(essence(await read(file)), {
      columns: ['x', 'y'],
      points: [1.5, 1234.5, -2, 1.234, 3, 40],
      rowNames: ['São Paulo', 'Bo', 'Cy'],
      droppedRows: [],
    });
  });
}

test('names in Greek and Cyrillic code pages', async () => {
  for (const [label, names] of [
    ['windows-1253', ['Νίκος', 'Μαρία', 'Γιώργος', 'Ελένη']],
    ['windows-1251', ['Иван', 'Ольга', 'Пётр']],
  ]) {
    const file = encoded(names.map((name, row) => `${name};${row},5;7`).join('\n'), label);
    const { rowNames, notes } = await read(file);
    assert.deepEqual(rowNames, names);
    assert.match(notes.join(), /encoding is a guess/);
    assert.notDeepEqual((await read(file, { encoding: 'windows-1252' })).rowNames, names);
  }
});

test('commas are told apart as separators and as decimal marks', async () => {
  const pointsOf = async (text, options) => [...(await read(text, options)).points];
  assert.deepEqual(await pointsOf('1,5\n2,7\n'), [1, 5, 2, 7]);
  assert.deepEqual(await pointsOf('A1 = (2, 10)\nA2 (8,4)\n'), [2, 10, 8, 4]);
  assert.deepEqual(await pointsOf('A1(2, 10), A2(2, 5),\nB1(5, 8) and B2(7.5, -5).'), [2, 10, 2, 5, 5, 8, 7.5, -5]);
  assert.deepEqual(await pointsOf('1,5 2,5\n3,5 4\n'), [1.5, 2.5, 3.5, 4]);
  assert.deepEqual(await pointsOf('height\n1,5\n2\n2,7\n'), [1.5, 2, 2.7]);
  await assert.rejects(read('height\n1,5\n2,7\n'), /choose another separator/);
  assert.deepEqual(await pointsOf('height\n1,5\n2,7\n', { separator: ';' }), [1.5, 2.7]);
  await assert.rejects(read('x\ty\n1,234\t5\n2\t7'), /"1,234" in row 2 .* decimalMark/);
  assert.deepEqual(await pointsOf('x\ty\n1,234\t5\n2\t7', { decimalMark: ',' }), [1.234, 5, 2, 7]);
});

test('classes, dropped rows and roles', async () => {
  const arff = '@relation r\n@attribute a real\n@attribute b real\n@attribute c {7,9}\n@data\n1,2,7\n?,3,7\n4,5,9\n';
  const table = await read(arff);
  assert.deepEqual(
    [table.classNames, [...table.classes], [...table.sourceRows], table.droppedRows],
    [['7', '9'], [0, 1], [2, 4], [3]],
  );
  assert.match(table.notes.join(), /Row 3 is left out/);
  assert.deepEqual((await read(arff, { roles: { a: 'ignored', c: 'feature' } })).columns, ['b', 'c']);
  await assert.rejects(read(arff, { roles: { d: 'name' } }), /no column named "d"/);
});

test('distance tables', async () => {
  const distances = [
    [0, 1, 4],
    [1, 0, 3],
    [4, 3, 0],
  ];
  assert.deepEqual(await read('0,1,4\n1,0,3\n4,3,0'), { distances, notes: [] });
  assert.deepEqual(await read('  A B\nB 1\nC 4 3\n'), { distances, rowNames: ['A', 'B', 'C'], notes: [] });
  await assert.rejects(read('0,1\n1,0'), /Set the option kind/);
  const misspelt = ',BA,FI,MI,NA\nBari,0,662,877,255\nFI,662,0,295,468\nMI,877,295,0,754\nNA,255,468,754,0';
  await assert.rejects(read(misspelt), /Row 2 and column 2 seem to be one object/);
});

test('quoted cells survive the chunks that a long file is parsed in', async () => {
  const lines = Array.from({ length: 30_000 }, (_, row) => `"a, ""${row}""\nb",${row}.5,1`);
  const { rowNames, points } = await read(`name,x,y\n${lines.join('\n')}`);
  assert.ok(
    rowNames.length === 30_000 &&
      rowNames.every((name, row) => name === `a, "${row}"\nb` && points[2 * row] === row + 0.5),
  );
});

test('what is not a table, or is too much, is refused by name', async () => {
  const bomb = Buffer.from(zipSync({ 'xl/workbook.xml': randomBytes(4e5) }));
  bomb.writeUInt32LE(3e8, bomb.lastIndexOf('PK\x01\x02') + 24);
  for (const [file, cause] of [
    ['', /empty/],
    ['x,y\n', /no rows of numbers/],
    [Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), /picture/],
    [Uint8Array.from({ length: 999 }, (_, at) => at % 120), /not text/],
    ['[[1, 2], [3, 4]]', /JSON/],
    ['x,y\n1,2\n"3,4\n5,6', /quotation mark in row 3/],
    ['1,'.repeat(5000), /more columns than the limit/],
    [zipSync({ 'a.csv': utf8(clean) }), /zip archive/],
    [workbook({ Data: rows }).slice(0, 200), /damaged/],
    [bomb, /unpacks to more than/],
    [workbook({ Data: '<row r="900000"><c r="ZZ900000"><v>1</v></c></row>' }), /more cells than the limit/],
  ]) {
    await assert.rejects(read(file), cause);
  }
  await assert.rejects(read(savedAs.xlsx, { sheet: 'Other' }), /It has: Notes, Data/);
  await assert.rejects(shoal.readTable(clean), /Uint8Array/);
});

test('number fields take arithmetic', () => {
  assert.equal(shoal.evaluate('sqrt(10)'), Math.sqrt(10));
  assert.throws(() => shoal.evaluate('1/0'), /divides by zero/);
});

test('a table is read the same whether or not a cell in it is quoted', async () => {
  for (const separator of [',', ';', '\t', '|']) {
    for (const end of ['', '\n', '\r\n\r\n']) {
      const text = `Title\n\nname,x,y\nSão Paulo, 1.5 ,2\n\nBo,,7\nCy,3,40,\nDi,8,1${end}`.replaceAll(',', separator);
      const plain = await read(text);
      assert.deepEqual([...plain.points], [1.5, 2, 3, 40, 8, 1]);
      assert.deepEqual(await read(text.replace('Cy', '"Cy"')), plain);
    }
  }
});

import type { CellOptions, DetectedFormat } from '../engine/api/tables.ts';
import { isArff, writeArff } from './arff.ts';
import { CellWriter, requireWithinBytes, tidy } from './cell-writer.ts';
import { decode } from './decode.ts';
import { detectSeparator, withoutBrackets, writeDelimited } from './delimited.ts';
import { writeWorkbook } from './workbook.ts';

/** The fields of `TableCells` in engine/data/table.hpp, and what was detected on the way to them. */
export interface Cells extends DetectedFormat {
  /** UTF-8, with 0x1F between cells and 0x1E after each row. */
  text: Uint8Array<ArrayBuffer>;
  /** The text is still lines with `separator` in them. Nothing is quoted, so the engine can cut it far sooner. */
  isUncut: boolean;
  categoryColumns: number[];
  /** Sentences on what was guessed. */
  notes: string[];
}

/** How other kinds of file begin, with one character for each byte. */
const otherFiles: [RegExp, string][] = [
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(heic|avif))/s, 'This is a picture, not a table.'],
  [/^%PDF-/, 'This is a PDF document. Copy the table out of it, and paste it.'],
  [
    /^\xd0\xcf.\xe0/s,
    'This is an old or password-protected Excel file. Save it as .xlsx without a password, or as CSV.',
  ],
  [/^(.\x8b[\b]|7z\xbc\xaf|Rar!.[^\w\s])/s, 'This file is compressed. Unpack it first.'],
];

function requireTableText(text: string): void {
  const start = text.slice(0, 4096);
  const controls = start.match(/[^\P{Cc}\s]/gu) ?? [];
  if (controls.length > 16 + start.length / 16) {
    throw new Error('This file is not text, so it is not a table. If it is UTF-16 text, choose that encoding.');
  }
  if (/^\s*(\{\s*"|\[\s*[[{])/.test(start)) throw new Error('This is JSON, not a table. Save the data as CSV.');
  if (/^\s*<([!?]|html|table|svg)/i.test(start))
    throw new Error('This is a web page or XML, not a table. Save the data as CSV.');
}

/**
 * Cuts a CSV, TSV, space-separated, ARFF or xlsx file into cells. Rejects with an `Error` fit for a student to read.
 * `onProgress` hears fractions from 0 to 1, and can stop the work by throwing.
 */
export async function readCells(
  bytes: Uint8Array,
  options: CellOptions = {},
  onProgress: (fraction: number) => void = () => undefined,
): Promise<Cells> {
  requireWithinBytes(bytes.length, 'This file holds');
  const signature = String.fromCharCode(...bytes.subarray(0, 16));
  const other = otherFiles.find(([pattern]) => pattern.test(signature));
  if (other) throw new Error(other[1]);

  const writer = new CellWriter();
  const plain = { separator: '', encoding: '', sheet: '', sheets: [], isUncut: false, categoryColumns: [], notes: [] };
  if (signature.startsWith('PK\x03\x04')) {
    const found = await writeWorkbook(bytes, options.sheet, writer, onProgress);
    const chose = options.sheet === undefined && found.sheets.length > 1;
    const notes = chose ? [`The sheet "${found.sheet}" is read, because it has the most numbers.`] : [];
    return { ...plain, ...found, notes, format: 'xlsx', text: writer.finish() };
  }
  const { text: raw, encoding } = decode(bytes, options.encoding);
  requireTableText(raw);
  const text = tidy(raw);
  const guessed = options.encoding === undefined && !encoding.startsWith('utf');
  const notes = guessed ? [`The encoding is a guess: ${encoding}. If names look wrong, choose another.`] : [];
  if (isArff(text)) {
    const categoryColumns = writeArff(text, writer, onProgress);
    return { ...plain, format: 'arff', separator: ',', encoding, notes, categoryColumns, text: writer.finish() };
  }
  // Excel's first line "sep=;" names the separator. It stays as a blank row, so that rows keep their numbers.
  const [declaration = '', declared] = /^"?sep=(.)"?$/im.exec(text.slice(0, text.indexOf('\n'))) ?? [];
  const body = withoutBrackets(text.slice(declaration.length));
  const separator = options.separator ?? declared ?? detectSeparator(body);
  if (!/^[^"\n\r]$/.test(separator)) throw new Error('The separator must be one character, and not a quotation mark.');
  if (/[\t!-~]/.test(separator) && !body.includes('"')) {
    const lines = new TextEncoder().encode(body);
    return { ...plain, format: 'text', separator, encoding, notes, isUncut: true, text: lines };
  }
  writeDelimited(body, separator, writer, onProgress);
  return { ...plain, format: 'text', separator, encoding, notes, text: writer.finish() };
}

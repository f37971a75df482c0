import { unzipSync, zipSync, type Unzipped } from 'fflate';
import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { requireWithinBytes, requireWithinLimits, tidy, type CellWriter } from './cell-writer.ts';

const damaged = 'This workbook is damaged or incomplete, so it cannot be opened.';

/** The workbook's XML files. Their sizes are added up before anything is unpacked. */
function unpack(bytes: Uint8Array): Unzipped {
  const isXml = ({ name }: { name: string }): boolean => /\.(xml|rels)$/.test(name);
  const unzip = (filter: (file: { name: string; size: number; originalSize: number }) => boolean): Unzipped => {
    try {
      return unzipSync(bytes, { filter });
    } catch (cause) {
      throw new Error(damaged, { cause });
    }
  };
  const listed: { name: string; size: number; originalSize: number }[] = [];
  unzip((file) => listed.push(file) < 0);
  const parts = listed.filter(isXml);
  requireWithinBytes(
    listed.reduce((sum, { originalSize }) => sum + originalSize, 0),
    'This file unpacks to',
  );
  if (parts.some(({ size, originalSize }) => size > 1.1 * originalSize + 1024)) throw new Error(damaged);
  if (!parts.some(({ name }) => name.endsWith('workbook.xml'))) {
    throw new Error('This is a zip archive or a document, but not an Excel workbook. Save the table as .xlsx or CSV.');
  }
  return unzip(isXml);
}

/** The reader fills in the whole rectangle up to a sheet's furthest cell, however few cells there are. */
function requireSheetsWithinLimits(files: Unzipped): void {
  let cells = 0;
  for (const file of Object.values(files)) {
    let rows = 0;
    let columns = 0;
    for (const [, letters = '', row = '', closed] of new TextDecoder()
      .decode(file)
      .matchAll(/<(?:\w+:)?(?:c|row) [^<>]*?\br=["']([A-Z]*)(\d+)[^<>]*?(\/?)>/g)) {
      rows = Math.max(rows, Number(row));
      let column = 0;
      for (const letter of letters) column = column * 26 + parseInt(letter, 36) - 9;
      if (!closed) columns = Math.max(columns, column);
    }
    cells += rows * columns;
    requireWithinLimits(rows, columns, cells);
  }
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return tidy(value);
  // A fourth decimal keeps 1.234 from looking like a thousand and more.
  if (typeof value === 'number') return String(value).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '' : value.toISOString().replace('T00:00:00.000Z', '');
  return typeof value === 'boolean' ? String(value).toUpperCase() : '';
}

function fullestSheet(sheets: Sheet[]): Sheet | undefined {
  const numbers = sheets.map(({ data }) =>
    data.reduce((sum, row) => sum + row.filter((cell) => typeof cell === 'number').length, 0),
  );
  return sheets[numbers.indexOf(Math.max(...numbers))];
}

/** Writes the named sheet, or else the one with the most numbers. */
export async function writeWorkbook(
  bytes: Uint8Array,
  name: string | undefined,
  writer: CellWriter,
  report: (fraction: number) => void,
): Promise<{ sheet: string; sheets: string[] }> {
  const files = unpack(bytes);
  report(0.1);
  requireSheetsWithinLimits(files);
  report(0.2);
  // Given compressed files, the reader would start workers of its own to unpack them.
  const all = await readWorkbook(zipSync(files, { level: 0 }).buffer).catch((cause: unknown) => {
    throw new Error(damaged, { cause });
  });
  report(0.9);
  const sheets = all.map(({ sheet }) => sheet);
  const chosen = name === undefined ? fullestSheet(all) : all.find(({ sheet }) => sheet === name);
  if (!chosen) throw new Error(`The workbook has no such sheet. It has: ${sheets.join(', ')}.`);
  for (const row of chosen.data) writer.add(row.map(textOf));
  return { sheet: chosen.sheet, sheets };
}

import Papa from 'papaparse';
import type { CellWriter } from './cell-writer.ts';

type Report = (fraction: number) => void;

/** As a separator, a space stands for any run of spaces and tabs. */
const spaces = ' ';
const candidates = ['\t', ';', '|', ',', spaces];
const numberLike = /^[-+−(]?[$€£]? ?[\d.,]\d*(?:[.,'’]\d+|\s\d{3})*(?:[eE][-+]?\d+)? ?[%)€-]?$/;
const chunkSize = 2 ** 18;
const longestRow = 2 ** 22;

function splitAtSpaces(line: string): string[] {
  const words = line.match(/^# +\S+|"(?:[^"]|"")*"(?!\S)|[^ \t]+/g) ?? [];
  return words.map((word) => (/^".*"$/.test(word) ? word.slice(1, -1).replaceAll('""', '"') : word));
}

/** Whole lines from the start of the text. */
function sampleOf(text: string): string[] {
  const lines = text.slice(0, chunkSize).split('\n', 200);
  return (text.length > chunkSize && lines.length > 1 ? lines.slice(0, -1) : lines).filter((line) => line.trim());
}

/** The right separator leaves the most digits in cells that read as numbers: 1,5;2,5 has four with ; and two with , */
function scoreSeparator(lines: string[], separator: string): number {
  const rows =
    separator === spaces
      ? lines.map(splitAtSpaces)
      : Papa.parse<string[]>(lines.join('\n'), { delimiter: separator }).data;
  const split = rows.filter((row) => row.length > 1);
  if (split.length === 0) return -Infinity;
  let score = split.length / rows.length;
  for (const row of rows) {
    for (const cell of row) {
      if (cell.length < 100 && numberLike.test(cell.trim()))
        score += (row.length > 1 ? 1 : 0.5) * cell.replace(/\D/g, '').length;
      else if (separator === spaces && /[,;|]/.test(cell)) score -= cell.length;
    }
  }
  return score;
}

/** A heading over numbers such as 1,5 and 2: one column with decimal commas, since the rows would be ragged. */
function isOneColumn(lines: string[]): boolean {
  const below = lines.slice(1);
  return (
    /^[^\d,;|\t][^,;|\t]*$/.test(lines[0] ?? '') &&
    below.every((line) => /^-?\d+(,\d+)?$/.test(line)) &&
    below.slice(1).some((line) => !line.includes(','))
  );
}

/** A sentence from a textbook, such as "A1(2, 10), A2(2, 5) and A3(8, 4).", gets a line for each point. */
function onePointALine(text: string): string {
  const point = /(?:[\p{L}\d]{1,40} ?[:=]? ?)?\([-+−\d.,; ]{3,200}\)/gu;
  const points = text.length < 10_000 ? text.replace(/\band\b/g, ',') : '';
  const found = points.match(point) ?? [];
  const isSentence = found.length > text.trim().split('\n').length && /^[\s,;.]*$/.test(points.replace(point, ''));
  return isSentence ? found.join('\n') : text;
}

/** Textbooks list points as A1 = (2, 10). If most lines are like that, they are rewritten as A1,2, 10. */
export function withoutBrackets(whole: string): string {
  const text = onePointALine(whole);
  const point = /^ {0,9}([\p{L}\d]{0,40})[ \t:=]{0,9}\(([^(),;\n]+[,;][^()\n]+)\)[ ,;.]{0,9}$/gmu;
  const lines = sampleOf(text);
  if (2 * (lines.join('\n').match(point)?.length ?? 0) <= lines.length) return text;
  return text.replace(
    point,
    (_, name: string, inside: string) => (name ? name + (inside.includes(';') ? ';' : ',') : '') + inside,
  );
}

export function detectSeparator(text: string): string {
  const lines = sampleOf(text);
  const scores = candidates.map((separator) => scoreSeparator(lines, separator));
  const best = Math.max(...scores);
  return best === -Infinity || isOneColumn(lines) ? '\t' : (candidates[scores.indexOf(best)] ?? '\t');
}

/** Names such as New York are rarely quoted, so a row that has too many cells is cut again more gently. */
function splitToLength(line: string, length: number): string[] {
  const cells = splitAtSpaces(line);
  if (cells.length <= length || length < 2) return cells;
  const aligned = line.trim().split(/\s{2,}|\t/);
  if (aligned.length === length) return aligned;
  const name = cells.slice(0, cells.length - length + 1);
  const rest = cells.slice(name.length);
  const isName = name.every((word) => /^\p{L}/u.test(word)) && rest.some((cell) => numberLike.test(cell));
  return isName ? [name.join(' '), ...rest] : cells;
}

function writeSpaced(text: string, writer: CellWriter, report: Report): void {
  const lengths = sampleOf(text).map((line) => splitAtSpaces(line).length);
  const rowsOfLength = (length: number): number => lengths.filter((other) => other === length).length;
  const usual = lengths.toSorted((a, b) => rowsOfLength(b) - rowsOfLength(a) || a - b)[0] ?? 0;
  for (let begin = 0, row = 0; begin < text.length; row++) {
    if (row % 1024 === 0) report(begin / text.length);
    const found = text.indexOf('\n', begin);
    const end = found < 0 ? text.length : found;
    if (end - begin > longestRow) throw new Error(`Row ${String(row + 1)} is too long to be a row of a table.`);
    writer.add(splitToLength(text.slice(begin, end), usual));
    begin = end + 1;
  }
}

export function writeDelimited(text: string, separator: string, writer: CellWriter, report: Report): void {
  if (separator === spaces) {
    writeSpaced(text, writer, report);
    return;
  }
  // Papa Parse sees a quote only straight after a separator, so spaces between the two are removed.
  const snug = text.includes(`${separator} "`)
    ? text.replace(/ {0,99}("[^"]*")/g, (all, quoted: string, at: number) =>
        text[at - 1] === separator ? quoted : all,
      )
    : text;
  let rows = 0;
  let chunks = 0;
  const chunk = ({ data, errors, meta }: Papa.ParseResult<string[]>): void => {
    const unclosed = errors.find((error) => error.type === 'Quotes' && (error.row ?? 0) < data.length);
    if (unclosed) {
      throw new Error(
        `A quotation mark in row ${String(rows + (unclosed.row ?? 0) + 1)} opens a cell, but none closes it just before a separator.`,
      );
    }
    for (const row of data) writer.add(row);
    rows += data.length;
    if (++chunks * chunkSize - meta.cursor > longestRow) {
      throw new Error(
        `Row ${String(rows + 1)} is too long to be a row of a table. It may have an unclosed quotation mark.`,
      );
    }
    report(meta.cursor / snug.length);
  };
  Papa.parse<string[]>(snug.replace(/\n$/, ''), {
    delimiter: separator,
    newline: '\n',
    chunkSize,
    chunk,
  } as Papa.ParseConfig<string[]>);
}

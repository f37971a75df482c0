import { joined } from '../bytes.ts';

// These agree with engine/data/table.hpp. Checking them here as well stops a huge file early.
const cellSeparator = '\x1f';
const rowTerminator = '\x1e';
const mostRows = 2_000_000;
const mostColumns = 4096;
const mostCells = 20_000_000;

/** Of a file, of what a workbook unpacks to, and of its cells. */
export const mostBytes = 256 * 2 ** 20;

export function requireWithinBytes(bytes: number, subject: string): void {
  if (bytes > mostBytes) throw new Error(`${subject} more than the limit of ${String(mostBytes / 2 ** 20)} MB.`);
}

function refuse(limit: number, things: string): never {
  throw new Error(`The table has more ${things} than the limit of ${limit.toLocaleString('en')}.`);
}

export function requireWithinLimits(rows: number, columns: number, cells: number): void {
  if (rows > mostRows) refuse(mostRows, 'rows');
  if (columns > mostColumns) refuse(mostColumns, 'columns');
  if (cells > mostCells) refuse(mostCells, 'cells');
}

/** Text without terminal colours, control characters and invisible marks, with one kind of line end and of accent. */
export function tidy(text: string): string {
  const lines = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  if (!/[^\t\n -~]/.test(lines)) return lines;
  // eslint-disable-next-line no-control-regex -- They are what it removes.
  return lines.replace(/\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\u200b\u200e\u200f\ufeff]/g, '').normalize();
}

/** Collects rows of tidy cells in the buffer that the engine reads. */
export class CellWriter {
  #parts: Uint8Array[] = [];
  #pending: string[] = [];
  #pendingLength = 0;
  #rows = 0;
  #cells = 0;
  #bytes = 0;

  add(row: readonly string[]): void {
    this.#cells += row.length;
    requireWithinLimits(++this.#rows, row.length, this.#cells);
    const line = row.join(cellSeparator);
    this.#pending.push(line);
    this.#pendingLength += line.length + 1;
    if (this.#pendingLength > 2 ** 16) this.#flush();
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#flush();
    return joined(this.#parts);
  }

  #flush(): void {
    const part = new TextEncoder().encode([...this.#pending, ''].join(rowTerminator));
    this.#parts.push(part);
    this.#bytes += part.length;
    requireWithinBytes(this.#bytes, 'The cells hold');
    this.#pending = [];
    this.#pendingLength = 0;
  }
}

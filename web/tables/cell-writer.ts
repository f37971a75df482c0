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

export function requireWithinLimits(rows: number, columns: number, cells: number): void {
  const refuse = (limit: number, things: string): never => {
    throw new Error(`The table has more ${things} than the limit of ${limit.toLocaleString('en')}.`);
  };
  if (rows > mostRows) refuse(mostRows, 'rows');
  if (columns > mostColumns) refuse(mostColumns, 'columns');
  if (cells > mostCells) refuse(mostCells, 'cells');
}

/** Text without terminal colours, control characters and invisible marks, with one kind of line end and of accent. */
export function tidy(text: string): string {
  /* eslint-disable no-control-regex -- They are what it removes. */
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\u200b\u200e\u200f\ufeff]/g, '')
    .normalize();
  /* eslint-enable no-control-regex */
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
    const whole = new Uint8Array(this.#bytes);
    let offset = 0;
    for (const part of this.#parts) {
      whole.set(part, offset);
      offset += part.length;
    }
    return whole;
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

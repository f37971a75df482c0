// Called by web/bindings/values.cpp. A check returns its result, or a sentence that says what is wrong.

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

export function countNumbers(value: unknown, name: string): number | string {
  if (!isList(value)) return `${name} must be an array of numbers.`;
  const bad = ArrayBuffer.isView(value)
    ? value.length > 0 && typeof value[0] !== 'number'
      ? 0
      : -1
    : Array.prototype.findIndex.call(value, (item: unknown) => typeof item !== 'number');
  return bad < 0 ? value.length : `Item ${String(bad + 1)} of ${name} is not a number.`;
}

export function copyInto(view: Float64Array, numbers: ArrayLike<number>): void {
  view.set(numbers);
}

export function copyOf(view: Float64Array | Int32Array | Uint8Array): ArrayBufferView {
  return view.slice();
}

export function flattenRows(rows: unknown[], name: string): { points: Float64Array; dims: number } | string {
  const dims = isList(rows[0]) ? rows[0].length : 1;
  if (dims === 0) return `Row 1 of ${name} is empty.`;
  const points = new Float64Array(rows.length * dims);
  const nameOf = (row: number): string => `Row ${String(row + 1)} of ${name}`;
  for (let row = 0; row < rows.length; row++) {
    const cells = rows[row];
    if (!isList(cells)) return `${nameOf(row)} is not an array of numbers.`;
    if (cells.length !== dims)
      return `${nameOf(row)} has ${String(cells.length)} columns, but row 1 has ${String(dims)}.`;
    for (let column = 0; column < dims; column++) {
      const cell = cells[column];
      if (typeof cell !== 'number') return `${nameOf(row)}, column ${String(column + 1)} is not a number.`;
      points[row * dims + column] = cell;
    }
  }
  return { points, dims };
}

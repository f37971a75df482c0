import type { CellWriter } from './cell-writer.ts';

interface Attribute {
  name: string;
  /** What a sparse row means by leaving it out: 0, or the first category. */
  implied: string;
  isCategory: boolean;
}

const quoted = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const declaration = new RegExp(String.raw`^@attribute\s+(${quoted}|[^\s{]+)\s*(.*)$`, 'i');
const token = new RegExp(String.raw`${quoted}|%.*|[^\s,{}%]+|,(?=\s*,)`, 'g');

export function isArff(text: string): boolean {
  const first = text
    .slice(0, 2 ** 18)
    .split('\n')
    .find((line) => !/^\s*(%|$)/.test(line));
  return /^\s*@(relation|attribute)\s/i.test(first ?? '');
}

function unquote(value: string): string {
  return /^['"]/.test(value) ? value.slice(1, -1).replace(/\\(.)/g, '$1') : value;
}

/** Commas or spaces separate values, and % starts a comment. */
function valuesOf(line: string): string[] {
  return (line.match(token) ?? [])
    .filter((value) => !value.startsWith('%'))
    .map((value) => (value === ',' ? '' : unquote(value)));
}

function readAttribute(line: string): Attribute {
  const [, name = '', type = ''] = declaration.exec(line) ?? [];
  if (/^relational/i.test(type))
    throw new Error(`The attribute ${name} is relational, but only flat tables can be read.`);
  const isCategory = type.startsWith('{');
  return { name: unquote(name), implied: isCategory ? (valuesOf(type)[0] ?? '') : '0', isCategory };
}

/** A row such as {1 5.2, 3 yes}, which lists only the values that are not implied. */
function expandSparse(line: string, attributes: Attribute[]): string[] {
  const row = attributes.map(({ implied }) => implied);
  const values = valuesOf(line);
  for (let at = 0; at + 1 < values.length; at += 2) {
    const index = Number(values[at]);
    if (row[index] === undefined)
      throw new Error(`A sparse row gives attribute ${String(values[at])}, which is not declared.`);
    row[index] = values[at + 1] ?? '';
  }
  return row;
}

/** Writes the attributes' names as a header, then the data. Returns the columns that hold categories. */
export function writeArff(text: string, writer: CellWriter, report: (fraction: number) => void): number[] {
  const attributes: Attribute[] = [];
  let inData = false;
  let lines = 0;
  for (const { 0: raw, index } of text.matchAll(/[^\n]+/g)) {
    if (lines++ % 1024 === 0) report(index / text.length);
    const line = raw.trim();
    if (line === '' || line.startsWith('%')) continue;
    if (inData) {
      writer.add(
        line.startsWith('{')
          ? expandSparse(line, attributes)
          : valuesOf(line).slice(0, /\}$/.test(line) ? attributes.length : undefined),
      );
    } else if (/^@attribute\s/i.test(line)) {
      attributes.push(readAttribute(line));
    } else if (/^@data\b/i.test(line)) {
      writer.add(attributes.map(({ name }) => name));
      inData = true;
    }
  }
  if (!inData) throw new Error('This ARFF file has no @data line.');
  return attributes.flatMap(({ isCategory }, column) => (isCategory ? [column] : []));
}

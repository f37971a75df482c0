// The benchmarks print Markdown tables, ready for docs/performance.md.

export const median = (values) => {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
};

export const round = (value) =>
  value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: value < 10 ? 2 : 3 } : { maximumFractionDigits: 0 },
  );

export const verdict = (target, met) => `${target}, ${met ? 'met' : '**missed**'}`;

export const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

export function printHeadings(headings) {
  console.log();
  printRow(headings);
  printRow(headings.map(() => '---'));
}

// The benchmark's data. Each shape is a function of (count, dims) that gives the same numbers in every run.

/** The minimal standard generator of Park and Miller. */
function uniforms() {
  let state = 20_240_101;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

const normal = (uniform) => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());

function fromRows(count, dims, rowAt) {
  const points = new Float64Array(count * dims);
  for (let row = 0; row < count; row++) points.set(rowAt(row), row * dims);
  return points;
}

const rowOf = (points, dims, row) => points.subarray(row * dims, (row + 1) * dims);

/** 16 Gaussian blobs with centres uniform in [0, 100], their rows in random order. */
export function blobs(count, dims) {
  const uniform = uniforms();
  const deviation = dims <= 2 ? 4 : 20;
  const centres = Float64Array.from({ length: 16 * dims }, () => 100 * uniform());
  return fromRows(count, dims, () =>
    rowOf(centres, dims, Math.floor(16 * uniform())).map((centre) => centre + deviation * normal(uniform)),
  );
}

export function uniform(count, dims) {
  const next = uniforms();
  return Float64Array.from({ length: count * dims }, () => 100 * next());
}

/** Three rings about one centre, in two columns. */
export function rings(count) {
  const next = uniforms();
  return fromRows(count, 2, (row) => {
    const radius = 15 * (1 + (row % 3)) + normal(next);
    const angle = 2 * Math.PI * next();
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

/** A square of whole numbers, in two columns, where nearly every distance is tied. */
export function grid(count) {
  const side = Math.ceil(Math.sqrt(count));
  return fromRows(count, 2, (row) => [row % side, Math.floor(row / side)]);
}

/** Each point a hundred times. */
export function duplicates(count, dims) {
  const distinct = Math.ceil(count / 100);
  const points = blobs(distinct, dims);
  return fromRows(count, dims, (row) => rowOf(points, dims, row % distinct));
}

/** Blobs in order of their first column. */
export function sorted(count, dims) {
  const points = blobs(count, dims);
  const order = Array.from({ length: count }, (_, row) => row).sort((a, b) => points[a * dims] - points[b * dims]);
  return fromRows(count, dims, (row) => rowOf(points, dims, order[row]));
}

/** Blobs whose last five rows are 10 to 100,000 times as far out as the rest. */
export function outliers(count, dims) {
  const points = blobs(count, dims);
  return fromRows(count, dims, (row) =>
    rowOf(points, dims, row).map((value) => value * 10 ** Math.max(0, row + 6 - count)),
  );
}

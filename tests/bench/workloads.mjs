// What is timed. To add a workload, add a row; to add a peer, add it to a script in contenders/ and name it here.

const kmeans = { algorithm: 'kmeans', options: { k: 16 } };
const dbscan = (eps) => ({ algorithm: 'dbscan', options: { eps, minPts: 10 } });
const agnes = (linkage) => ({ algorithm: 'agnes', options: { linkage } });
const diana = { algorithm: 'diana', options: {} };

const kmeansPeers = ['scikit-learn Lloyd', 'scikit-learn Elkan', 'mlpack Hamerly'];
const dbscanPeers = ['R dbscan', 'scikit-learn DBSCAN'];

// prettier-ignore
const rows = [
  // Name, method, points, columns, target, peers
  ['k-means',          kmeans,              100_000,  2,   4, [...kmeansPeers, 'mlpack Pelleg-Moore']],
  ['k-means',          kmeans,            1_000_000,  2,   8, [...kmeansPeers, 'mlpack Pelleg-Moore']],
  ['k-means',          kmeans,              100_000, 16,   2, kmeansPeers],
  ['DBSCAN eps 0.5',   dbscan(0.5),         100_000,  2,   3, [...dbscanPeers, 'mlpack DBSCAN']],
  ['DBSCAN eps 0.15',  dbscan(0.15),      1_000_000,  2,   3, [...dbscanPeers, 'mlpack DBSCAN']],
  ['DBSCAN eps 75',    dbscan(75),           20_000, 16,   2, dbscanPeers],
  ['Single linkage',   agnes('single'),     100_000,  2,   2, ['mlpack EMST']],
  ['Ward linkage',     agnes('ward'),        20_000,  2,  10, ['fastcluster vector']],
  ['Centroid linkage', agnes('centroid'),    20_000,  2,  10, ['fastcluster vector']],
  ['Ward linkage',     agnes('ward'),        10_000, 16,   2, ['fastcluster vector']],
  ['Complete linkage', agnes('complete'),    10_000,  2,   2, ['SciPy', 'fastcluster']],
  ['Average linkage',  agnes('average'),     10_000,  2,   2, ['SciPy', 'fastcluster']],
  ['DIANA',            diana,                 2_000,  2, 100, ['R cluster']],
];

/** A small seeded generator (the minimal standard of Park and Miller), so that every run has the same data. */
function uniforms(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** 16 Gaussian blobs with centres uniform in [0, 100], their rows in random order. */
function blobs(count, dims) {
  const uniform = uniforms(20_240_101);
  const deviation = dims <= 2 ? 4 : 20;
  const centres = Array.from({ length: 16 * dims }, () => 100 * uniform());
  const points = new Float64Array(count * dims);
  for (let row = 0; row < count; row++) {
    const blob = Math.floor(16 * uniform());
    for (let column = 0; column < dims; column++) {
      const normal = Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
      points[row * dims + column] = centres[blob * dims + column] + deviation * normal;
    }
  }
  return points;
}

/** `scale` shrinks every workload, to try the benchmark itself. A row may end with a generator other than `blobs`. */
export function workloads(scale) {
  return rows.map(([title, method, fullCount, dims, target, peers, generate = blobs]) => {
    const count = Math.round(fullCount * scale);
    const name = `${title}, ${count.toLocaleString('en')} x ${dims}`;
    return { name, ...method, dims, target, peers, points: () => generate(count, dims) };
  });
}

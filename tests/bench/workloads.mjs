// What is timed. To add a workload, add a row; to add a call or a peer, add it to a script in contenders/.
import * as shapes from './shapes.mjs';

const kmeans = (k) => ({ call: 'kmeans', k });
const dbscan = (eps, metric = 'euclidean') => ({ call: 'dbscan', eps, minPts: 10, metric });
const agnes = (linkage, metric = 'euclidean') => ({ call: 'agnes', linkage, metric });
const diana = { call: 'diana' };
const restarts = (init) => ({ call: 'restarts', k: 16, restarts: 10, init });
const silhouette = (metric) => ({ call: 'silhouette', k: 16, metric });
const mixture = { call: 'mixture', k: 8, iterations: 20 };
const readout = (kind) => ({ call: kind });

const [sklearn, elkan] = ['scikit-learn', 'scikit-learn Elkan'];
const [pellegMoore, hamerly] = ['mlpack Pelleg-Moore', 'mlpack Hamerly'];
const [rDbscan, emst, vector] = ['R dbscan', 'mlpack EMST', 'fastcluster vector'];

// A row is: title, call and settings, points, columns, peers, and then the shape or the ratio to reach.
// prettier-ignore
const tables = {
  targets: [
    ['k-means',          kmeans(16),          100_000,  2, [sklearn, elkan, hamerly, pellegMoore], { target: 4 }],
    ['k-means',          kmeans(16),        1_000_000,  2, [sklearn, elkan, hamerly, pellegMoore], { target: 8 }],
    ['k-means',          kmeans(16),          100_000, 16, [sklearn, elkan, hamerly], { target: 2 }],
    ['DBSCAN eps 0.5',   dbscan(0.5),         100_000,  2, [rDbscan, sklearn, 'mlpack'], { target: 3 }],
    ['DBSCAN eps 0.15',  dbscan(0.15),      1_000_000,  2, [rDbscan, sklearn, 'mlpack'], { target: 3 }],
    ['DBSCAN eps 75',    dbscan(75),           20_000, 16, [rDbscan, sklearn], { target: 2 }],
    ['Single linkage',   agnes('single'),     100_000,  2, [emst], { target: 2 }],
    ['Ward linkage',     agnes('ward'),        20_000,  2, [vector], { target: 10 }],
    ['Centroid linkage', agnes('centroid'),    20_000,  2, [vector], { target: 10 }],
    ['Ward linkage',     agnes('ward'),        10_000, 16, [vector], { target: 2 }],
    ['Complete linkage', agnes('complete'),    10_000,  2, ['SciPy', 'fastcluster'], { target: 2 }],
    ['Average linkage',  agnes('average'),     10_000,  2, ['SciPy', 'fastcluster'], { target: 2 }],
    ['DIANA',            diana,                 2_000,  2, ['R cluster'], { target: 100 }],
  ],
  shapes: [
    ['k-means, k = 3',    kmeans(3),                   20,  2, [hamerly, sklearn]],
    ['k-means',           kmeans(16),               1_000,  2, [hamerly, pellegMoore]],
    ['k-means',           kmeans(16),             100_000,  1, [pellegMoore]],
    ['k-means',           kmeans(16),              50_000,  4, [hamerly, sklearn]],
    ['k-means',           kmeans(16),              20_000, 64, [hamerly, sklearn]],
    ['k-means, k = 2',    kmeans(2),              100_000,  2, [hamerly, sklearn]],
    ['k-means, k = 2',    kmeans(2),              100_000, 16, [hamerly, sklearn]],
    ['k-means, k = 256',  kmeans(256),             50_000,  2, [pellegMoore]],
    ['k-means, k = 256',  kmeans(256),             20_000, 16, [sklearn]],
    ['k-means',           kmeans(16),              20_000, 16, [hamerly, sklearn], { shape: 'uniform' }],
    ['k-means',           kmeans(16),             100_000,  2, [pellegMoore], { shape: 'rings' }],
    ['k-means',           kmeans(16),             100_000,  2, [pellegMoore], { shape: 'duplicates' }],
    ['k-means',           kmeans(16),             100_000,  2, [pellegMoore], { shape: 'sorted' }],
    ['k-means',           kmeans(16),              50_000, 16, [hamerly], { shape: 'outliers' }],
    ['DBSCAN eps 30',     dbscan(30),                  20,  2, [rDbscan]],
    ['DBSCAN eps 3',      dbscan(3),                1_000,  2, [rDbscan]],
    ['DBSCAN eps 0.005',  dbscan(0.005),          100_000,  1, [rDbscan]],
    ['DBSCAN eps 10',     dbscan(10),              50_000,  4, [rDbscan]],
    ['DBSCAN eps 190',    dbscan(190),             10_000, 64, [sklearn]],
    ['DBSCAN eps 1e-6',   dbscan(1e-6),           100_000,  2, [rDbscan]],
    ['DBSCAN eps 1,000',  dbscan(1000),             5_000,  2, [rDbscan]],
    ['DBSCAN eps 0.5',    dbscan(0.5),            100_000,  2, [rDbscan], { shape: 'uniform' }],
    ['DBSCAN eps 0.3',    dbscan(0.3),            100_000,  2, [rDbscan], { shape: 'rings' }],
    ['DBSCAN eps 2',      dbscan(2),              100_000,  2, [rDbscan], { shape: 'grid' }],
    ['DBSCAN eps 0.5',    dbscan(0.5),            100_000,  2, [rDbscan], { shape: 'duplicates' }],
    ['DBSCAN eps 0.5',    dbscan(0.5),            100_000,  2, [rDbscan], { shape: 'sorted' }],
    ['DBSCAN eps 0.5',    dbscan(0.5),            100_000,  2, [rDbscan], { shape: 'outliers' }],
    ['DBSCAN, Manhattan', dbscan(0.6, 'manhattan'), 50_000, 2, [sklearn]],
    ['DBSCAN, cosine',    dbscan(0.04, 'cosine'),  10_000, 16, [sklearn]],
    ['Average linkage',   agnes('average'),            20,  2, ['fastcluster']],
    ['Average linkage',   agnes('average'),         1_000,  2, ['fastcluster']],
    ['Average linkage',   agnes('average'),         3_000, 64, ['fastcluster']],
    ['Average, cosine',   agnes('average', 'cosine'), 4_000, 16, ['fastcluster']],
    ['Complete, Manhattan', agnes('complete', 'manhattan'), 4_000, 4, ['fastcluster']],
    ['Single linkage',    agnes('single'),         50_000,  4, [emst]],
    ['Single linkage',    agnes('single'),          5_000, 64, [vector]],
    ['Single linkage',    agnes('single'),        100_000,  2, [emst], { shape: 'grid' }],
    ['Single linkage',    agnes('single'),         50_000,  2, [emst], { shape: 'duplicates' }],
    ['Single linkage',    agnes('single'),         50_000,  2, [emst], { shape: 'outliers' }],
    ['Ward linkage',      agnes('ward'),           10_000,  1, [vector], { shape: 'sorted' }],
    ['Ward linkage',      agnes('ward'),            3_000, 64, [vector, 'fastcluster'], { shape: 'uniform' }],
    ['Ward linkage',      agnes('ward'),        1_000_000,  2, []],
    ['DIANA',             diana,                      500, 16, ['R cluster']],
  ],
  features: [
    ['10 restarts, k-means++',        restarts('kmeans++'),     20_000,  2, [sklearn]],
    ['10 restarts, k-means++',        restarts('kmeans++'),     20_000, 16, [sklearn]],
    ['10 restarts, random points',    restarts('random'),       20_000,  2, [sklearn]],
    ['10 restarts, random partition', restarts('partition'),    20_000,  2, []],
    ['10 restarts, farthest first',   restarts('farthest'),     20_000,  2, []],
    ['10 restarts, from a hierarchy', restarts('hierarchical'), 20_000,  2, []],
    ['Elbow to k = 10',       { call: 'elbow', k: 10, restarts: 5 }, 20_000,  2, [sklearn]],
    ['Silhouette',            silhouette('euclidean'),          10_000,  2, [sklearn]],
    ['Silhouette',            silhouette('euclidean'),           5_000, 64, [sklearn]],
    ['Silhouette, Manhattan', silhouette('manhattan'),           5_000, 16, [sklearn]],
    ['k-medoids',             { call: 'kmedoids', k: 16 },       5_000,  2, ['kmedoids']],
    ['k-medoids',             { call: 'kmedoids', k: 16 },       5_000, 16, ['kmedoids']],
    ['Mixture, 20 rounds',    mixture,                          20_000,  2, [sklearn]],
    ['Mixture, 20 rounds',    mixture,                          10_000, 16, [sklearn]],
    ['PCA',                   { call: 'pca' },                 100_000, 16, [sklearn]],
    ['PCA',                   { call: 'pca' },                  50_000, 64, [sklearn]],
    ['k-distances',           { call: 'kDistances', k: 10 },   100_000,  2, ['SciPy', rDbscan]],
    ['Cut a tree',            { call: 'cut', k: 16 },          100_000,  2, ['SciPy']],
    ['Dendrogram layout',     { call: 'dendrogram' },          100_000,  2, ['SciPy']],
    ['Write Newick',          { call: 'newick' },              100_000,  2, []],
    ['Read a CSV',            { call: 'readTable' },           200_000,  2, ['NumPy']],
    ['Ridge readout',         readout('ridge'),                  5_000, 136, [sklearn]],
    ['Softmax readout',       readout('softmax'),                5_000, 136, []],
    ['Perceptron pool',       readout('pDelta'),                 5_000, 136, []],
    ['An exercise of every kind and level', { call: 'exercises' },     0,  1, []],
  ],
};

/** Where no ratio is asked for, Shoal must not lose. */
export const workloads = Object.entries(tables).flatMap(([table, rows]) =>
  rows.map(([title, settings, count, dims, peers, { shape = 'blobs', target = 1 } = {}]) => ({
    name: [title, count && `${count.toLocaleString('en')} x ${dims}`, shape !== 'blobs' && shape]
      .filter(Boolean)
      .join(', '),
    table,
    settings: { ...settings, dims },
    peers,
    target,
    points: () => shapes[shape](count, dims),
  })),
);

import type { Data, Metric } from './data.ts';

export interface DbscanOptions {
  /** Neighbours are at most eps × (1 + 1e-9) apart. */
  eps: number;
  /** A core point has at least this many neighbours, itself included. */
  minPts: number;
  metric?: Metric;
}

export interface DbscanResult {
  /** Clusters are numbered in row order of their first core point. Noise is -1. */
  labels: Int32Array;
  /** 1 for each core point. */
  core: Uint8Array;
}

export interface DbscanTrace extends DbscanResult {
  /** The row that each step examines. Noise that a cluster claims later appears twice. */
  examined: Int32Array;
  /** After step s, the queue is `examined.subarray(s + 1, queueEnd[s])`. */
  queueEnd: Int32Array;
  /** The steps in which each cluster grows, `end` excluded. Every other step marks a row as noise for now. */
  clusters: { begin: number; end: number }[];
  /** Border points within eps of core points of several clusters. The first of those claimed the point. */
  sharedBorders: { row: number; clusters: Int32Array }[];
}

export interface DbscanApi {
  dbscan(data: Data, options: DbscanOptions): DbscanResult;
  /** The same run, with the order in which it reached the points. */
  dbscanTrace(data: Data, options: DbscanOptions): DbscanTrace;
  /**
   * Each point's distance to its k-th nearest, counting itself as the first, in rising order. With minPts = k, the core
   * points are those whose distance is within eps. Empty if there are fewer than k points.
   */
  kDistances(data: Data, options: { k: number; metric?: Metric }): { distances: Float64Array; rows: Int32Array };
}

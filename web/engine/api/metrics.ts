import type { Coordinates, Data, Metric } from './data.ts';

/** One entry for each row scored. A noise row has NaN, and -1 as its neighbour. */
export interface Silhouette {
  /** The mean of `values`, without noise. */
  mean: number;
  /** (b - a) / max(a, b). A row alone in its cluster scores 0. */
  values: Float64Array;
  /** a: the mean distance to the other rows of its own cluster. */
  within: Float64Array;
  /** b: the mean distance to the rows of the nearest other cluster. */
  between: Float64Array;
  /** That nearest other cluster. */
  neighbour: Int32Array;
}

export interface ClusterProfile {
  size: number;
  /** Empty for a cluster with no rows. `sd` divides by n. */
  columns: { mean: number; sd: number; min: number; max: number }[];
}

export interface PrincipalComponents {
  /** The data along the components, row after row. */
  points: Float64Array;
  dims: number;
  mean: Float64Array;
  /** One unit vector after another. The greatest entry of each is positive. */
  components: Float64Array;
  /** Along each component, dividing by n. */
  variances: Float64Array;
  /** Each variance as a share of the total. */
  shares: Float64Array;
}

/** Distances looked at; for the priority queue, comparisons. */
export interface TextbookCosts {
  kmeansRound: number;
  dbscanByScanning: number;
  singleLinkageByRescanning: number;
  singleLinkageByPriorityQueue: number;
  singleLinkageBySpanningTree: number;
  dianaWithEvenSplits: number;
}

/** Labels number clusters from 0, and are -1 for noise. */
export interface MetricsApi {
  /** Needs two clusters. Noise is left out. `rows` scores only those rows, each against all the data. */
  silhouette(
    data: Data,
    labels: ArrayLike<number>,
    options?: { metric?: Metric; rows?: ArrayLike<number> },
  ): Silhouette;

  /** How many rows have each pair of labels, row after row. Noise is one more group. */
  contingency(
    first: ArrayLike<number>,
    second: ArrayLike<number>,
  ): { rowLabels: Int32Array; columnLabels: Int32Array; counts: Int32Array };

  /** 1 for the same grouping, about 0 for chance. Noise is one more group, as in scikit-learn. */
  adjustedRandIndex(first: ArrayLike<number>, second: ArrayLike<number>): number;

  /** For each cluster of `labels`, its partner in `reference` under the best one-to-one overlap, or a new number. */
  matchClusters(labels: ArrayLike<number>, reference: ArrayLike<number>): Int32Array;

  /** One profile for each cluster. Noise is left out. */
  profiles(data: Coordinates, labels: ArrayLike<number>): ClusterProfile[];

  /** (value - mean) / scale. The scale is the SD, dividing by n; a constant column has scale 1 and becomes 0. */
  standardise(data: Coordinates): { points: Float64Array; dims: number; means: Float64Array; scales: Float64Array };

  /** The first two components, unless told how many. There are never more than there are columns. */
  pca(data: Coordinates, options?: { components?: number }): PrincipalComponents;

  /** A flat map of a distance table. `stress` is the relative error of the map's distances: 0 if it is exact. */
  classicalScaling(data: { distances: number[][] }): { points: Float64Array; dims: 2; stress: number };

  /** What the textbook procedures cost on n points. `k`, for k-means, is 2 unless given. */
  textbookCosts(options: { n: number; k?: number }): TextbookCosts;
}

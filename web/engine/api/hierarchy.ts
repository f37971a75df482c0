import type { Data, Metric } from './data.ts';

/** Centroid and Ward linkage need coordinates and Euclidean distance. */
export type Linkage = 'single' | 'complete' | 'average' | 'centroid' | 'ward';

/** Nodes 0 to n - 1 are the rows, and merge i makes node n + i. */
export interface Tree {
  /** SciPy's linkage matrix, row after row: left, right, height, size. */
  merges: Float64Array;
  /** Single linkage only: the spanning-tree edge of each merge, as a row under left and a row under right. */
  edges?: Int32Array;
}

export interface AgnesOptions {
  linkage: Linkage;
  metric?: Metric;
  /** Pairs of nodes to merge first, closest or not. */
  firstMerges?: number[][];
  /** Clusters to build first, each by AGNES on its own rows. A row labelled -1 starts alone. */
  labels?: ArrayLike<number>;
}

/** The leaves stand at 0, 1, 2 and so on. `positions`, `begins` and `ends` have an entry for every node. */
export interface Dendrogram {
  /** The rows from left to right. */
  leafOrder: Int32Array;
  positions: Float64Array;
  /** A node's rows are `leafOrder.subarray(begins[node], ends[node])`. */
  begins: Int32Array;
  ends: Int32Array;
  /** The merges that lie lower than one of their children. */
  inversions: Int32Array;
}

/** The distance between two clusters under each linkage, and what decides it. */
export interface ClusterComparison {
  single: number;
  complete: number;
  average: number;
  nearest: [number, number];
  farthest: [number, number];
  pairCount: number;
  sum: number;
  /** Only for coordinates under Euclidean distance. An error is the sum of squared distances to the mean. */
  means?: {
    centroid: number;
    ward: number;
    meanA: Float64Array;
    meanB: Float64Array;
    meanMerged: Float64Array;
    errorA: number;
    errorB: number;
    errorMerged: number;
  };
}

/** Two nodes and their linkage distance. */
export interface ClusterPair {
  a: number;
  b: number;
  distance: number;
}

/** The Lance-Williams formula: result = alphaA fromA + alphaB fromB + beta between + gamma |fromA - fromB|. */
export interface DistanceUpdate {
  /** The node whose distance to the merged cluster this is. */
  other: number;
  fromA: number;
  fromB: number;
  between: number;
  alphaA: number;
  alphaB: number;
  beta: number;
  gamma: number;
  /** The formula holds for the squares of the four distances. */
  squared: boolean;
  result: number;
}

export interface MergeExplanation {
  merge: ClusterPair;
  /** Up to 1,000 other pairs within a relative 1e-9 of the merge. */
  ties: ClusterPair[];
  tieCount: number;
  /** The closest pair that is neither the merge nor tied with it. */
  runnerUp?: ClusterPair;
  /** With at most 100 clusters: their distances before the merge, row after row, and the entries that it changes. */
  table?: { nodes: Int32Array; distances: Float64Array; updates: DistanceUpdate[] };
}

/** A row's average distances. The row with the highest `toRest - toSplinter` leaves, if that is above 0. */
export interface SplinterCandidate {
  row: number;
  toRest: number;
  toSplinter: number;
}

export interface SplinterRound {
  best: SplinterCandidate;
  runnerUp: SplinterCandidate;
  /** Every row that has not left. Empty for a cluster of more than 64 rows. */
  candidates: SplinterCandidate[];
}

export interface SplitExplanation {
  /** In each of these rounds `best` leaves. */
  moves: SplinterRound[];
  /** The round in which `best` stays. There is none if only one row is left. */
  stop?: SplinterRound;
  splinterNode: number;
  restNode: number;
  farthest: [number, number];
  diameter: number;
}

export interface HierarchyApi {
  /** Merges the two closest clusters until one is left. */
  agnes(data: Data, options: AgnesOptions): Tree;
  /** Splits the widest cluster until every row is alone. The last row of `merges` is the first split. */
  diana(data: Data, options?: { metric?: Metric }): Tree;
  /** Each row's cluster, numbered from 0 by first row. */
  cut(tree: Tree, options: { k: number } | { height: number }): Int32Array;
  /** The rows under a node, in order. */
  members(tree: Tree, node: number): Int32Array;
  dendrogram(tree: Tree): Dendrogram;
  /** Without names, the leaves are numbered from 1. */
  newick(tree: Tree, options?: { names?: string[] }): string;
  /** `a` and `b` are the rows of two clusters. */
  compareClusters(
    data: Data,
    options: { a: ArrayLike<number>; b: ArrayLike<number>; metric?: Metric },
  ): ClusterComparison;
  /** The merge that follows `step` merges. */
  explainMerge(data: Data, tree: Tree, options: { step: number; linkage: Linkage; metric?: Metric }): MergeExplanation;
  /** The split of DIANA that follows `step` splits. */
  explainSplit(data: Data, tree: Tree, options: { step: number; metric?: Metric }): SplitExplanation;
  /** The most rows that a method takes. Leave out `dims` for a distance table. */
  hierarchyLimit(options: { method: Linkage | 'diana'; dims?: number; metric?: Metric }): number;
}

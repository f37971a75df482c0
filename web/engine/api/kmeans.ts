import type { Coordinates, Data, Metric } from './data.ts';

export type Init = 'kmeans++' | 'random' | 'partition' | 'farthest' | 'hierarchical';

export interface SeedingOptions {
  /** Default 'kmeans++'. */
  init?: Init;
  /** A whole number from 0 to 2^32 - 1. Default 1. */
  seed?: number;
}

export interface StartOptions extends SeedingOptions {
  k: number;
  /** k starting centres, in place of the seeding. */
  centres?: Coordinates;
  /** A starting cluster from 0 to k - 1 for each row, in place of the seeding. */
  labels?: number[] | Int32Array;
}

export interface KmeansOptions extends StartOptions {
  /** Runs with the seeds `seed`, `seed + 1` and so on. Default 1, or 10 in `kmeansRestarts`. */
  restarts?: number;
  /** Default 10,000. */
  maxRounds?: number;
}

export interface KmeansResult {
  labels: Int32Array;
  /** Row after row. An empty cluster keeps its centre. */
  centres: Float64Array;
  /** The sum of squared distances from the points to their centres. */
  sse: number;
  /** Includes the last round, which changes nothing. */
  rounds: number;
  converged: boolean;
}

/** The picked rows in order; or a partition's group for every row; or a sample's rows and their groups. */
export interface Seeds {
  rows: Int32Array;
  groups: Int32Array;
}

export interface KmeansRound {
  /** Points that changed cluster. */
  changed: number;
  sizes: Int32Array;
  sseAfterAssign: number;
  /** After the move. */
  centres: Float64Array;
  sseAfterMove: number;
}

export interface KmeansTrace extends KmeansResult {
  seeds: Seeds;
  startCentres: Float64Array;
  history: KmeansRound[];
}

export interface KmeansRestart extends Omit<KmeansResult, 'labels'> {
  /** Replays this run. */
  seed: number;
  /** Restarts that ended in the same partition share this number. The best partition is 0. */
  optimum: number;
}

export interface ElbowOptions extends SeedingOptions {
  /** Default 10. The curve stops early at the number of distinct points. */
  maxK?: number;
  /** For each k. Default 5. */
  restarts?: number;
}

export interface ElbowPoint {
  k: number;
  seed: number;
  sse: number;
  /** From a point to its centre. */
  meanDistance: number;
  centres: Float64Array;
}

export interface KmedoidsOptions extends SeedingOptions {
  k: number;
  metric?: Metric;
  /** k different rows, in place of the seeding. */
  medoids?: number[] | Int32Array;
  maxRounds?: number;
}

export interface KmedoidsRound {
  changed: number;
  sizes: Int32Array;
  costAfterAssign: number;
  /** After the move. */
  medoids: Int32Array;
  costAfterMove: number;
}

export interface KmedoidsTrace {
  labels: Int32Array;
  /** The row at the centre of each cluster. */
  medoids: Int32Array;
  /** The sum of distances, not squared, from the points to their medoids. */
  cost: number;
  rounds: number;
  converged: boolean;
  seeds: Seeds;
  startMedoids: Int32Array;
  history: KmedoidsRound[];
}

export interface MixtureOptions extends StartOptions {
  /** Default 200. */
  maxIterations?: number;
  /** It stops when the log-likelihood changes by less than this for each point. Default 1e-4. */
  tolerance?: number;
}

export interface Mixture {
  /** Each covariance is dims × dims, row after row. */
  components: { weight: number; mean: Float64Array; covariance: Float64Array }[];
  /** Of all the points together. */
  logLikelihood: number;
}

export interface MixtureTrace extends Mixture {
  labels: Int32Array;
  /** k numbers for each point, which add up to 1. */
  responsibilities: Float64Array;
  /** Added to the diagonal of every covariance. */
  ridge: number;
  iterations: number;
  converged: boolean;
  /** The start, then the mixture after each iteration. */
  history: Mixture[];
}

export interface KmeansApi {
  /** Lloyd's algorithm, until no label changes. Of several restarts, the one with the lowest error. */
  kmeans(data: Coordinates, options: KmeansOptions): KmeansResult;
  /** The same run, round by round. */
  kmeansTrace(data: Coordinates, options: KmeansOptions): KmeansTrace;
  /** Every restart, lowest error first. */
  kmeansRestarts(data: Coordinates, options: KmeansOptions): KmeansRestart[];
  /** The nearest centre of each point; a tie goes to the lowest index. */
  nearestCentres(data: Coordinates, centres: Coordinates): Int32Array;
  /** The best run for each k from 1. */
  elbow(data: Coordinates, options?: ElbowOptions): ElbowPoint[];
  /** Alternates between assigning points and choosing each cluster's most central member. At most 50,000 points. */
  kmedoids(data: Data, options: KmedoidsOptions): KmedoidsTrace;
  /** Full-covariance Gaussians fitted by EM, from the centres where k-means would start. */
  gaussianMixture(data: Coordinates, options: MixtureOptions): MixtureTrace;
}

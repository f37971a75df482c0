export type Pattern =
  | 'blobs'
  | 'moons'
  | 'rings'
  | 'spirals'
  | 'bridge'
  | 'unevenSizes'
  | 'unevenDensities'
  | 'stretched'
  | 'uniform'
  | 'outliers';

export interface GeneratorsApi {
  /**
   * The page's generated sets: by default 150 points, spread 1, seed 1.
   * `classes` is the group that each point was drawn from, or -1 for none.
   */
  generate(
    pattern: Pattern,
    options?: { count?: number; spread?: number; seed?: number },
  ): { points: Float64Array; dims: 2; classes: Int32Array };
}

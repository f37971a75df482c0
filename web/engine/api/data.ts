/** Rows of coordinates, or the same numbers row after row in one array. */
export type Coordinates = number[][] | { points: Float64Array; dims: number };

/** Coordinates, or a square table of distances. */
export type Data = Coordinates | { distances: number[][] };

export type Metric = 'euclidean' | 'manhattan' | 'cosine';

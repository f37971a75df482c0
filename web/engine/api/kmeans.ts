export interface KmeansApi {
  kmeans?: never;
}

export interface MetricsApi {
  metrics?: never;
}

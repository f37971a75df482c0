export interface DbscanApi {
  dbscan?: never;
}

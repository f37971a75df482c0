export interface TablesApi {
  tables?: never;
}

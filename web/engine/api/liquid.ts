export interface LiquidApi {
  liquid?: never;
}

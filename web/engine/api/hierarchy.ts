export interface HierarchyApi {
  hierarchy?: never;
}

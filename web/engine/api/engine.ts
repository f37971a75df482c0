import type { DbscanApi } from './dbscan.ts';
import type { ExercisesApi } from './exercises.ts';
import type { GeneratorsApi } from './generators.ts';
import type { HierarchyApi } from './hierarchy.ts';
import type { KmeansApi } from './kmeans.ts';
import type { LiquidApi } from './liquid.ts';
import type { MetricsApi } from './metrics.ts';
import type { TablesApi } from './tables.ts';

export type * from './data.ts';
export type * from './dbscan.ts';
export type * from './exercises.ts';
export type * from './generators.ts';
export type * from './hierarchy.ts';
export type * from './kmeans.ts';
export type * from './liquid.ts';
export type * from './metrics.ts';
export type * from './tables.ts';

export type Engine = KmeansApi &
  HierarchyApi &
  DbscanApi &
  MetricsApi &
  LiquidApi &
  TablesApi &
  GeneratorsApi &
  ExercisesApi;

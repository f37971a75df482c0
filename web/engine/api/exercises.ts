import type { Metric } from './data.ts';

/** A concrete problem, as the page also stores it. docs/content.md says which fields each kind reads. */
export interface Exercise {
  type?: 'exercise';
  version?: number;
  kind: string;
  /** In a whole run, the kind of this step, unless it is that of the first. */
  step?: string;
  /** Row-major, with `dims` columns, by default 2. */
  points?: number[];
  dims?: number;
  /** The part of a table below its diagonal, row by row. */
  distances?: number[];
  /** Left, right and height for each merge, numbered as in SciPy. */
  tree?: number[];
  names?: string[];
  metric?: Metric;
  linkage?: 'single' | 'complete' | 'average' | 'centroid' | 'ward';
  labels?: number[];
  centres?: number[];
  chosen?: number[];
  eps?: number;
  minPts?: number;
  k?: number;
  spikes?: number[];
  weight?: number;
  background?: number;
  timeStep?: number;
  numbers?: number[];
  subject?: number[];
  asked?: number[];
  tolerance?: number;
}

export interface ExerciseForm {
  /**
   * What an answer holds. For each slot: a number, an option's number, 1 if it is picked and 0 if not, or its
   * coordinates. For `level`, one height.
   */
  style: 'numbers' | 'labels' | 'picks' | 'places' | 'level';
  /** The row, cluster or part that each slot stands for. -1 is "nobody". */
  slots: Int32Array;
  /** For `labels`, how many there are to choose from. */
  options: number;
  /** For `picks`, exactly how many, or 0 for any number. */
  picks: number;
  /** How far a number or a coordinate may be off. */
  tolerance: number;
}

export interface ExerciseMarks {
  /** From 0 to 1. */
  credit: number;
  /** 1 for each slot that is not wrong. */
  right: Uint8Array;
  /** The known wrong method that gives this answer, such as `single` or `withoutItself`. */
  mistake?: string;
  /** The right answer that is closest to the one given. */
  solution: number[];
  /** In a whole run, the step that follows from `solution`. */
  next?: Exercise;
}

export interface ExercisesApi {
  exerciseKinds(): { key: string; wholeRun: boolean }[];
  /** `level` is 1, 2 or 3. Both options are 1 by default. */
  generateExercise(kind: string, options?: { level?: number; seed?: number }): Exercise;
  exerciseForm(exercise: Exercise): ExerciseForm;
  /** A value that is not given is `null`. An empty answer earns nothing, and still gets the solution. */
  markExercise(exercise: Exercise, answer: ArrayLike<number | null>): ExerciseMarks;
  /** The different wrong answers that known wrong methods give, the likeliest first. */
  exerciseMistakes(exercise: Exercise): { mistake: string; answer: number[] }[];
}

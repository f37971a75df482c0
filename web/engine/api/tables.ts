/** How to cut a file into cells. Whatever is left out is detected. */
export interface CellOptions {
  /** One character. A space stands for any run of spaces and tabs. */
  separator?: string;
  /** Any label that `TextDecoder` knows, such as `windows-1253`. */
  encoding?: string;
  /** The name of a workbook's sheet. The default is the one with the most numbers. */
  sheet?: string;
}

/** A field that does not apply to the format is empty. */
export interface DetectedFormat {
  format: 'text' | 'arff' | 'xlsx';
  separator: string;
  encoding: string;
  sheet: string;
  sheets: string[];
}

export type ColumnRole = 'feature' | 'name' | 'class' | 'ignored';

export interface TableOptions extends CellOptions {
  /** The row that names the columns, from 1; or 0 for none. */
  header?: number;
  /** Decides numbers that can be read both ways, such as 1,234. */
  decimalMark?: '.' | ',';
  kind?: 'points' | 'distances';
  /** By column name. A column with no heading is named `Column 1`, `Column 2` and so on. */
  roles?: Record<string, ColumnRole>;
}

/** Rows are numbered from 1 as a spreadsheet shows them, counting title, header and blank rows. */
export interface PointTable {
  /** The name of each feature. */
  columns: string[];
  points: Float64Array;
  dims: number;
  rowNames?: string[];
  /** Each point's known class, as a position in `classNames`. */
  classes?: Int32Array;
  classNames?: string[];
  /** The row that each point came from. */
  sourceRows: Int32Array;
  /** Rows of data that lack a number in some feature. */
  droppedRows: number[];
  /** Sentences on the rows and columns that were left out, and on what was settled by convention. */
  notes: string[];
}

export interface DistanceTable {
  distances: number[][];
  rowNames?: string[];
  notes: string[];
}

export interface TablesApi {
  /**
   * Reads a CSV, TSV, space-separated, ARFF or xlsx file as the page would. The result can be passed on as `Data`.
   * Where a file can be read in two ways, it rejects with a message that names the option that settles it.
   */
  readTable(bytes: Uint8Array, options?: TableOptions): Promise<PointTable | DistanceTable>;

  /** The value of what the page's number fields accept, such as `sqrt(10)`, `1/3` or `2,5`. */
  evaluate(expression: string): number;
}

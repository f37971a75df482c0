#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/distance.hpp"
#include "engine/core/progress.hpp"

/// What the cells of a file mean. Rows are numbered from 1 as a spreadsheet shows them, title and blank rows included.
/// Columns are positions in `TableUnderstanding::columns`.
namespace shoal {

inline constexpr char cellSeparator = '\x1f';
inline constexpr char rowTerminator = '\x1e';

inline constexpr int mostTableRows = 2'000'000;
inline constexpr int mostTableColumns = 4096;
inline constexpr int mostTableCells = 20'000'000;
inline constexpr int mostFeatures = 2048;

/// A file cut into cells by web/tables/read-cells.ts.
struct TableCells {
  /// UTF-8, with `cellSeparator` between cells and `rowTerminator` after each row.
  std::string text;
  /// What separated the cells in the file, if anything. Commas suggest decimal points; semicolons, decimal commas.
  std::string separator;
  /// The columns that the file itself declares to hold categories, as ARFF does.
  std::vector<int> categoryColumns;
};

/// For text that is still lines in which nothing is quoted, and whose separator is one byte.
void cutLinesIntoCells(TableCells& cells);

enum class ColumnRole { feature, rowName, knownClass, ignored };
enum class DecimalMark { point, comma };
enum class TableKind { points, distances };

struct RoleChoice {
  int column = 0;
  ColumnRole role = ColumnRole::feature;

  bool operator==(const RoleChoice&) const = default;
};

/// What the user has decided. The rest is worked out from the cells.
struct TableOverrides {
  /// 0 for no header.
  std::optional<int> headerRow;
  /// It decides only numbers that can be read both ways, such as 1,234.
  std::optional<DecimalMark> decimalMark;
  std::optional<TableKind> kind;
  /// A later choice wins. One column at most names the rows, and one holds the classes.
  std::vector<RoleChoice> roles;

  bool operator==(const TableOverrides&) const = default;
};

struct TableColumn {
  /// Unique, and never empty.
  std::string name;
  ColumnRole role = ColumnRole::ignored;
  /// Why it has this role, as a sentence.
  std::string reason;
  /// Whether it holds any numbers, and so could be a feature.
  bool hasNumbers = false;
};

struct LeftOutRow {
  int row = 0;
  std::string reason;
};

enum class RowUse { header, data, dropped, skipped };

struct PreviewRow {
  int row = 0;
  RowUse use = RowUse::data;
  /// One for each column, cut short if long.
  std::vector<std::string> cells;
};

/// Named after the override that settles it.
enum class QuestionTopic { header, decimalMark, kind };

/// Something that can be read in two ways. The table holds the likelier reading until an override settles it.
struct TableQuestion {
  QuestionTopic topic = QuestionTopic::header;
  std::string text;
  /// The row that might be a header.
  int row = 0;
};

inline constexpr int mostRowsListed = 50;

struct TableUnderstanding {
  TableKind kind = TableKind::points;
  /// 0 if there is no header.
  int headerRow = 0;
  /// The header has no cell above the row names, as R writes it.
  bool headerIsShort = false;
  DecimalMark decimalMark = DecimalMark::point;
  std::vector<TableColumn> columns;
  /// The first `mostRowsListed` rows that are not blank.
  std::vector<PreviewRow> preview;
  /// The first `mostRowsListed` rows that are not data: titles, units, notes and totals.
  std::vector<LeftOutRow> skipped;
  /// The first `mostRowsListed` of `LoadedTable::droppedRows`.
  std::vector<LeftOutRow> dropped;
  /// Sentences on what was settled by convention.
  std::vector<std::string> notes;
  std::vector<TableQuestion> questions;
  /// Why there is nothing to load; empty if there is something.
  std::string problem;
};

struct LoadedTable {
  /// Empty for a distance table.
  Points points;
  std::optional<DistanceTable> distances;
  /// The name of each feature.
  std::vector<std::string> columnNames;
  /// One for each point, or none.
  std::vector<std::string> rowNames;
  /// Each point's position in `classNames`, or none.
  Labels classes;
  std::vector<std::string> classNames;
  /// The row that each point came from; 0 for the object that a triangle of distances gives no row.
  std::vector<int> sourceRows;
  /// Rows of data that lack a number in some feature.
  std::vector<int> droppedRows;
};

struct TableReading {
  TableUnderstanding understanding;
  LoadedTable table;
};

/// Refuses only cells that are past the limits. Whatever an override might mend is a `problem` or a question instead,
/// so that there is still a preview to mend it in.
TableReading interpret(const TableCells& cells, const TableOverrides& overrides = {}, const Progress& progress = {});

}  // namespace shoal

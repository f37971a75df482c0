#include <algorithm>
#include <array>

#include "engine/core/error.hpp"
#include "engine/data/expression.hpp"
#include "engine/data/table.hpp"
#include "web/bindings/expose.hpp"
#include "web/bindings/values.hpp"

namespace shoal::js {
namespace {

TableOverrides toOverrides(const Options& options) {
  TableOverrides overrides;
  if (options.has("header")) overrides.headerRow = options.get("header", toInteger);
  if (options.has("decimalMark")) {
    overrides.decimalMark = static_cast<DecimalMark>(toChoice(options["decimalMark"], "decimalMark", {".", ","}));
  }
  if (options.has("kind"))
    overrides.kind = static_cast<TableKind>(toChoice(options["kind"], "kind", {"points", "distances"}));
  return overrides;
}

std::vector<RoleChoice> toRoleChoices(const val& roles, const std::vector<TableColumn>& columns) {
  std::vector<RoleChoice> choices;
  for (const auto& name : emscripten::vecFromJSArray<std::string>(val::global("Object").call<val>("keys", roles))) {
    const auto column = std::ranges::find(columns, name, &TableColumn::name);
    if (column == columns.end()) refuse("The table has no column named \"{}\".", name);
    const int role = toChoice(roles[name], "A role", {"feature", "name", "class", "ignored"});
    choices.push_back({static_cast<int>(column - columns.begin()), static_cast<ColumnRole>(role)});
  }
  return choices;
}

void requireSettled(const TableUnderstanding& understanding) {
  constexpr std::array<std::string_view, 3> settledBy{"header to the row's number, or to 0 for none",
                                                      "decimalMark to '.' or ','", "kind to 'points' or 'distances'"};
  const std::string_view problem = understanding.problem;
  if (!understanding.questions.empty()) {
    const auto& [topic, text, row] = understanding.questions.front();
    refuse("{}{}{} Set the option {}.", problem, problem.empty() ? "" : " ", text, settledBy[static_cast<int>(topic)]);
  }
  if (problem.empty()) return;
  refuse("{}{}", problem,
         understanding.kind == TableKind::distances ? " If these are points, set the option kind to 'points'." : "");
}

std::vector<std::string> notesOn(const TableUnderstanding& understanding) {
  std::vector<std::string> notes = understanding.notes;
  for (const TableColumn& column : understanding.columns) {
    if (column.role != ColumnRole::feature && column.hasNumbers) {
      notes.push_back(fmt::format("\"{}\" is not clustered. {}", column.name, column.reason));
    }
  }
  for (const auto* rows : {&understanding.skipped, &understanding.dropped}) {
    for (const auto& [row, reason] : *rows) notes.push_back(fmt::format("Row {} is left out. {}", row, reason));
  }
  return notes;
}

val toRows(const DistanceTable& table) {
  val rows = val::array();
  for (int row = 0; row < table.count; ++row) {
    const val view(
        emscripten::typed_memory_view(table.count, &table.values[static_cast<std::size_t>(row) * table.count]));
    rows.call<void>("push", val::global("Array").call<val>("from", view));
  }
  return rows;
}

/// The second half of `readTable`: web/engine/index.ts has already cut the file into cells.
val readTableCells(const val& cut, const val& settings) {
  const Options options(settings, {"separator", "encoding", "sheet", "header", "decimalMark", "kind", "roles"});
  TableCells cells{std::string(cut["text"]["length"].as<std::size_t>(), '\0'), toText(cut["separator"], "separator"),
                   toIntegers(cut["categoryColumns"], "categoryColumns")};
  val(emscripten::typed_memory_view(cells.text.size(), cells.text.data())).call<void>("set", cut["text"]);
  if (cut["isUncut"].isTrue()) cutLinesIntoCells(cells);
  TableOverrides overrides = toOverrides(options);
  if (options.has("roles"))
    overrides.roles = toRoleChoices(options["roles"], interpret(cells, overrides).understanding.columns);
  const auto [understanding, table] = interpret(cells, overrides);
  requireSettled(understanding);

  val result = table.distances ? object({{"distances", toRows(*table.distances)}})
                               : object({{"columns", val::array(table.columnNames)},
                                         {"points", typedArray(table.points.values)},
                                         {"dims", val(table.points.dims)},
                                         {"sourceRows", typedArray(table.sourceRows)},
                                         {"droppedRows", val::array(table.droppedRows)}});
  if (!table.rowNames.empty()) result.set("rowNames", val::array(table.rowNames));
  if (!table.classes.empty()) {
    result.set("classes", typedArray(table.classes));
    result.set("classNames", val::array(table.classNames));
  }
  result.set("notes", cut["notes"].call<val>("concat", val::array(notesOn(understanding))));
  return result;
}

val evaluateExpression(const val& expression) { return val(evaluate(toText(expression, "expression"))); }

}  // namespace

EMSCRIPTEN_BINDINGS(tables) {
  expose<readTableCells>("readTable");
  expose<evaluateExpression>("evaluate");
}

}  // namespace shoal::js

#include "app/screens/files/table_preview.hpp"

#include <fmt/format.h>

#include "app/narration/text.hpp"
#include "app/screens/files/own_data.hpp"
#include "app/ui/dialog.hpp"
#include "app/ui/status.hpp"
#include "app/ui/table.hpp"

namespace shoal {
namespace {

constexpr int mostPreviewRows = 8;
constexpr double previewRowHeight = 23;

/// A menu's values, each with its label.
template <class Value>
using Menu = std::vector<std::pair<Value, std::string>>;

const Menu<std::string> separatorMenu{{",", "Comma"}, {";", "Semicolon"}, {"\t", "Tab"}, {" ", "Spaces"}, {"|", "Bar"}};
const Menu<std::string> encodingMenu{{"utf-8", "UTF-8"},
                                     {"utf-16le", "UTF-16"},
                                     {"utf-16be", "UTF-16, big-endian"},
                                     {"windows-1252", "Western"},
                                     {"macintosh", "Western (old Mac)"},
                                     {"windows-1250", "Central European"},
                                     {"windows-1257", "Baltic"},
                                     {"windows-1251", "Cyrillic"},
                                     {"koi8-r", "Cyrillic (KOI8)"},
                                     {"windows-1253", "Greek"},
                                     {"windows-1254", "Turkish"},
                                     {"shift_jis", "Japanese"},
                                     {"gb18030", "Chinese"},
                                     {"euc-kr", "Korean"}};

/// Menus with headings, side by side in as many rows as they need.
struct MenuRow {
  ui::Ui& ui;
  Rect& column;
  int across = std::clamp(static_cast<int>(column.width / 150), 2, 5);
  int count = 0;
  Rect row;

  /// A present value that the menu lacks is added to it, as `otherLabel`.
  template <class Value>
  std::optional<Value> add(const std::string& name, Menu<Value> menu, const Value& present,
                           const std::string& otherLabel = {}) {
    if (count % across == 0) row = column.cutTop(20 + ui.controlSize(ui::compactControl), 10);
    Rect rect = row.column(count++ % across, across, 8);
    if (!std::ranges::contains(menu | std::views::keys, present)) menu.emplace_back(present, otherLabel);
    std::vector<std::string> labels;
    int chosen = 0;
    for (const auto& [value, label] : menu) {
      if (value == present) chosen = static_cast<int>(labels.size());
      labels.push_back(label);
    }
    ui::heading(ui, rect.cutTop(18, 2), name);
    const auto choice = ui::dropdown(ui, rect, name, labels, chosen);
    return choice ? std::optional(menu[*choice].first) : std::nullopt;
  }
};

Grid understoodDistances(const LoadedTable& table, const Palette& palette) {
  const int shown = std::min(table.distances->size(), 10);
  const Dataset named{.distances = DistanceTable{.count = table.distances->size()}, .rowNames = table.rowNames};
  Grid grid{"Distances", shown + 1, {{}}};
  for (int column = 0; column < shown; ++column) grid.cells.push_back({text::literal(named.nameOf(column))});
  for (int row = 0; row < shown; ++row) {
    grid.cells.push_back(grid.cells[row + 1]);
    for (int column = 0; column < shown; ++column) {
      grid.cells.push_back(
          {text::number((*table.distances)[row, column], 6), {}, column < row ? palette.well : Colour{}});
    }
  }
  return grid;
}

void listRemarks(ui::Ui& ui, Rect& column, const std::string& title, const std::vector<std::string>& remarks) {
  if (remarks.empty()) return;
  ui::heading(ui, column.cutTop(20, 2), title);
  for (const std::string& remark : remarks) ui::paragraph(ui, column, remark, {13, ui.palette().ink}, 2);
  column.cutTop(8);
}

std::vector<std::string> remarksOnRows(const TableReading& reading) {
  const auto& [understanding, table] = reading;
  std::vector<std::string> remarks;
  for (const auto* rows : {&understanding.dropped, &understanding.skipped}) {
    for (const auto& [row, reason] : *rows) {
      remarks.push_back(text::strong(fmt::format("Row {}.", row)) + " " + text::literal(reason));
    }
    const auto unlisted = std::ssize(table.droppedRows) - std::ssize(*rows);
    if (rows == &understanding.dropped && unlisted > 0) {
      remarks.push_back(fmt::format("And {} like these.", text::count(unlisted, "more row")));
    }
  }
  return remarks;
}

std::vector<std::string> remarksOnColumns(const TableUnderstanding& understanding) {
  std::vector<std::string> remarks;
  for (const TableColumn& column : understanding.columns) {
    if (column.role == ColumnRole::feature || std::ssize(remarks) == mostRowsListed) continue;
    remarks.push_back(text::strong(text::literal(column.name) + ".") + " " + text::literal(column.reason));
  }
  return remarks;
}

std::string summaryOf(const LoadedTable& table) {
  if (table.distances) return fmt::format("Distances between {}", text::count(table.distances->size(), "object"));
  std::string summary =
      fmt::format("{} in {}", text::count(table.points.size(), "point"), text::count(table.points.dims, "column"));
  if (!table.droppedRows.empty())
    summary += fmt::format(", {} dropped", text::count(std::ssize(table.droppedRows), "row"));
  return summary;
}

}  // namespace

void TablePreview::showOptions(ui::Ui& ui, Rect& column) {
  MenuRow menus{ui, column};
  CellOptions wanted = import_.asked();
  std::optional<std::string> chosen;
  const auto offer = [&](const std::string& name, const Menu<std::string>& menu, std::string CellOptions::* option) {
    const std::string& present = (wanted.*option).empty() ? import_.found().*option : wanted.*option;
    if (auto choice = menus.add(name, menu, present, present.empty() ? "Detect" : present)) {
      chosen = wanted.*option = *choice;
    }
  };
  if (import_.sheets().empty()) {
    offer("Separator", separatorMenu, &CellOptions::separator);
    offer("Encoding", encodingMenu, &CellOptions::encoding);
  } else {
    Menu<std::string> sheets;
    for (const std::string& sheet : import_.sheets()) sheets.emplace_back(sheet, sheet);
    offer("Sheet", sheets, &CellOptions::sheet);
  }
  if (chosen) import_.cutWith(wanted);
  if (!import_.reading()) return;

  const TableUnderstanding& understood = import_.reading()->understanding;
  TableOverrides& overrides = import_.overrides;
  Menu<int> headers{{0, "None"}};
  for (const PreviewRow& row : understood.preview) headers.emplace_back(row.row, fmt::format("Row {}", row.row));
  if (auto row = menus.add("Header", headers, understood.headerRow, fmt::format("Row {}", understood.headerRow))) {
    overrides.headerRow = row;
  }
  if (auto mark = menus.add("Decimal mark", {{DecimalMark::point, "Point: 1.5"}, {DecimalMark::comma, "Comma: 1,5"}},
                            understood.decimalMark)) {
    overrides.decimalMark = mark;
  }
  if (auto kind =
          menus.add("Holds", {{TableKind::points, "Points"}, {TableKind::distances, "Distances"}}, understood.kind)) {
    overrides.kind = kind;
  }
}

void TablePreview::showQuestion(ui::Ui& ui, Rect& column, const TableQuestion& question, int headerRow) {
  ui::paragraph(ui, column, text::strong(text::literal(question.text)), {14, ui.palette().ink}, 6);
  Rect row = column.cutTop(ui.controlSize(), 14);
  row.width = std::min(row.width, 380.0);
  const auto answer = [&](int index, const std::string& label) {
    return ui::button(ui, row.column(index, 2, 8), {.label = label, .look = ui::Button::Look::primary});
  };
  TableOverrides& overrides = import_.overrides;
  switch (question.topic) {
    case QuestionTopic::header:
      if (answer(0, "It is a header")) overrides.headerRow = question.row;
      if (answer(1, "It is not a header")) overrides.headerRow = headerRow == question.row ? 0 : headerRow;
      break;
    case QuestionTopic::decimalMark:
      if (answer(0, "A decimal point")) overrides.decimalMark = DecimalMark::point;
      if (answer(1, "A decimal comma")) overrides.decimalMark = DecimalMark::comma;
      break;
    case QuestionTopic::kind:
      if (answer(0, "They are points")) overrides.kind = TableKind::points;
      if (answer(1, "They are distances")) overrides.kind = TableKind::distances;
      break;
  }
}

void TablePreview::showCells(ui::Ui& ui, Rect& column, const TableUnderstanding& understanding) {
  const Palette& palette = ui.palette();
  constexpr double marginWidth = 70;
  const auto total = static_cast<int>(understanding.columns.size());
  const int across = std::min(total, std::max(2, static_cast<int>((column.width - marginWidth) / 108)));
  firstColumn_ = std::clamp(firstColumn_, 0, total - across);
  const int first = firstColumn_;
  if (across < total) {
    Rect pager = column.cutTop(ui.controlSize(26), 4);
    if (ui::iconButton(ui, pager.cutLeft(ui.controlSize(30)), icon::chevronLeft, "Earlier columns", first == 0))
      firstColumn_ -= across;
    if (ui::iconButton(ui, pager.cutLeft(ui.controlSize(30), 10), icon::chevronRight, "Later columns",
                       first + across == total)) {
      firstColumn_ += across;
    }
    ui::label(ui, pager, fmt::format("Columns {} to {} of {}", first + 1, first + across, total), {13, palette.muted});
  }
  const double width = std::min(170.0, (column.width - marginWidth) / across);
  const auto cellIn = [&](const Rect& row, int index) {
    return Rect{row.x + marginWidth + index * width, row.y, width - 4, row.height};
  };

  const Rect roles = column.cutTop(ui.controlSize(30), 4);
  for (int index = 0; index < across && understanding.kind == TableKind::points; ++index) {
    const TableColumn& shown = understanding.columns[first + index];
    const auto role =
        ui::dropdown(ui, cellIn(roles, index), "Use of " + shown.name, {"Feature", "Names", "Classes", "Ignore"},
                     std::to_underlying(shown.role), text::literal(shown.reason));
    if (role) import_.overrides.roles.push_back({first + index, static_cast<ColumnRole>(*role)});
  }

  std::vector<PreviewRow> rows{{.use = RowUse::header}};
  for (const TableColumn& shown : understanding.columns) rows[0].cells.push_back(shown.name);
  for (const PreviewRow& row : understanding.preview) {
    if (row.use != RowUse::header && rows.size() <= mostPreviewRows) rows.push_back(row);
  }
  const auto count = static_cast<int>(rows.size());
  ui::Node node{.role = ui::Role::table,
                .name = "Preview",
                .rect = column.cutTop(previewRowHeight * count, 12),
                .columns = across + 1};
  for (int line = 0; line < count; ++line) {
    const PreviewRow& row = rows[line];
    const Rect strip = node.rect.row(line, count);
    const bool isHeader = row.use == RowUse::header;
    const bool leftOut = !isHeader && row.use != RowUse::data;
    node.items.push_back(isHeader ? "Row" : fmt::format("{}{}", row.row, leftOut ? " left out" : ""));
    ui.paint.textIn({strip.x, strip.y, marginWidth - 4, strip.height}, node.items.back(),
                    {12, leftOut ? palette.problem : palette.muted, isHeader});
    for (int index = 0; index < across; ++index) {
      const ColumnRole role = understanding.columns[first + index].role;
      node.items.push_back(first + index < std::ssize(row.cells) ? text::literal(row.cells[first + index]) : "");
      if (role == ColumnRole::feature && !leftOut) ui.paint.box(cellIn(strip, index), 0, palette.accentWash);
      ui.paint.textIn(cellIn(strip, index).inset(8, 0), node.items.back(),
                      {12, leftOut || role == ColumnRole::ignored ? palette.muted : palette.ink, isHeader});
    }
  }
  ui.add(std::move(node));
}

void TablePreview::showReading(ui::Ui& ui, Rect& column, const TableReading& reading) {
  const TableUnderstanding& understanding = reading.understanding;
  ui::problem(ui, column, understanding.problem);
  if (!understanding.questions.empty())
    showQuestion(ui, column, understanding.questions.front(), understanding.headerRow);
  if (reading.table.distances) {
    ui::tableIn(ui, column, understoodDistances(reading.table, ui.palette()), 26);
    column.cutTop(12);
  } else if (!understanding.columns.empty()) {
    showCells(ui, column, understanding);
  }
  std::vector<std::string> notes = import_.notes();
  notes.append_range(understanding.notes);
  std::ranges::transform(notes, notes.begin(), text::literal);
  listRemarks(ui, column, "Worth checking", notes);
  listRemarks(ui, column, "Rows left out", remarksOnRows(reading));
  // With no numbers at all, the problem says so, and every column would seem to be empty.
  if (understanding.kind == TableKind::points && std::ranges::any_of(understanding.columns, &TableColumn::hasNumbers)) {
    listRemarks(ui, column, "Columns that are not clustered", remarksOnColumns(understanding));
  }
}

bool TablePreview::showFooter(Context& context, Rect row) {
  ui::Ui& ui = context.ui;
  const TableReading* reading = import_.busy() ? nullptr : import_.reading();
  const bool readable = reading && reading->understanding.problem.empty();
  const bool ready = readable && reading->understanding.questions.empty();
  const bool load =
      ui::buttonAtRight(ui, row, {.label = "Load", .look = ui::Button::Look::primary, .disabled = !ready});
  const bool cancel = ui::buttonAtRight(ui, row, {.label = "Cancel"});
  if (import_.busy()) {
    ui::progressBar(ui, row.inset(2, 0), "Reading the table", import_.progress());
  } else if (readable) {
    Rect place = row.withHeight(row.width < 300 ? row.height : 20);
    ui::paragraph(ui, place, ready ? summaryOf(reading->table) : "Answer the question first.",
                  {row.width < 300 ? 12.0 : 14.0, ui.palette().ink});
  }
  if (!load) return !cancel;

  const auto dropped = std::ssize(reading->table.droppedRows);
  const std::string remark =
      dropped == 0 ? "" : fmt::format("{} dropped for lack of a number.", text::count(dropped, "row was", "rows were"));
  if (auto failure = failureOf([&] { openOwnData(context, import_.dataset(), remark); })) {
    context.workspace.tell({text::literal(*failure), true});
  }
  return false;
}

bool TablePreview::show(Context& context, Rect rect) {
  ui::Ui& ui = context.ui;
  import_.update();
  const Rect footer = rect.cutBottom(ui.controlSize(), 10);
  ui::label(ui, rect.cutTop(20, 8), text::literal(import_.name()), {14, ui.palette().muted});
  if (import_.busy() && !import_.reading()) ui::placeholder(ui, rect, "Reading the table…");
  // Once shown, the menus stay while the file is read again, so that they keep the focus.
  menusShown_ = menusShown_ || !import_.busy();
  if (menusShown_) {
    ui::scrollInCard(ui, "What was understood", rect, [&](Rect& column) {
      ui::problem(ui, column, import_.failure());
      showOptions(ui, column);
      if (const TableReading* reading = import_.reading()) showReading(ui, column, *reading);
    });
  }
  return showFooter(context, footer);
}

}  // namespace shoal

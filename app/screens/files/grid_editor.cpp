#include "app/screens/files/grid_editor.hpp"

#include <fmt/format.h>

#include "app/model/files/names.hpp"
#include "app/model/job.hpp"
#include "app/screens/files/own_data.hpp"
#include "app/ui/dialog.hpp"
#include "app/ui/status.hpp"
#include "engine/data/expression.hpp"

namespace shoal {

std::string GridEditor::title() const {
  return fmt::format("{} {}", edits_ ? "Edit the" : "Type", table_.holdsDistances ? "distances" : "coordinates");
}

double GridEditor::width() const {
  return table_.holdsDistances ? 900 : 180 + 120 * static_cast<double>(std::max<std::size_t>(table_.columns.size(), 3));
}

void GridEditor::showCell(ui::Ui& ui, const Rect& rect, const std::string& name, std::string& cell, bool isNumber) {
  const auto faultIn = [&] { return isNumber && !cell.empty() ? failureOf([&] { evaluate(cell); }) : std::nullopt; };
  const std::optional<std::string> fault = faultIn();
  if (const auto typed = ui::field(ui, rect, name, cell, fault.value_or(""), Align::centre)) {
    cell = asName(*typed);
    problem_ = faultIn().value_or("");
  }
  if (fault) ui.paint.box(rect, ui::rounding, {}, {ui.palette().problem, 2});
  if (!isNumber) ui.paint.box(rect, ui::rounding, ui.palette().faint.faded(0.14));
}

std::string GridEditor::nameOfCell(int row, int index) const {
  return table_.holdsDistances ? fmt::format("{} to {}", table_.rows[row].name, table_.rows[index].name)
                               : fmt::format("{} of {}", table_.columns[index], table_.rows[row].name);
}

/// For a table that is too wide for the window: each row wraps, and each cell has a caption.
void GridEditor::showRowByRow(ui::Ui& ui, Rect& column) {
  constexpr double captionHeight = 17;
  const double height = ui.controlSize(30);
  column = column.inset(3, 0);
  Rect numbers = column;
  Rect names = numbers.cutLeft(56, 8);
  const int across = std::max(1, static_cast<int>(numbers.width / 66));
  std::vector<double> tops;
  ui.group({ui::Role::group, "Numbers", {numbers.x, numbers.y, numbers.width, 0}}, [&] {
    for (int row = 0; row < std::ssize(table_.rows); ++row) {
      std::vector<std::string>& cells = table_.rows[row].cells;
      tops.push_back(numbers.y + captionHeight);
      Rect line = numbers.cutTop(captionHeight + height, 2);
      for (int index = 0; index < std::ssize(cells); ++index) {
        if (index > 0 && index % across == 0) line = numbers.cutTop(captionHeight + height, 2);
        Rect cell = line.column(index % across, across, 4);
        const std::string caption = table_.holdsDistances ? "to " + table_.rows[index].name : table_.columns[index];
        ui.paint.textIn(cell.cutTop(captionHeight), caption, {12, ui.palette().muted, false, Align::centre});
        showCell(ui, cell, nameOfCell(row, index), cells[index], true);
      }
      numbers.cutTop(8);
    }
  });
  for (int row = 0; row < std::ssize(tops); ++row) {
    showCell(ui, {names.x, tops[row], names.width, height}, fmt::format("Name of row {}", row + 1),
             table_.rows[row].name, false);
  }
  column.y = numbers.y;
  if (table_.holdsDistances) return;
  ui::heading(ui, column.cutTop(20, 4), "Names of the columns");
  for (int index = 0; index < std::ssize(table_.columns); ++index) {
    if (index % across == 0) names = column.cutTop(height, 4);
    showCell(ui, names.column(index % across, across, 4), fmt::format("Name of column {}", index + 1),
             table_.columns[index], false);
  }
}

void GridEditor::showGrid(ui::Ui& ui, Rect& column) {
  const double rowHeight = ui.controlSize(30) + 4;
  const Palette& palette = ui.palette();
  const auto rows = static_cast<int>(table_.rows.size());
  const int across = table_.holdsDistances ? rows : static_cast<int>(table_.columns.size());
  // A number such as 10.25 must be readable. On a phone that rules out the usual distance table.
  if (column.width < (table_.holdsDistances ? 400 : 0) || column.width / (across + 1) < 48)
    return showRowByRow(ui, column);
  const Rect whole = column.cutTop(rowHeight * (rows + 1) + 4).inset(3, 2);
  const double nameWidth = std::clamp(whole.width / (across + 1), 36.0, 120.0);
  const double width = std::min(120.0, (whole.width - nameWidth) / across);
  // Row -1 and column -1 hold the names.
  const auto place = [&](int row, int index) {
    return Rect{index < 0 ? whole.x : whole.x + nameWidth + index * width, whole.y + (row + 1) * rowHeight,
                (index < 0 ? nameWidth : width) - 4, rowHeight - 4};
  };

  // The numbers come first and together, so that Tab runs along them.
  ui.group({ui::Role::group, "Numbers", whole}, [&] {
    for (int row = 0; row < rows; ++row) {
      std::vector<std::string>& cells = table_.rows[row].cells;
      for (int index = 0; index < std::ssize(cells); ++index) {
        showCell(ui, place(row, index), nameOfCell(row, index), cells[index], true);
      }
    }
  });
  for (int row = 0; row < rows; ++row) {
    showCell(ui, place(row, -1), fmt::format("Name of row {}", row + 1), table_.rows[row].name, false);
  }
  for (int index = 0; index < across; ++index) {
    if (!table_.holdsDistances) {
      showCell(ui, place(-1, index), fmt::format("Name of column {}", index + 1), table_.columns[index], false);
      continue;
    }
    ui.paint.textIn(place(-1, index), table_.rows[index].name, {14, palette.ink, true, Align::centre});
    for (int row = 0; row <= index; ++row) {
      ui.paint.textIn(place(row, index), row == index ? "0" : table_.rows[index].cells[row],
                      {13, palette.muted, false, Align::centre});
    }
  }
}

void GridEditor::load(Context& context) const {
  Dataset typed = table_.dataset();
  const Dataset& present = *context.document.data;
  if (edits_ && typed.points.dims == present.points.dims) {
    context.workspace.editData([&](Dataset& data) { data = std::move(typed); });
  } else {
    openOwnData(context, std::move(typed), {});
  }
}

bool GridEditor::show(Context& context, Rect rect) {
  ui::Ui& ui = context.ui;
  Rect footer = rect.cutBottom(ui.controlSize(), 10);
  ui::note(ui, rect,
           "Enter goes on to the next number, and rows are added as you need them. Blank ones do not count. "
           "You can type sqrt(10) or 1/3.");
  // Under the grid, where it moves no cell from under the pointer.
  Rect problem = problem_.empty() ? Rect{} : rect.cutBottom(rect.width < 500 ? 84 : 56, 8);
  ui::problem(ui, problem, problem_);
  ui::scrollInCard(ui, "Grid", rect, [&](Rect& column) { showGrid(ui, column); });
  table_.addSpareRows();

  const ui::Button widen{"Add a column", icon::plus, false, {}, {}, table_.columns.size() == TypedTable::mostColumns};
  if (!table_.holdsDistances && ui::button(ui, footer.cutLeft(ui::widthOf(ui, widen)), widen)) table_.addColumn();
  if (!ui::buttonAtRight(ui, footer, {.label = edits_ ? "Apply" : "Load", .look = ui::Button::Look::primary}))
    return true;
  problem_ = failureOf([&] { load(context); }).value_or("");
  return !problem_.empty();
}

}  // namespace shoal

#include "app/ui/table.hpp"

#include <numeric>

#include "app/narration/text.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::ui {
namespace {

constexpr double cellTextSize = 11.5;

/// The widths of as many columns as fit. Headers give way before numbers do.
std::vector<double> columnWidths(const Ui& ui, const Grid& grid, double room) {
  std::vector<double> least(grid.columns, 20);
  std::vector<double> wanted(grid.columns, 0);
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const bool header = row == 0 || column == 0;
      const double width = ui.paint.textWidth(grid[row, column].text, {cellTextSize, {}, header}) + 7;
      least[column] = std::max(least[column], std::min(width, column == 0 ? room * 0.36 : header ? 30 : 160));
      wanted[column] = std::max({wanted[column], least[column], width + 6, 44.0});
    }
  }
  while (least.size() > 2 && std::reduce(least.begin(), least.end()) > room) least.pop_back();
  wanted.resize(least.size());
  const double needed = std::reduce(least.begin(), least.end());
  const double extra = std::reduce(wanted.begin(), wanted.end()) - needed;
  const double share = extra > 0 ? std::clamp((room - needed) / extra, 0.0, 4.0) : 0;
  for (std::size_t column = 0; column < least.size(); ++column)
    least[column] += share * (wanted[column] - least[column]);
  return least;
}

}  // namespace

std::optional<TableCell> tableIn(Ui& ui, Rect& column, const Grid& grid, double rowHeight, double scale) {
  const Palette& palette = ui.palette();
  std::vector<double> widths = columnWidths(ui, grid, column.width / scale);
  for (double& width : widths) width *= scale;
  const Rect whole = column.cutTop(rowHeight * grid.rows());
  Node node{.role = Role::table, .name = grid.title, .rect = whole, .columns = grid.columns};
  for (const Grid::Cell& cell : grid.cells) node.items.push_back(cell.text);
  const Response response = ui.add(std::move(node));

  std::optional<TableCell> pointed;
  for (int row = 0; row < grid.rows(); ++row) {
    Rect strip = whole.row(row, grid.rows());
    if (strip.overlap(ui.paint.clip()).height == 0) continue;
    for (int index = 0; index < std::ssize(widths); ++index) {
      const Grid::Cell& cell = grid[row, index];
      const Rect rect = strip.cutLeft(widths[index]);
      const bool header = row == 0 || index == 0;
      const bool under = response.hovered && rect.contains(ui.pointer().at);
      if (under) pointed = {row, index, response.released && !ui.pointer().dragged};
      ui.paint.box(rect.inset(1), 4, cell.fill, {under && !header ? palette.faint : Colour{}});
      const Colour colour = cell.colour.visible() ? cell.colour : header ? palette.muted : palette.ink;
      ui.paint.textIn(rect.inset(2, 0), cell.text,
                      {cellTextSize * scale, colour, header, index == 0 ? Align::left : Align::centre});
    }
  }
  if (const auto missing = grid.columns - std::ssize(widths); missing > 0) {
    paragraph(ui, column, fmt::format("No room for {}.", text::count(missing, "more column")), {11, palette.muted});
  }
  return pointed;
}

std::optional<TableCell> table(Ui& ui, const Rect& rect, const Grid& grid) {
  std::optional<TableCell> pointed;
  const double each = std::floor(rect.height / std::max(1, grid.rows()));
  // Enlarged or projected, it grows into its room, by steps so that few sizes of type are needed.
  const bool mayGrow = rect.width > 600 || ui.embedding.remote;
  const double scale =
      mayGrow ? std::clamp(std::floor(4 * std::min(each / 22, rect.width / (44.0 * grid.columns))) / 4, 1.0, 1.5) : 1;
  const double rowHeight = std::clamp(each, 17.0, 26 * scale);
  scrollInCard(ui, grid.title + " rows", rect,
               [&](Rect& column) { pointed = tableIn(ui, column, grid, rowHeight, scale); });
  return pointed;
}

}  // namespace shoal::ui

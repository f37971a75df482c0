#include "app/learn/paper/givens.hpp"

#include "app/figures/files/html.hpp"
#include "app/figures/files/svg.hpp"

namespace shoal::learn {
namespace {

/// Rows `first` to `last` of a grid as columns, after its header.
Grid onItsSide(const Grid& grid, int first, int last) {
  Grid turned{first == 1 ? grid.title : "", last - first + 2};
  for (int column = 0; column < grid.columns; ++column) {
    turned.cells.push_back(grid[0, column]);
    for (int row = first; row <= last; ++row) turned.cells.push_back(grid[row, column]);
  }
  return turned;
}

/// It has about half the width of a page.
std::string wrappedTable(const Grid& grid) {
  constexpr std::size_t lettersInLine = 50;
  std::size_t widest = 0;
  for (const Grid::Cell& cell : std::span(grid.cells).subspan(grid.columns))
    widest = std::max(widest, cell.text.size());
  const auto most = static_cast<int>(lettersInLine / (widest + 3));
  if (grid.rows() <= grid.columns || most < 5) return htmlOf(grid);
  const int entries = grid.rows() - 1;
  const int lines = (entries + most - 1) / most;
  std::string html;
  for (int line = 0; line < lines; ++line)
    html += htmlOf(onItsSide(grid, 1 + (entries * line / lines), entries * (line + 1) / lines));
  return html;
}

void addSquares(Figure& figure, const Viewport& viewport, Colour colour) {
  // Every labelled line must be one of these.
  const double labelled = gridStep(viewport);
  double step = labelled;
  for (const double parts : {2, 5, 10}) {
    const double finer = labelled / parts;
    if (finer * viewport.scale().x >= 11 && std::abs(roundStep(finer * 0.999) - finer) < finer * 1e-6) step = finer;
  }
  const auto& [low, high] = viewport.visible;
  Segments lines{.stroke = {colour, 0.5}};
  for (const auto& tick : ticksOf({}, low.x, high.x, step))
    lines.ends.append_range(std::array{Vec{tick.at, low.y}, Vec{tick.at, high.y}});
  for (const auto& tick : ticksOf({}, low.y, high.y, step))
    lines.ends.append_range(std::array{Vec{low.x, tick.at}, Vec{high.x, tick.at}});
  figure.items.insert(figure.items.begin(), {std::move(lines)});
}

}  // namespace

std::optional<Figure> givenFigure(const Question& question, const Palette& palette) {
  return question.picture({}, Reveal::nothing, palette);
}

std::string griddedSvg(Figure figure, double width, const Palette& palette) {
  Vec size{width, 0.75 * width};
  figure.expectsLegend = false;
  if (figure.equalScales && !figure.bounds.empty()) {
    // The axes take about this much room.
    const Vec margins{64, 46};
    const double shape = std::clamp(figure.bounds.size().y / figure.bounds.size().x, 0.4, 0.8);
    size.y = ((width - margins.x) * shape) + margins.y + (figure.legend.empty() ? 0 : 20);
    if (!figure.x.hidden && !figure.y.hidden && figure.x.ticks.empty())
      addSquares(figure, svgViewport(figure, size), palette.ink.faded(0.2));
  }
  return svgOf(figure, figure.bounds, size, palette);
}

std::string givenTables(const std::vector<Grid>& grids) {
  std::string html;
  for (const Grid& grid : grids) html += wrappedTable(grid);
  return html.empty() ? "" : "<div class=\"tables\">" + html + "</div>\n";
}

}  // namespace shoal::learn

#include "app/figures/liquid/charts.hpp"

#include <fmt/format.h>

#include "app/narration/liquid/sentences.hpp"
#include "app/narration/text.hpp"

namespace shoal::lab {
namespace {

Bounds boundsOfCurves(const std::vector<Curve>& curves) {
  Bounds bounds;
  for (const Curve& curve : curves) {
    for (const Vec point : curve.points) bounds.include(point);
  }
  return bounds;
}

std::string describeCurves(const std::vector<Curve>& curves, int reached) {
  if (reached == 0) return "Nothing is measured yet.";
  std::vector<std::string> places;
  for (const Curve& curve : curves) {
    const Vec point = curve.points[reached - 1];
    places.push_back(fmt::format("{} is at ({}, {})", curve.name, text::number(point.x), text::number(point.y)));
  }
  return text::list(places) + ".";
}

/// Draws each curve faintly, and then boldly from one point up to another, which gets a glyph.
void addCurves(Figure& figure, const std::vector<Curve>& curves, int from, int reached, const Palette& palette) {
  for (const auto& [name, style, points] : curves) {
    const Colour colour = palette.cluster(style);
    if (!std::ranges::contains(figure.legend, name, &LegendEntry::text)) {
      figure.legend.push_back({name, colour, glyphOfStyle(style)});
    }
    figure.add(Path{points, {colour.faded(0.2), 1.5}}, {}, Figure::Tense::future);
    if (reached == 0) continue;
    figure.add(Path{{points.begin() + from, points.begin() + reached}, {colour, 2}});
    figure.add(Mark{points[reached - 1], glyphOfStyle(style), 5, colour, {palette.card}});
  }
}

}  // namespace

Figure bareFigure(std::string title, Bounds bounds) {
  return {.title = std::move(title), .bounds = bounds, .x = {.hidden = true}, .y = {.hidden = true}};
}

Cloud cloudOf(std::vector<Vec> places, std::vector<Dot> dots, double radius) {
  return {std::make_shared<const std::vector<Vec>>(std::move(places)),
          std::make_shared<const std::vector<Dot>>(std::move(dots)), radius};
}

Figure findingsFigure(const Findings& findings, int step, const Palette& palette) {
  static constexpr std::array<std::array<const char*, 2>, 5> axes{{
      {"Time (ms)", "Distance between the twins' states"},
      {"Time (ms)", "Distance, as a share of that when the inputs become the same"},
      {"Delay (ms)", "Recall on held-out trials"},
      {"First principal component", "Second principal component"},
      {"Connection range", "Share of held-out trials that are right"},
  }};
  const auto index = std::to_underlying(findings.experiment);
  Figure figure{.title = std::string(setting::experiment.choices[index].label),
                .description = describeCurves(findings.curves, step),
                .bounds = boundsOfCurves(findings.curves),
                .equalScales = findings.experiment == Experiment::path,
                .x = {axes[index][0]},
                .y = {axes[index][1]}};
  for (const Vec single : findings.singles) {
    figure.bounds.include(single);
    if (step > 0 && single.x <= findings.stops[step - 1]) {
      figure.add(Mark{.at = single, .radius = 3, .fill = palette.cluster(0).faded(0.45)});
    }
  }
  const Vec margin = figure.bounds.size() * 0.05;
  figure.bounds.high.y += margin.y;
  if (figure.equalScales) {
    figure.bounds = {figure.bounds.low - margin, figure.bounds.high + margin};
  } else {
    figure.bounds.include({0, findings.experiment == Experiment::sweep ? 0.4 : 0});
  }
  if (findings.experiment == Experiment::fading) figure.add(Rule{differUntil, true, {palette.faint, 1, true}});
  // Paths cross themselves, so only their latest stretch stands out.
  addCurves(figure, findings.curves, figure.equalScales ? std::max(0, step - 12) : 0, step, palette);
  return figure;
}

Figure learningFigure(const lsm::Readout& readout, int epochs, const Palette& palette) {
  std::vector<Curve> curves{{"Held out", 0}, {"While training", 1}};
  const double unit = readout.score.measure == lsm::Measure::accuracy ? 100 : 1;
  for (const lsm::Epoch& epoch : readout.history) {
    const auto number = static_cast<double>(curves[0].points.size() + 1);
    curves[0].points.push_back({number, unit * epoch.heldOut});
    curves[1].points.push_back({number, unit * epoch.training});
  }
  Figure figure{.title = "Learning curve",
                .description = describeCurves(curves, epochs),
                .bounds = boundsOfCurves(curves),
                .x = {.wholeNumbers = true}};
  const Vec margin{0, 0.01 * unit};
  figure.bounds = {figure.bounds.low - margin, figure.bounds.high + margin};
  addCurves(figure, curves, 0, epochs, palette);
  return figure;
}

Grid scoreGrid(const Fitted& fitted, const Palette& palette) {
  const auto& readouts = fitted.liquid().readouts;
  const std::string name = nameOf(fitted.kind, readouts.front().target.isClass());
  Grid grid{name + " scores", static_cast<int>(fitted.each.size()) + 1, {{name, palette.ink}}};
  for (const lsm::Trained& trained : fitted.each) grid.cells.push_back({nameOf(trained.reservoir.kind)});
  for (int row = 0; row < std::ssize(readouts); ++row) {
    grid.cells.push_back({nameOfRow(fitted, row)});
    const std::vector<int> leaders = fitted.leaders(row);
    for (int place = 0; place < std::ssize(fitted.each); ++place) {
      const lsm::Score& score = fitted.each[place].readouts[row].score;
      grid.cells.push_back({.text = scoreText(score.measure, score.value),
                            .fill = std::ranges::contains(leaders, place) ? palette.accentWash : Colour{}});
    }
  }
  return grid;
}

}  // namespace shoal::lab

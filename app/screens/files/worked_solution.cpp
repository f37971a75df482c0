#include "app/screens/files/worked_solution.hpp"

#include <map>

#include <fmt/format.h>

#include "app/figures/files/html.hpp"
#include "app/figures/files/svg.hpp"
#include "app/figures/scatter.hpp"
#include "app/learn/scene_picture.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/markup.hpp"
#include "app/narration/text.hpp"
#include "app/screens/clustering/algorithm_list.hpp"

namespace shoal {
namespace {

constexpr std::string_view printStyle = R"(
body { max-width: 54rem; color: #1c222b; }
h1 { font-size: 1.6rem; } h2 { margin-top: 2rem; font-size: 1.15rem; break-after: avoid; }
h3 { margin: 0; color: #586273; font-size: 0.85rem; }
th, td { padding: 0.1rem 0.7rem; border-bottom: 1px solid #dde1e7; text-align: right; }
section { display: grid; grid-template-columns: 1fr 1fr; gap: 1.2rem; padding: 1rem 0; border-top: 1px solid #dde1e7;
  break-inside: avoid; }
section > svg { width: 100%; height: auto; } section p { margin: 0.4rem 0; }
section ul { margin: 0; padding: 0; list-style: none; font-size: 0.85em; }
body > svg { max-width: 100%; height: auto; }
.working { color: #586273; }
@media screen and (max-width: 36rem) { section { grid-template-columns: 1fr; } }
)";

/// Points, or columns.
constexpr int mostWorkedByHand = 12;
/// For what comes before the last step.
constexpr std::int64_t mostEarlySteps = 300;
constexpr std::size_t mostEarlyBytes = 6'500'000;

std::string printedData(const Stage& stage, Metric metric) {
  const Dataset& data = *stage.data;
  std::string html = fmt::format("<h2>Data</h2>\n<p>{}", text::count(data.size(), data.distances ? "object" : "point"));
  if (stage.points) {
    html += fmt::format(" in {}{}, with {} distance", text::count(data.points.dims, "column"),
                        stage.standardisation ? ", each standardised to mean 0 and standard deviation 1" : "",
                        parameters::metric.choices[std::to_underlying(metric)].label);
  }
  html += fmt::format(". {}</p>\n", text::escaped(data.note));
  const int across = data.distances ? data.size() : data.points.dims;
  if (data.size() > mostNamedPoints || across > mostWorkedByHand) return html;
  Grid grid{.columns = across + 1, .cells = {{}}};
  for (int column = 0; column < across; ++column) {
    grid.cells.push_back({data.distances ? data.nameOf(column) : data.columns[column]});
  }
  for (int row = 0; row < data.size(); ++row) {
    grid.cells.push_back({data.nameOf(row)});
    for (int column = 0; column < across; ++column) {
      const double value = data.distances ? (*data.distances)[row, column] : (*stage.points)[row][column];
      grid.cells.push_back({text::number(value, 6)});
    }
  }
  return html + htmlOf(grid);
}

/// For each phase, all its arithmetic: the working of the steps that "Let me try" would ask.
std::map<int, std::string> arithmeticOf(const Replay& replay) {
  std::map<int, std::string> phases;
  if (replay.stage->size() > mostWorkedByHand) return phases;
  Step at;
  while (const std::optional<learn::Trial> trial = replay.trial(at, false)) {
    at = trial->after;
    // The cut is not worked out, but chosen.
    if (at == Step::end()) break;
    for (const std::string& line : trial->question->working()) {
      phases[at.detail > 0 ? at.phase + 1 : at.phase] += fmt::format("<li>{}</li>\n", htmlOf(line, lightPalette()));
    }
  }
  return phases;
}

std::string printedTree(const ShownRun& run) {
  const Stage& stage = *run.replay->stage;
  const bool isTree = run.algorithm == "agnes" || run.algorithm == "diana";
  if (!isTree || stage.size() > mostNamedPoints || stage.data->points.dims > mostWorkedByHand) return {};
  Document document{
      .data = stage.data, .screen = "hierarchy", .settings = run.settings, .steps = {{"hierarchy", Step::end()}}};
  document.settings.set(parameters::direction, run.algorithm == "diana");
  const Figure tree = learn::ScenePicture({document, "Dendrogram"}).figure(lightPalette());
  return "<h2>The tree</h2>\n" + svgOf(tree, tree.bounds, {640, 340}, lightPalette());
}

std::string printedStep(const Replay& replay, Step step, bool inDetail, std::int64_t number,
                        const std::string& arithmetic) {
  const Narration narration = replay.narrate(step, inDetail);
  const Partition partition = replay.partition(step);
  const Palette& palette = lightPalette();
  Figure figure = replay.picture(step, palette);
  figure.description = describeClusters(*replay.stage, partition);
  addClusterLegend(figure, *replay.stage->positions, partition);
  return fmt::format(
      "<section>\n{}<div><h3>Step {} · {}</h3>\n<p>{}</p>\n<p class=\"working\">{}</p>\n{}</div>\n</section>\n",
      svgOf(figure, figure.bounds, {520, 380}, palette), text::count(number), htmlOf(narration.position, palette),
      htmlOf(narration.sentence, palette), htmlOf(narration.working, palette),
      arithmetic.empty() ? "" : "<ul>\n" + arithmetic + "</ul>");
}

std::string printedStart(const ShownRun& run) {
  const Replay& replay = *run.replay;
  const std::string title = fmt::format("{} on {}", run.title, replay.stage->data->title);
  std::string html =
      fmt::format("{}<h1>{}: the working</h1>\n{}<h2>Method</h2>\n<ol>\n", htmlPageStart(title, printStyle),
                  text::escaped(title), printedData(*replay.stage, replay.metric));
  for (const std::string_view line : findAlgorithm(run.algorithm).make()->pseudocode()) {
    html += fmt::format("<li>{}</li>\n", text::escaped(line));
  }
  return html + "</ol>\n<h2>Steps</h2>\n";
}

}  // namespace

Piecework workedSolution(const ShownRun& run) {
  const bool inDetail = run.settings.isOn(parameters::detailSteps);
  const Timeline timeline(run.replay->lastPhase(),
                          [&](int phase) { return inDetail ? run.replay->detailsAfter(phase) : 0; });
  // Small steps have their own arithmetic.
  std::map<int, std::string> arithmetic = inDetail ? std::map<int, std::string>() : arithmeticOf(*run.replay);
  return [=, html = printedStart(run), position = 0]() mutable -> std::optional<std::string> {
    const Replay& replay = *run.replay;
    if (position < std::min(timeline.last(), mostEarlySteps) && html.size() < mostEarlyBytes) {
      html += printedStep(replay, timeline.stepAt(position), inDetail, position, arithmetic[position]);
      ++position;
      return std::nullopt;
    }
    if (position < timeline.last()) {
      html += fmt::format("<p><b>{} left out here, to keep this page to a size that can be printed.</b></p>\n",
                          text::count(timeline.last() - position, "step is", "steps are"));
    }
    html += printedStep(replay, {replay.lastPhase()}, inDetail, timeline.last(), arithmetic[replay.lastPhase()]);
    html += printedTree(run) + "</html>\n";
    return std::move(html);
  };
}

}  // namespace shoal

#include "app/screens/files/worked_solution.hpp"

#include <fmt/format.h>

#include "app/figures/files/svg.hpp"
#include "app/figures/scatter.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/markup.hpp"
#include "app/narration/text.hpp"
#include "app/screens/clustering/algorithm_list.hpp"

namespace shoal {
namespace {

constexpr std::string_view printStyle = R"(
body { max-width: 54rem; margin: 2rem auto; padding: 0 1rem; color: #1c222b; background: #fff;
  font: 15px/1.5 Inter, Helvetica, Arial, sans-serif; }
h1 { font-size: 1.6rem; } h2 { margin-top: 2rem; font-size: 1.15rem; break-after: avoid; }
h3 { margin: 0; color: #586273; font-size: 0.85rem; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.1rem 0.7rem; border-bottom: 1px solid #dde1e7; text-align: right; }
section { display: grid; grid-template-columns: 1fr 1fr; gap: 1.2rem; padding: 1rem 0; border-top: 1px solid #dde1e7;
  break-inside: avoid; }
section > svg { width: 100%; height: auto; } section p { margin: 0.4rem 0; overflow-wrap: anywhere; }
.working { color: #586273; }
@media screen and (max-width: 36rem) { section { grid-template-columns: 1fr; } }
@media print { body { margin: 0; font-size: 10.5pt; } }
)";

std::string htmlOf(std::string_view marked) {
  std::string html;
  for (const text::Span& span : text::spans(marked)) {
    const std::string words = text::escaped(span.text);
    if (span.cluster >= 0) {
      html += fmt::format(R"(<b style="color: {}">{}</b>)", cssColour(lightPalette().clusterInk(span.cluster)), words);
    } else {
      html += span.strong ? "<b>" + words + "</b>" : words;
    }
  }
  return html;
}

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
  if (data.size() > mostNamedPoints || across > 12) return html;
  html += "<table>\n<tr><td></td>";
  for (int column = 0; column < across; ++column) {
    html += fmt::format("<th>{}</th>", text::escaped(data.distances ? data.nameOf(column) : data.columns[column]));
  }
  for (int row = 0; row < data.size(); ++row) {
    html += fmt::format("</tr>\n<tr><th>{}</th>", text::escaped(data.nameOf(row)));
    for (int column = 0; column < across; ++column) {
      const double value = data.distances ? (*data.distances)[row, column] : (*stage.points)[row][column];
      html += fmt::format("<td>{}</td>", text::number(value, 6));
    }
  }
  return html + "</tr>\n</table>\n";
}

std::string printedStep(const Replay& replay, Step step, bool inDetail, std::int64_t number, const Surface& measure) {
  const Narration narration = replay.narrate(step, inDetail);
  const Partition partition = replay.partition(step);
  Figure figure = replay.picture(step, lightPalette());
  figure.description = describeClusters(*replay.stage, partition);
  addClusterLegend(figure, *replay.stage->positions, partition);
  return fmt::format(
      "<section>\n{}<div><h3>Step {} · {}</h3>\n<p>{}</p>\n<p class=\"working\">{}</p></div>\n</section>\n",
      svgOf(figure, figure.bounds, {520, 380}, lightPalette(), measure), text::count(number),
      htmlOf(narration.position), htmlOf(narration.sentence), htmlOf(narration.working));
}

}  // namespace

std::string workedSolution(const ShownRun& run, const Surface& measure) {
  const Replay& replay = *run.replay;
  const std::string title = text::escaped(fmt::format("{} on {}", run.title, replay.stage->data->title));
  std::string html = fmt::format(
      "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>{0}</title>\n<style>{1}</style>\n<h1>{0}: the working</h1>\n{2}<h2>Method</h2>\n<ol>\n",
      title, printStyle, printedData(*replay.stage, replay.metric));
  for (const std::string_view line : findAlgorithm(run.algorithm).make()->pseudocode()) {
    html += fmt::format("<li>{}</li>\n", text::escaped(line));
  }
  html += "</ol>\n<h2>Steps</h2>\n";

  const bool inDetail = run.settings.isOn(parameters::detailSteps);
  const Timeline timeline(replay.lastPhase(), [&](int phase) { return inDetail ? replay.detailsAfter(phase) : 0; });
  const auto early = std::min<std::int64_t>({timeline.last(), 300, 80'000 / replay.stage->size()});
  for (std::int64_t position = 0; position < early; ++position) {
    html += printedStep(replay, timeline.stepAt(position), inDetail, position, measure);
  }
  if (early < timeline.last()) {
    html += fmt::format("<p><b>{} left out here, to keep this page to a size that can be printed.</b></p>\n",
                        text::count(timeline.last() - early, "step is", "steps are"));
  }
  return html + printedStep(replay, {replay.lastPhase()}, inDetail, timeline.last(), measure) + "</html>\n";
}

}  // namespace shoal

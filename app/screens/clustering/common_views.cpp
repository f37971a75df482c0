#include "app/screens/clustering/common_views.hpp"

#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/table.hpp"

namespace shoal {
namespace {

constexpr const char* noClustersYet = "Step on until there are clusters.";

std::string silhouetteWorking(const Stage& stage, const SampledSilhouette& silhouette, int entry) {
  const Silhouette& scores = silhouette.scores;
  const std::string name = text::capitalised(text::pointName(stage, silhouette.rows[entry]));
  const double within = scores.within[entry];
  const double between = scores.between[entry];
  if (scores.values[entry] == 0 && !tied(within, between)) return name + " is alone in its cluster, so it scores 0.";
  return fmt::format("{0} averages {1} to its own cluster and {2} to the next: ({2} − {1}) / {3} = {4}.", name,
                     text::number(within), text::number(between), text::number(std::max(within, between)),
                     text::strong(text::number(scores.values[entry])));
}

}  // namespace

void viewCaption(ui::Ui& ui, Rect& rect, const std::string& marked) {
  ui::paragraph(ui, rect, marked, {rect.width > 600 ? 14.0 : 12.0, ui.palette().muted}, 6);
}

void hoverRows(Scene& scene, const std::function<bool(int)>& matches) {
  std::vector<int> rows;
  for (int row = 0; row < scene.stage->size(); ++row) {
    if (matches(row)) rows.push_back(row);
  }
  scene.focus.hover(std::move(rows));
}

void CommonViews::showSilhouette(Scene& scene, Rect rect) {
  ui::Ui& ui = scene.ui;
  if (!hasSilhouette(scene.partition->labels)) {
    ui::placeholder(
        ui, rect,
        clusterCount(scene.partition->labels) == 0
            ? noClustersYet
            : "A silhouette compares each point’s cluster with the next nearest, so it needs two clusters.");
    return;
  }
  const SilhouetteDone done =
      silhouetteJob_.update(scene.context.host, {Input::of(scene.stage, scene.replay->metric), scene.partition});
  if (done && done->request.input.stage.value->dataEpoch == scene.stage->dataEpoch) {
    const SampledSilhouette& silhouette = done->result;
    const Stage& stage = *done->request.input.stage.value;
    const auto& plot = silhouette_.get(done, ui.palette().isDark, [&] {
      SilhouettePlot made = silhouettePlot(silhouette, *done->request.partition, ui.palette());
      made.figure.x = {.hidden = stage.size() > mostNamedPoints, .grid = false};
      for (int bar = 0; bar < std::ssize(made.entries) && !made.figure.x.hidden; ++bar) {
        made.figure.x.ticks.push_back({bar + 0.5, stage.nameOf(silhouette.rows[made.entries[bar]])});
      }
      return std::make_shared<const SilhouettePlot>(std::move(made));
    });
    const int row = scene.focus.hovered().size() == 1 ? scene.focus.hovered()[0] : scene.focus.selected;
    const auto bar = std::ranges::find(plot->entries, row, [&](int entry) { return silhouette.rows[entry]; });
    Rect caption = rect.cutTop(38, 4);
    const bool sampled = std::ssize(silhouette.rows) < stage.size();
    viewCaption(
        ui, caption,
        bar != plot->entries.end()
            ? silhouetteWorking(stage, silhouette, *bar)
            : fmt::format("Mean {}{}. Near 1 a point sits well in its cluster; below 0 it is nearer another.",
                          text::strong(text::number(silhouette.scores.mean)), sampled ? ", from a sample" : ""));
    const auto pointer = silhouettePlot_.show(ui, rect, {plot, &plot->figure});
    if (bar != plot->entries.end()) {
      Figure mark;
      mark.add(Mark{{static_cast<double>(bar - plot->entries.begin()) + 0.5, silhouette.scores.values[*bar]},
                    Glyph::disc,
                    4,
                    ui.palette().ink,
                    {ui.palette().card, 1.5}});
      silhouettePlot_.overlay(ui, mark);
    }
    if (pointer.hovered && pointer.at.x >= 0 && pointer.at.x < static_cast<double>(plot->entries.size())) {
      const int pointed = silhouette.rows[plot->entries[static_cast<int>(pointer.at.x)]];
      scene.focus.hover({pointed});
      if (pointer.clicked && pointed < scene.stage->size()) scene.focus.select(pointed);
    }
  }
  if (!silhouetteJob_.failure().empty()) ui::placeholder(ui, rect, silhouetteJob_.failure());
  ui::jobStatus(ui, rect, scene.context.host, silhouetteJob_, "Scoring the points");
}

void CommonViews::showClasses(Scene& scene, Rect rect) {
  const Dataset& data = *scene.stage->data;
  const Labels& labels = scene.partition->labels;
  const int clusters = clusterCount(labels);
  if (data.classes.empty() || clusters == 0 || clusters > 1000) {
    ui::placeholder(
        scene.ui, rect,
        !data.classes.empty()
            ? clusters == 0 ? noClustersYet : "There are too many clusters for a table."
            : "This data has no known classes to check against. The generated sets, Iris and the penguins do.");
    return;
  }
  const Agreement& agreement = agreement_.get(scene.partition, [&] {
    return Agreement{contingency(data.classes, labels), adjustedRandIndex(data.classes, labels)};
  });
  viewCaption(scene.ui, rect,
              fmt::format("Adjusted Rand index {}: 1 is full agreement, and 0 is chance.",
                          text::strong(text::number(agreement.adjustedRand))));
  const Contingency& table = agreement.table;
  if (const auto cell = ui::table(scene.ui, rect, contingencyGrid(table, data, *scene.partition, scene.ui.palette()))) {
    if (cell->row == 0 && cell->column == 0) return;
    hoverRows(scene, [&](int row) {
      return (cell->row == 0 || data.classes[row] == table.rowLabels[cell->row - 1]) &&
             (cell->column == 0 || labels[row] == table.columnLabels[cell->column - 1]);
    });
  }
}

void CommonViews::showProfiles(Scene& scene, Rect rect) {
  const Labels& labels = scene.partition->labels;
  if (!scene.stage->points || clusterCount(labels) == 0) {
    ui::placeholder(
        scene.ui, rect,
        scene.stage->points ? noClustersYet : "A distance table has no columns to describe its clusters by.");
    return;
  }
  const Palette& palette = scene.ui.palette();
  const bool roomy = rect.width > 600;
  const Grid& grid = profiles_.get(scene.partition, roomy, palette.isDark,
                                   [&] { return profileGrid(*scene.stage->data, *scene.partition, roomy, palette); });
  viewCaption(scene.ui, rect,
              roomy
                  ? "Mean ± standard deviation, in the data's own units. Orange is above the overall mean, blue below."
                  : "Means in the data's units: orange high, blue low.");
  if (const auto cell = ui::table(scene.ui, rect, grid); cell && cell->column > 0) {
    hoverRows(scene, [&](int row) { return labels[row] == cell->column - 1; });
  }
}

void CommonViews::showCost(Scene& scene, Rect rect) {
  const Palette& palette = scene.ui.palette();
  const Cost& cost = cost_.get(scene.replay, [&] { return scene.replay->cost(); });
  viewCaption(scene.ui, rect, cost.sentence);
  costPlot_.show(scene.ui, rect, costFigure_.get(scene.replay, palette.isDark, [&] {
    return costFigure(cost, scene.stage->size(), palette);
  }));
}

std::vector<View> CommonViews::views(Scene& scene) {
  return {{"Silhouette", [&](Rect rect) { showSilhouette(scene, rect); }},
          {"Known classes", [&](Rect rect) { showClasses(scene, rect); }},
          {"Cluster profiles", [&](Rect rect) { showProfiles(scene, rect); }},
          {"Cost", [&](Rect rect) { showCost(scene, rect); }}};
}

}  // namespace shoal

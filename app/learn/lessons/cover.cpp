#include "app/learn/lessons/cover.hpp"

#include "app/figures/dbscan/pictures.hpp"
#include "app/figures/hierarchy/dendrogram_figure.hpp"
#include "app/figures/hierarchy/tree_pictures.hpp"
#include "app/figures/kmeans/pictures.hpp"
#include "app/figures/liquid/column.hpp"
#include "app/figures/liquid/traces.hpp"
#include "app/learn/scene.hpp"
#include "app/learn/scene_run.hpp"
#include "app/model/liquid/bench.hpp"

namespace shoal::learn {
namespace {

Figure liquidCover(const Settings& settings, const Palette& palette) {
  using namespace lab;
  if (settings.choice<SectionKind>(setting::section) == SectionKind::neuron) {
    return voltageTrace(runBench(benchSpikesOf(settings), settings.number(setting::benchWeight),
                                 settings.number(setting::benchBackground))
                            .probe,
                        palette);
  }
  constexpr int channels = 4;
  constexpr double splashTime = 10;
  const WatchRequest splash{reservoirOf(settings, {.channels = channels}),
                            std::make_shared<const Stimulus>(ownStimulus(TaskKind::patterns, {splashTime}, channels))};
  const Column column = columnOf(std::make_shared<const Watched>(splash.run({})), {});
  Figure figure = columnFigure(column, -1, palette);
  for (Figure::Item& item : columnActivity(column, tickOf(splashTime + 4), true, palette).items) {
    figure.items.push_back(std::move(item));
  }
  return figure;
}

Figure clusteringCover(const Exhibit& exhibit, const Palette& palette) {
  const SceneRun scene = runOf(exhibit.document);
  if (const auto* run = std::get_if<TreeRun>(&scene.run); run && exhibit.view == "Dendrogram") {
    const TreeOutline outline = outlineOf(run->grown(), {-0.5, run->tree().leaves - 0.5, 100});
    return dendrogramFigure(*run, outline, scene.step, run->cutHeight(), palette);
  }
  return std::visit([&](const auto& run) { return pictureOf(run, scene.step, palette); }, scene.run);
}

}  // namespace

Figure coverOf(const Lesson& lesson, const Palette& palette) {
  constexpr double scale = 0.34;
  const Exhibit exhibit = exhibitFrom(lesson.pages[lesson.cover].after);
  Figure figure = exhibit.document.screen == "liquid" ? liquidCover(exhibit.document.settings, palette)
                                                      : clusteringCover(exhibit, palette);
  std::erase_if(figure.items, [](const Figure::Item& item) { return std::holds_alternative<Label>(item.shape); });
  for (Figure::Item& item : figure.items) {
    if (auto* cloud = std::get_if<Cloud>(&item.shape)) *cloud = {cloud->positions, cloud->dots, cloud->radius * scale};
    if (auto* mark = std::get_if<Mark>(&item.shape)) *mark = {mark->at, mark->glyph, mark->radius * scale, mark->fill};
    if (auto* blob = std::get_if<Blob>(&item.shape)) blob->padding *= scale;
    if (auto* path = std::get_if<Path>(&item.shape)) path->trim *= scale;
    if (auto* rule = std::get_if<Rule>(&item.shape)) rule->label.clear();
  }
  return figure;
}

}  // namespace shoal::learn

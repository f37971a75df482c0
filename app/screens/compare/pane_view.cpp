#include "app/screens/compare/pane_view.hpp"

#include "app/narration/text.hpp"
#include "engine/metrics/agreement.hpp"

namespace shoal {
namespace {

/// The colour that each point ends the run with.
Labels finalColours(const Replay& replay) {
  Partition partition = replay.partition({replay.lastPhase()});
  for (int& label : partition.labels) label = partition.colourOf(label);
  return partition.labels;
}

bool comparable(const Scene& scene, const Scene& first) {
  return scene.replay && first.replay && scene.stage->size() == first.stage->size();
}

}  // namespace

PaneScores PaneView::score(const Scene& scene, const Scene& first, std::string title) {
  PaneScores scores = counts_.get(scene.partition, [&] {
    if (!scene.replay) return PaneScores{};
    const Labels& labels = scene.partition->labels;
    return PaneScores{.clusters = clusterCount(labels),
                      .unclustered = static_cast<int>(std::ranges::count(labels, noise))};
  });
  scores.title = std::move(title);
  scores.measuredAsFirst = comparable(scene, first) && scene.replay->metric == first.replay->metric &&
                           scene.stage->standardisation.has_value() == first.stage->standardisation.has_value();
  if (!scene.replay || scene.step.phase < scene.replay->lastPhase()) return scores;

  const SharedDataset& data = scene.stage->data;
  AgreementRequest agreement{.labels = {scene.partition, &scene.partition->labels}};
  if (!data->classes.empty()) agreement.classes = {data, &data->classes};
  if (comparable(scene, first)) agreement.other = {first.partition, &first.partition->labels};
  agreement_.update(scene.context.host, agreement);
  if (const AgreementRequest::Result* found = agreement_.current()) {
    scores.matchToClasses = found->withClasses;
    scores.matchToFirst = found->withOther;
  }
  if (scores.clusters > 1) {
    silhouette_.update(scene.context.host, {Input::of(scene.stage, scene.replay->metric), scene.partition});
    const SampledSilhouette* silhouette = silhouette_.current();
    if (silhouette && !std::isnan(silhouette->scores.mean)) scores.silhouette = silhouette->scores.mean;
  }
  return scores;
}

Palette PaneView::matchedPalette(const Scene& scene, const Scene& first) {
  Palette palette = scene.ui.palette();
  palette.recolouring = recolouring_.get(scene.replay, first.replay, [&] {
    // Known classes are the steadier guide: the first pane may have found one big cluster and a stray point.
    const Labels& classes = scene.stage->data->classes;
    if (scene.replay && !classes.empty()) return matchClusters(finalColours(*scene.replay), classes);
    if (!comparable(scene, first) || scene.replay == first.replay) return std::vector<int>{};
    return matchClusters(finalColours(*scene.replay), finalColours(*first.replay));
  });
  return palette;
}

std::optional<Narration> PaneView::show(Scene& scene, const Scene& first, const Rect& rect, const Toolbar& toolbar) {
  if (runner.hasProblem()) {
    Rect room = rect;
    runner.showStatus(scene.context, room.cutBottom(rect.height / 2));
    ui::placeholder(scene.ui, room, runner.narration(scene).sentence);
    return std::nullopt;
  }
  auto aside =
      canvas_.show(scene, rect, runner.picture(scene, matchedPalette(scene, first)), toolbar, &runner.clustering());
  runner.showStatus(scene.context, rect);
  return aside;
}

}  // namespace shoal

#include "app/learn/scene_picture.hpp"

#include "app/figures/dbscan/pictures.hpp"
#include "app/figures/hierarchy/dendrogram_figure.hpp"
#include "app/figures/hierarchy/tree_pictures.hpp"
#include "app/figures/kmeans/charts.hpp"
#include "app/figures/kmeans/pictures.hpp"
#include "app/figures/liquid/traces.hpp"
#include "app/figures/scatter.hpp"
#include "app/learn/scene_run.hpp"
#include "app/model/files/names.hpp"
#include "app/model/kmeans/surveys.hpp"
#include "app/model/liquid/bench.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/hierarchy/tree_words.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"
#include "engine/lsm/tasks/patterns.hpp"

namespace shoal::learn {
namespace {

using Drawing = std::function<Figure(const Palette&)>;

constexpr int mostPicturedPoints = 400;
/// Also the most columns, centres and spikes put in.
constexpr int mostByHand = 12;

Grid givenNumbers(const Dataset& data) {
  const int width = data.distances ? data.size() : data.points.dims;
  const std::vector<double>& values = data.distances ? data.distances->values : data.points.values;
  Grid grid{data.distances ? "Distances" : "Coordinates", width + 1, {{"Point"}}};
  for (int column = 0; column < width; ++column) {
    grid.cells.push_back({data.distances ? data.nameOf(column) : data.columns[column]});
  }
  for (int row = 0; row < data.size(); ++row) {
    grid.cells.push_back({data.nameOf(row)});
    for (int column = 0; column < width; ++column)
      grid.cells.push_back({text::number(values[row * width + column], 6)});
  }
  return grid;
}

Drawing liquidDrawing(const Settings& settings) {
  namespace setting = lab::setting;
  const std::vector<double>& drops = settings.list(setting::drops);
  if (settings.choice<lab::SectionKind>(setting::section) == lab::SectionKind::neuron) {
    const lab::Bench bench = lab::runBench(lab::benchSpikesOf(settings), settings.number(setting::benchWeight),
                                           settings.number(setting::benchBackground));
    return [probe = bench.probe](const Palette& palette) { return lab::voltageTrace(probe, palette); };
  }
  if (drops.empty() || std::ssize(drops) > mostByHand || settings.whole(setting::neurons) > mostPicturedPoints) {
    refuse("A picture of the liquid shows one neuron, or up to {} drops in up to {} neurons.", mostByHand,
           mostPicturedPoints);
  }
  const int channels = lsm::PatternOptions().channels;
  const auto stimulus =
      std::make_shared<const lab::Stimulus>(lab::ownStimulus(lab::TaskKind::patterns, drops, channels));
  return [watched = lab::WatchRequest{lab::reservoirOf(settings, {.channels = channels}), stimulus}.run({})](
             const Palette& palette) { return lab::runTraces(watched, nullptr, -1, palette); };
}

Drawing elbowDrawing(const SharedStage& stage, int k) {
  std::vector<double> errors;
  for (const ElbowPoint& point : elbow(Input::of(stage).coordinates("k-means"), {.maxK = 10, .restarts = 10})) {
    errors.push_back(point.error);
  }
  return [errors, k](const Palette& palette) { return curveAgainstK(errors, k, "Error", palette); };
}

Drawing chartDrawing(const std::shared_ptr<const SceneRun>& scene, const std::string& view) {
  // Each drawing holds `scene`, which keeps the run alive.
  const auto* means = std::get_if<KmeansRun>(&scene->run);
  const auto* tree = std::get_if<TreeRun>(&scene->run);
  const auto* dense = std::get_if<DbscanRun>(&scene->run);
  if (means && view == "Choosing k") return elbowDrawing(scene->stage, means->outline.k);
  if (means && view == "Error") {
    return [scene, means](const Palette& palette) { return scoreCurve(*means, scene->step, "Error", palette); };
  }
  if (tree && view == "Dendrogram") {
    return [scene, tree](const Palette& palette) {
      const LeafWindow window{-0.5, tree->tree().leaves - 0.5, 400};
      Figure figure =
          dendrogramFigure(*tree, outlineOf(tree->grown(), window), scene->step, tree->cutHeight(), palette);
      // Before the last step the line of the cut is only a handle to drag.
      if (scene->step.phase < tree->lastPhase()) {
        std::erase_if(figure.items, [](const Figure::Item& item) { return std::holds_alternative<Rule>(item.shape); });
      }
      return figure;
    };
  }
  if (tree && view == "Cost") {
    return [scene, tree](const Palette& palette) { return costFigure(costOf(*tree), scene->stage->size(), palette); };
  }
  if (dense && view == "k-distance plot") {
    const KDistances sorted = KDistanceRequest{Input::of(scene->stage, dense->metric), dense->options.minPts}.run({});
    return [sorted, options = dense->options](const Palette& palette) {
      return kDistanceFigure(sorted, options, palette);
    };
  }
  refuse("A picture of this scene cannot show the view \"{}\".", asName(view));
}

}  // namespace

ScenePicture::ScenePicture(const Exhibit& exhibit) {
  const Document& document = exhibit.document;
  if (document.screen == "liquid") {
    draw_ = liquidDrawing(document.settings);
    return;
  }
  if (document.screen == "compare") refuse("A picture shows one algorithm, not a comparison.");
  const Dataset& data = *document.data;
  if (data.size() > mostPicturedPoints || data.points.dims > mostByHand ||
      document.settings.whole(parameters::k) > mostByHand) {
    refuse("A picture can have at most {0} points, {1} columns and {1} centres.", mostPicturedPoints, mostByHand);
  }
  const auto scene = std::make_shared<const SceneRun>(runOf(document));
  if (!exhibit.view.empty()) {
    // In the playground it is the heading of a chart's card that says what is measured.
    draw_ = [chart = chartDrawing(scene, exhibit.view)](const Palette& palette) {
      Figure figure = chart(palette);
      if (figure.y.title.empty()) figure.y.title = figure.title;
      return figure;
    };
    return;
  }
  if (data.size() <= mostByHand) tables_.push_back(givenNumbers(data));
  draw_ = [scene](const Palette& palette) {
    if (scene->step == Step{}) return plainScatter(*scene->stage, palette);
    Figure figure = std::visit([&](const auto& run) { return pictureOf(run, scene->step, palette); }, scene->run);
    figure.description = describeClusters(*scene->stage, scene->partition());
    return figure;
  };
}

}  // namespace shoal::learn

#include "app/screens/kmeans/survey_views.hpp"

#include "app/figures/kmeans/charts.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/text.hpp"
#include "app/screens/clustering/common_views.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/tile.hpp"

namespace shoal {
namespace {

const ui::Options measures{{"Error", "It falls with every added centre, so look for the bend, not the lowest value"},
                           {"Mean distance", "From a point to its centre. Look for the bend"},
                           {"Silhouette", "Higher is better, but a score is not the truth"}};

void showSurveyStatus(Scene& scene, const Rect& rect, JobState& job, const std::string& what) {
  if (!job.failure().empty()) ui::placeholder(scene.ui, rect, text::literal(job.failure()));
  ui::jobStatus(scene.ui, rect, scene.context.host, job, what);
}

}  // namespace

void SurveyViews::showGallery(Scene& scene, Rect& column, const RestartsDone& done) {
  const Palette& palette = scene.ui.palette();
  const Settings& settings = scene.context.document.settings;
  const std::vector<Optimum>& optima = done->result;
  const Seeding seeding = done->request.options.seeding;
  const SharedStage& stage = done->request.input.stageFor(scene.stage);
  const std::vector<Figure>& pictures = thumbnails_.get(done, stage, palette.isDark, [&] {
    std::vector<Figure> figures(optima.size());
    std::ranges::transform(optima, figures.begin(),
                           [&](const Optimum& optimum) { return restartThumbnail(*stage, optimum.first, palette); });
    return figures;
  });
  viewCaption(scene.ui, column,
              optima.size() == 1
                  ? fmt::format("All {} starts end in the same answer. With a larger k or other data, they may not.",
                                done->request.count)
                  : fmt::format("{} starts end in {}, lowest error first. Choose one to replay it.",
                                done->request.count, text::strong(text::count(std::ssize(optima), "answer"))));

  const int across = column.width > 600 ? 4 : 3;
  Rect row;
  for (int rank = 0; rank < std::ssize(optima); ++rank) {
    const auto& [restart, starts] = optima[rank];
    if (rank % across == 0) row = column.cutTop(std::round(column.width / across * 0.68), 5);
    const bool shown =
        settings.choice<Seeding>(parameters::seeding) == seeding && settings.number(parameters::seed) == restart.seed;
    const std::string caption = fmt::format("{} · {}", text::number(restart.error, 4), text::count(starts, "start"));
    const std::string hint = fmt::format(
        "{}. Seed {} reaches it in {}",
        rank == 0 ? "The lowest error found" : "A local optimum: no step improves it, though a better answer exists",
        restart.seed, text::count(restart.rounds, "round"));
    if (ui::tile(scene.ui, row.column(rank % across, across, 5), {caption, hint, shown, &pictures[rank]})) {
      scene.context.workspace.edit([&](Document& document) {
        document.settings.set(parameters::seeding, seeding).set(parameters::seed, restart.seed);
        document.steps[document.screen] = {1};
      });
    }
  }
}

void SurveyViews::showRestarts(Scene& scene, Rect rect) {
  const Settings& settings = scene.context.document.settings;
  const bool byHand = settings.whole(parameters::seeding) == parameters::seedingByHand;
  const KmeansOptions options{settings.whole(parameters::k),
                              byHand ? Seeding::randomPoints : settings.choice<Seeding>(parameters::seeding)};
  if (const RestartsDone done = restartsJob_.update(scene.context.host, {Input::of(scene.stage), options})) {
    ui::scrollInCard(scene.ui, "Restarts", rect, [&](Rect& column) { showGallery(scene, column, done); });
  }
  showSurveyStatus(scene, rect, restartsJob_, "Trying other starts");
}

void SurveyViews::showChoiceOfK(Scene& scene, Rect rect) {
  ui::Ui& ui = scene.ui;
  const int k = scene.context.document.settings.whole(parameters::k);
  Rect top = rect.cutTop(ui.controlSize(26), 8);
  measure_ =
      ui::segmented(ui, top.cutLeft(std::min(top.width, 330.0), 16), "Measure", measures, measure_).value_or(measure_);
  if (top.width > 300)
    ui::label(ui, top, measures[measure_].hint + ". Choose a k to use it.", {13, ui.palette().muted});

  const int mostK = std::clamp((k + 5) / 5 * 5, 10, 30);
  if (const ElbowDone done =
          elbowJob_.update(scene.context.host, {Input::of(scene.stage), {.maxK = mostK, .restarts = 10}})) {
    const ElbowRequest::Result& result = done->result;
    const auto& figure = curve_.get(done, measure_, k, ui.palette().isDark, [&] {
      std::vector<double> values = result.silhouettes;
      if (measure_ < 2)
        std::ranges::transform(result.points, values.begin(),
                               measure_ == 0 ? &ElbowPoint::error : &ElbowPoint::meanDistance);
      return curveAgainstK(values, k, measures[measure_].label, ui.palette());
    });
    if (const auto pointer = curvePlot_.show(ui, rect, figure, {.moment = k, .cursor = "pointer"}); pointer.clicked) {
      const ElbowPoint& chosen =
          result.points[std::clamp<long>(std::lround(pointer.at.x), 1, std::ssize(result.points)) - 1];
      // With the start that gave this point of the curve, so that the run's error is the one shown.
      scene.context.workspace.edit([&](Document& document) {
        document.settings.set(parameters::k, chosen.k)
            .set(parameters::seeding, done->request.options.seeding)
            .set(parameters::seed, chosen.seed);
        document.steps[document.screen] = Step::end();
      });
    }
  }
  showSurveyStatus(scene, rect, elbowJob_, "Trying each k");
}

}  // namespace shoal

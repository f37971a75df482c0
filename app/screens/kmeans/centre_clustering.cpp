// k-means, k-medoids and the Gaussian mixture, which differ on screen only in their runs and their words.
#include "app/figures/kmeans/charts.hpp"
#include "app/figures/kmeans/pictures.hpp"
#include "app/model/parameters.hpp"
#include "app/model/run_requests.hpp"
#include "app/narration/arithmetic.hpp"
#include "app/narration/kmeans/methods.hpp"
#include "app/screens/clustering/algorithm_list.hpp"
#include "app/screens/clustering/common_views.hpp"
#include "app/screens/clustering/run_replay.hpp"
#include "app/screens/kmeans/centre_hands.hpp"
#include "app/screens/kmeans/survey_views.hpp"
#include "app/ui/table.hpp"

namespace shoal {
namespace {

template <class Run>
class CentreClustering final : public Clustering {
  using Request = typename Run::Request;
  static constexpr bool isKmeans = std::is_same_v<Run, KmeansRun>;
  static constexpr bool isMedoids = std::is_same_v<Run, KmedoidsRun>;

 public:
  CentreClustering(const CentreWords& words, std::string name) : words_(words), name_(std::move(name)) {}

  std::string title(const Settings& /*settings*/) const override { return name_; }
  Pseudocode pseudocode() const override { return {words_.pseudocode.begin(), words_.pseudocode.end()}; }
  JobState& job() override { return job_; }

  int mostPoints(const Stage& stage, const Settings& settings) const override {
    if (isKmeans) return shoal::mostPoints;
    if (isMedoids) return mostMedoidPoints;
    // Every step works out all the shares afresh, and must do so within a frame or two.
    const double dims = stage.data->points.dims;
    return static_cast<int>(std::clamp(6e7 / (settings.whole(parameters::k) * (dims * dims + 40)), 1000.0, 100'000.0)) /
           1000 * 1000;
  }

  void addControls(ui::Form& form, const Stage& stage) override {
    form.add(parameters::k);
    form.add(parameters::seeding);
    if (form.settings().whole(parameters::seeding) != parameters::seedingByHand) {
      form.add(parameters::seed);
    } else if (form.addButton({.label = "Place them again"})) {
      form.edit(
          [](Settings& settings) { settings.reset(isMedoids ? parameters::handMedoids : parameters::handCentres); });
    }
    addMetricControl(form, stage, isMedoids ? "" : "means suit no other. To choose a distance, use k-medoids.");
  }

  SharedReplay update(Host& host, const SharedStage& stage, const Settings& settings) override {
    const std::optional<Request> request = centreRequest<Request>(stage, settings);
    if (!request) job_.forget();
    const auto done = request ? job_.update(host, *request) : nullptr;
    const SharedStage shownOn = done ? done->request.input.stageFor(stage) : nullptr;
    return replay_.get(done, shownOn,
                       [&] { return done ? std::make_shared<const RunReplay<Run>>(Run(done, shownOn)) : nullptr; });
  }

  std::vector<View> views(Scene& scene) override {
    const std::string score = text::capitalised(std::string(words_.score));
    std::vector<View> all{{score, [this, &scene, score](Rect rect) { showScore(scene, rect, score); }},
                          {"Clusters", [&](Rect rect) { showClusters(scene, rect); }}};
    if (isKmeans) {
      all.push_back({"Restarts", [&](Rect rect) { surveys_.showRestarts(scene, rect); }});
      all.push_back({"Choosing k", [&](Rect rect) { surveys_.showChoiceOfK(scene, rect); }});
    }
    return all;
  }

  Interaction interact(Scene& scene, const ui::Plot::Pointed& pointer, const Viewport& viewport) override {
    CentreHands::Method method{words_, isMedoids, scene.replay ? &runOf(scene) : nullptr};
    if constexpr (isMedoids) {
      method.copyCentres = [&](HandCentres& centres) { centres.replaceAll(runOf(scene).medoidsAt(scene.step)); };
    } else {
      method.copyCentres = [&](HandCentres& centres) { centres.replaceAll(runOf(scene).centresAt(scene.step)); };
    }
    if constexpr (isKmeans) {
      method.narrateHeld = [&](int centre, Point place) {
        return narrateHeldCentre(runOf(scene), scene.step, centre, place);
      };
    }
    return hands_.interact(scene, pointer, viewport, method);
  }

 private:
  static const Run& runOf(const Scene& scene) { return RunReplay<Run>::of(scene); }

  void showScore(Scene& scene, const Rect& rect, const std::string& title) {
    const Palette& palette = scene.ui.palette();
    const bool showsEnd = scene.ui.embedding.shows("future");
    const auto& figure = scoreFigure_.get(scene.replay, scene.step.phase, showsEnd, palette.isDark, [&] {
      Figure curve = scoreCurve(runOf(scene), scene.step, title, palette);
      curve.y.title = text::capitalised(std::string(words_.scoreMeaning));
      // An axis that ended with the run would tell a class that predicts when it will stop.
      if (!showsEnd) curve.bounds.high.x = 6 * (1 + std::floor(scene.step.phase / 12.0));
      return curve;
    });
    const auto pointer = scorePlot_.show(scene.ui, rect, figure, {.moment = scene.moment, .cursor = "pointer"});
    if (pointer.clicked)
      scene.context.workspace.goTo({std::max(1, static_cast<int>(std::lround(2 * pointer.at.x)) + 1)});
  }

  std::vector<std::string> describeCentres(const Scene& scene) const {
    std::vector<std::string> centres;
    if constexpr (isMedoids) {
      for (const int row : runOf(scene).medoidsAt(scene.step)) centres.push_back(scene.stage->nameOf(row));
    } else {
      const Points means = runOf(scene).centresAt(scene.step);
      for (int centre = 0; centre < means.size(); ++centre) centres.push_back(text::coordinates(means[centre]));
    }
    centres.resize(runOf(scene).sitesAt(scene.step).size());
    return centres;
  }

  void showClusters(Scene& scene, const Rect& rect) {
    const Palette& palette = scene.ui.palette();
    const Labels& labels = scene.partition->labels;
    const Grid& grid = clusters_.get(scene.partition, palette.isDark, [&] {
      return centresGrid(*scene.stage, labels, describeCentres(scene), isMedoids ? "Medoid" : "Centre", palette);
    });
    if (grid.rows() == 1) {
      ui::placeholder(scene.ui, rect,
                      fmt::format("Each cluster is listed here as the run goes.{}",
                                  scene.ui.embedding.controls ? "" : " The menu above has more ways to look at it."));
    } else if (const auto cell = ui::table(scene.ui, rect, grid); cell && cell->row > 0) {
      hoverRows(scene, [&](int row) { return labels[row] == cell->row - 1; });
    }
  }

  const CentreWords& words_;
  std::string name_;
  Job<Request> job_;
  Memo<std::shared_ptr<const RunReplay<Run>>, std::shared_ptr<const typename Job<Request>::Done>, SharedStage> replay_;
  CentreHands hands_;
  SurveyViews surveys_;
  ui::FigureMemo<SharedReplay, int, bool, bool> scoreFigure_;
  ui::Plot scorePlot_;
  Memo<Grid, SharedPartition, bool> clusters_;
};

}  // namespace

std::unique_ptr<Clustering> makeKmeans() {
  return std::make_unique<CentreClustering<KmeansRun>>(kmeansWords, "k-means");
}

std::unique_ptr<Clustering> makeKmedoids() {
  return std::make_unique<CentreClustering<KmedoidsRun>>(kmedoidsWords, "k-medoids");
}

std::unique_ptr<Clustering> makeMixture() {
  return std::make_unique<CentreClustering<MixtureRun>>(mixtureWords, "Gaussian mixture");
}

}  // namespace shoal

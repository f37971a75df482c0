#include "app/figures/dbscan/pictures.hpp"
#include "app/figures/scatter.hpp"
#include "app/model/parameters.hpp"
#include "app/model/run_requests.hpp"
#include "app/model/suggestions.hpp"
#include "app/narration/arithmetic.hpp"
#include "app/narration/dbscan/dbscan.hpp"
#include "app/narration/text.hpp"
#include "app/screens/clustering/algorithm_list.hpp"
#include "app/screens/clustering/common_views.hpp"
#include "app/screens/clustering/run_replay.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/table.hpp"

namespace shoal {
namespace {

class DbscanClustering final : public Clustering {
 public:
  std::string title(const Settings& /*settings*/) const override { return "DBSCAN"; }
  Pseudocode pseudocode() const override { return dbscanPseudocode(); }
  JobState& job() override { return job_; }

  void addControls(ui::Form& form, const Stage& stage) override {
    const Settings& settings = form.settings();
    const Space space = stage.space(settings.choice<Metric>(parameters::metric));
    // The slider's range must not shift as eps is dragged or a point is moved.
    const double widest =
        epsRange_.get(stage.dataEpoch, stage.standardisation.has_value(), space.metric(), stage.size() / 8, [&] {
          double typical = 0;
          failureOf([&] { typical = suggestedEps(space, 4); });
          return typical > 0 ? tidied(3 * typical, 1) : 4;
        });
    form.addSlider(parameters::eps, settings.number(parameters::eps), 0, widest);
    form.add(parameters::minPts);
    if (form.addButton({.label = "Suggest an eps", .hint = "One at which about nine points in ten are core"})) {
      form.edit([&](Settings& edited) {
        edited.set(parameters::eps, suggestedEps(space, edited.whole(parameters::minPts)));
      });
    }
    addMetricControl(form, stage);
  }

  SharedReplay update(Host& host, const SharedStage& stage, const Settings& settings) override {
    const auto done = job_.update(host, dbscanRequest(stage, settings));
    const SharedStage shownOn = done ? done->request.input.stageFor(stage) : nullptr;
    return replay_.get(done, shownOn, [&] {
      return done ? std::make_shared<const RunReplay<DbscanRun>>(DbscanRun(done, shownOn)) : nullptr;
    });
  }

  std::vector<View> views(Scene& scene) override {
    return {{"k-distance plot", [&](Rect rect) { showKDistances(scene, rect); }},
            {"Queue", [&](Rect rect) { showQueue(scene, rect); }}};
  }

 private:
  using KDistancesDone = std::shared_ptr<const Job<KDistanceRequest>::Done>;

  void showKDistances(Scene& scene, const Rect& rect) {
    const DbscanRun& run = RunReplay<DbscanRun>::of(scene);
    const KDistancesDone done =
        kDistancesJob_.update(scene.context.host, {Input::of(scene.stage, run.metric), run.options.minPts});
    if (done && done->result.distances.empty()) {
      ui::placeholder(scene.ui, rect, "There are fewer points than minPts, so no eps can make one core.");
    } else if (done) {
      showKDistanceCurve(scene, rect, done);
    }
    ui::jobStatus(scene.ui, rect, scene.context.host, kDistancesJob_, "Measuring neighbours");
  }

  void showKDistanceCurve(Scene& scene, const Rect& rect, const KDistancesDone& done) {
    const Palette& palette = scene.ui.palette();
    const KDistances& sorted = done->result;
    const double eps = scene.context.document.settings.number(parameters::eps);
    const auto& figure = kDistanceFigure_.get(
        done, eps, palette.isDark, [&] { return kDistanceFigure(sorted, {eps, done->request.minPts}, palette); });
    const auto describeAt = [&](Vec at) {
      const auto rank = std::clamp<std::ptrdiff_t>(std::lround(at.x), 1, std::ssize(sorted.rows)) - 1;
      return fmt::format("eps {}; {} needs {}", text::number(tidied(at.y)),
                         text::plain(text::pointName(*done->request.input.stageFor(scene.stage), sorted.rows[rank])),
                         text::number(sorted.distances[rank]));
    };
    const auto pointer = kDistancePlot_.show(scene.ui, rect, figure,
                                             {.draggable = true, .cursor = "ns-resize", .describeAt = describeAt});
    if (pointer.held) {
      const double top = figure->bounds.high.y;
      scene.context.workspace.set(parameters::eps, tidied(std::clamp(pointer.at.y, top / 1000, top)), "eps");
    } else if (pointer.hovered && pointer.at.x >= 0.5 && pointer.at.x < static_cast<double>(sorted.rows.size()) + 0.5) {
      scene.focus.hover({sorted.rows[std::lround(pointer.at.x) - 1]});
    }
    if (pointer.released) scene.context.workspace.endGesture();

    const int row = scene.focus.hovered().size() == 1 ? scene.focus.hovered()[0] : scene.focus.selected;
    if (const auto found = row < 0 ? sorted.rows.end() : std::ranges::find(sorted.rows, row);
        found != sorted.rows.end()) {
      const auto rank = found - sorted.rows.begin();
      Figure mark;
      mark.add(Mark{
          {static_cast<double>(rank) + 1, sorted.distances[rank]}, Glyph::disc, 4.5, palette.ink, {palette.card, 1.5}});
      kDistancePlot_.overlay(scene.ui, mark);
    }
  }

  void showQueue(Scene& scene, const Rect& rect) {
    const DbscanRun& run = RunReplay<DbscanRun>::of(scene);
    const auto& [words, grid] = queue_.get(scene.replay, scene.step, [&] {
      return std::pair(describeQueue(run, scene.step), stateGrid(run.stateAt(scene.step)));
    });
    ui::scrollInCard(scene.ui, "Queue", rect, [&](Rect& column) {
      const auto cell = ui::tableIn(scene.ui, column, grid);
      if (cell && cell->column > 0) {
        const std::vector<PointState>& states = run.stateAt(scene.step).states;
        hoverRows(scene, [&](int row) { return states[row] == statesInGrid[cell->column - 1]; });
      }
      column.cutTop(8);
      ui::paragraph(scene.ui, column, words, {14, scene.ui.palette().ink});
    });
  }

  Job<DbscanRequest> job_;
  Memo<std::shared_ptr<const RunReplay<DbscanRun>>, std::shared_ptr<const Job<DbscanRequest>::Done>, SharedStage>
      replay_;
  Memo<double, int, bool, Metric, int> epsRange_;
  Job<KDistanceRequest> kDistancesJob_;
  ui::FigureMemo<KDistancesDone, double, bool> kDistanceFigure_;
  ui::Plot kDistancePlot_;
  Memo<std::pair<std::string, Grid>, SharedReplay, Step> queue_;
};

}  // namespace

std::unique_ptr<Clustering> makeDbscan() { return std::make_unique<DbscanClustering>(); }

}  // namespace shoal

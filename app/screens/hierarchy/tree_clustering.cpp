// AGNES and DIANA, which grow the same kind of tree from opposite ends.
#include "app/figures/hierarchy/tree_pictures.hpp"
#include "app/model/parameters.hpp"
#include "app/model/run_requests.hpp"
#include "app/model/suggestions.hpp"
#include "app/narration/arithmetic.hpp"
#include "app/narration/hierarchy/tree_words.hpp"
#include "app/screens/clustering/algorithm_list.hpp"
#include "app/screens/clustering/run_replay.hpp"
#include "app/screens/hierarchy/dendrogram_view.hpp"
#include "app/screens/hierarchy/table_views.hpp"
#include "engine/hierarchy/limits.hpp"

namespace shoal {
namespace {

using TreeReplay = RunReplay<TreeRun>;

class TreeClustering final : public Clustering {
 public:
  explicit TreeClustering(bool divides) : divides_(divides) {}

  std::string title(const Settings& settings) const override {
    return divides_ ? "DIANA" : text::capitalised(std::string(nameOf(*linkageOf(settings)))) + " linkage";
  }
  Pseudocode pseudocode() const override { return treePseudocode(divides_); }
  JobState& job() override { return job_; }

  int mostPoints(const Stage& stage, const Settings& settings) const override {
    const Space space = stage.space(metricOf(settings));
    return divides_ ? mostPointsForDiana(space) : mostPointsForAgnes(space, *linkageOf(settings));
  }

  void addControls(ui::Form& form, const Stage& stage) override {
    if (!divides_) form.addList(parameters::linkage);
    addCutControls(form);
    addMetricControl(form, stage,
                     needsMeans(form.settings()) ? "this linkage is built on means, which suit no other." : "");
  }

  SharedReplay update(Host& host, const SharedStage& stage, const Settings& settings) override {
    const TreeRun::Done done = job_.update(host, treeRequest(stage, settings, divides_));
    const SharedStage shownOn = done ? done->request.input.stageFor(stage) : nullptr;
    const CutChoice choice = CutChoice::of(settings);
    shown_ = replay_.get(done, shownOn, choice, [&] {
      return done ? std::make_shared<const TreeReplay>(TreeRun(done, shownOn, choice)) : nullptr;
    });
    return shown_;
  }

  std::vector<View> views(Scene& scene) override {
    const TreeRun& run = shown_->run;
    return {{"Dendrogram", [&](Rect rect) { dendrogram_.show(scene, run, rect); }},
            divides_ ? View{"Deciding the split", [&](Rect rect) { tables_.showSplit(scene, run, rect); }}
                     : View{"Distances between clusters", [&](Rect rect) { tables_.showDistances(scene, run, rect); }},
            {"Five linkages", [&](Rect rect) { tables_.showLinkages(scene, run, rect); }},
            {divides_ ? "Splits" : "Merges", [&](Rect rect) { tables_.showHistory(scene, run, rect); }}};
  }

  Interaction interact(Scene& scene, const ui::Plot::Pointed& /*pointer*/, const Viewport& /*viewport*/) override {
    if (std::exchange(cutMoved_, false)) scene.context.workspace.goTo(Step::end());
    return {};
  }

 private:
  std::optional<Linkage> linkageOf(const Settings& settings) const {
    return divides_ ? std::nullopt : std::optional(settings.choice<Linkage>(parameters::linkage));
  }
  bool needsMeans(const Settings& settings) const { return !divides_ && usesMeans(*linkageOf(settings)); }
  Metric metricOf(const Settings& settings) const {
    return needsMeans(settings) ? Metric::euclidean : settings.choice<Metric>(parameters::metric);
  }

  /// Changing how the cut is given leaves it where it is.
  void switchCut(Settings& settings, bool byHeight) const {
    settings.set(parameters::cutBy, byHeight);
    if (!shown_) return;
    const TreeRun& run = shown_->run;
    if (!byHeight) {
      settings.set(parameters::cutK, run.cutCount());
      return;
    }
    const double tidy = tidied(run.cutHeight());
    settings.set(parameters::cutHeight, run.countAt(tidy) == run.cutCount() ? tidy : run.cutHeight());
  }

  void addCutKind(ui::Form& form, bool byHeight) const {
    const std::string name(parameters::cutBy.label);
    ui::Options options;
    for (const Choice& choice : parameters::cutBy.choices) options.push_back({std::string(choice.label)});
    Rect row = form.column().cutTop(form.ui().controlSize(ui::compactControl), 6);
    ui::heading(form.ui(), row.cutLeft(48, 2), name);
    const auto chosen = ui::segmented(form.ui(), row, name, options, byHeight ? 1 : 0);
    if (chosen && (*chosen == 1) != byHeight) form.edit([&](Settings& settings) { switchCut(settings, !byHeight); });
  }

  void addCutControls(ui::Form& form) {
    const CutChoice before = CutChoice::of(form.settings());
    if (form.offers(parameters::cutBy.key)) addCutKind(form, before.byHeight);
    if (before.byHeight) {
      form.addSlider(parameters::cutHeight, before.height, 0, shown_ ? shown_->run.ceiling() : 1);
    } else {
      form.add(parameters::cutK);
    }
    // The form keeps the settings as they stood, so only an edit can see what its controls have just done.
    form.edit(
        [&](const Settings& settings) { cutMoved_ = cutMoved_ || (shown_ && CutChoice::of(settings) != before); });
  }

  bool divides_;
  bool cutMoved_ = false;
  Job<TreeRequest> job_;
  Memo<std::shared_ptr<const TreeReplay>, TreeRun::Done, SharedStage, CutChoice> replay_;
  std::shared_ptr<const TreeReplay> shown_;
  DendrogramView dendrogram_;
  TreeTableViews tables_;
};

}  // namespace

std::unique_ptr<Clustering> makeAgnes() { return std::make_unique<TreeClustering>(false); }

std::unique_ptr<Clustering> makeDiana() { return std::make_unique<TreeClustering>(true); }

}  // namespace shoal

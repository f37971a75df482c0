#include "app/screens/playground/playground.hpp"

#include "app/model/parameters.hpp"
#include "app/screens/clustering/runner.hpp"
#include "app/screens/playground/canvas.hpp"
#include "app/screens/playground/data_panel.hpp"
#include "app/screens/playground/side_cards.hpp"
#include "app/screens/question/trying.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/transport.hpp"

namespace shoal {
namespace {

class Playground final : public Screen {
 public:
  Playground(std::string algorithm, const Parameter* chooser) : algorithm_(std::move(algorithm)), chooser_(chooser) {}

  void forgetData() override {
    focus_.clear();
    transport_.pause();
    runner_ = std::make_unique<Runner>();
    canvas_ = {};
    sideCards_.forgetData();
    finished_.reset();
  }

  void show(Context& context, const Rect& rect) override {
    const Document& document = context.document;
    if (chooser_) algorithm_ = chooser_->choices[document.settings.whole(*chooser_)].key;
    runner_->update(context, algorithm_, document.settings);
    Scene scene = runner_->sceneAt(context, focus_, document.step());
    // The runner lists a run only while it is up to date.
    finished_ = context.runs.empty() ? nullptr : scene.replay;
    if (trying_.isActive(document)) return showTrying(context, rect);
    Narration narration = runner_->narration(scene);

    ScreenParts parts{
        .controls = [&](Rect& column) { showControls(scene, column); },
        .stage = [&](Rect area) { showStage(scene, area, narration); },
        .narration = [&](Rect area) { ui::narrationCard(context.ui, area, narration, runner_->hasProblem()); },
        .side = [&](Rect area) { sideCards_.show(scene, area, runner_->clustering(), narration.line); },
        .transport = [&](Rect area) { showTransport(scene, area); }};
    parts.why = [&](Rect& column) {
      if (scene.replay && focus_.selected >= 0) sideCards_.showExplanation(scene, column.cutTop(148, 8));
    };
    arrange(context.ui, rect, parts, tab_);
    if (focus_.endFrame()) context.ui.wakeIn(0);
  }

 private:
  void showControls(Scene& scene, Rect& column) {
    dataPanel_.show(scene.context, column);
    ui::Form form(scene.ui, column, scene.context.workspace);
    form.add(parameters::detailSteps);
    if (chooser_) form.add(*chooser_);
    runner_->clustering().addControls(form, *scene.stage);
    if (scene.stage->points) form.add(parameters::standardise);
  }

  void showStage(Scene& scene, const Rect& area, Narration& narration) {
    Rect inside = ui::card(scene.ui, area).inset(-6, 0);
    scene.ui.group({ui::Role::region, "Points", area}, [&] {
      toolbar_.show(scene, inside);
      auto aside =
          canvas_.show(scene, inside, runner_->picture(scene, scene.ui.palette()), toolbar_, &runner_->clustering());
      // Without a run, the words are about placing centres, and a phone must not leave them out of sight.
      const bool instructs = aside && !scene.replay;
      if (std::exchange(instructs_, instructs) != instructs && instructs) tab_ = PhoneTab::step;
      if (aside) narration = std::move(*aside);
      runner_->showStatus(scene.context, inside);
    });
  }

  void showTrying(Context& context, const Rect& rect) {
    Trying::Run run{.inDetail = runner_->inDetail()};
    if (finished_) run.trialAt = [&](Step step) { return finished_->trial(step, run.inDetail); };
    trying_.show(context, rect, run);
    runner_->showStatus(context, rect);
  }

  void showTransport(Scene& scene, const Rect& area) {
    const Timeline& timeline = runner_->timeline();
    ui::Transport::Run run{timeline.positionOf(scene.step), timeline.last(), ui::Transport::paceFor(timeline.last())};
    trying_.offer(scene.context, run, scene.step, finished_ != nullptr);
    if (const auto position = transport_.show(scene.ui, area, run, runner_->narration(scene))) {
      scene.context.workspace.goTo(*position >= run.last ? Step::end() : timeline.stepAt(*position));
    }
  }

  std::string algorithm_;
  const Parameter* chooser_;
  std::unique_ptr<Runner> runner_ = std::make_unique<Runner>();
  Focus focus_;
  DataPanel dataPanel_;
  Toolbar toolbar_;
  Canvas canvas_;
  SideCards sideCards_;
  ui::Transport transport_;
  SharedReplay finished_;
  Trying trying_;
  PhoneTab tab_ = PhoneTab::step;
  bool instructs_ = false;
};

}  // namespace

std::unique_ptr<Screen> makePlayground(std::string algorithm) {
  return std::make_unique<Playground>(std::move(algorithm), nullptr);
}

std::unique_ptr<Screen> makePlayground(const Parameter& chooser) { return std::make_unique<Playground>("", &chooser); }

}  // namespace shoal

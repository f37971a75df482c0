#include "app/figures/liquid/charts.hpp"
#include "app/figures/liquid/traces.hpp"
#include "app/model/liquid/machine.hpp"
#include "app/model/liquid/tables.hpp"
#include "app/narration/liquid/sentences.hpp"
#include "app/screens/liquid/section.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::lab {
namespace {

class ExperimentSection final : public Section {
 public:
  Moment update(Frame& frame) override {
    experiment_ = frame.settings.choice<Experiment>(setting::experiment);
    findings_ = resultOf(job_.update(frame.host, {experiment_, reservoirOf(frame.settings)}));
    if (findings_ && (findings_->experiment != experiment_ || job_.cancelled())) findings_.reset();
    Moment moment{.pseudocode = experimentPseudocode(experiment_)};
    if (!findings_) {
      moment.isProblem = !job_.failure().empty();
      moment.narration.sentence = moment.isProblem   ? job_.failure()
                                  : job_.cancelled() ? "The experiment was cancelled."
                                                     : "The experiment is running.";
      return moment;
    }

    frame.tables.push_back(
        {"curves", "Every point of the chart.", [findings = findings_] { return curvesCsv(*findings); }});
    // Where there are many stops, Next and Back go ten at a time. The first stop is step 1.
    const auto last = static_cast<int>(findings_->stops.size());
    const int stride = last > 30 ? 10 : 1;
    step_ = std::clamp(frame.step, 0, last);
    const auto roundedDown = [&](int step) { return step <= stride && stride > 1 ? 0 : step - (step - 1) % stride; };
    const int next = stride == 1 ? step_ + 1 : roundedDown(std::max(step_, 1) + stride);
    moment.run = {step_, last, std::max(1.0, last / 12.0), std::min(next, last), roundedDown(step_ - 1)};
    moment.narration = narrateExperiment(*findings_, frame.transport.playing() ? roundedDown(step_) : step_);
    if (step_ == 0 && !findings_->advice.empty()) {
      moment.narration.working = findings_->advice;
      moment.isProblem = true;
    }
    return moment;
  }

  void showControls(Frame& frame, ui::Form& form) override {
    addSubject(frame, form.column(), setting::experiment, &ui::Form::addList);
  }

  void showStage(Frame& frame, Rect rect) override {
    ui::Ui& ui = frame.ui;
    const Palette& palette = ui.palette();
    if (findings_ && !findings_->inputs.empty()) {
      panel(ui, rect.cutTop(118, panelGap), "One pair of inputs, for twins 1 and 2", [&](Rect inside, Rect) {
        const auto& figure = inputs_.get(findings_, &palette, [&] { return twinInputs(findings_->inputs, palette); });
        inputPlot_.show(ui, inside, figure);
        inputPlot_.overlay(ui, veil(*figure, findings_->stops[std::max(0, step_ - 1)], palette));
      });
    }
    const std::string title(setting::experiment.choices[std::to_underlying(experiment_)].label);
    panel(ui, rect, title, [&](Rect inside, Rect) {
      if (findings_) {
        plot_.show(ui, inside,
                   chart_.get(findings_, step_, &palette, [&] { return findingsFigure(*findings_, step_, palette); }));
      }
      ui::jobStatus(ui, inside, frame.host, job_, "Running the experiment");
    });
  }

  void showSide(Frame& frame, Rect rect) override {
    ui::Ui& ui = frame.ui;
    panel(ui, rect, "What this shows", [&](Rect inside, Rect) {
      ui::scrollInCard(ui, "About the experiment", inside, [&](Rect& column) {
        ui::paragraph(ui, column, aboutExperiment(experiment_), {14, ui.palette().ink});
      });
    });
  }

 private:
  using SharedFindings = std::shared_ptr<const Findings>;

  Job<ExperimentRequest> job_;
  Experiment experiment_ = Experiment::separation;
  SharedFindings findings_;
  int step_ = 0;
  ui::FigureMemo<SharedFindings, const Palette*> inputs_;
  ui::FigureMemo<SharedFindings, int, const Palette*> chart_;
  ui::Plot inputPlot_;
  ui::Plot plot_;
};

}  // namespace

std::unique_ptr<Section> makeExperimentSection() { return std::make_unique<ExperimentSection>(); }

}  // namespace shoal::lab

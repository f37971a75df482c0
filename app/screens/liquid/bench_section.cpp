#include "app/figures/liquid/panels.hpp"
#include "app/figures/liquid/traces.hpp"
#include "app/model/liquid/tables.hpp"
#include "app/narration/liquid/sentences.hpp"
#include "app/narration/text.hpp"
#include "app/screens/liquid/section.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::lab {
namespace {

class BenchSection final : public Section {
 public:
  Moment update(Frame& frame) override {
    const std::vector<double> spikes = benchSpikesOf(frame.settings);
    const double weight = frame.settings.number(setting::benchWeight);
    const double background = frame.settings.number(setting::benchBackground);
    bench_ = benches_.get(spikes, weight, background,
                          [&] { return std::make_shared<const Bench>(runBench(spikes, weight, background)); });
    frame.tables.push_back({"voltage", "The neuron’s voltage and currents at each moment, and when it fires.",
                            [bench = bench_] { return voltageCsv(bench->probe); }});
    const int last = tickOf(benchDuration);
    tick_ = std::clamp(frame.step, 0, last);

    const auto& events = bench_->events;
    const auto next = std::ranges::upper_bound(events, tick_, {}, &Bench::Event::tick);
    const auto present = std::ranges::lower_bound(events, tick_, {}, &Bench::Event::tick);
    const int back = present == events.begin() ? 0 : (present - 1)->tick;
    // While it plays, a sentence stays long enough to be read.
    Narration narration = narrateBench(*bench_, frame.transport.playing() && tick_ < last ? back : tick_);
    narration.position = timeInRun(timeOf(tick_), benchDuration);
    return {
        {tick_, last, 8 * ticksPerMs, next == events.end() ? last : next->tick, back}, narration, benchPseudocode()};
  }

  void showControls(Frame& frame, ui::Form& form) override {
    form.add(setting::benchWeight);
    form.add(setting::benchBackground);
    if (form.addButton({.label = "Drop a spike in", .hint = "An exciting spike, just after this moment (D)"}) ||
        frame.ui.takeKey("d")) {
      const int from = timeOf(tick_) < benchDuration - 2 ? tick_ : 0;
      frame.edit([&](Settings& settings) { toggleBenchSpike(settings, timeOf(from) + 1); }, {from});
      frame.transport.play(frame.ui);
    }
    if (form.addButton({.label = "Put the example back", .disabled = !frame.settings.has(setting::benchSpikes)})) {
      form.edit([](Settings& settings) { settings.reset(setting::benchSpikes); });
    }
    form.addNote(
        "Try a weight of 20, so that one spike is enough. Or let it settle above 15 mV, and it fires by itself.");
  }

  void showStage(Frame& frame, Rect rect) override {
    ui::Ui& ui = frame.ui;
    const Palette& palette = ui.palette();
    panel(ui, rect.cutTop(std::round(rect.height * 0.42), panelGap), "One neuron",
          [&](Rect inside, Rect) { bucket_.show(ui, inside, shared(bucketFigure(*bench_, tick_, palette))); });
    panel(ui, rect, "Its voltage over time (ms)", [&](Rect inside, Rect) {
      const ui::SharedFigure& figure =
          trace_.get(bench_, &palette, [&] { return voltageTrace(bench_->probe, palette); });
      const auto describeAt = [&](Vec at) {
        return fmt::format("{:.0f} ms, {}", at.x, isInhibitingRow(*figure, at.y) ? "inhibiting" : "exciting");
      };
      const ui::Plot::Pointed pointed =
          voltage_.show(ui, inside, figure, {.cursor = "crosshair", .describeAt = describeAt});
      voltage_.overlay(ui, veil(*figure, timeOf(tick_), palette));
      const double time = std::round(pointed.at.x);
      if (!pointed.clicked || time <= 0 || time >= benchDuration) return;
      const double signedTime = isInhibitingRow(*figure, pointed.at.y) ? -time : time;
      frame.edit([&](Settings& settings) { toggleBenchSpike(settings, signedTime); }, {frame.step});
      const bool added = std::ranges::contains(benchSpikesOf(frame.workspace.settings()), signedTime);
      ui.announce(fmt::format("Spike {}: {}.", added ? "added" : "removed", describeAt(pointed.at)));
    });
  }

  void showSide(Frame& frame, Rect rect) override {
    ui::Ui& ui = frame.ui;
    panel(ui, rect, "How it differs from a perceptron", [&](Rect inside, Rect) {
      ui::scrollInCard(ui, "Comparison", inside, [&](Rect& column) {
        for (const std::string& words :
             {"A " + text::strong("perceptron") +
                  " takes numbers, weighs them and answers at once. It has no clock, and remembers nothing.",
              "A " + text::strong("spiking neuron") +
                  " is closer to a nerve cell. It takes brief pulses, all alike, so what counts is when they come. Its "
                  "voltage remembers each for about 30 ms.",
              "In the example, one spike alone leaks away. Three close together make it fire, unless an " +
                  text::inCluster("inhibiting", 1) + " spike has just pulled the voltage down."}) {
          ui::paragraph(ui, column, words, {14, ui.palette().ink}, 10);
        }
        if (ui.embedding.offers(setting::section.key) &&
            ui::button(ui, column.cutTop(ui.controlSize()), {"On to the liquid"})) {
          frame.transport.pause();
          frame.edit([](Settings& settings) { settings.set(setting::section, SectionKind::liquid); }, {});
        }
      });
    });
  }

 private:
  std::shared_ptr<const Bench> bench_;
  int tick_ = 0;
  Memo<std::shared_ptr<const Bench>, std::vector<double>, double, double> benches_;
  ui::FigureMemo<std::shared_ptr<const Bench>, const Palette*> trace_;
  ui::Plot bucket_;
  ui::Plot voltage_;
};

}  // namespace

std::unique_ptr<Section> makeBenchSection() { return std::make_unique<BenchSection>(); }

}  // namespace shoal::lab

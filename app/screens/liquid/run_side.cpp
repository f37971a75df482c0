#include <fmt/format.h>

#include "app/figures/liquid/charts.hpp"
#include "app/figures/liquid/traces.hpp"
#include "app/narration/liquid/sentences.hpp"
#include "app/narration/text.hpp"
#include "app/screens/liquid/run_panels.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/table.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::lab {
namespace {

void listScores(ui::Ui& ui, Rect& column, std::vector<std::shared_ptr<const Fitted>> fits, lsm::ReadoutKind followed) {
  std::ranges::stable_sort(fits, {}, [&](const auto& fitted) { return fitted->kind != followed; });
  const Palette& palette = ui.palette();
  const TextStyle quiet{12, palette.muted};
  const Fitted& first = *fits.front();
  ui::paragraph(ui, column, first.liquid().activity.value_or(lsm::Activity{}).advice, {12, palette.problem}, 6);
  ui::paragraph(ui, column, scoreCaption(first), quiet, 2);
  for (const auto& fitted : fits) {
    ui::tableIn(ui, column, scoreGrid(*fitted, palette), 20);
    column.cutTop(2);
    ui::paragraph(ui, column, verdict(*fitted), {12, palette.ink}, 8);
  }
  ui::paragraph(
      ui, column,
      fmt::format("{}: no synapses between neurons. {}: the input's own traces. {}: traces that fade at five speeds.",
                  text::strong("Unwired"), text::strong("No liquid"), text::strong("Filter bank")),
      quiet, 6);
  ui::paragraph(ui, column,
                text::strong("Held out") +
                    ": never seen in training. Only readouts learn, so adding one does not run the liquid again.",
                quiet);
}

void showScores(Frame& frame, Rect rect, Rect tools, const Machine::Ready& ready, int collections) {
  ui::Ui& ui = frame.ui;
  if (ready.fits.empty()) {
    const char* waiting = ready.training.job ? "Training…" : "Scores appear once there is something to learn from.";
    ui::placeholder(ui, rect, ready.trainingFailure.empty() ? waiting : text::literal(ready.trainingFailure));
  } else {
    const auto readouts = std::ssize(ready.fits) * std::ssize(ready.fits.front()->liquid().readouts);
    ui::label(ui, tools,
              fmt::format("{} · liquid run {}", text::count(readouts, "readout"),
                          collections == 1 ? "once" : text::count(collections, "time")),
              {12, ui.palette().muted, false, Align::right});
    ui::scrollInCard(ui, "Score tables", rect, [&](Rect& column) {
      listScores(ui, column, ready.fits, frame.settings.choice<lsm::ReadoutKind>(setting::followed));
    });
  }
  if (const auto& [job, what] = ready.training; job) ui::jobStatus(ui, rect, frame.host, *job, what);
}

/// The chosen neuron or else, while the run stands still, one that is firing. Negative for none.
int neuronToShow(const Frame& frame, const RunScene& scene) {
  if (scene.selected >= 0 || !scene.watched() || frame.transport.playing()) return scene.selected;
  const auto firing = spikesBetween(scene.watched()->run.spikes, scene.step - 1, scene.step);
  return firing.empty() ? -1 : firing.front().channel;
}

void showNeuronButtons(Frame& frame, Rect tools, const RunScene& scene, int neuron) {
  ui::Ui& ui = frame.ui;
  const int count = scene.watched()->circuit.size();
  tools = tools.cutRight(3 * ui.controlSize(26));
  if (ui::iconButton(ui, tools.cutLeft(ui.controlSize(26)), icon::chevronLeft, "Previous neuron") || ui.takeKey("[")) {
    selectNeuron(frame, neuron <= 0 ? count - 1 : neuron - 1);
  }
  if (ui::iconButton(ui, tools.cutLeft(ui.controlSize(26)), icon::chevronRight, "Following neuron") ||
      ui.takeKey("]")) {
    selectNeuron(frame, (neuron + 1) % count);
  }
  if (ui::iconButton(ui, tools, icon::x, "Let go of the neuron", scene.selected < 0) ||
      (scene.selected >= 0 && ui.takeKey("Escape"))) {
    selectNeuron(frame, -1);
  }
}

}  // namespace

void RunSide::showNeuron(Frame& frame, Rect rect, Rect tools, const RunScene& scene, int neuron) {
  ui::Ui& ui = frame.ui;
  const Palette& palette = ui.palette();
  const SharedWatched& watched = scene.ready.watched;
  if (!watched || !watched->spiking()) {
    ui::placeholder(ui, rect,
                    watched ? "These units have no voltage and never spike, yet the same readouts can learn "
                              "from them. Any rich enough dynamics will do."
                            : "A neuron's voltage appears here once there is a run.");
    return;
  }
  showNeuronButtons(frame, tools, scene, neuron);
  const bool isNew = std::exchange(lastSelected_, scene.selected) != scene.selected && scene.selected >= 0;
  if (neuron < 0) {
    ui::placeholder(ui, rect,
                    "Select a neuron to see its voltage and why it fires." +
                        (ui.embedding.offers(setting::section.key)
                             ? " New to spikes? Begin with " + text::strong("One neuron") + ", under Explore."
                             : ""));
    return;
  }
  const lsm::Probe& probe = probe_.get(watched, neuron, [&] { return watched->probe(neuron); });
  const std::string name =
      fmt::format("Number {}, {}", text::count(neuron + 1), probe.neuron.inhibitory ? "inhibitory" : "excitatory");
  const std::string story = describeNeuron(probe, scene.step);
  if (isNew) ui.announce(fmt::format("{}. {}", name, text::plain(story)));
  ui::label(ui, tools.cutLeft(tools.width - 3 * ui.controlSize(26)), name, {12, palette.muted});
  Rect words = rect.cutBottom(rect.height < 140 ? 36 : 54, 2);
  const auto& figure = voltage_.get(watched, neuron, &palette, [&] { return voltageTrace(probe, palette); });
  plot_.show(ui, rect, figure);
  plot_.overlay(ui, veil(*figure, watched->timeAt(scene.step), palette));
  ui::scrollInCard(ui, "Why it fired", words,
                   [&](Rect& column) { ui::paragraph(ui, column, story, {12, palette.ink}); });
}

void RunSide::showLearning(Frame& frame, Rect rect, Rect tools, const RunScene& scene) {
  constexpr double replaySeconds = 3;
  ui::Ui& ui = frame.ui;
  const lsm::Readout& readout = *scene.reading->outputFor(scene.target).readout;
  const bool again = ui::iconButton(ui, tools.cutRight(ui.controlSize(26), 4), icon::play, "Replay the learning");
  if (again || learner_.lock() != scene.reading->fitted) {
    learningSince_ = ui.now() - (ui.environment.reducedMotion && !again ? replaySeconds : 0);
    learner_ = scene.reading->fitted;
  }
  const auto all = static_cast<int>(readout.history.size());
  const int epochs = 1 + static_cast<int>(std::min(all - 1.0, (ui.now() - learningSince_) / replaySeconds * all));
  if (epochs < all) ui.wakeIn(replaySeconds / all);
  ui::label(ui, tools,
            fmt::format("Epoch {} of {}: {} held out", epochs, all,
                        scoreText(readout.score.measure, readout.history[epochs - 1].heldOut)),
            {12, ui.palette().ink});
  plot_.show(ui, rect, shared(learningFigure(readout, epochs, ui.palette())));
}

void RunSide::show(Frame& frame, Rect rect, const RunScene& scene, int collections) {
  const bool learning = scene.reading && scene.reading->fitted->kind != lsm::ReadoutKind::ridge && scene.selected < 0;
  // Long tables take the room that the lower card does not need.
  const bool manyScores = scene.task != TaskKind::patterns || scene.ready.fits.size() > 1;
  const bool squeezed = manyScores && scene.selected < 0;
  const double share = !squeezed ? 0.5 : learning ? 0.38 : 0.24;
  // A lesson names the one of the two that it is about.
  const std::string_view only = frame.ui.embedding.controls ? std::string_view(frame.ui.embedding.view) : "";
  const Rect lower =
      only == "Neuron" || only == "Scores" ? rect : rect.cutBottom(std::round(rect.height * share), panelGap);
  if (only != "Neuron") {
    panel(frame.ui, rect, "Scores",
          [&](Rect inside, Rect tools) { showScores(frame, inside, tools, scene.ready, collections); });
  }
  if (only == "Scores") return;
  panel(frame.ui, lower, learning ? "Learning" : "Neuron", [&](Rect inside, Rect tools) {
    if (learning) {
      showLearning(frame, inside, tools, scene);
    } else {
      showNeuron(frame, inside, tools, scene, squeezed ? -1 : neuronToShow(frame, scene));
    }
  });
}

}  // namespace shoal::lab

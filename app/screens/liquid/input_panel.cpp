#include "app/screens/liquid/input_panel.hpp"

#include <array>
#include <map>

#include <fmt/format.h>

#include "app/figures/liquid/panels.hpp"
#include "app/narration/text.hpp"
#include "app/ui/widgets.hpp"
#include "engine/lsm/tasks/gestures.hpp"

namespace shoal::lab {
namespace {

constexpr int mostStrokePoints = 600;
constexpr int mostWaypoints = 200;
/// Steering is in slow motion, so that a hand's pace is one that the readouts have learned.
constexpr double steeredMsPerSecond = 120;

std::array<double, 2> hundredthsOf(Vec point) {
  return {std::round(100 * point.x) / 100, std::round(100 * point.y) / 100};
}

/// Adds to the ripple that is being watched, or else starts afresh in a still liquid.
void dropSpikes(Frame& frame, const RunScene& scene) {
  const bool continues = frame.settings.choice<Source>(setting::source) == Source::own && scene.step > 0 &&
                         timeOf(scene.step) < dropsDuration - 20;
  const int from = continues ? scene.step : tickOf(8);
  std::vector<double> drops = continues ? frame.settings.list(setting::drops) : std::vector<double>{};
  drops.push_back(timeOf(from) + 2);
  frame.edit([&](Settings& settings) { setOwnInput(settings, scene.task, drops); }, {from});
  frame.transport.play(frame.ui);
}

std::string countsOf(const std::vector<double>& list) {
  std::map<std::string, int> counts;
  const auto failure = failureOf([&] {
    for (const Example& example : examplesIn(list, 1)) ++counts[example.label];
  });
  std::vector<std::string> items;
  for (const auto& [label, count] : counts)
    items.push_back(fmt::format("{} × {}", count, text::strong(text::literal(label))));
  return failure.value_or("Your examples: " + text::list(items) + ". About a quarter are held out.");
}

}  // namespace

void InputPanel::addNameField(ui::Form& form, const std::string& label) {
  Rect row = form.column().cutTop(form.ui().controlSize(ui::compactControl), 8);
  const Rect box = row.cutRight(120, 4);
  form.ui().paint.textIn(row, label, {14, form.ui().palette().ink});
  name_ = ui::field(form.ui(), box, label, name_, "What the next examples are examples of").value_or(name_);
}

void InputPanel::addExampleCount(ui::Form& form, const Parameter& list) {
  const std::vector<double>& examples = form.settings().list(list);
  if (examples.empty()) return;
  form.addNote(counts_.get(examples, [&] { return countsOf(examples); }));
  if (form.addButton({"Forget my examples"})) form.edit([&](Settings& settings) { settings.reset(list); });
}

void InputPanel::showGestureControls(ui::Form& form) {
  form.addHeading("What you draw is");
  const ui::Options roles{{"A test", "The readout names it"}, {"An example", "The readout learns from it"}};
  const Rect rect = form.column().cutTop(form.ui().controlSize(ui::compactControl), 8);
  teaching_ =
      ui::segmented(form.ui(), rect, "What you draw is", roles, teaching_ ? 1 : 0).value_or(teaching_ ? 1 : 0) == 1;
  if (teaching_) {
    addNameField(form, "Name");
    form.add(setting::builtInGestures);
  }
  addExampleCount(form, setting::gestures);
}

void InputPanel::showWordControls(Frame& frame, ui::Form& form) {
  const auto record = [&](const std::string& label, bool forTest) {
    const bool active = words_.microphone() != WordListener::Microphone::off && recordingTest_ == forTest;
    const char* state =
        words_.microphone() == WordListener::Microphone::listening ? "Speak now…" : "Allow the microphone…";
    if (!form.addButton({.label = active ? state : label, .key = label})) return;
    recordingTest_ = forTest;
    if (!forTest && name_.empty()) {
      frame.workspace.tell({"Type the word first, and then record it.", true});
    } else {
      words_.record(frame.host, forTest ? std::nullopt : std::optional(name_));
    }
  };
  const bool hasWords = frame.settings.has(setting::words);
  if (form.addButton({.label = "Open recordings…",
                      .look = hasWords ? ui::Button::Look::outlined : ui::Button::Look::primary,
                      .hint = "A file's name gives its word, as in yes_1.wav"})) {
    words_.openFiles(frame.host, true);
  }
  addNameField(form, "Word");
  record("Record an example", false);
  if (!hasWords) return;
  record("Say a word to test", true);
  if (form.addButton({"Open a word to test…"})) words_.openFiles(frame.host, false);
  addExampleCount(form, setting::words);
}

void InputPanel::showExampleControls(Frame& frame, ui::Form& form, TaskKind task) {
  if (task == TaskKind::gestures && form.offers(setting::gestures.key)) showGestureControls(form);
  if (task == TaskKind::words && form.offers(setting::words.key)) showWordControls(frame, form);
}

void addInputControls(Frame& frame, ui::Form& form, const RunScene& scene) {
  form.add(setting::source);
  if (frame.settings.choice<Source>(setting::source) == Source::trial) form.add(setting::trial);
  if (&ownInputOf(scene.task) != &setting::drops) return;
  if (form.addButton({.label = "Drop spikes in", .hint = "One spike on every input, now (D)"}) ||
      frame.ui.takeKey("d")) {
    dropSpikes(frame, scene);
  }
}

void InputPanel::finishStroke(Frame& frame) {
  const Points stroke = std::exchange(drawn_, {});
  const auto keep = [&](Settings& settings) {
    // This refuses a stroke that is only a dot.
    lsm::gestureSpikes(stroke);
    if (teaching_)
      settings.setList(setting::gestures, withExamples(settings.list(setting::gestures), {{name_, stroke}}));
    setOwnInput(settings, TaskKind::gestures, stroke.values);
  };
  frame.transport.pause();
  frame.edit(keep, teaching_ ? Step{} : Step::end());
}

void InputPanel::showPad(Frame& frame, const Rect& rect, const RunScene& scene) {
  const Watched* watched = scene.watched();
  const bool replaying = drawn_.empty() && watched;
  Points stroke = replaying ? watched->stimulus.sketch : drawn_;
  if (stroke.empty()) stroke.values = frame.settings.list(setting::stroke);
  const double share = replaying ? watched->timeAt(scene.step) / watched->duration() : 1;
  const auto pointed = plot_.show(frame.ui, rect, shared(gesturePad(stroke, share, frame.ui.palette())),
                                  {.draggable = true, .cursor = "crosshair"});
  if (pointed.held || pointed.released) {
    const Vec place{pointed.at.x, -pointed.at.y};
    const bool moved = drawn_.empty() || (place - Vec{drawn_.values.end()[-2], drawn_.values.back()}).length() > 0.04;
    if (moved && drawn_.size() < mostStrokePoints) {
      drawn_.append(hundredthsOf(place));
      frame.ui.wakeIn(0);
    }
  }
  if (pointed.released) finishStroke(frame);
}

void InputPanel::showGrid(Frame& frame, const Rect& rect, const RunScene& scene) {
  const auto pointed =
      plot_.show(frame.ui, rect, shared(sensorGrid(scene.watched(), scene.reading, scene.step, frame.ui.palette())),
                 {.draggable = true, .cursor = "move"});
  if (!pointed.held) {
    if (!std::exchange(drawn_, {}).empty()) frame.workspace.endGesture();
    return;
  }
  constexpr double secondsPerWaypoint = waypointInterval / steeredMsPerSecond;
  constexpr double edge = lsm::sensorsPerSide - 1;
  const Vec place{std::clamp(pointed.at.x, 0.0, edge), std::clamp(-pointed.at.y, 0.0, edge)};
  if (drawn_.empty()) {
    frame.transport.pause();
    steeredUntil_ = frame.ui.now() - secondsPerWaypoint;
    drawn_.append(hundredthsOf(place));
  }
  const Vec from{drawn_.values.end()[-2], drawn_.values.back()};
  const auto due = static_cast<int>((frame.ui.now() - steeredUntil_) / secondsPerWaypoint + 1e-6);
  for (int index = 1; index <= due; ++index) {
    // A long drive carries on from its last stretch, so that each run stays short.
    if (drawn_.size() == mostWaypoints) drawn_.values.erase(drawn_.values.begin(), drawn_.values.end() - 60);
    drawn_.append(hundredthsOf(mix(from, place, 1.0 * index / due)));
  }
  steeredUntil_ += due * secondsPerWaypoint;
  frame.ui.wakeIn(steeredUntil_ + secondsPerWaypoint - frame.ui.now());
  if (due == 0) return;
  frame.edit([&](Settings& settings) { setOwnInput(settings, TaskKind::tracking, drawn_.values); }, Step::end(),
             "steer");
}

void InputPanel::show(Frame& frame, const Rect& rect, const RunScene& scene) {
  const Palette& palette = frame.ui.palette();
  const Watched* watched = scene.watched();
  if (scene.task == TaskKind::gestures) {
    showPad(frame, rect, scene);
  } else if (scene.task == TaskKind::tracking) {
    showGrid(frame, rect, scene);
  } else if (watched && scene.task == TaskKind::words) {
    plot_.show(frame.ui, rect, shared(wordBands(watched->stimulus.sketch, watched->timeAt(scene.step), palette)));
  } else if (watched) {
    plot_.show(frame.ui, rect, shared(incomingSpikes(watched->stimulus.input, scene.step, palette)));
  }
}

}  // namespace shoal::lab

#include <array>
#include <numbers>

#include "app/model/liquid/tables.hpp"
#include "app/narration/liquid/sentences.hpp"
#include "app/narration/text.hpp"
#include "app/screens/liquid/run_panels.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::lab {
namespace {

constexpr int clickRate = 16'000;

/// A short tick that grows louder, but ever more slowly, with the number of spikes.
std::vector<double> clickFor(std::size_t spikes) {
  const double loudness = std::min(0.5, 0.1 * std::sqrt(spikes));
  std::vector<double> samples(clickRate / 100);
  for (int index = 0; index < std::ssize(samples); ++index) {
    const double seconds = 1.0 * index / clickRate;
    samples[index] = loudness * std::exp(-seconds / 0.0015) * std::sin(2 * std::numbers::pi * 1400 * seconds);
  }
  return samples;
}

class RunSection final : public Section {
 public:
  Moment update(Frame& frame) override {
    const Settings& settings = frame.settings;
    input_.update(frame);
    const int stepBefore = scene_.step;
    scene_ = {machine_.update(frame.host, settings), taskOf(settings)};
    offerTables(frame.tables);
    const Watched* watched = scene_.watched();
    Moment moment{.pseudocode = runPseudocode(!watched || watched->spiking())};
    if (!watched) {
      narrateAbsence(settings, moment);
      return moment;
    }
    scene_.step = std::clamp(frame.step, 0, watched->lastStep());
    scene_.reading = scene_.ready.reading(settings.choice<lsm::ReadoutKind>(setting::followed));
    scene_.target = settings.whole(setting::target);
    if (const int neuron = settings.whole(setting::neuron) - 1;
        watched->spiking() && neuron < watched->circuit.size()) {
      scene_.selected = neuron;
    }
    if (settings.isOn(setting::spikeSound)) clickSince(frame.host, stepBefore);

    const auto size = settings.choice<StepSize>(setting::stepSize);
    const int next = watched->stopAfter(scene_.step, size);
    constexpr double secondsToPlay = 20;
    moment.run = {scene_.step, watched->lastStep(), watched->lastStep() / secondsToPlay, next,
                  watched->stopBefore(scene_.step, size)};
    narrate(frame, moment);
    moment.narration.next = frame.transport.playing() ? NextStep{} : stepTo(*watched, next);
    return moment;
  }

  void showControls(Frame& frame, ui::Form& form) override {
    const bool training = frame.settings.choice<SectionKind>(setting::section) == SectionKind::tasks;
    if (training) {
      addSubject(frame, form.column(), setting::task, &ui::Form::add);
      input_.showExampleControls(frame, form, scene_.task);
      addReadoutControls(form);
    }
    addInputControls(frame, form, scene_);
    if (training && (scene_.task == TaskKind::patterns || scene_.task == TaskKind::segments)) {
      form.add(setting::jitter);
      form.add(setting::patternSeed);
    }
    form.add(setting::stepSize);
    form.add(setting::spikeSound);
  }

  void showStage(Frame& frame, Rect rect) override { stage_.show(frame, rect, scene_, input_); }
  void showSide(Frame& frame, Rect rect) override { side_.show(frame, rect, scene_, machine_.collections()); }

 private:
  void offerTables(std::vector<ShownTable>& tables) const {
    if (const SharedWatched& watched = scene_.ready.watched) {
      tables.push_back({"spikes", "Every spike of this run, from the input and from the neurons.",
                        [watched] { return spikesCsv(watched); }});
      tables.push_back(
          {"state", "What the readouts see, with a row for each time.", [watched] { return stateCsv(watched); }});
    }
    if (const auto& fits = scene_.ready.fits; !fits.empty()) {
      tables.push_back({"scores", "Each readout on held-out trials, with the liquid and with each baseline.",
                        [fits] { return scoresCsv(fits); }});
    }
  }

  void narrateAbsence(const Settings& settings, Moment& moment) const {
    const std::string& failure = scene_.ready.runFailure;
    if (scene_.task == TaskKind::words && !settings.has(setting::words)) {
      moment.narration = {"Teach it some words of your own: at least three examples each of two words.",
                          "Open recordings with names such as yes_1.wav and no_1.wav, or type a word and record it."};
    } else {
      moment.narration.sentence = failure.empty() ? "The liquid has not run yet." : text::literal(failure);
      moment.isProblem = !failure.empty();
    }
  }

  void narrate(const Frame& frame, Moment& moment) {
    const Watched& watched = *scene_.watched();
    // While it plays, a sentence stays long enough to be read.
    const bool passing = frame.transport.playing() && scene_.step < watched.endTick();
    const int step = passing ? watched.stopBefore(scene_.step + 1, StepSize::highlights) : scene_.step;
    moment.narration = narration_.get(scene_.ready.watched, scene_.ready.readings, scene_.reading, scene_.target, step,
                                      [&] { return narrateRun(watched, step, scene_.reading, scene_.target); });
    moment.narration.position = timeInRun(watched.timeAt(scene_.step), watched.duration());
    // A few drops may well leave a sound liquid nearly silent.
    const bool judged = watched.activity && (watched.stimulus.source == Source::trial ||
                                             watched.activity->health == lsm::Health::saturated);
    if (judged && !watched.activity->advice.empty() && (step == 0 || step == watched.lastStep())) {
      moment.narration.working = watched.activity->advice;
      moment.isProblem = true;
    }
  }

  void clickSince(Host& host, int step) {
    // A jump along the run makes no sound.
    if (scene_.step - step > scene_.watched()->endTick() / 5) return;
    const auto spikes = spikesBetween(scene_.watched()->run.spikes, step, scene_.step);
    if (spikes.empty()) return;
    std::ranges::rotate(clicks_, clicks_.begin() + 1);
    clicks_.back() = sound::play(host, clickFor(spikes.size()), clickRate);
  }

  static void addReadoutSwitch(ui::Form& form, const Parameter& parameter, lsm::ReadoutKind kind, bool classifies) {
    if (!form.offers(parameter.key)) return;
    const std::string label =
        kind == lsm::ReadoutKind::softmax ? nameOf(kind, classifies) : std::string(parameter.label);
    const auto on = ui::toggle(form.ui(), form.column().cutTop(form.ui().controlSize(28), 4), label,
                               form.settings().isOn(parameter), std::string(parameter.help));
    if (!on) return;
    form.edit([&](Settings& settings) {
      settings.set(parameter, *on).set(setting::followed, *on ? kind : lsm::ReadoutKind::ridge);
    });
  }

  void addReadoutControls(ui::Form& form) const {
    const bool classifies = scene_.task != TaskKind::functions && scene_.task != TaskKind::tracking;
    form.addHeading("More readouts");
    addReadoutSwitch(form, setting::softmax, lsm::ReadoutKind::softmax, classifies);
    addReadoutSwitch(form, setting::pDelta, lsm::ReadoutKind::pDelta, classifies);
    if (form.isWhole()) form.column().cutTop(6);
    if (form.settings().isOn(setting::softmax) || form.settings().isOn(setting::pDelta)) form.add(setting::epochs);
    if (scene_.reading) addFollowing(form, *scene_.reading, classifies);
  }

  void addFollowing(ui::Form& form, const Reading& reading, bool classifies) const {
    const auto choose = [&](const Parameter& parameter, const std::vector<std::string>& labels, std::ptrdiff_t chosen) {
      if (labels.size() < 2 || !form.offers(parameter.key)) return std::optional<int>();
      ui::heading(form.ui(), form.column().cutTop(18, 4), std::string(parameter.label));
      return ui::dropdown(form.ui(), form.column().cutTop(form.ui().controlSize(ui::compactControl), 12),
                          std::string(parameter.label), labels, static_cast<int>(chosen));
    };
    const std::vector<Reading>& readings = *scene_.ready.readings;
    std::vector<std::string> kinds;
    for (const Reading& each : readings) kinds.push_back(nameOf(each.fitted->kind, classifies));
    if (const auto choice = choose(setting::followed, kinds, &reading - readings.data())) {
      form.edit([&](Settings& settings) { settings.set(setting::followed, readings[*choice].fitted->kind); });
    }
    std::vector<std::string> targets;
    for (const Reading::Output& output : reading.outputs) targets.push_back(output.readout->target.name);
    if (const auto choice =
            choose(setting::target, targets, &reading.outputFor(scene_.target) - reading.outputs.data())) {
      form.edit([&](Settings& settings) { settings.set(setting::target, *choice); });
    }
    if (!scene_.watched()->states.average.empty()) form.add(setting::feature);
  }

  Machine machine_;
  RunScene scene_;
  InputPanel input_;
  RunStage stage_;
  RunSide side_;
  Memo<Narration, SharedWatched, SharedReadings, const Reading*, int, int> narration_;
  /// Dropping a call stops its sound, so the last few are kept.
  std::array<Host::Call, 8> clicks_;
};

}  // namespace

std::unique_ptr<Section> makeRunSection() { return std::make_unique<RunSection>(); }

}  // namespace shoal::lab

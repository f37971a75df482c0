#include "app/learn/exercises/exercise.hpp"
#include "app/learn/exercises/given_tables.hpp"
#include "engine/lsm/liquid/neuron_pool.hpp"

namespace shoal::learn::posing {
namespace {

constexpr double threshold = lsm::thresholdVoltage;
constexpr double reset = lsm::resetVoltage;

std::string millivolts(double value) { return text::number(value, 2) + " mV"; }

/// Each stretch of time has a lane of the picture, in which the voltage is drawn to scale.
class FiresExercise final : public Exercise {
 public:
  using Exercise::Exercise;

  std::string prompt() const override {
    const double background = problem.neuron.background;
    const bool inhibits = std::ranges::any_of(problem.spikes, [](double time) { return time < 0; });
    const std::string rules = fmt::format(
        "A neuron settles at {} mV, and fires above {} mV. An exciting spike lifts it by about {}{}. About half of any "
        "change leaks away in 20 ms.",
        text::number(background), text::number(threshold), text::strong(millivolts(liftOf(problem.neuron, false))),
        inhibits
            ? ", and an inhibiting one lowers it by about " + text::strong(millivolts(-liftOf(problem.neuron, true)))
            : "");
    if (!isOneStretch()) return rules + " In which trials does it fire? Each starts afresh.";
    return fmt::format("{} At {} ms it is at {} mV. Does it fire between then and {} ms?", rules,
                       text::number(problem.numbers[0]), text::number(voltageAt(problem.numbers[0]), 4),
                       text::number(problem.numbers[1]));
  }
  std::vector<Grid> tables(const Palette& /*palette*/) const override {
    std::vector<Sentences> rows{{"Input", "Exciting", "Inhibiting"}};
    for (const int stretch : shape.slots) {
      std::array<Sentences, 2> times;
      for (const double time : spikesIn(stretch)) times[time < 0 ? 1 : 0].push_back(text::number(std::abs(time)));
      rows.push_back({slotName(stretch)});
      for (const Sentences& list : times) rows.back().push_back(list.empty() ? "–" : joined(list, ", "));
    }
    return {gridOf("When spikes arrive (ms)", rows)};
  }

 private:
  static constexpr double laneBottom = 12.2;
  static constexpr double laneTop = 15.5;

  bool isOneStretch() const { return problem.numbers.size() == 2; }
  std::string slotName(int slot) const override {
    return isOneStretch() ? "The neuron" : fmt::format("Trial {}", slot + 1);
  }
  std::vector<AnswerForm::Option> options() const override { return {{"Fires"}, {"Stays silent"}}; }
  const lsm::Probe& probe() const {
    if (!probe_) probe_ = probeOf(problem);
    return *probe_;
  }
  int stepAt(double time) const {
    return std::min(static_cast<int>(time / problem.neuron.timeStep + 1e-6), static_cast<int>(probe().voltage.size()));
  }
  double voltageAt(double time) const {
    return stepAt(time) == 0 ? probe().startVoltage : probe().voltage[stepAt(time) - 1];
  }
  /// In order, signed, and counted from the stretch's origin.
  std::vector<double> spikesIn(int stretch) const {
    const double origin = originOf(problem, stretch);
    std::vector<double> spikes;
    for (const double time : problem.spikes) {
      if (std::abs(time) >= origin && std::abs(time) < problem.numbers[stretch + 1])
        spikes.push_back(std::copysign(std::abs(time) - origin, time));
    }
    std::ranges::sort(spikes, {}, [](double time) { return std::abs(time); });
    return spikes;
  }

  std::string lineAt(int position) const override {
    const int stretch = slotAt(position);
    const double origin = originOf(problem, stretch);
    const std::string name = isOneStretch() ? "It" : fmt::format("In trial {} it", stretch + 1);
    if (rightValue(position) == 0) {
      const auto spike =
          std::ranges::lower_bound(probe().spikeTimes, problem.numbers[stretch]) - probe().spikeTimes.begin();
      const lsm::FiringCause cause = explainSpike(probe(), static_cast<int>(spike));
      return fmt::format(
          "{} {} at {} ms. By then the exciting spikes have added {}{}, on top of {} mV.", name, text::strong("fires"),
          text::number(cause.time - origin), millivolts(cause.excitation),
          cause.inhibition < -0.05 ? " and inhibition has taken away " + millivolts(-cause.inhibition) : "",
          text::number(cause.unaided));
    }
    double peak = voltageAt(problem.numbers[stretch]);
    for (int step = stepAt(problem.numbers[stretch]); step < stepAt(problem.numbers[stretch + 1]); ++step)
      peak = std::max<double>(peak, probe().voltage[step]);
    const auto firesUnder = [&](Method method) { return find(problem, shape, method).values[position] == 0; };
    const char* reason = firesUnder(Method::noInhibition) ? "inhibition holds it back"
                         : firesUnder(Method::noLeak)     ? "each lift has partly leaked away before the next comes"
                                                          : "too few spikes arrive";
    return fmt::format("{} {}. The voltage gets no higher than {} mV, because {}.", name, text::strong("stays silent"),
                       text::number(peak, text::digitsToTellApart(peak, threshold)), reason);
  }

  static Vec inLane(int position, double time, double voltage) {
    return {time, (std::clamp(voltage, laneBottom, laneTop) - laneTop) / (laneTop - laneBottom) - 1.08 * position};
  }
  Path traceOf(const lsm::Probe& recorded, int position, double until, Stroke stroke) const {
    const double origin = originOf(problem, slotAt(position));
    Path trace{.stroke = stroke};
    for (int step = stepAt(origin); step < stepAt(until); ++step) {
      const double voltage = recorded.voltage[step];
      trace.points.push_back(
          inLane(position, step * recorded.timeStep - origin, voltage > threshold ? laneTop : voltage));
    }
    return trace;
  }
  void drawMethod(Sketch& sketch, int position, double span) const {
    const int stretch = slotAt(position);
    const Stroke stroke{sketch.methodColour(), 2, sketch.method == Method::noLeak};
    if (sketch.solved() || sketch.method == Method::noInhibition) {
      Problem heard = problem;
      if (!sketch.solved()) std::erase_if(heard.spikes, [](double time) { return time < 0; });
      return sketch.figure.add(traceOf(
          probeOf(heard), position, std::min(problem.numbers[stretch + 1], originOf(problem, stretch) + span), stroke));
    }
    if (sketch.method != Method::noLeak) return;
    double voltage = problem.neuron.background;
    Path stairs{{inLane(position, 0, voltage)}, stroke};
    for (const double time : spikesIn(stretch)) {
      stairs.points.push_back(inLane(position, std::abs(time), voltage));
      stairs.points.push_back(inLane(position, std::abs(time), voltage += liftOf(problem.neuron, time < 0)));
      if (voltage > threshold) break;
    }
    sketch.figure.add(std::move(stairs));
  }
  void draw(Sketch& sketch) const override {
    const Palette& palette = sketch.palette;
    double span = isOneStretch() ? problem.numbers[1] : 0;
    for (const int stretch : shape.slots) {
      if (!isOneStretch() && !spikesIn(stretch).empty()) span = std::max(span, std::abs(spikesIn(stretch).back()) + 25);
    }
    Figure& figure = sketch.figure;
    figure = {.title = "Spikes that arrive",
              .description = "The table gives their times.",
              .bounds = {inLane(slotCount() - 1, 0, laneBottom), {span, 0}},
              .x = {"Time (ms)"},
              .y = {.grid = false},
              .legend = {{"Up: exciting", palette.cluster(0), Glyph::square},
                         {"Down: inhibiting", palette.cluster(1), Glyph::square},
                         {"Dashed: the threshold"}}};
    for (int position = 0; position < slotCount(); ++position) {
      const int stretch = slotAt(position);
      const auto level = [&](double voltage, Stroke stroke) {
        figure.add(Path{{inLane(position, 0, voltage), inLane(position, span, voltage)}, stroke});
      };
      figure.add(
          Boxes{{{{inLane(position, 0, laneBottom), inLane(position, span, laneTop)}, palette.well.faded(0.6)}}});
      figure.y.ticks.push_back({inLane(position, 0, reset).y,
                                isOneStretch() ? text::number(reset) + " mV" : slotName(stretch), palette.ink});
      level(reset, {palette.faint});
      level(threshold, {palette.muted, 1, true});
      for (const double time : spikesIn(stretch)) {
        figure.add(Path{{inLane(position, std::abs(time), reset),
                         inLane(position, std::abs(time), reset + liftOf(problem.neuron, time < 0))},
                        {palette.cluster(time < 0 ? 1 : 0), 3}});
      }
      if (problem.numbers[stretch] > originOf(problem, stretch)) {
        figure.add(traceOf(probe(), position, problem.numbers[stretch], {palette.ink, 2}));
        figure.add(Rule{problem.numbers[stretch], true, {palette.ink, 1}});
      }
      const bool inFocus = std::ranges::contains(sketch.focus, position);
      if (inFocus) drawMethod(sketch, position, span);
      if (const auto option = sketch.option(position, 2)) {
        const bool wrong = inFocus && !sketch.solved();
        figure.add(Label{inLane(position, span, 12.7),
                         options()[*option].label + (wrong ? " ×" : ""),
                         palette.card,
                         wrong ? palette.problem : palette.accent,
                         {-4, 0}});
      }
    }
  }

  mutable std::optional<lsm::Probe> probe_;
};

class RateExercise final : public Exercise {
 public:
  using Exercise::Exercise;
  std::string prompt() const override {
    return fmt::format(
        "A steady current makes a neuron climb from its reset voltage to the threshold in {}. It then fires, is reset, "
        "and rests for {}. It begins its first climb at 0 ms. How many times has it fired by {}?",
        text::strong(text::number(climb()) + " ms"), text::strong(text::number(rest()) + " ms"),
        text::strong(text::number(duration()) + " ms"));
  }

 private:
  double duration() const { return problem.numbers[0]; }
  double climb() const { return probe_.spikeTimes[0]; }
  double rest() const { return lsm::refractorySteps(probe_.neuron, probe_.timeStep) * probe_.timeStep; }
  std::string slotName(int /*slot*/) const override { return "Spikes"; }
  Sentences opening() const override {
    return {fmt::format("The first spike comes at {} ms, and then there is one every {} + {} = {} ms.",
                        text::number(climb()), text::number(rest()), text::number(climb()),
                        text::number(rest() + climb()))};
  }
  std::string lineAt(int /*position*/) const override {
    const double last = probe_.spikeTimes.back();
    return fmt::format("Spike number {} comes at {} + {} = {} ms. The next, at {} ms, is too late.",
                       strongNumber(rightValue(0)), text::number(climb()), product(rightValue(0) - 1, rest() + climb()),
                       text::number(last), text::number(last + rest() + climb()));
  }
  void draw(Sketch& sketch) const override {
    const Palette& palette = sketch.palette;
    Figure& figure = sketch.figure;
    constexpr double top = threshold + 0.5;
    figure = {.title = "Voltage",
              .description = "The voltage climbs to the threshold, and is reset.",
              .bounds = {{0, reset - 0.2}, {duration(), top + 0.1}},
              .x = {"Time (ms)"},
              .y = {.title = "Voltage (mV)", .ticks = {{reset, "Reset"}, {threshold, "Threshold"}}}};
    const double until = sketch.solved() ? duration() : std::min(duration(), climb() + rest());
    Path trace{{{0, reset}}, {palette.ink, 2}};
    for (int step = 1; step * probe_.timeStep < until && step < std::ssize(probe_.voltage); ++step) {
      trace.points.push_back({step * probe_.timeStep, std::min<double>(probe_.voltage[step], threshold)});
    }
    figure.add(std::move(trace));
    const double gap = sketch.solved() ? rest() + climb() : sketch.method == Method::noRest ? climb() : rest();
    for (int spike = 0; climb() + spike * gap < duration() && (spike == 0 || sketch.method); ++spike) {
      const double time = climb() + spike * gap;
      figure.add(Path{{{time, threshold}, {time, top}},
                      {sketch.method && !sketch.solved() ? palette.problem : palette.accent, 2.5}});
    }
  }

  lsm::Probe probe_ = probeOf(problem);
};

}  // namespace

SharedQuestion poseNeuron(Setting& setting) {
  if (setting.problem.task == Task::fires) return poseAs<FiresExercise>(setting);
  return setting.problem.task == Task::rate ? poseAs<RateExercise>(setting) : nullptr;
}

}  // namespace shoal::learn::posing

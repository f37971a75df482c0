#include "app/learn/exercises/exercise.hpp"
#include "app/learn/exercises/given_tables.hpp"
#include "engine/lsm/decay.hpp"
#include "engine/lsm/state.hpp"

namespace shoal::learn::posing {
namespace {

class StateExercise final : public Exercise {
 public:
  using Exercise::Exercise;
  std::string prompt() const override {
    Sentences spikes;
    for (const double time : problem.spikes) spikes.push_back(text::number(time));
    Sentences moments;
    for (const int moment : shape.slots) moments.push_back(text::strong(text::number(problem.numbers[moment]) + " ms"));
    return fmt::format(
        "A neuron of the liquid {}. Each spike adds 1 to its state, and then fades as the table shows. What is its "
        "state at {}?",
        spikes.empty() ? "never fires" : fmt::format("fires at {} ms", text::strong(text::list(spikes))),
        joined(moments, ", and at "));
  }
  std::vector<Grid> tables(const Palette& /*palette*/) const override {
    // Every multiple of the times' common step, so that the table does not say which ages are needed.
    int step = 0;
    for (const auto* times : {&problem.spikes, &problem.numbers}) {
      for (const double time : *times) step = std::gcd(step, static_cast<int>(time));
    }
    const auto last = static_cast<int>(problem.numbers.back());
    step = std::max({step, 1, last / 16});
    std::vector<Sentences> rows{{"Age (ms)", "Left"}};
    for (int age = step; age <= last; age += step)
      rows.push_back({std::to_string(age), fmt::format("{:.2f}", leftAfter(age))});
    return {listOf("What is left of a spike", rows)};
  }

 private:
  static double leftAfter(double age) { return lsm::decay(age / lsm::stateTime); }
  std::string slotName(int slot) const override { return fmt::format("At {} ms", text::number(problem.numbers[slot])); }
  std::string lineAt(int position) const override {
    const double now = problem.numbers[slotAt(position)];
    Sentences ages;
    std::vector<double> left;
    for (const double time : problem.spikes) {
      if (time > now) continue;
      ages.push_back(text::number(now - time));
      left.push_back(std::round(100 * leftAfter(now - time)) / 100);
    }
    if (left.empty())
      return fmt::format("{} there has been no spike, so the state is {}.", slotName(slotAt(position)),
                         strongNumber(0));
    // The sum is of the table's numbers, which is well within the tolerance of the exact state.
    return fmt::format("{} the spikes so far are {} ms old: {} = {}.", slotName(slotAt(position)), text::list(ages),
                       text::sum(left), strongNumber(std::reduce(left.begin(), left.end())));
  }
  void draw(Sketch& sketch) const override {
    constexpr int samples = 200;
    const Palette& palette = sketch.palette;
    const double end = 1.1 * problem.numbers.back();
    Figure& figure = sketch.figure;
    figure = {.title = "Spikes and state",
              .description = "The spikes, and the moments at which the state is read.",
              .bounds = {{-0.03 * end, 0}, {end, static_cast<double>(problem.spikes.size()) + 0.5}},
              .x = {"Time (ms)"},
              .y = {"State"},
              .legend = {{"Spike", palette.cluster(0), Glyph::square}}};
    for (const double time : problem.spikes) figure.add(Path{{{time, 0}, {time, 1}}, {palette.cluster(0), 4}});
    for (int position = 0; position < slotCount(); ++position) {
      const double now = problem.numbers[slotAt(position)];
      figure.add(Rule{now, true, {palette.muted, 1, true}, text::number(now) + " ms"});
      if (const auto value = sketch.answer[position]) figure.add(Mark{{now, *value}, Glyph::disc, 6, palette.accent});
    }
    if (!sketch.method) return;
    Problem sampled{.task = Task::state, .spikes = problem.spikes};
    for (int sample = 0; sample <= samples; ++sample) sampled.numbers.push_back(end * sample / samples);
    const std::vector<double> states = find(sampled, formOf(sampled), *sketch.method).values;
    Path curve{.stroke = {sketch.methodColour(), 2}};
    for (int sample = 0; sample <= samples; ++sample) curve.points.push_back({sampled.numbers[sample], states[sample]});
    figure.add(std::move(curve));
  }
};

class ReadoutExercise final : public Exercise {
 public:
  using Exercise::Exercise;
  std::string prompt() const override {
    return fmt::format(
        "A linear readout watches {} of the liquid. It has learned these weights, and a bias of {}. What is its output "
        "at each moment?",
        text::count(neurons(), "neuron"), strongNumber(bias()));
  }
  std::vector<Grid> tables(const Palette& /*palette*/) const override {
    std::vector<Sentences> rows{{"Neuron"}, {"Weight"}};
    for (int moment = 0; moment < problem.size(); ++moment) rows.push_back({slotName(moment)});
    for (int neuron = 0; neuron < neurons(); ++neuron) {
      rows[0].push_back(std::to_string(neuron + 1));
      rows[1].push_back(text::number(problem.numbers[neuron]));
      for (int moment = 0; moment < problem.size(); ++moment)
        rows[2 + moment].push_back(text::number((*problem.points)[moment][neuron]));
    }
    return {gridOf("Weights and states", rows)};
  }

 private:
  bool isScatter() const override { return false; }
  int neurons() const { return problem.points->dims; }
  double bias() const { return problem.numbers.back(); }
  std::string slotName(int slot) const override { return fmt::format("Moment {}", slot + 1); }
  std::string lineAt(int position) const override {
    Sentences terms;
    for (int neuron = 0; neuron < neurons(); ++neuron)
      terms.push_back(product(problem.numbers[neuron], (*problem.points)[slotAt(position)][neuron]));
    return fmt::format("{}: {} {} {} = {}", slotName(slotAt(position)), joined(terms, " + "), bias() < 0 ? "−" : "+",
                       text::number(std::abs(bias())), strongNumber(rightValue(position)));
  }
  void draw(Sketch& sketch) const override {
    const Palette& palette = sketch.palette;
    Figure& figure = sketch.figure;
    const Vec readout{3, -neurons() / 2.0};
    figure = {.title = "The readout",
              .description = "Each neuron feeds the readout through its weight, and so does the bias.",
              .bounds = {{-0.7, -neurons() - 0.6}, {4.7, 0.6}},
              .x = {.hidden = true},
              .y = {.hidden = true}};
    for (int input = 0; input <= neurons(); ++input) {
      const bool isBias = input == neurons();
      const double weight = problem.numbers[input];
      const bool missed = isBias ? sketch.method == Method::noBias : sketch.method == Method::noSigns && weight < 0;
      const Vec from{0, -1.0 * input};
      figure.add(Path{.points = {from, readout},
                      .stroke = {missed ? palette.problem : palette.muted, 1.5},
                      .arrow = true,
                      .trim = 27});
      figure.add(Mark{from,
                      isBias ? Glyph::square : Glyph::disc,
                      19,
                      isBias ? palette.muted : palette.cluster(0),
                      {},
                      isBias ? "Bias" : std::to_string(input + 1)});
      figure.add(Label{mix(from, readout, 0.4), (isBias ? "" : "× ") + text::number(weight),
                       missed ? inkOn(palette.problem) : palette.ink, missed ? palette.problem : palette.well});
    }
    figure.add(Mark{readout, Glyph::disc, 22, palette.ink, {}, "Sum"});
    Sentences outputs;
    for (const auto& value : sketch.answer) outputs.push_back(value ? text::number(*value) : "?");
    figure.add(
        Path{.points = {readout, readout + Vec{1.5, 0}}, .stroke = {palette.muted, 1.5}, .arrow = true, .trim = 27});
    figure.add(Label{readout + Vec{1, 0}, joined(outputs, ", "), palette.onAccent, palette.accent, {0, -22}});
  }
};

}  // namespace

SharedQuestion poseReading(Setting& setting) {
  return setting.problem.task == Task::state ? poseAs<StateExercise>(setting) : poseAs<ReadoutExercise>(setting);
}

}  // namespace shoal::learn::posing

#include <fmt/format.h>

#include "app/narration/liquid/sentences.hpp"
#include "app/narration/text.hpp"

namespace shoal::lab {
namespace {

/// As the readout's bars show it.
std::string inHundredths(double output) { return text::number(std::round(100 * output) / 100 + 0.0, 3); }

enum RunLine { wiringLine, inputLine, firingLine, stateLine, readoutLine };

std::string numbered(std::span<const lsm::Spike> spikes, std::string_view noun) {
  std::vector<std::string> numbers;
  for (const lsm::Spike& spike : spikes.first(std::min<std::size_t>(spikes.size(), 4))) {
    numbers.push_back(text::count(spike.channel + 1));
  }
  return text::strong(
      fmt::format("{}{} {}", noun, spikes.size() > 1 ? "s" : "", text::list(numbers, std::ssize(spikes))));
}

std::string opening(const Stimulus& stimulus) {
  const bool own = stimulus.source == Source::own;
  const std::string truth = own || stimulus.classes.empty() ? "" : text::strong(text::literal(stimulus.classes[0]));
  if (stimulus.task == TaskKind::gestures) {
    return fmt::format("{} becomes spikes on 16 inputs, for its direction and its place. Can the readout name it?",
                       own ? "Your stroke" : "A held-out " + truth);
  }
  if (stimulus.task == TaskKind::words) {
    return fmt::format("{} becomes spikes on 16 inputs, from low pitch to high. Can the readout name it?",
                       own ? "Your word" : "A held-out recording of " + truth);
  }
  if (stimulus.task == TaskKind::tracking) {
    return "Sensors fire when the object is near. Can readouts say where it is, and where it will be? Drag on the grid "
           "to steer it.";
  }
  if (own)
    return "The liquid is still. Drop spikes in, with the button or the D key, and watch the ripple spread and fade.";
  if (stimulus.task == TaskKind::functions) {
    return "Two pairs of inputs keep changing their rates. Seven readouts each report something else, from one liquid.";
  }
  if (stimulus.task == TaskKind::segments) {
    return fmt::format(
        "Four patterns come in turn: {}. Four readouts are asked only at the end. How far back do they see?",
        text::strong(text::list(stimulus.classes)));
  }
  return fmt::format(
      "A noisy copy of pattern {} is about to fall into the liquid. Can a readout tell A from B by the ripples?",
      truth);
}

Narration narrateWiring(const Watched& watched) {
  return {opening(watched.stimulus),
          fmt::format("{} are joined at random by {}, which are never trained.",
                      text::count(watched.circuit.size(), watched.spiking() ? "neuron" : "smooth unit"),
                      text::count(std::ssize(watched.circuit.synapses), watched.spiking() ? "synapse" : "link")),
          wiringLine};
}

Narration narrateInput(const Watched& watched, int step, std::span<const lsm::Spike> spikes) {
  const int channel = spikes.front().channel;
  const auto reached = std::ranges::equal_range(watched.circuit.inputSynapses, channel, {}, &lsm::Synapse::source);
  return {fmt::format("At {:.1f} ms {} on {}.", timeOf(step), spikes.size() > 1 ? "spikes come in" : "a spike comes in",
                      numbered(spikes, "input")),
          watched.spiking()
              ? fmt::format("Input {} reaches {} of the {}, and nudges the voltage of each.", channel + 1,
                            text::count(std::ssize(reached)), text::count(watched.circuit.size(), "neuron"))
              : "It nudges some of the units, and they pass the change on to their neighbours.",
          inputLine};
}

Narration narrateFiring(const Watched& watched, int step, std::span<const lsm::Spike> spikes) {
  const int neuron = spikes.front().channel;
  const lsm::Probe probe = watched.probe(neuron);
  const auto spike = std::ranges::lower_bound(probe.spikeTimes, step, {}, tickOf) - probe.spikeTimes.begin();
  const auto reached = std::ranges::equal_range(watched.circuit.synapses, neuron, {}, &lsm::Synapse::source);
  const std::string subject = spikes.size() > 1 ? "Neuron " + text::count(neuron + 1) : "It";
  return {fmt::format("At {:.1f} ms {} {}. {} {} {}.", timeOf(step), numbered(spikes, "neuron"),
                      spikes.size() > 1 ? "fire" : "fires", subject, probe.neuron.inhibitory ? "inhibits" : "excites",
                      reached.empty() ? "no others" : text::count(std::ssize(reached), "other")),
          whyItFired(probe, static_cast<int>(spike)), firingLine};
}

Narration narrateState(const Watched& watched, int step) {
  const Point state = watched.states.state[watched.rowAt(step)];
  const auto largest = std::ranges::max_element(state, {}, [](double value) { return std::abs(value); });
  const std::string numbers = text::count(std::ssize(state), "number");
  const std::string sentence =
      step == watched.endTick()
          ? fmt::format("The input is over. All that is left of it is the {}: {}.", text::strong("state"), numbers)
          : fmt::format("At {:.1f} ms the {} holds what came before, as {}.", timeOf(step), text::strong("state"),
                        numbers);
  const std::string_view rule = watched.spiking() ? "Each spike adds 1 to its neuron's trace, which halves every 21 ms."
                                                  : "Each is one unit's activity, from −1 to 1.";
  if (std::abs(*largest) < 0.005) return {sentence, fmt::format("{} All are now near 0.", rule), stateLine};
  return {sentence,
          fmt::format("{} The largest is {}, at number {}.", rule, text::number(*largest),
                      text::count(watched.read[largest - state.begin()] + 1)),
          stateLine};
}

Narration narrateClasses(const Watched& watched, const Reading& reading, const Reading::Output& followed, int row) {
  std::vector<std::string> answers;
  for (const Reading::Output& output : reading.outputs) answers.push_back(answerOf(output, row));
  const std::vector<std::string>& truth = watched.stimulus.classes;
  std::string judgement;
  if (!truth.empty())
    judgement = answers == truth ? ", which is right" : ", but it was " + text::literal(text::list(truth));

  std::vector<double> outputs(followed.values[row].begin(), followed.values[row].end());
  std::ranges::sort(outputs, std::greater{});
  const lsm::Readout& readout = *followed.readout;
  return {fmt::format("{} {}{}.", answers.size() > 1 ? "The readouts answer" : "The readout answers",
                      text::strong(text::literal(text::list(answers))), judgement),
          fmt::format(
              "{} weighs the {} numbers of the {}: {} gets {}, and the runner-up {}. Only those weights were learned.",
              nameOf(readout.kind, true), readout.weights.dims,
              readout.feature == lsm::Feature::state ? "state" : "average state",
              text::literal(answerOf(followed, row)), inHundredths(outputs[0]), inHundredths(outputs[1])),
          readoutLine};
}

Narration narrateAnswer(const Watched& watched, const Reading* reading, int target) {
  if (!reading) return {"No readout has been trained on this liquid yet.", "", readoutLine};
  const int row = watched.rowAt(watched.lastStep());
  const Reading::Output& followed = reading->outputFor(target);
  if (followed.readout->target.isClass()) return narrateClasses(watched, *reading, followed, row);
  const std::string working = fmt::format("All {} readouts weigh the same {} numbers, each with weights of its own.",
                                          reading->outputs.size(), followed.readout->weights.dims);
  const Point truth = watched.answers[row];
  if (watched.stimulus.task == TaskKind::functions) {
    return {fmt::format("The readout for “{}” says {}, and the true value is {}.", followed.readout->target.name,
                        text::strong(answerOf(followed, row)), text::number(truth[followed.firstColumn])),
            working, readoutLine};
  }
  return {fmt::format("The object is at ({:.1f}, {:.1f}). The readouts place it at {}, and expect it at {} in 50 ms.",
                      truth[0], truth[1], text::strong(answerOf(reading->outputs[0], row)),
                      text::strong(answerOf(reading->outputs[1], row))),
          working, readoutLine};
}

}  // namespace

Pseudocode runPseudocode(bool spiking) {
  return {"Wire the liquid at random, once", "Send in each input spike",
          spiking ? "Neurons add up spikes, and fire" : "Units follow the sum of their inputs",
          spiking ? "Keep a fading trace: the state" : "Their activities are the state", "Weigh the state, and answer"};
}

Narration narrateRun(const Watched& watched, int step, const Reading* reading, int target) {
  if (step == 0) return narrateWiring(watched);
  if (step == watched.lastStep()) return narrateAnswer(watched, reading, target);
  if (step == watched.endTick()) return narrateState(watched, step);
  const auto fired = spikesBetween(watched.run.spikes, step - 1, step);
  if (!fired.empty()) return narrateFiring(watched, step, fired);
  const auto came = spikesBetween(watched.stimulus.input, step - 1, step);
  return came.empty() ? narrateState(watched, step) : narrateInput(watched, step, came);
}

NextStep stepTo(const Watched& watched, int step) {
  if (step == watched.lastStep())
    return {"read out the answer", "Look at the readouts. What is their answer, and is it right?"};
  if (step == watched.endTick()) return {"take the state"};
  if (!spikesBetween(watched.run.spikes, step - 1, step).empty()) return {"a neuron fires"};
  return {spikesBetween(watched.stimulus.input, step - 1, step).empty() ? "let time pass" : "a spike comes in"};
}

std::string timeInRun(double time, double duration) { return fmt::format("{:.1f} of {:.0f} ms", time, duration); }

std::string answerOf(const Reading::Output& output, int row) {
  const lsm::Target& target = output.readout->target;
  const Point values = output.values[row];
  if (target.isClass()) return target.classes[lsm::winner(values)];
  const auto tenths = [](double value) { return text::number(std::round(value * 10) / 10); };
  return target.dims == 1 ? tenths(values[0]) : fmt::format("({}, {})", tenths(values[0]), tenths(values[1]));
}

}  // namespace shoal::lab

#include <array>
#include <numeric>

#include <fmt/format.h>

#include "app/narration/liquid/sentences.hpp"
#include "app/narration/text.hpp"

namespace shoal::lab {
namespace {

struct Script {
  const char* question;
  const char* method;
  const char* about;
  const char* next;
  /// For a class, before each step.
  const char* guess;
  std::array<std::string_view, 3> lines;
};

const Script& scriptOf(Experiment experiment) {
  static constexpr std::array<Script, 5> scripts{{
      {"Do different inputs leave the liquid in different states? If not, no readout could tell them apart.",
       "Twin copies of one liquid get two inputs, and we measure how far apart their states are.",
       "A useful liquid separates: the more two inputs differ, the further apart its states are. The twins start from "
       "different voltages, so even the same input leaves a gap. That gap is noise, and only what rises above it can "
       "be read. Try the runaway preset, where the noise swamps everything.",
       "run on",
       "Will different inputs stay further apart than the same input does?",
       {"Give twin liquids two inputs", "Measure the gap between their states", "Compare it with the noise"}},
      {"How long does the liquid remember? Twins get different inputs at first, and then exactly the same.",
       "Any distance that is left after that is memory of the early input.",
       "Loops and tiring synapses keep an echo of the past, so the liquid needs no stable state to remember. The echo "
       "must fade, or the distant past would drown the present. Turn off the loops or the dynamic synapses to see what "
       "each adds. Unwired is the same neurons with no synapses between them.",
       "run on",
       "Will the twins move apart, or come together?",
       {"Give twin liquids different inputs", "Then give both the same input", "Watch the distance fade"}},
      {"How much of the past can be read back? The input's rate changes every 30 ms.",
       "A readout for each delay tries to recall the rate from the present state alone.",
       "Recall is the squared correlation on held-out trials: 1 is perfect and 0 is nothing. Its sum over all delays "
       "is the memory capacity. A bank of plain filters is built for this very job and often does it better. What a "
       "liquid adds is the mixing of inputs, as in the product and difference of the Functions task.",
       "look further back",
       "Further back, how much will still be recalled?",
       {"Run the liquid on a changing rate", "Train a readout for each delay", "Add up the recall"}},
      {"The state is a point with a coordinate for each neuron. Where does it go as a pattern plays?",
       "Here are three noisy copies each of patterns A and B, seen along two principal components.",
       "The state never settles: it keeps moving while input comes. Copies of one pattern travel together, and the "
       "other pattern goes elsewhere. A readout only has to find a flat boundary between the two bundles, and it has "
       "every coordinate to do that with, not just these two.",
       "run on",
       "Will the paths of A and B keep apart?",
       {"Record the state for six inputs", "Follow its two widest directions", "Compare where the paths end"}},
      {"How far should synapses reach? We wire eight liquids at each range, and train a readout on each.",
       "The task is to name a pattern that ended 250 ms ago, on held-out trials.",
       "With a range of 0 no neuron reaches another, so nothing echoes. With a long range everything stirs everything "
       "else, and small differences can grow into noise. Maass and his colleagues found the best scores in between. "
       "Each small dot is one liquid: luck in the wiring and in the patterns matters a great deal.",
       "reach further",
       "With a longer range, will the score rise or fall?",
       {"Wire eight liquids at each range", "Train and score a readout on each", "Find the best range"}},
  }};
  return scripts[std::to_underlying(experiment)];
}

double heightOf(const Findings& findings, int curve, int stop) { return findings.curves[curve].points[stop].y; }

/// "Unwired 0.3, No liquid 0.2 and Filter bank 0.5".
template <class Describe>
std::string besideBaselines(const Findings& findings, Describe describe) {
  std::vector<std::string> items;
  for (int curve = 1; curve < std::ssize(findings.curves); ++curve) {
    items.push_back(fmt::format("{} {}", text::inCluster(findings.curves[curve].name, curve), describe(curve)));
  }
  return "Beside it: " + text::list(items) + ".";
}

Narration narrateSeparation(const Findings& findings, int stop, bool atEnd) {
  const auto gap = [&](int curve) { return text::inCluster(text::number(heightOf(findings, curve, stop), 2), curve); };
  return {
      fmt::format("At {} ms, unrelated inputs have put the twins' states {} apart.", findings.stops[stop], gap(0)),
      fmt::format("A jittered copy puts them {} apart. The same input leaves {}, which is only noise.", gap(1), gap(2)),
      atEnd ? 2 : 1};
}

Narration narrateFading(const Findings& findings, int stop) {
  const double time = findings.stops[stop];
  const auto share = [&](int curve) { return text::percent(heightOf(findings, curve, stop)); };
  if (time <= differUntil) {
    return {fmt::format("At {} ms the inputs {}, and so do the states.", time,
                        time < differUntil ? "differ" : "differ for the last time"),
            fmt::format("The distance is {} of what it is at {} ms.", share(0), differUntil),
            time < differUntil ? 0 : 1};
  }
  return {fmt::format("The inputs have been the same for {} ms, and {} of the distance is left.", time - differUntil,
                      text::inCluster(share(0), 0)),
          besideBaselines(findings, share), 2};
}

Narration narrateRecall(const Findings& findings, int stop, bool atEnd) {
  const auto recall = [&](int curve) {
    double value = heightOf(findings, curve, stop);
    for (int earlier = 0; atEnd && earlier < stop; ++earlier) value += heightOf(findings, curve, earlier);
    return fmt::format("{:.2f}", value);
  };
  const std::string own = text::inCluster(recall(0), 0);
  return {atEnd ? fmt::format("Over all delays the recall adds up to a memory capacity of {}.", own)
                : fmt::format("The rate of {} ms ago is recalled with a score of {}.", findings.stops[stop], own),
          besideBaselines(findings, recall), atEnd ? 2 : 1};
}

Narration narratePath(const Findings& findings, int stop, bool atEnd) {
  std::array<std::vector<double>, 2> gaps;
  for (const Curve& one : findings.curves) {
    for (const Curve& other : findings.curves) {
      if (&one < &other)
        gaps[one.style == other.style ? 0 : 1].push_back((one.points[stop] - other.points[stop]).length());
    }
  }
  const auto mean = [](const std::vector<double>& values) {
    return text::strong(
        text::number(std::reduce(values.begin(), values.end()) / static_cast<double>(values.size()), 2));
  };
  return {fmt::format("At {} ms, copies of one pattern are {} apart on average, and different patterns {}.",
                      findings.stops[stop], mean(gaps[0]), mean(gaps[1])),
          fmt::format("These two directions show {} of the state's variance.", text::percent(findings.varianceShown)),
          atEnd ? 2 : 1};
}

Narration narrateSweep(const Findings& findings, int stop, bool atEnd) {
  const auto score = [&](int curve) { return text::percent(heightOf(findings, curve, stop)); };
  std::string sentence = fmt::format("With a range of {}, the readout is right {} of the time.", findings.stops[stop],
                                     text::inCluster(score(0), 0));
  if (atEnd) {
    const Vec best = *std::ranges::max_element(findings.curves[0].points, {}, &Vec::y);
    sentence +=
        fmt::format(" The best range was {}, with {}.", text::strong(text::number(best.x)), text::percent(best.y));
  }
  return {sentence, besideBaselines(findings, score) + " Guessing gets 50%.", atEnd ? 2 : 1};
}

Narration narrateStop(const Findings& findings, int stop) {
  const bool atEnd = stop + 1 == std::ssize(findings.stops);
  switch (findings.experiment) {
    case Experiment::separation:
      return narrateSeparation(findings, stop, atEnd);
    case Experiment::fading:
      return narrateFading(findings, stop);
    case Experiment::recall:
      return narrateRecall(findings, stop, atEnd);
    case Experiment::path:
      return narratePath(findings, stop, atEnd);
    case Experiment::sweep:
      return narrateSweep(findings, stop, atEnd);
  }
  std::unreachable();
}

}  // namespace

Pseudocode experimentPseudocode(Experiment experiment) {
  const auto& lines = scriptOf(experiment).lines;
  return {lines.begin(), lines.end()};
}

std::string aboutExperiment(Experiment experiment) { return scriptOf(experiment).about; }

Narration narrateExperiment(const Findings& findings, int step) {
  const Script& script = scriptOf(findings.experiment);
  const NextStep next{script.next, script.guess};
  if (step == 0) return {script.question, script.method, 0, next, "Start"};
  Narration narration = narrateStop(findings, step - 1);
  narration.next = next;
  const double stop = findings.stops[step - 1];
  narration.position =
      findings.experiment == Experiment::sweep ? fmt::format("Range {}", stop) : timeInRun(stop, findings.stops.back());
  return narration;
}

}  // namespace shoal::lab

#include "engine/lsm/tasks/examples.hpp"

#include <algorithm>
#include <map>

#include "engine/lsm/checks.hpp"
#include "engine/lsm/streams.hpp"

namespace shoal::lsm {
namespace {

struct LabelledExample {
  int example;
  int classNumber;
};

struct ExampleSplit {
  std::vector<std::string> classes;
  std::vector<LabelledExample> training;
  std::vector<LabelledExample> test;
};

std::map<std::string, std::vector<int>> examplesByLabel(const std::vector<std::string>& labels) {
  requireWithin(static_cast<double>(labels.size()), 0, mostTrials, "The number of examples");
  std::map<std::string, std::vector<int>> byLabel;
  for (int example = 0; example < std::ssize(labels); ++example) byLabel[labels[example]].push_back(example);
  if (byLabel.empty()) refuse("There are no examples yet. Give at least {} each of two classes.", fewestExamples);
  if (byLabel.size() == 1) {
    refuse("Every example is \"{}\", so there is nothing to tell apart. Add examples of a second class.", labels[0]);
  }
  requireWithin(static_cast<double>(byLabel.size()), 2, mostOutputs, "The number of classes");
  for (const auto& [label, members] : byLabel) {
    if (members.size() >= fewestExamples) continue;
    refuse("\"{}\" has too few examples. Add {} more, so that there are two to learn from and one to test on.", label,
           fewestExamples - members.size());
  }
  return byLabel;
}

ExampleSplit splitExamples(const ExampleSet& examples, Random& random) {
  const bool marked = std::ranges::contains(examples.heldOut, true);
  ExampleSplit split;
  // Classes take turns, so that the last rows, on which ridge chooses its penalty, hold some of each.
  std::multimap<double, LabelledExample> turns;
  for (auto& [label, members] : examplesByLabel(examples.labels)) {
    const int classNumber = static_cast<int>(split.classes.size());
    split.classes.push_back(label);
    random.shuffle(members);
    const int count = static_cast<int>(members.size());
    std::vector<int> learned;
    for (int rank = 0; rank < count; ++rank) {
      if (marked ? examples.heldOut[members[rank]] : rank < (count + 2) / 4) {
        split.test.push_back({members[rank], classNumber});
      } else {
        learned.push_back(members[rank]);
      }
    }
    if (learned.empty()) refuse("Every example of \"{}\" is held out. Leave some to learn from.", label);
    for (int rank = 0; rank < std::ssize(learned); ++rank) {
      turns.emplace((rank + 0.5) / static_cast<double>(learned.size()), LabelledExample{learned[rank], classNumber});
    }
  }
  for (const auto& [turn, example] : turns) split.training.push_back(example);
  return split;
}

Trial askAtEnd(SpikeTrains input, int classNumber) {
  const double end = input.duration;
  return {std::move(input), {end}, {{static_cast<double>(classNumber)}, 1}};
}

}  // namespace

Task exampleTask(const ExampleSet& examples, Seed seed, const Progress& progress) {
  constexpr int ampleTrials = 400;
  Random random(seed, stream::examples);
  const ExampleSplit split = splitExamples(examples, random);
  const int copies = std::clamp(ampleTrials / static_cast<int>(split.training.size()), 1, 30);
  const auto total = static_cast<double>(examples.labels.size());
  int done = 0;

  Task task{.targets = {{examples.name, split.classes}}, .withAverage = true};
  for (const auto [example, classNumber] : split.training) {
    progress.report(done++ / total);
    task.training.push_back(askAtEnd(examples.encode(example), classNumber));
    for (int copy = 1; copy < copies; ++copy) {
      task.training.push_back(askAtEnd(examples.encodeVariant(example, random), classNumber));
    }
  }
  for (const auto [example, classNumber] : split.test) {
    progress.report(done++ / total);
    task.test.push_back(askAtEnd(examples.encode(example), classNumber));
  }
  task.circuit = {.channels = task.test.front().input.channels, .inputStyle = InputStyle::speech};
  return task;
}

}  // namespace shoal::lsm

#include "app/model/liquid/tasks.hpp"

#include <array>
#include <map>

#include "app/model/liquid/examples.hpp"
#include "engine/core/error.hpp"
#include "engine/core/portable_math.hpp"
#include "engine/lsm/tasks/functions.hpp"
#include "engine/lsm/tasks/gestures.hpp"
#include "engine/lsm/tasks/patterns.hpp"
#include "engine/lsm/tasks/words.hpp"
#include "engine/sound/speech_bands.hpp"

namespace shoal::lab {
namespace {

int mostWatched() { return static_cast<int>(setting::trial.most); }

/// Names that fit beside four scores.
lsm::Task renamed(lsm::Task task, const std::vector<std::string>& names) {
  for (std::size_t index = 0; index < names.size(); ++index) task.targets[index].name = names[index];
  return task;
}

Prepared withTestTrials(TaskKind kind, lsm::Task task) {
  std::vector<Stimulus> heldOut;
  for (int index = 0; index < mostWatched(); ++index) {
    const lsm::Trial& trial = task.test[index];
    Stimulus stimulus{.task = kind, .input = trial.input, .trial = static_cast<Seed>(task.training.size() + index)};
    for (int column = 0; column < std::ssize(task.targets) && task.targets[column].isClass(); ++column) {
      stimulus.classes.push_back(task.targets[column].classes[static_cast<int>(trial.answers[0][column])]);
    }
    heldOut.push_back(std::move(stimulus));
  }
  return {std::move(task), std::move(heldOut)};
}

Stimulus sketched(TaskKind kind, Points sketch) {
  lsm::SpikeTrains input = kind == TaskKind::gestures ? lsm::gestureSpikes(sketch) : lsm::wordSpikes(sketch);
  return {.task = kind, .input = std::move(input), .sketch = std::move(sketch)};
}

/// Holds out each class's third example and every fourth after it, so that adding one leaves the others as they were.
template <class Labelled, class MakeTask>
Prepared fromExamples(TaskKind kind, const std::vector<Example>& examples, MakeTask makeTask) {
  std::map<std::string, int> seen;
  std::multimap<int, const Example*> inTurns;
  std::vector<Labelled> labelled;
  for (const Example& example : examples) {
    const int rank = seen[example.label]++;
    labelled.push_back({example.label, example.values, rank % 4 == 2});
    if (labelled.back().heldOut) inTurns.emplace(rank, &example);
  }
  Prepared prepared{makeTask(labelled)};
  for (const auto& [rank, example] : inTurns) {
    if (std::ssize(prepared.heldOut) == mostWatched()) break;
    prepared.heldOut.push_back(sketched(kind, example->values));
    prepared.heldOut.back().classes = {example->label};
  }
  return prepared;
}

Stimulus moving(std::vector<lsm::Waypoint> path, Seed seed) {
  lsm::SpikeTrains input = lsm::sensorSpikes(path, seed);
  return {.task = TaskKind::tracking, .input = std::move(input), .path = std::move(path)};
}

/// The test trials keep no paths to draw, so the ones to watch are fresh: arcs across the grid.
Prepared withArcs(lsm::Task task, const Progress& progress) {
  constexpr double duration = 500;
  Prepared prepared{std::move(task)};
  for (int index = 0; index < mostWatched(); ++index) {
    progress.report(1.0 * index / mostWatched());
    Random random(index);
    const double phase = random.uniform();
    const double across = random.uniform(0.8, 1.4) / 1000;
    const double down = random.uniform(0.8, 1.4) / 1000;
    std::vector<lsm::Waypoint> path;
    for (const double time : lsm::timesBetween(0, duration + 100, waypointInterval)) {
      path.push_back({time, 3.5 + 2.7 * portable::cosTurns(phase + across * time),
                      3.5 + 2.7 * portable::sinTurns(phase + down * time)});
    }
    // The path goes on after the input ends, to judge the last predictions by.
    Stimulus stimulus = moving(std::move(path), index);
    stimulus.input.duration = duration;
    stimulus.input = lsm::tidied(std::move(stimulus.input));
    prepared.heldOut.push_back(std::move(stimulus));
  }
  return prepared;
}

Stimulus dropped(TaskKind task, const std::vector<double>& times, int channels) {
  lsm::SpikeTrains input{channels, dropsDuration};
  for (const double time : times) {
    for (int channel = 0; channel < channels; ++channel) input.spikes.push_back({time, channel});
  }
  return {.task = task, .input = lsm::tidied(std::move(input))};
}

Stimulus steered(const Points& places) {
  if (places.size() < 2) refuse("Hold the pointer down on the sensor grid, and move it to steer the object.");
  std::vector<lsm::Waypoint> path(places.size());
  for (int row = 0; row < places.size(); ++row) path[row] = {row * waypointInterval, places[row][0], places[row][1]};
  return moving(std::move(path), 0);
}

Stimulus fromList(TaskKind task, const std::vector<double>& list, int channels) {
  switch (task) {
    case TaskKind::gestures:
      if (list.empty()) refuse("Draw a shape on the pad, in one stroke, and the readout will name it.");
      return sketched(task, {list, 2});
    case TaskKind::words:
      if (list.empty()) refuse("Test with the microphone or a file, and the readout will name the word.");
      return sketched(task, {list, sound::bandCount});
    case TaskKind::tracking:
      return steered({list, 2});
    default:
      return dropped(task, list, channels);
  }
}

}  // namespace

TaskRequest TaskRequest::of(const Settings& settings) {
  TaskRequest request{taskOf(settings), settings.number(setting::jitter),
                      static_cast<Seed>(settings.whole(setting::patternSeed)), settings.isOn(setting::builtInGestures)};
  if (request.kind == TaskKind::gestures) request.examples = settings.list(setting::gestures);
  if (request.kind == TaskKind::words) request.examples = settings.list(setting::words);
  return request;
}

Prepared TaskRequest::run(const Progress& progress) const {
  switch (kind) {
    case TaskKind::patterns:
    case TaskKind::segments: {
      lsm::PatternOptions options = kind == TaskKind::segments ? lsm::segmentDefaults : lsm::PatternOptions{};
      options.jitter = jitter;
      options.seed = patternSeed;
      return withTestTrials(kind, lsm::patternTask(options, progress));
    }
    case TaskKind::gestures: {
      std::vector<Example> strokes = examplesIn(examples, 2);
      if (builtInGestures) {
        for (const lsm::Gesture& each : lsm::exampleGestures()) strokes.push_back({each.label, each.stroke});
      }
      return fromExamples<lsm::Gesture>(kind, strokes,
                                        [&](const auto& all) { return lsm::gestureTask(all, 0, progress); });
    }
    case TaskKind::words:
      return fromExamples<lsm::Word>(kind, examplesIn(examples, sound::bandCount),
                                     [&](const auto& all) { return lsm::wordTask(all, 0, progress); });
    case TaskKind::functions:
      return withTestTrials(
          kind, renamed(lsm::functionTask({}, progress),
                        {"Rate 1", "Rate 2", "30 ms ago", "Over 150 ms", "Coincidence", "Product", "Difference"}));
    case TaskKind::tracking: {
      const lsm::TrackingOptions options{.motion = lsm::Motion::wandering, .training = 250, .test = 60};
      return withArcs(renamed(lsm::trackingTask(options, progress.part(0, 0.9)), {"Now", "In 50 ms", "In 100 ms"}),
                      progress.part(0.9, 1));
    }
  }
  std::unreachable();
}

const Parameter& ownInputOf(TaskKind task) {
  if (task == TaskKind::gestures) return setting::stroke;
  if (task == TaskKind::words) return setting::word;
  return task == TaskKind::tracking ? setting::path : setting::drops;
}

Stimulus ownStimulus(TaskKind task, const std::vector<double>& list, int channels) {
  Stimulus stimulus = fromList(task, list, channels);
  stimulus.source = Source::own;
  return stimulus;
}

Points answersAt(const Stimulus& stimulus, std::span<const double> times) {
  if (stimulus.task == TaskKind::functions) return lsm::functionAnswers(stimulus.input, times);
  if (stimulus.task != TaskKind::tracking) return {};
  Points answers{{}, 6};
  for (const double time : times) {
    for (const double ahead : {0, 50, 100}) {
      const lsm::Waypoint object = lsm::positionAt(stimulus.path, time + ahead);
      answers.append(std::array{object.x, object.y});
    }
  }
  return answers;
}

}  // namespace shoal::lab

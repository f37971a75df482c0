#include "engine/lsm/tasks/tracking.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/portable_math.hpp"
#include "engine/lsm/checks.hpp"
#include "engine/lsm/decay.hpp"

namespace shoal::lsm {
namespace {

constexpr int sensorCount = sensorsPerSide * sensorsPerSide;
constexpr double gridMiddle = (sensorsPerSide - 1) / 2.0;
constexpr std::array horizons{0.0, 50.0, 100.0};

SpikeTrains sense(std::span<const Waypoint> path, double duration, Random& random, const Progress& progress = {}) {
  constexpr double peakRate = 200;
  constexpr double meanGap = 1000 / (peakRate * sensorCount);
  // Thinning: every sensor offers spikes at the peak rate, and each is kept according to the object's distance.
  SpikeTrains trains{sensorCount, duration};
  double time = random.exponential(meanGap);
  for (int offers = 0; time < duration; ++offers) {
    if (offers % 8192 == 0) progress.report(time / duration);
    const int sensor = random.below(sensorCount);
    const int row = sensor / sensorsPerSide;
    const Waypoint object = positionAt(path, time);
    const double dx = object.x - sensor % sensorsPerSide, dy = object.y - row;
    if (random.chance(decay((dx * dx + dy * dy) / 2))) trains.spikes.push_back({time, sensor});
    time += random.exponential(meanGap);
  }
  return trains;
}

std::vector<Waypoint> crossingPath(double end, Random& random) {
  const double heading = random.uniform();
  const double speed = random.uniform(15, 30) / 1000;
  const double x = gridMiddle + random.uniform(-1.5, 1.5);
  const double y = gridMiddle + random.uniform(-1.5, 1.5);
  const auto at = [&](double time) {
    const double travelled = speed * (time - 150);
    return Waypoint{time, x + travelled * portable::cosTurns(heading), y + travelled * portable::sinTurns(heading)};
  };
  return {at(0), at(end)};
}

/// Each coordinate swings across the grid at a pace of its own.
std::vector<Waypoint> wanderingPath(double end, Random& random) {
  std::vector<Waypoint> path;
  for (const double time : timesBetween(0, end, 20)) path.push_back({time});
  const double briskness = random.uniform();
  for (const auto coordinate : {&Waypoint::x, &Waypoint::y}) {
    const double phase = random.uniform();
    const double turnsPerMs = briskness * random.uniform(0, 1.5) / 1000;
    const double reach = gridMiddle * random.uniform(0.5, 1);
    for (Waypoint& point : path)
      point.*coordinate = gridMiddle + reach * portable::sinTurns(phase + turnsPerMs * point.time);
  }
  return path;
}

}  // namespace

Waypoint positionAt(std::span<const Waypoint> path, double time) {
  const auto next = std::ranges::upper_bound(path, time, {}, &Waypoint::time);
  if (next == path.begin()) return {time, next->x, next->y};
  const Waypoint& last = *(next - 1);
  if (next == path.end()) return {time, last.x, last.y};
  const double along = (time - last.time) / (next->time - last.time);
  return {time, last.x + along * (next->x - last.x), last.y + along * (next->y - last.y)};
}

SpikeTrains sensorSpikes(std::span<const Waypoint> path, Seed seed, const Progress& progress) {
  if (path.empty() || path.back().time < 1) refuse("The path must last at least 1 ms. Move the object for longer.");
  double previous = 0;
  for (const auto& [time, x, y] : path) {
    requireWithin(time, previous, longestDuration, "The time of the next waypoint");
    for (const double coordinate : {x, y}) requireWithin(coordinate, -1e6, 1e6, "A waypoint's position");
    previous = time;
  }
  Random random(seed);
  return sense(path, path.back().time, random, progress);
}

Task trackingTask(const TrackingOptions& options, const Progress& progress) {
  Task task{.circuit = {.channels = sensorCount, .inputShare = 0.1}};
  for (const double ahead : horizons) {
    task.targets.push_back({.name = ahead == 0 ? "Position now" : fmt::format("Position in {} ms", ahead), .dims = 2});
  }
  const bool crossing = options.motion == Motion::crossing;
  const double duration = crossing ? 200 : 400;
  const auto draw = [&](Random& random) {
    const auto path = (crossing ? crossingPath : wanderingPath)(duration + horizons.back(), random);
    Trial trial{sense(path, duration, random),
                crossing ? timesBetween(50, duration, 10) : timesBetween(100, duration, 20),
                {{}, 2 * static_cast<int>(horizons.size())}};
    for (const double time : trial.times) {
      for (const double ahead : horizons) {
        const Waypoint object = positionAt(path, time + ahead);
        trial.answers.append(std::array{object.x, object.y});
      }
    }
    return trial;
  };
  drawTrials(task, options.training, options.test, options.seed, draw, progress);
  return task;
}

}  // namespace shoal::lsm

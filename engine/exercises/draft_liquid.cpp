#include <algorithm>

#include "engine/exercises/drafting.hpp"

namespace shoal::exercises {
namespace {

/// Long enough for one trial to be forgotten before the next.
constexpr int trialLength = 200;

/// At the usual weight three spikes together fire the neuron, and two do not. Each pattern is well clear of the
/// threshold, so that rules of thumb about the lift and the leak decide it.
enum class Pattern { together, tooFew, spreadOut, heldBack, tooLate, longForgotten, twoPairs };

void addPattern(std::vector<double>& spikes, Pattern pattern, int origin, const Dice& dice) {
  int time = origin + dice.between(5, 12);
  const auto add = [&](int count, int leastGap, int mostGap, int sign = 1) {
    for (int added = 0; added < count; ++added) spikes.push_back(sign * (time += dice.between(leastGap, mostGap)));
  };
  const auto burst = [&](int count) { add(count, 2, 3); };
  using enum Pattern;
  if (pattern == together || pattern == tooFew) time += dice.between(0, 50);
  if (pattern == heldBack || pattern == tooLate) time += dice.between(0, 30);
  if (pattern == heldBack || pattern == longForgotten) add(1, 0, 0, -1);
  if (pattern == longForgotten) time += dice.between(55, 65);
  if (pattern == spreadOut) {
    add(1, 0, 0);
    add(dice.between(2, 3), 24, 28);
  } else if (pattern == twoPairs) {
    burst(2);
    time += dice.between(5, 8);
    burst(2);
  } else {
    burst(pattern == tooFew ? 2 : pattern == longForgotten ? 4 : 3);
  }
  if (pattern == tooLate) add(1, 18, 26, -1);
}

}  // namespace

bool drafters::fires(Problem& problem, const Dice& dice) {
  using enum Pattern;
  const Pattern either = dice.variety < 0.5 ? tooFew : twoPairs;
  auto patterns =
      dice.byLevel<std::vector<Pattern>>({together, spreadOut, either}, {together, spreadOut, heldBack, either},
                                         {tooLate, spreadOut, heldBack, dice.variety < 0.3 ? tooFew : longForgotten});
  dice.random.shuffle(patterns);
  problem.numbers = {0};
  for (const Pattern pattern : patterns) {
    addPattern(problem.spikes, pattern, static_cast<int>(problem.numbers.back()), dice);
    problem.numbers.push_back(problem.numbers.back() + trialLength);
  }
  return true;
}

bool drafters::rate(Problem& problem, const Dice& dice) {
  problem.neuron.background = dice.between(32, dice.byLevel(37, 42, 48)) / 2.0;
  problem.numbers = {10.0 * dice.between(dice.byLevel(4, 8, 15), dice.byLevel(7, 13, 25))};
  const std::vector<double> fired = probeOf(problem).spikeTimes;
  if (fired.size() < 2) return false;
  // No spike falls at the very end, where it would be unclear whether it counts.
  const double since = problem.numbers[0] - fired.back();
  return since >= 2 && since <= fired[1] - fired[0] - 2 && catches(problem, Method::noRest);
}

bool drafters::state(Problem& problem, const Dice& dice) {
  const int grain = dice.byLevel(30, 15, 10);
  const int ticks = dice.byLevel(5, 7, 10);
  for (const int tick : dice.random.subset(ticks, dice.level + 1)) problem.spikes.push_back(grain * tick);
  if (dice.level > 1) problem.numbers = {problem.spikes[1] + grain};
  problem.numbers.push_back(problem.spikes.back() + grain * dice.between(1, 2));
  problem.tolerance = 0.03;
  return !std::ranges::contains(problem.spikes, problem.numbers[0]) && catches(problem, Method::lastSpikeOnly);
}

bool drafters::readout(Problem& problem, const Dice& dice) {
  Points states = Points::zeros(dice.byLevel(2, 2, 3), dice.level + 1);
  for (double& value : states.values) value = dice.between(0, 5);
  for (int column = 0; column <= states.dims; ++column) problem.numbers.push_back(dice.oneOf({-3, -2, -1, 1, 2, 3, 4}));
  setPoints(problem, std::move(states));
  const std::vector<double> outputs = find(problem, formOf(problem)).values;
  return outputs[0] != outputs[1] && catches(problem, Method::noSigns) && catches(problem, Method::remembers);
}

}  // namespace shoal::exercises

#include "app/learn/exercises/own_data.hpp"
#include "app/learn/trying/trial.hpp"
#include "app/model/liquid/bench.hpp"

namespace shoal::learn {
namespace {

/// In ms: a spike has had its full effect this long after it came.
constexpr double spikeSettles = 12;
constexpr double quietStretch = 40;

/// The end of the next burst of input, or of a quiet stretch if none is to come.
double endOfBurst(std::vector<double> signedTimes, double from) {
  for (double& time : signedTimes) time = std::abs(time);
  std::ranges::sort(signedTimes);
  std::optional<double> last;
  for (const double time : signedTimes) {
    if (time > from && (!last || time < *last + spikeSettles)) last = time;
  }
  return std::min(std::ceil(last ? *last + spikeSettles : from + quietStretch), lab::benchDuration);
}

}  // namespace

std::optional<Trial> neuronTrial(const Settings& settings, int tick) {
  if (tick >= lab::tickOf(lab::benchDuration)) return std::nullopt;
  exercises::Problem problem{.task = exercises::Task::fires, .spikes = lab::benchSpikesOf(settings)};
  std::erase(problem.spikes, 0);
  const double weight = settings.number(lab::setting::benchWeight);
  const double background = settings.number(lab::setting::benchBackground);
  problem.neuron = {weight, background, lab::runBench({}, weight, background).probe.timeStep};
  problem.numbers = {lab::timeOf(tick), endOfBurst(problem.spikes, lab::timeOf(tick))};
  return Trial{questionFor(problem, nullptr),
               {lab::tickOf(problem.numbers.back())},
               nullptr,
               std::make_shared<const exercises::Problem>(problem)};
}

}  // namespace shoal::learn

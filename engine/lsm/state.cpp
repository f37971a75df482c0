#include "engine/lsm/state.hpp"

#include <numeric>

#include "engine/lsm/checks.hpp"
#include "engine/lsm/decay.hpp"

namespace shoal::lsm {

States blankStates(const Sampling& sampling, double duration, int width) {
  double previous = 0;
  for (const double time : sampling.times) {
    requireWithin(time, 0, duration, "A time at which to read the state");
    if (time < previous) refuse("Times must be in order, but {} ms comes after {} ms.", time, previous);
    previous = time;
  }
  const int rows = static_cast<int>(sampling.times.size());
  if (1.0 * rows * width > mostStateValues) refuse("{} states of {} units are too many. Ask for fewer.", rows, width);
  return {Points::zeros(rows, width), Points::zeros(sampling.withAverage ? rows : 0, width)};
}

States filterSpikes(const SpikeTrains& trains, const Sampling& sampling, std::span<const int> chosen,
                    const std::vector<double>& timeConstants, const Progress& progress) {
  const int width = chosen.empty() ? trains.channels : static_cast<int>(chosen.size());
  std::vector<int> columns(trains.channels, -1);
  for (int column = 0; column < width; ++column) columns[chosen.empty() ? column : chosen[column]] = column;

  const int filters = static_cast<int>(timeConstants.size());
  States states = blankStates(sampling, trains.duration, width * filters);
  const int rows = states.state.size();
  for (int filter = 0; filter < filters; ++filter) {
    const double timeConstant = timeConstants[filter];
    std::vector<double> counts(width);
    auto spike = trains.spikes.begin();
    for (int row = 0; row < rows; ++row) {
      if (row % 64 == 63) progress.report((filter + static_cast<double>(row) / rows) / filters);
      const double now = sampling.times[row];
      const auto values = states.state[row].subspan(filter * width, width);
      if (row > 0) {
        const Point before = states.state[row - 1].subspan(filter * width, width);
        const double left = decay((now - sampling.times[row - 1]) / timeConstant);
        for (int column = 0; column < width; ++column)
          values[column] = before[column] > 1e-30 ? before[column] * left : 0;
      }
      for (; spike != trains.spikes.end() && spike->time <= now; ++spike) {
        const int column = columns[spike->channel];
        if (column < 0) continue;
        values[column] += decay((now - spike->time) / timeConstant);
        ++counts[column];
      }
      if (!sampling.withAverage || now == 0) continue;
      // The area under a spike's trace is the time constant times the part that has faded.
      const auto averages = states.average[row].subspan(filter * width, width);
      for (int column = 0; column < width; ++column) {
        averages[column] = timeConstant * (counts[column] - values[column]) / now;
      }
    }
  }
  return states;
}

}  // namespace shoal::lsm

#include "app/model/liquid/training.hpp"

#include <algorithm>
#include <cmath>

namespace shoal::lab {

Collection CollectRequest::run(const Progress& progress) const {
  const lsm::Task& task = prepared->task;
  Collection collection{prepared->heldOut.front().task, static_cast<int>(task.test.size())};
  // The liquid takes the longest, and the filters hardly any time.
  double done = 0;
  for (const lsm::ReservoirOptions& each : lsm::withBaselines(reservoir)) {
    const double share = 0.65 * (1 - done);
    collection.each.push_back(lsm::collectStates(task, each, progress.part(done, done + share)));
    done += share;
  }
  return collection;
}

std::vector<int> Fitted::leaders(int readout) const {
  const auto merit = [readout](const lsm::Trained& trained) {
    const lsm::Score& score = trained.readouts[readout].score;
    return std::lround(100 * (score.measure == lsm::Measure::distance ? -score.value : score.value));
  };
  const auto best = merit(*std::ranges::max_element(each, {}, merit));
  std::vector<int> places;
  for (int place = 0; place < std::ssize(each); ++place) {
    if (merit(each[place]) == best) places.push_back(place);
  }
  return places;
}

Fitted FitRequest::run(const Progress& progress) const {
  std::vector features{lsm::Feature::state};
  if (!collection->each.front().training.states.average.empty()) features.push_back(lsm::Feature::average);
  const auto fits = static_cast<double>(features.size() * collection->each.size());

  Fitted fitted{collection->task, kind, collection->testTrials};
  int done = 0;
  for (const lsm::Collected& collected : collection->each) {
    lsm::Trained trained{collected.reservoir, collected.activity};
    for (const lsm::Feature feature : features) {
      const Progress share = progress.part(done / fits, (done + 1) / fits);
      std::ranges::move(lsm::fitReadouts(collected, {kind, feature, epochs}, share),
                        std::back_inserter(trained.readouts));
      ++done;
    }
    fitted.each.push_back(std::move(trained));
  }
  return fitted;
}

}  // namespace shoal::lab

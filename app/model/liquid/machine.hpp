#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "app/model/job.hpp"
#include "app/model/liquid/watch.hpp"
#include "app/model/memo.hpp"

namespace shoal::lab {

using SharedReadings = std::shared_ptr<const std::vector<Reading>>;

/// A job that has work to do, and its name for a progress bar.
struct Pending {
  JobState* job = nullptr;
  std::string what;
};

/// Keeps a task, a run to watch and the readouts up to date with the settings. Each is a job of its own, so a change
/// repeats only what depends on it: adding a readout does not run the liquid again.
class Machine {
 public:
  /// What is ready. While newer work is under way it may be out of date, but it is always of the chosen task.
  struct Ready {
    std::shared_ptr<const Watched> watched;
    std::vector<std::shared_ptr<const Fitted>> fits;
    /// For those of `fits` that were trained on the very liquid that is watched. Never null.
    SharedReadings readings;
    /// Why there is no run, and why there are no readouts.
    std::string runFailure;
    std::string trainingFailure;
    Pending running;
    Pending training;

    /// The reading of that kind or else the first, if there is one.
    const Reading* reading(lsm::ReadoutKind kind) const;
  };

  Ready update(Host& host, const Settings& settings);

  /// How often a liquid has been run through a task's trials.
  int collections() const { return collections_; }

 private:
  using SharedFit = std::shared_ptr<const Fitted>;
  struct OwnInput {
    std::shared_ptr<const Stimulus> stimulus;
    std::string failure;
  };

  void watch(Host& host, const Settings& settings, const std::shared_ptr<const Prepared>& prepared, Ready& ready);
  void train(Host& host, const Settings& settings, const std::shared_ptr<const Prepared>& prepared, Ready& ready);
  SharedReadings read(const Ready& ready, lsm::Feature feature);

  Job<TaskRequest> task_;
  Job<WatchRequest> watch_;
  Job<CollectRequest> collect_;
  std::array<Job<FitRequest>, 3> fit_;
  std::shared_ptr<const Watched> watched_;
  std::shared_ptr<const Collection> collection_;
  std::array<SharedFit, 3> fitted_;
  int collections_ = 0;
  Memo<OwnInput, TaskKind, std::vector<double>> own_;
  Memo<SharedReadings, std::shared_ptr<const Watched>, std::vector<SharedFit>, lsm::Feature> readings_;
};

/// A job's result, which keeps the job's answer alive. Null if there is none.
template <class Done>
auto resultOf(const std::shared_ptr<const Done>& done) {
  using Shared = std::shared_ptr<const decltype(Done::result)>;
  return done ? Shared(done, &done->result) : Shared();
}

}  // namespace shoal::lab

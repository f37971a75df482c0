#include "app/model/liquid/machine.hpp"

namespace shoal::lab {
namespace {

bool isPending(const JobState& job) { return job.busy() || job.cancelled(); }

bool isWanted(const Settings& settings, lsm::ReadoutKind kind) {
  if (kind == lsm::ReadoutKind::ridge) return true;
  return settings.isOn(kind == lsm::ReadoutKind::softmax ? setting::softmax : setting::pDelta);
}

}  // namespace

const Reading* Machine::Ready::reading(lsm::ReadoutKind kind) const {
  for (const Reading& each : *readings) {
    if (each.fitted->kind == kind) return &each;
  }
  return readings->empty() ? nullptr : &readings->front();
}

void Machine::watch(Host& host, const Settings& settings, const std::shared_ptr<const Prepared>& prepared,
                    Ready& ready) {
  const std::vector<Stimulus>& heldOut = prepared->heldOut;
  std::shared_ptr<const Stimulus> stimulus(prepared, &heldOut[(settings.whole(setting::trial) - 1) % heldOut.size()]);
  if (settings.choice<Source>(setting::source) == Source::own) {
    const TaskKind task = stimulus->task;
    const std::vector<double>& list = settings.list(ownInputOf(task));
    const OwnInput& own = own_.get(task, list, [&] {
      OwnInput made;
      const auto make = [&] {
        made.stimulus = std::make_shared<const Stimulus>(ownStimulus(task, list, prepared->task.circuit.channels));
      };
      made.failure = failureOf(make).value_or("");
      return made;
    });
    stimulus = own.stimulus;
    ready.runFailure = own.failure;
  }
  if (!stimulus) return;
  watched_ = resultOf(watch_.update(host, {reservoirOf(settings, prepared->task.circuit), stimulus}));
  ready.runFailure = watch_.failure();
  if (isPending(watch_)) ready.running = {&watch_, "Running the liquid"};
}

void Machine::train(Host& host, const Settings& settings, const std::shared_ptr<const Prepared>& prepared,
                    Ready& ready) {
  const auto collection = resultOf(collect_.update(host, {prepared, reservoirOf(settings, prepared->task.circuit)}));
  if (collection && collection != collection_) ++collections_;
  collection_ = collection;
  ready.trainingFailure = collect_.failure();
  if (isPending(collect_)) ready.training = {&collect_, "Running every trial"};
  if (collect_.cancelled() || !collect_.failure().empty()) fitted_ = {};

  for (std::size_t index = 0; index < fit_.size(); ++index) {
    const auto kind = static_cast<lsm::ReadoutKind>(index);
    Job<FitRequest>& job = fit_[index];
    if (!isWanted(settings, kind)) fitted_[index].reset();
    if (!isWanted(settings, kind) || !collect_.current()) {
      job.forget();
      continue;
    }
    const int epochs = kind == lsm::ReadoutKind::ridge ? 1 : settings.whole(setting::epochs);
    const SharedFit fitted = resultOf(job.update(host, {collection, kind, epochs}));
    if (!job.busy()) fitted_[index] = job.current() ? fitted : nullptr;
    if (!job.failure().empty()) ready.trainingFailure = job.failure();
    if (isPending(job) && (!ready.training.job || job.busy())) ready.training = {&job, "Training a readout"};
  }
}

SharedReadings Machine::read(const Ready& ready, lsm::Feature feature) {
  return readings_.get(ready.watched, ready.fits, feature, [&] {
    std::vector<Reading> readings;
    for (const SharedFit& fitted : ready.fits) {
      if (ready.watched && ready.watched->reservoir == fitted->liquid().reservoir) {
        readings.push_back(readingOf(*ready.watched, fitted, feature));
      }
    }
    return std::make_shared<const std::vector<Reading>>(std::move(readings));
  });
}

Machine::Ready Machine::update(Host& host, const Settings& settings) {
  Ready ready;
  const auto prepared = resultOf(task_.update(host, TaskRequest::of(settings)));
  if (task_.current()) {
    watch(host, settings, prepared, ready);
    train(host, settings, prepared, ready);
  } else {
    collect_.forget();
    ready.runFailure = task_.failure();
    if (isPending(task_)) ready.training = {&task_, "Making the trials"};
    if (!task_.busy()) fitted_ = {};
  }
  const TaskKind task = taskOf(settings);
  if (ready.runFailure.empty() && watched_ && watched_->stimulus.task == task) ready.watched = watched_;
  for (const SharedFit& fitted : fitted_) {
    if (fitted && fitted->task == task) ready.fits.push_back(fitted);
  }
  ready.readings = read(ready, settings.choice<lsm::Feature>(setting::feature));
  return ready;
}

}  // namespace shoal::lab

#include "app/model/liquid/bench.hpp"
#include "app/model/liquid/experiments.hpp"
#include "app/model/liquid/watch.hpp"
#include "engine/core/error.hpp"
#include "tests/app/claims/facts.hpp"

namespace shoal::test {
namespace {

namespace setting = lab::setting;

/// The liquid is slow under sanitizers, so no request is run twice.
template <class Request>
auto resultFor(const Request& request) {
  using Result = decltype(request.run({}));
  static std::vector<std::pair<Request, std::shared_ptr<const Result>>> known;
  for (const auto& [asked, result] : known) {
    if (asked == request) return result;
  }
  return known.emplace_back(request, std::make_shared<const Result>(request.run({}))).second;
}

/// The page collects the baselines too, which a claim about one column of the scores does not need.
struct CollectOne {
  std::shared_ptr<const lab::Prepared> prepared;
  lsm::ReservoirOptions reservoir;

  lab::Collection run(const Progress& progress) const {
    return {.each = {lsm::collectStates(prepared->task, reservoir, progress)}};
  }
  bool operator==(const CollectOne&) const = default;
};

std::optional<double> benchFact(const Document& scene, const std::string& name, const Json& of) {
  const Settings& settings = scene.settings;
  const lsm::Probe probe = lab::runBench(lab::benchSpikesOf(settings), settings.number(setting::benchWeight),
                                         settings.number(setting::benchBackground))
                               .probe;
  const int tick = std::min(scene.step().phase, lab::tickOf(lab::benchDuration));
  if (name == "spikes")
    return std::ranges::count_if(probe.spikeTimes, [&](double at) { return lab::tickOf(at) <= tick; });
  if (name == "spikeTime") return probe.spikeTimes.at(of.at(0).get<int>() - 1);
  if (name == "voltage") return lab::voltageAt(probe, tick);
  if (name != "peak") return {};
  return std::ranges::max(std::views::iota(0, tick + 1) |
                          std::views::transform([&](int each) { return lab::voltageAt(probe, each); }));
}

std::optional<double> experimentFact(const Settings& settings, const std::string& name, const Json& of) {
  if (name != "curve") return {};
  const auto findings = resultFor(
      lab::ExperimentRequest{settings.choice<lab::Experiment>(setting::experiment), lab::reservoirOf(settings)});
  const auto curve = std::ranges::find(findings->curves, of.at(0).get<std::string>(), &lab::Curve::name);
  if (curve == findings->curves.end()) refuse("The experiment has no curve named {}.", of.at(0).dump());
  const double at = of.at(1);
  return std::ranges::min(curve->points, {}, [at](Vec point) { return std::abs(point.x - at); }).y;
}

std::optional<double> runFact(const Settings& settings, const std::string& name, const Json& of) {
  const auto prepared = resultFor(lab::TaskRequest::of(settings));
  const lsm::ReservoirOptions reservoir = lab::reservoirOf(settings, prepared->task.circuit);
  if (name == "outputs") return prepared->task.targets.size();
  if (name == "score") {
    for (const lsm::ReservoirOptions& each : lsm::withBaselines(reservoir)) {
      if (lab::nameOf(each.kind) != of.at(0).get<std::string>()) continue;
      const auto fitted = resultFor(lab::FitRequest{resultFor(CollectOne{prepared, each}),
                                                    settings.choice<lsm::ReadoutKind>(setting::followed),
                                                    settings.whole(setting::epochs)});
      return fitted->liquid().readouts.at(of.size() > 1 ? of[1].get<int>() - 1 : 0).score.value;
    }
    refuse("The scores have no row named {}.", of.at(0).dump());
  }
  const lab::TaskKind task = lab::taskOf(settings);
  const auto stimulus = std::make_shared<const lab::Stimulus>(
      settings.choice<lab::Source>(setting::source) == lab::Source::own
          ? lab::ownStimulus(task, settings.list(lab::ownInputOf(task)), reservoir.circuit.channels)
          : prepared->heldOut.at(settings.whole(setting::trial) - 1));
  const lab::Watched watched = lab::WatchRequest{reservoir, stimulus}.run({});
  if (name == "neurons") return watched.circuit.size();
  if (name == "inhibitory") return std::ranges::count_if(watched.circuit.neurons, &lsm::Neuron::inhibitory);
  if (name == "synapses") return watched.circuit.synapses.size();
  if (name == "duration") return watched.duration();
  if (name == "inputSpikes") return watched.stimulus.input.spikes.size();
  if (name == "spikes") return watched.run.spikes.spikes.size();
  if (name == "rate" && watched.activity) return watched.activity->rate;
  return {};
}

}  // namespace

double liquidFact(const Document& scene, const std::string& name, const Json& of) {
  const auto section = scene.settings.choice<lab::SectionKind>(setting::section);
  const auto fact = section == lab::SectionKind::neuron        ? benchFact(scene, name, of)
                    : section == lab::SectionKind::experiments ? experimentFact(scene.settings, name, of)
                                                               : runFact(scene.settings, name, of);
  if (!fact) refuse("This part of the liquid has no fact named \"{}\".", name);
  return *fact;
}

}  // namespace shoal::test

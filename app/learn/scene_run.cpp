#include "app/learn/scene_run.hpp"

#include "app/model/comparisons.hpp"
#include "app/model/parameters.hpp"
#include "app/model/run_requests.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

/// Its clock stands still, so no job ever leaves for a worker.
class PatientHost final : public Host {
  double now() const override { return 0; }
  double date() const override { return 0; }
  void send(int /*id*/, std::string_view /*topic*/, const Outgoing& /*message*/) override {}
  void cancel(int /*id*/) override {}
};

Pane paneToRun(const Document& scene, int index) {
  const auto chosen = [&](const Parameter& family) {
    return Pane{std::string(family.choices[scene.settings.whole(family)].key), scene.settings};
  };
  if (scene.screen == "kmeans") return chosen(parameters::centreMethod);
  if (scene.screen == "hierarchy") return chosen(parameters::direction);
  if (scene.screen == "dbscan") return {scene.screen, scene.settings};
  const std::vector<Pane> panes = panesOf(scene);
  if (scene.screen != "compare" || index < 0 || index >= std::ssize(panes)) refuse("The scene has no such clustering.");
  return {panes[index].algorithm, withSharedView(panes[index].settings, scene.settings)};
}

template <class Request>
auto finishedAtOnce(const Request& request) {
  return std::make_shared<const typename Job<Request>::Done>(request, request.run({}));
}

template <class Run>
Run centreRunOf(const SharedStage& stage, const Settings& settings) {
  const auto request = centreRequest<typename Run::Request>(stage, settings);
  if (!request) refuse("The scene has fewer centres than k.");
  return Run(finishedAtOnce(*request), stage);
}

}  // namespace

Partition SceneRun::partition() const {
  return std::visit([&](const auto& any) { return any.partitionAt(step); }, run);
}

SceneRun runOf(const Document& scene, int pane) {
  const auto [algorithm, settings] = paneToRun(scene, pane);
  if (scene.data->size() == 0) refuse("The scene has no points.");
  PatientHost host;
  StageBuilder builder;
  const SharedStage stage = builder.update(host, scene, settings);
  if (!stage) refuse("{}", builder.job().failure());
  const auto atStep = [&](auto run) {
    const Step step = Timeline(run.lastPhase(), [&](int phase) { return run.detailsAfter(phase); }).clamp(scene.step());
    return SceneRun{stage, std::move(run), step};
  };
  if (algorithm == "kmeans") return atStep(centreRunOf<KmeansRun>(stage, settings));
  if (algorithm == "kmedoids") return atStep(centreRunOf<KmedoidsRun>(stage, settings));
  if (algorithm == "mixture") return atStep(centreRunOf<MixtureRun>(stage, settings));
  if (algorithm == "dbscan") return atStep(DbscanRun(finishedAtOnce(dbscanRequest(stage, settings)), stage));
  return atStep(
      TreeRun(finishedAtOnce(treeRequest(stage, settings, algorithm == "diana")), stage, CutChoice::of(settings)));
}

}  // namespace shoal::learn

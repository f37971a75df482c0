#include "app/model/run_requests.hpp"

#include "app/model/chosen_ties.hpp"
#include "app/model/kmeans/hand_centres.hpp"
#include "app/model/parameters.hpp"

namespace shoal {

template <class Request>
std::optional<Request> centreRequest(const SharedStage& stage, const Settings& settings) {
  constexpr bool isMedoids = std::is_same_v<Request, KmedoidsRequest>;
  std::conditional_t<isMedoids, KmedoidsOptions, KmeansOptions> options{.k = settings.whole(parameters::k)};
  if (settings.whole(parameters::seeding) != parameters::seedingByHand) {
    options.seeding = settings.choice<Seeding>(parameters::seeding);
    options.seed = static_cast<Seed>(settings.whole(parameters::seed));
  } else if (isMedoids || stage->points) {
    const HandCentres placed(*stage, settings, isMedoids);
    if (placed.size() < options.k) return std::nullopt;
    if constexpr (isMedoids) {
      options.medoids = placed.rows();
    } else {
      options.centres = placed.clustered();
    }
  }
  if constexpr (isMedoids) {
    options.centreTies = tiesIn<CentreTie>(settings);
    options.medoidTies = tiesIn<MedoidTie>(settings);
  }
  Request request{Input::of(stage, isMedoids ? settings.choice<Metric>(parameters::metric) : Metric::euclidean),
                  {options}};
  if constexpr (std::is_same_v<Request, KmeansRequest>) request.ties = tiesIn<CentreTie>(settings);
  return request;
}

template std::optional<KmeansRequest> centreRequest(const SharedStage&, const Settings&);
template std::optional<KmedoidsRequest> centreRequest(const SharedStage&, const Settings&);
template std::optional<MixtureRequest> centreRequest(const SharedStage&, const Settings&);

TreeRequest treeRequest(const SharedStage& stage, const Settings& settings, bool divides) {
  const auto linkage = divides ? std::nullopt : std::optional(settings.choice<Linkage>(parameters::linkage));
  const bool needsMeans = linkage && usesMeans(*linkage);
  const Input input = Input::of(stage, needsMeans ? Metric::euclidean : settings.choice<Metric>(parameters::metric));
  if (!divides) return {input, linkage, tiesIn<MergeTie>(settings)};
  return {input, linkage, {}, tiesIn<SplitTie>(settings), tiesIn<SplinterTie>(settings)};
}

DbscanRequest dbscanRequest(const SharedStage& stage, const Settings& settings) {
  return {Input::of(stage, settings.choice<Metric>(parameters::metric)),
          {settings.number(parameters::eps), settings.whole(parameters::minPts)}};
}

}  // namespace shoal

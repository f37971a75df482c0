#include "app/model/files/recipe.hpp"

#include "app/model/job_codec.hpp"
#include "app/model/keys.hpp"
#include "app/model/kmeans/hand_centres.hpp"
#include "app/model/parameters.hpp"
#include "engine/hierarchy/agnes.hpp"
#include "engine/hierarchy/diana.hpp"
#include "engine/kmeans/mixture.hpp"

namespace shoal {

std::optional<RecipeRequest> RecipeRequest::of(std::string_view algorithm, const SharedStage& stage, Metric metric,
                                               const Settings& settings) {
  // `Method` is in the order of the keys.
  const auto position = std::ranges::find(algorithmKeys, algorithm, &Titled::key) - algorithmKeys.begin();
  if (position > std::to_underlying(Method::dbscan)) return std::nullopt;
  RecipeRequest request{.input = Input::of(stage, metric),
                        .method = static_cast<Method>(position),
                        .linkage = settings.choice<Linkage>(parameters::linkage),
                        .dbscanOptions = {settings.number(parameters::eps), settings.whole(parameters::minPts)}};
  KmeansOptions& means = request.kmeansOptions;
  KmedoidsOptions& medoids = request.kmedoidsOptions;
  means.k = medoids.k = settings.whole(parameters::k);
  if (settings.whole(parameters::seeding) != parameters::seedingByHand) {
    means.seeding = medoids.seeding = settings.choice<Seeding>(parameters::seeding);
    means.seed = medoids.seed = static_cast<Seed>(settings.whole(parameters::seed));
  } else if (request.method == Method::kmedoids) {
    medoids.medoids = HandCentres(*stage, settings, true).rows();
  } else {
    means.centres = HandCentres(*stage, settings, false).clustered();
  }
  return request;
}

Recipe RecipeRequest::run(const Progress& progress) const {
  switch (method) {
    case Method::kmeans: {
      const KmeansTrace trace = kmeans(*input.points, kmeansOptions, progress);
      const auto emptied = [](const KmeansRound& round) { return std::ranges::contains(round.sizes, 0); };
      return {.centres = trace.start.centres, .hadEmptyCluster = std::ranges::any_of(trace.rounds, emptied)};
    }
    case Method::kmedoids:
      return {.medoids = kmedoids(input.space(), kmedoidsOptions, progress).startMedoids};
    case Method::mixture: {
      const MixtureTrace trace = gaussianMixture(*input.points, {kmeansOptions}, progress);
      return {.centres = trace.start.centres,
              .variance = trace.mixtures[0].components[0].covariance[0],
              .ridge = trace.ridge,
              .iterations = trace.iterations()};
    }
    case Method::agnes:
      return {.tree = agnes(input.space(), linkage, progress)};
    case Method::diana:
      return {.tree = diana(input.space(), progress)};
    case Method::dbscan:
      return {};
  }
  std::unreachable();
}

template struct JobCodec<RecipeRequest>;

}  // namespace shoal

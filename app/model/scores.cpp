#include "app/model/scores.hpp"

#include "app/model/job_codec.hpp"
#include "engine/core/random.hpp"
#include "engine/metrics/agreement.hpp"

namespace shoal {

SampledSilhouette sampledSilhouette(const Space& space, const Labels& labels, double budget, const Progress& progress) {
  const auto count = static_cast<int>(std::max(200.0, std::min<double>(budget / space.size(), space.size())));
  std::vector<int> rows = Random(1).subset(space.size(), count);
  Silhouette scores =
      count >= space.size() ? silhouette(space, labels, progress) : silhouetteOfRows(space, labels, rows, progress);
  return {std::move(rows), std::move(scores)};
}

SampledSilhouette SilhouetteRequest::run(const Progress& progress) const {
  return sampledSilhouette(input.space(), partition->labels, 1e8, progress);
}

AgreementRequest::Result AgreementRequest::run(const Progress& /*progress*/) const {
  const auto against = [&](const std::shared_ptr<const Labels>& reference) {
    return reference ? std::optional(adjustedRandIndex(*reference, *labels)) : std::nullopt;
  };
  return {against(classes), against(other)};
}

template struct JobCodec<SilhouetteRequest>;
template struct JobCodec<AgreementRequest>;

}  // namespace shoal

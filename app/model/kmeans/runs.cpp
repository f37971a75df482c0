#include "app/model/kmeans/runs.hpp"

#include "app/model/job_codec.hpp"
#include "engine/kmeans/assignment.hpp"

namespace shoal {
namespace {

std::vector<Vec> sitesOf(const Stage& stage, const Points& centres) {
  std::vector<Vec> sites(centres.size());
  for (int centre = 0; centre < centres.size(); ++centre) sites[centre] = stage.project(centres[centre]);
  return sites;
}

/// How many centres have already made this round's move.
int movedSoFar(const Moment& moment, int k) {
  return moment.kind == Moment::Kind::moved ? k : moment.kind == Moment::Kind::moving ? moment.index + 1 : 0;
}

template <class Options, class Trace>
CentreRun::Outline outlineOf(const Options& options, const Seeds& seeds, const Trace& trace, std::size_t rounds) {
  return {options.k, options.seeding, seeds, static_cast<int>(rounds), trace.converged};
}

Points meansOf(const Mixture& mixture) {
  Points means{.dims = static_cast<int>(mixture.components.front().mean.size())};
  for (const Gaussian& component : mixture.components) means.append(component.mean);
  return means;
}

}  // namespace

KmeansTrace KmeansRequest::run(const Progress& progress) const {
  return kmeansWithTies(input.coordinates("k-means"), options, ties, progress);
}

KmedoidsTrace KmedoidsRequest::run(const Progress& progress) const {
  return kmedoids(input.space(), options, progress);
}

MixtureTrace MixtureRequest::run(const Progress& progress) const {
  return gaussianMixture(input.coordinates("A Gaussian mixture"), options, progress);
}

template struct JobCodec<KmeansRequest>;
template struct JobCodec<KmedoidsRequest>;
template struct JobCodec<MixtureRequest>;

KmeansRun::KmeansRun(std::shared_ptr<const Job<Request>::Done> done, const SharedStage& shownOn)
    : HardRun(shownOn, Metric::euclidean,
              outlineOf(done->request.options, done->result.start.seeds, done->result, done->result.rounds.size())),
      done_(std::move(done)) {}

Points KmeansRun::centresAt(Step step) const {
  const Moment moment = momentAt(step);
  Points centres = trace().centresBefore(moment.round);
  std::copy_n(trace().rounds[moment.round].centres.values.begin(), centres.offset(movedSoFar(moment, outline.k)),
              centres.values.begin());
  return centres;
}

std::vector<Vec> KmeansRun::sitesBefore(int round) const { return sitesOf(*stage, trace().centresBefore(round)); }

double KmeansRun::scoreAfter(int phase) const {
  const KmeansRound& round = trace().rounds[phase / 2 - 1];
  return phase % 2 == 0 ? round.errorAfterAssign : round.errorAfterMove;
}

CentreChoice KmeansRun::choiceOf(int row, int round) const {
  return settleTies(chooseCentre((*stage->points)[row], trace().centresBefore(round)), ties(), round, row);
}

Labels KmeansRun::assign(int round) const { return labelsInRound(*stage->points, trace(), ties(), round); }

KmedoidsRun::KmedoidsRun(std::shared_ptr<const Job<Request>::Done> done, const SharedStage& shownOn)
    : HardRun(shownOn, done->request.input.metric,
              outlineOf(done->request.options, done->result.seeds, done->result, done->result.rounds.size())),
      done_(std::move(done)) {}

std::vector<int> KmedoidsRun::medoidsAt(Step step) const {
  const Moment moment = momentAt(step);
  std::vector<int> medoids = trace().medoidsBefore(moment.round);
  std::copy_n(trace().rounds[moment.round].medoids.begin(), movedSoFar(moment, outline.k), medoids.begin());
  return medoids;
}

std::vector<Vec> KmedoidsRun::sitesBefore(int round) const {
  std::vector<Vec> sites;
  for (const int row : trace().medoidsBefore(round)) sites.push_back(stage->position(row));
  return sites;
}

double KmedoidsRun::scoreAfter(int phase) const {
  const KmedoidsRound& round = trace().rounds[phase / 2 - 1];
  return phase % 2 == 0 ? round.costAfterAssign : round.costAfterMove;
}

CentreChoice KmedoidsRun::choiceOf(int row, int round) const {
  return settleTies(chooseMedoid(stage->space(metric), row, trace().medoidsBefore(round)), ties(), round, row);
}

Labels KmedoidsRun::assign(int round) const {
  return settleTies(nearestMedoids(stage->space(metric), trace().medoidsBefore(round)), ties(), round,
                    [&](int row) { return choiceOf(row, round); });
}

MixtureRun::MixtureRun(std::shared_ptr<const Job<Request>::Done> done, const SharedStage& shownOn)
    : CentreRun(
          shownOn, Metric::euclidean,
          outlineOf(done->request.options.start, done->result.start.seeds, done->result, done->result.mixtures.size())),
      done_(std::move(done)) {}

Mixture MixtureRun::mixtureAt(Step step) const {
  const Moment moment = momentAt(step);
  Mixture mixture = trace().mixtures[moment.round];
  for (int component = 0; component < movedSoFar(moment, outline.k); ++component) {
    mixture.components[component] = trace().mixtures[moment.round + 1].components[component];
  }
  return mixture;
}

Points MixtureRun::centresAt(Step step) const { return meansOf(mixtureAt(step)); }

const Points& MixtureRun::shares(int round) const {
  return shares_.get(round, [&] { return responsibilities(*stage->points, trace().mixtures[round]); });
}

std::vector<Vec> MixtureRun::sitesBefore(int round) const { return sitesOf(*stage, meansOf(trace().mixtures[round])); }

double MixtureRun::scoreAfter(int phase) const { return trace().mixtures[(phase - 1) / 2].logLikelihood; }

Labels MixtureRun::assign(int round) const {
  const Points& all = shares(round);
  Labels labels(all.size());
  for (int row = 0; row < all.size(); ++row) {
    const Point own = all[row];
    labels[row] = static_cast<int>(std::ranges::max_element(own) - own.begin());
  }
  return labels;
}

}  // namespace shoal

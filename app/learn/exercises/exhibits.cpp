#include "app/learn/exercises/exhibits.hpp"

#include "app/learn/scene.hpp"
#include "app/model/chosen_ties.hpp"
#include "app/model/kmeans/centre_run.hpp"
#include "app/model/liquid/bench.hpp"
#include "app/model/liquid/parameters.hpp"
#include "app/model/parameters.hpp"
#include "engine/exercises/tasks.hpp"
#include "engine/hierarchy/agnes.hpp"
#include "engine/hierarchy/limits.hpp"
#include "engine/kmeans/assignment.hpp"
#include "engine/kmeans/kmeans.hpp"

namespace shoal::learn::posing {
namespace {

struct Showing {
  const char* screen;
  Settings settings;
  Step step = Step::end();
  const char* view = "";
  /// For a problem that has none of its own.
  std::shared_ptr<const Dataset> data;
};

/// k-medoids gives any clusters that have a member each to which their points are nearest.
std::optional<Showing> showSilhouette(const Problem& problem) {
  constexpr int mostChoicesTried = 200;
  const auto clusters = problem.clusters();
  if (std::ranges::any_of(clusters, &std::vector<int>::empty)) return {};
  Problem assigning{.task = Task::assign, .points = problem.points, .table = problem.table, .metric = problem.metric};
  for (int choice = 0; choice < mostChoicesTried; ++choice) {
    assigning.chosen.clear();
    for (std::size_t rest = choice; const std::vector<int>& rows : clusters) {
      assigning.chosen.push_back(rows[rest % rows.size()]);
      rest /= rows.size();
    }
    if (!std::ranges::equal(exercises::solve(assigning), problem.labels, std::equal_to{})) continue;
    Showing showing{"kmeans", {}, {CentreRun::assignPhase(0)}, "Silhouette"};
    showing.settings.set(parameters::centreMethod, 1)
        .set(parameters::k, clusters.size())
        .set(parameters::seeding, parameters::seedingByHand)
        .setList(parameters::handMedoids, {assigning.chosen.begin(), assigning.chosen.end()});
    return showing;
  }
  return {};
}

/// As many points as a problem about cost speaks of, if the playground can make them in no time.
std::optional<Showing> showCost(const Problem& problem, const char* screen) {
  constexpr double mostPoints = 2500;
  const double count = problem.numbers[0];
  if (count < parameters::pointCount.least || count > mostPoints || problem.numbers[1] > parameters::k.most) return {};
  const Document made =
      exhibitFrom({{"screen", screen}, {"data", "blobs"}, {"settings", {{"data.count", count}}}}).document;
  return Showing{screen, Settings().set(parameters::pointCount, count), Step::end(), "Cost", made.data};
}

/// Looks for a start from which k-means takes just as many rounds as the problem says.
std::optional<Showing> showRoundCost(const Problem& problem) {
  std::optional<Showing> showing = showCost(problem, "kmeans");
  if (!showing) return {};
  const auto k = static_cast<int>(problem.numbers[1]);
  const auto rounds = static_cast<int>(problem.numbers[2]);
  const double mostSeedsTried = std::min(200.0, workPerFrame / (problem.numbers[0] * k * rounds));
  for (Seed seed = 0; seed + 1 <= mostSeedsTried; ++seed) {
    const KmeansTrace run =
        kmeans(showing->data->points, {.k = k, .seeding = Seeding::randomPoints, .seed = seed, .maxRounds = rounds});
    if (!run.converged || std::ssize(run.rounds) != rounds) continue;
    showing->settings.set(parameters::k, k).set(parameters::seeding, Seeding::randomPoints).set(parameters::seed, seed);
    return showing;
  }
  return {};
}

std::optional<Showing> showTreeCost(const Problem& problem) {
  std::optional<Showing> showing = showCost(problem, "hierarchy");
  if (!showing) return {};
  showing->settings.set(parameters::linkage, Linkage::single);
  showing->step = {static_cast<int>(problem.numbers[0] - problem.numbers[1])};
  return showing;
}

std::optional<Showing> showRound(const Problem& problem) {
  if (problem.centres.empty()) return {};
  const bool moves = problem.task == Task::move;
  // The playground breaks ties its own way, so its clusters may not be the learner's.
  if ((moves || problem.task == Task::error) && nearestCentres(*problem.points, problem.centres) != problem.labels)
    return {};
  Showing showing{"kmeans", {}, {CentreRun::assignPhase(0) + static_cast<int>(moves)}};
  showing.settings.set(parameters::k, problem.centres.size())
      .set(parameters::seeding, parameters::seedingByHand)
      .setList(parameters::handCentres, problem.centres.values);
  return showing;
}

/// The playground has no way to say where a seeding starts, so this looks for a seed that starts there.
std::optional<Showing> showSeeding(const Problem& problem) {
  constexpr Seed mostSeedsTried = 400;
  const Seeding seeding = problem.task == Task::farthest ? Seeding::farthestFirst : Seeding::kmeansPlusPlus;
  const auto picks = static_cast<int>(problem.chosen.size());
  if (!problem.points || problem.metric != Metric::euclidean || countDistinct(problem.space(), picks + 1) <= picks)
    return {};
  for (Seed seed = 0; seed < mostSeedsTried; ++seed) {
    if (chooseSeeds(problem.space(), picks, seeding, seed).rows != problem.chosen) continue;
    Showing showing{"kmeans", {}, {0, picks + 1}};
    showing.settings.set(parameters::k, picks + 1)
        .set(parameters::seeding, seeding)
        .set(parameters::seed, seed)
        .set(parameters::detailSteps, 1);
    return showing;
  }
  return {};
}

std::optional<Showing> showMerging(const Problem& problem, const Settings& choices) {
  const Linkage linkage = problem.task == Task::edge ? Linkage::single : problem.linkage;
  const Labels labels = problem.clusterLabels();
  const int done = problem.size() - clusterCount(labels);
  const Tree tree = agnesWithTies(problem.space(), linkage, tiesIn<MergeTie>(choices));
  if (partitionAfter(tree, done).labels != labels) return {};
  const char* view = problem.task == Task::linkage ? "Five linkages"
                     : problem.task == Task::edge  ? ""
                                                   : "Distances between clusters";
  return Showing{"hierarchy", Settings().set(parameters::linkage, linkage), {done + 1}, view};
}

std::optional<Showing> showSplitting(const Problem& problem, const Settings& choices) {
  const Labels labels = problem.clusterLabels();
  const int count = clusterCount(labels);
  const Tree tree = withSplitOrder(diana(problem.space(), {}, tiesIn<SplinterTie>(choices)), tiesIn<SplitTie>(choices));
  if (cutByCount(tree, count).labels != labels) return {};
  const int detail = problem.task == Task::widest ? 1 : 2 + static_cast<int>(problem.chosen.size());
  return Showing{"hierarchy",
                 Settings().set(parameters::direction, 1).set(parameters::detailSteps, 1),
                 {count - 1, detail},
                 "Deciding the split"};
}

Showing showDensity(const Problem& problem) {
  const bool findsEps = problem.task == Task::reach || problem.task == Task::eps;
  Showing showing{.screen = "dbscan", .view = findsEps ? "k-distance plot" : "Why"};
  showing.settings.set(parameters::eps, findsEps ? exercises::solve(problem)[0].value_or(0) : problem.density.eps)
      .set(parameters::minPts, std::min<double>(problem.density.minPts, parameters::minPts.most));
  return showing;
}

/// The bench holds one trial: that in which the leak decides the answer, if there is one.
std::optional<Showing> showNeuron(const Problem& problem) {
  if (problem.neuron != exercises::LoneNeuron{}) return {};
  const exercises::Form form = exercises::formOf(problem);
  const std::vector<double> right = find(problem, form).values;
  const auto differing = std::ranges::mismatch(right, find(problem, form, Method::noLeak).values).in1;
  const int trial = form.slots[(differing - right.begin()) % std::ssize(right)];
  const double origin = originOf(problem, trial);
  std::vector<double> spikes;
  for (const double time : problem.spikes) {
    const double since = std::abs(time) - origin;
    if (since > 0 && since < lab::benchDuration) spikes.push_back(std::copysign(since, time));
  }
  if (spikes.empty()) return {};
  return Showing{"liquid",
                 Settings().set(parameters::liquid::section, 0).setList(parameters::liquid::benchSpikes, spikes)};
}

std::optional<Showing> showingOf(const Problem& problem, const Settings& choices) {
  using enum Task;
  switch (problem.task) {
    case distance:
    case nearest:
      return Showing{"hierarchy", {}, {}, "Distances between clusters"};
    case silhouette:
      return showSilhouette(problem);
    case roundCost:
      return showRoundCost(problem);
    case treeCost:
      return showTreeCost(problem);
    case standardise:
      return Showing{"kmeans", Settings().set(parameters::standardise, true), {}};
    case assign:
    case move:
    case changes:
    case error:
    case empty:
      return showRound(problem);
    case farthest:
    case odds:
      return showSeeding(problem);
    case medoid:
      if (!problem.labels.empty()) return {};
      return Showing{"kmeans", Settings().set(parameters::centreMethod, 1).set(parameters::k, 1)};
    case linkage:
    case merge:
    case row:
    case edge:
      return showMerging(problem, choices);
    case heights:
    case join:
      return Showing{
          "hierarchy", Settings().set(parameters::linkage, problem.linkage), {problem.size() - 1}, "Dendrogram"};
    case cut:
      return Showing{"hierarchy", Settings().set(parameters::linkage, problem.linkage).set(parameters::cutK, problem.k),
                     Step::end(), "Dendrogram"};
    case widest:
    case splinter:
      return showSplitting(problem, choices);
    case neighbours:
    case roles:
    case grow:
    case reach:
    case eps:
      return showDensity(problem);
    case fires:
      return showNeuron(problem);
    default:
      return {};
  }
}

}  // namespace

std::optional<Exhibit> exhibitOf(const Problem& problem, const Stage& stage, const Settings& choices) {
  std::optional<Showing> showing = showingOf(problem, choices);
  if (!showing) return {};
  copyTies(choices, showing->settings);
  if (problem.metric != Metric::euclidean) showing->settings.set(parameters::metric, problem.metric);
  // The same two columns as in the exercise's picture.
  showing->settings.set(parameters::projection, 1);
  return Exhibit{{.data = showing->data ? showing->data : stage.data,
                  .screen = showing->screen,
                  .settings = std::move(showing->settings),
                  .steps = {{showing->screen, showing->step}}},
                 showing->view};
}

}  // namespace shoal::learn::posing

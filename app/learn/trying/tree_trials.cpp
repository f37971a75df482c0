#include "app/learn/exercises/tie_choices.hpp"
#include "app/learn/trying/telling.hpp"
#include "app/model/hierarchy/tree_run.hpp"
#include "app/model/parameters.hpp"

namespace shoal::learn {
namespace {

/// The clusters that merge soonest, or are widest, are the ones worth a look.
constexpr int mostClustersWeighed = 24;
/// A row of the table is asked in full while it is short, and otherwise in part.
constexpr int mostInWholeRow = 7;
constexpr int mostInPartRow = 5;
/// Of a long line of points that leave, these are asked about, and then the decision to stop.
constexpr int firstDepartures = 3;

/// The state of a tree as one of its phases begins.
class TreeStep {
 public:
  TreeStep(const TreeRun& run, int phase)
      : run_(run), phase_(phase), moment_(run.momentAt({phase})), clusters_(run.clustersAfter(moment_.merges)) {}

  Trial merge() const;
  std::optional<Trial> row() const;
  std::optional<Trial> widest() const;
  std::optional<Trial> departure(int move, bool inDetail) const;

 private:
  int node() const { return run_.nodeOf(phase_ + 1); }
  int clusterOf(int node) const { return clusters_.labels[run_.grown().firstRows[node]]; }
  std::vector<int> clustersOf(std::vector<int> nodes) const {
    for (int& each : nodes) each = clusterOf(each);
    return nodes;
  }
  std::vector<int> merging() const { return clustersOf({run_.partsOf(node()).a, run_.partsOf(node()).b}); }
  std::vector<int> soonestToMerge(int most) const {
    return clustersOf(run_.clustersInPlay({TreeMoment::Kind::choosing, moment_.merges}, most));
  }
  exercises::Problem problemFor(exercises::Task task) const {
    exercises::Problem problem = problemOn(*run_.stage, task, run_.metric);
    problem.labels = clusters_.labels;
    if (!run_.divides()) problem.linkage = run_.linkage();
    return problem;
  }

  const TreeRun& run_;
  int phase_;
  TreeMoment moment_;
  TreeCut clusters_;
};

/// Only a pick other than the run's own needs keeping.
Trial keepingPicks(Trial trial, std::vector<int> usual) {
  trial.keep = [asked = trial.problem, usual = std::move(usual)](Settings& settings, const Answer& right) {
    if (picksOf(*asked, right) != usual) keepChoice(settings, *asked, right);
  };
  return trial;
}

Trial TreeStep::merge() const {
  Trial trial = tellingTrial(problemFor(exercises::Task::merge), run_.stage,
                             {soonestToMerge(mostClustersWeighed), merging()}, {phase_, 1});
  return keepingPicks(std::move(trial), merging());
}

std::optional<Trial> TreeStep::row() const {
  exercises::Problem problem = problemFor(exercises::Task::row);
  problem.subject = merging();
  const bool whole = std::ssize(clusters_.nodes) <= mostInWholeRow + 2;
  std::vector<int> others = soonestToMerge((whole ? mostInWholeRow : mostInPartRow) + 2);
  std::erase_if(others, [&](int cluster) { return std::ranges::contains(problem.subject, cluster); });
  if (others.empty()) return std::nullopt;
  return tellingTrial(std::move(problem), run_.stage, {others}, {phase_ + 1});
}

std::optional<Trial> TreeStep::widest() const {
  const std::vector<int> wide = clustersOf(run_.widestClusters(moment_.merges, mostClustersWeighed));
  if (wide.size() < 2) return std::nullopt;
  Trial trial = tellingTrial(problemFor(exercises::Task::widest), run_.stage, {wide, {wide.front()}}, {phase_, 1});
  return keepingPicks(std::move(trial), {wide.front()});
}

std::optional<Trial> TreeStep::departure(int move, bool inDetail) const {
  const int size = run_.tree().sizeOf(node());
  if (size == 2) return std::nullopt;
  const std::optional<Split>& split = run_.splitOf(node());
  if (!split) refuseAsTooLarge();
  const auto moves = static_cast<int>(split->moves.size());
  if (!inDetail && move == firstDepartures && moves > 2 * firstDepartures) move = moves - 1;
  if (move > moves || (move == moves && !split->stop)) return std::nullopt;

  exercises::Problem problem = problemFor(exercises::Task::splinter);
  problem.subject = {clusterOf(node())};
  for (const SplinterRound& earlier : split->moves | std::views::take(move)) problem.chosen.push_back(earlier.best.row);
  const SplinterRound& round = move < moves ? split->moves[move] : *split->stop;
  Candidates rows{members(run_.tree(), node()), {round.best.row, round.runnerUp.row}};
  if (move > 0) rows.needed.push_back(exercises::nobody);
  std::erase_if(rows.all, [&](int row) { return std::ranges::contains(problem.chosen, row); });
  Trial trial =
      tellingTrial(std::move(problem), run_.stage, rows, move < moves ? Step{phase_, move + 2} : Step{phase_ + 1});
  return keepingPicks(std::move(trial), {round.best.row});
}

/// For the number of clusters that the learner has set or, if no level line gives that, the first that one does.
std::optional<Trial> cutTrial(const TreeRun& run) {
  constexpr int mostClustersTried = 12;
  std::vector<int> counts = upTo(mostClustersTried);
  counts.front() = run.cutCount();
  const auto count = std::ranges::find_if(counts, [&](int k) {
    return k > 1 && k < run.tree().leaves && TreeRun(run.done, run.stage, {.k = k}).cutIsLevel();
  });
  if (count == counts.end()) return std::nullopt;
  exercises::Problem problem = problemOn(*run.stage, exercises::Task::cut, run.metric);
  problem.tree = {run.done, &run.tree()};
  if (!run.divides()) problem.linkage = run.linkage();
  problem.k = *count;
  Trial trial = tellingTrial(std::move(problem), run.stage, {}, Step::end());
  trial.keep = [](Settings& settings, const Answer& right) {
    settings.set(parameters::cutBy, true).set(parameters::cutHeight, right.values.front().value_or(0));
  };
  return trial;
}

}  // namespace

std::optional<Trial> trialOf(const TreeRun& run, Step step, bool inDetail) {
  for (; step.phase < run.lastPhase() - 1; step = {step.phase + 1}) {
    const TreeStep state(run, step.phase);
    std::optional<Trial> trial;
    if (step.detail == 0) trial = run.divides() ? state.widest() : state.merge();
    if (!trial) trial = run.divides() ? state.departure(std::max(0, step.detail - 1), inDetail) : state.row();
    if (trial) return trial;
  }
  return step.phase < run.lastPhase() ? cutTrial(run) : std::nullopt;
}

}  // namespace shoal::learn

#include "app/learn/exercises/run_table.hpp"

#include <fmt/ranges.h>

#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"
#include "engine/exercises/marking.hpp"

namespace shoal::learn::posing {
namespace {

struct RunTable {
  using Problem = exercises::Problem;

  const Stage& stage;
  std::vector<std::vector<std::string>> rows;

  std::string namesIn(std::vector<int> members) const {
    std::ranges::sort(members);
    std::vector<std::string> names;
    for (const int row : members) names.push_back(stage.nameOf(row));
    return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
  }

  void add(std::vector<std::string> cells) {
    cells.insert(cells.begin(), std::to_string(rows.size() + 1));
    rows.push_back(std::move(cells));
  }

  void addRound(const Problem& moving, const exercises::Values& means) {
    const auto clusters = moving.clusters();
    std::vector<std::string> members;
    std::vector<std::string> centres;
    Points moved = moving.centres;
    std::ranges::transform(means, moved.values.begin(), [](const auto& value) { return value.value_or(0); });
    for (int centre = 0; centre < moved.size(); ++centre) {
      members.push_back(fmt::format("{}: {}", centre + 1,
                                    namesIn(centre < std::ssize(clusters) ? clusters[centre] : std::vector<int>())));
      centres.push_back(text::coordinates(moved[centre]));
    }
    add({fmt::format("{}", fmt::join(members, "; ")), fmt::format("{}", fmt::join(centres, "; "))});
  }

  void addMerge(Problem problem, std::vector<int> pair) {
    const auto clusters = problem.clusters();
    const std::string joined = fmt::format("{} with {}", namesIn(clusters[pair[0]]), namesIn(clusters[pair[1]]));
    problem.task = exercises::Task::linkage;
    problem.subject = std::move(pair);
    problem.asked.clear();
    add({joined, text::number(exercises::solve(problem)[0].value_or(0))});
  }

  /// The last merge of a run has no rival, and so is not a step.
  void addLastMerge(Problem row) {
    Labels labels = row.clusterLabels();
    for (int& label : labels) label = std::ranges::contains(row.subject, label) ? 0 : 1;
    row.labels = std::move(labels);
    addMerge(std::move(row), {0, 1});
  }

  void addSplit(const Problem& problem, int lastLeaver) {
    const std::vector<int> whole = problem.clusters()[problem.subjectCluster()];
    std::vector<int> group = problem.chosen;
    if (lastLeaver != exercises::nobody) group.push_back(lastLeaver);
    std::vector<int> rest = whole;
    std::erase_if(rest, [&](int row) { return std::ranges::contains(group, row); });
    add({namesIn(whole), namesIn(group), namesIn(rest)});
  }

  /// The clusters from the one that is growing on, and then the noise.
  void addDensity(const Problem& problem) {
    const DbscanTrace trace = dbscan(problem.space(), problem.density);
    const auto membersOf = [&](int label, bool core) {
      std::vector<int> members;
      for (int row = 0; row < problem.size(); ++row) {
        if (trace.labels[row] == label && static_cast<bool>(trace.core[row]) == core) members.push_back(row);
      }
      return namesIn(members);
    };
    const int first = problem.task == exercises::Task::grow ? trace.labels[problem.subject[0]] : 0;
    for (int cluster = first; cluster < std::ssize(trace.clusters); ++cluster) {
      rows.push_back({std::to_string(cluster + 1), membersOf(cluster, true), membersOf(cluster, false)});
    }
    rows.push_back({"Noise", membersOf(noise, false), ""});
  }
};

}  // namespace

std::vector<std::vector<std::string>> rowsOfRun(const exercises::Problem& problem, const Stage& stage) {
  using enum exercises::Task;
  RunTable table{stage};
  if (problem.task == roles || problem.task == grow) {
    table.addDensity(problem);
    return table.rows;
  }
  for (std::optional step = problem; step;) {
    const exercises::Values right = exercises::solve(*step);
    std::optional<exercises::Problem> next = stepAfter(*step, right);
    if (step->task == move) table.addRound(*step, right);
    if (step->task == assign && !next) table.add({"No point changes cluster", "The same"});
    if (step->task == row) table.addMerge(*step, step->subject);
    if (step->task == row && !next) table.addLastMerge(*step);
    if (step->task == merge && !next) table.addMerge(*step, {0, 1});
    if (step->task == splinter && (!next || next->task != splinter))
      table.addSplit(*step, pickedIn(formOf(*step), right)[0]);
    step = std::move(next);
  }
  return table.rows;
}

}  // namespace shoal::learn::posing

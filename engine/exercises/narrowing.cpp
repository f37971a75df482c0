#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "engine/core/random.hpp"
#include "engine/core/up_to.hpp"
#include "engine/exercises/tasks.hpp"
#include "engine/hierarchy/limits.hpp"

namespace shoal::exercises {
namespace {

/// No more than this many slots are looked at to find the close calls.
constexpr std::size_t mostSlotsSurveyed = 400;

std::vector<int> evenSample(const std::vector<int>& items, std::size_t count) {
  if (items.size() <= count) return items;
  std::vector<int> sample(count);
  for (std::size_t index = 0; index < count; ++index) sample[index] = items[index * (items.size() - 1) / (count - 1)];
  return sample;
}

/// The clusters that the tree goes on to merge, the first first.
std::vector<int> clustersByTurn(const Problem& problem) {
  const Tree& tree = *problem.tree;
  const Labels labels = problem.clusterLabels();
  std::vector<int> rowUnder = upTo(tree.nodeCount());
  std::vector<int> order;
  for (int node = tree.leaves; node < tree.nodeCount(); ++node) {
    const int a = rowUnder[node] = rowUnder[tree.mergeOf(node).left];
    const int b = rowUnder[tree.mergeOf(node).right];
    if (labels[a] != labels[b]) order.insert(order.end(), {labels[a], labels[b]});
  }
  return order;
}

std::vector<int> slotsByRank(const Problem& problem, const Form& form) {
  if (problem.task == Task::merge && problem.tree) return clustersByTurn(problem);
  const Contest contest = find(problem, form).contests.front();
  const std::vector<Candidate> ranked = contest.ranked();
  std::vector<int> order;
  const auto add = [&](const Candidate& candidate) {
    order.push_back(candidate.a);
    if (form.picks == 2) order.push_back(candidate.b);
  };
  if (form.slots.front() == nobody) order.push_back(nobody);
  for (const Candidate& winner : contest.winners()) add(winner);
  // Among hundreds the runners-up are too close to call, so the rivals come from ever further down.
  const double stride = std::pow(static_cast<double>(ranked.size()), 1.0 / 12);
  for (std::size_t rank = 1 + ranked.size() / 20; rank < ranked.size();) {
    add(ranked[rank]);
    rank = std::max(rank + 1, static_cast<std::size_t>(static_cast<double>(rank) * stride));
  }
  for (const Candidate& candidate : ranked) add(candidate);
  return order;
}

/// Takes turns among the answers, so that no one answer does for all. Ties come first, and then rows that change.
std::vector<int> slotsByAnswer(Problem problem, Form form) {
  problem.asked = form.slots = evenSample(form.slots, mostSlotsSurveyed);
  const Finding finding = find(problem, form);
  const Values answer = answerFrom(form, finding);
  std::map<double, std::vector<std::pair<double, int>>> byAnswer;
  for (std::size_t index = 0; index < form.slots.size(); ++index) {
    const int slot = form.slots[index];
    double ease = Random(0, slot).uniform();
    if (problem.task == Task::assign) {
      if (!problem.labels.empty() && answer[index] != problem.labels[slot]) ease -= 1;
      if (finding.contests[index].winners().size() > 1) ease -= 2;
    } else if (problem.task == Task::neighbours) {
      ease = problem.space().distance(problem.subject[0], slot);
    }
    byAnswer[answer[index].value_or(0)].emplace_back(ease, slot);
  }
  std::vector<int> order;
  for (auto& group : byAnswer | std::views::values) std::ranges::sort(group);
  for (std::size_t turn = 0; order.size() < form.slots.size(); ++turn) {
    for (const auto& group : byAnswer | std::views::values) {
      if (turn < group.size()) order.push_back(group[turn].second);
    }
  }
  return order;
}

}  // namespace

Problem narrowed(Problem problem, int most) {
  const Form form = formOf(problem);
  if (std::ssize(form.slots) <= most) return problem;
  const bool hasOptions = form.style == Style::labels || form.style == Style::picks;
  const std::vector<int> order = form.picks > 0 ? slotsByRank(problem, form)
                                 : hasOptions   ? slotsByAnswer(problem, form)
                                                : evenSample(form.slots, most);
  problem.asked.clear();
  for (const int slot : order) {
    if (std::ssize(problem.asked) == most) break;
    if (!std::ranges::contains(problem.asked, slot)) problem.asked.push_back(slot);
  }
  std::ranges::sort(problem.asked);
  return problem;
}

double workOf(const Problem& problem) {
  if (!problem.hasData()) return problem.size();
  using enum Task;
  const double rows = problem.size();
  const Form form = formOf(problem);
  const auto slots = static_cast<double>(form.slots.size());
  double pairs = rows * (1 + problem.centreCount());
  if (problem.task == merge || problem.task == row || problem.task == widest || problem.task == linkage) {
    double involved = 0;
    for (const int label : problem.clusterLabels()) {
      involved += std::ranges::binary_search(form.slots, label) || std::ranges::contains(problem.subject, label);
    }
    pairs += involved * involved;
  } else if (problem.task == splinter || problem.task == medoid) {
    pairs += 2 * slots * rows;
  } else if (problem.task == heights || problem.task == edge) {
    pairs += rows * rows;
  } else if (problem.task >= roles && problem.task <= eps) {
    // A spatial index finds the neighbours among few columns.
    const bool indexed = problem.points && problem.points->dims <= 4;
    pairs += rows * (indexed ? std::min(rows, 200.0) : rows) + (problem.task == grow ? slots * rows : 0);
  }
  return workOfPairs(problem.space(), pairs) * static_cast<double>(1 + wrongMethods(problem).size());
}

}  // namespace shoal::exercises

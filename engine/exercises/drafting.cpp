#include "engine/exercises/drafting.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "engine/core/up_to.hpp"
#include "engine/kmeans/assignment.hpp"

namespace shoal::exercises {
namespace {

bool holds(const Points& points, Point place) {
  for (int row = 0; row < points.size(); ++row) {
    if (std::ranges::equal(points[row], place)) return true;
  }
  return false;
}

std::vector<int> mixedRows(Random& random, int count) {
  std::vector<int> order = upTo(count);
  random.shuffle(order);
  return order;
}

/// Places that leave room for a group around each, and are not too near each other.
Points anchorsOf(const Dice& dice, int count, int reach) {
  const Extent room = count > 2 ? Extent{12, 10} : Extent{};
  const double apart = reach + (count > 3 ? 2 : 2.5);
  Points anchors;
  while (anchors.size() < count) {
    const std::array<double, 2> place{1.0 * dice.between(reach, room.width - reach),
                                      1.0 * dice.between(reach, room.height - reach)};
    const bool crowded = std::ranges::any_of(std::views::iota(0, anchors.size()),
                                             [&](int other) { return shoal::distance(anchors[other], place) < apart; });
    if (crowded) anchors.values.clear();
    anchors.append(place);
  }
  return anchors;
}

/// Fails if two points fall on one place, or the last cannot balance the others.
bool addGroup(Points& points, const Dice& dice, Point anchor, int size, int reach, bool balanced) {
  std::array<int, 2> total{};
  for (int member = 0; member < size; ++member) {
    std::array<double, 2> place{};
    for (int column = 0; column < 2; ++column) {
      const int offset = balanced && member == size - 1 ? -total[column] : dice.between(-reach, reach);
      if (std::abs(offset) > reach) return false;
      total[column] += offset;
      place[column] = anchor[column] + offset;
    }
    if (holds(points, place)) return false;
    points.append(place);
  }
  return true;
}

bool isClearFinding(const Finding& finding, const Dice& dice, double lead) {
  if (std::ranges::any_of(finding.contests, [&](const Contest& contest) { return contest.lead() < lead; }))
    return false;
  std::size_t ties = 0;
  for (const Contest& contest : finding.contests) ties += contest.winners().size() - 1;
  return ties <= (dice.level > 1 ? 1U : 0U);
}

}  // namespace

std::vector<int> Dice::some(const std::vector<int>& items, int count) const {
  std::vector<int> chosen = random.subset(static_cast<int>(items.size()), count);
  for (int& each : chosen) each = items[each];
  return chosen;
}

Points Dice::scatter(int count, Extent extent, const Points& taken) const {
  Points points;
  points.values.reserve(2 * static_cast<std::size_t>(count));
  while (points.size() < count) {
    const std::array<double, 2> place{1.0 * between(0, extent.width), 1.0 * between(0, extent.height)};
    if (!holds(points, place) && !holds(taken, place)) points.append(place);
  }
  return points;
}

Points Dice::shuffled(const Points& points) const { return points.select(mixedRows(random, points.size())); }

Points Dice::line(int count, int most) const {
  const std::vector<int> values = random.subset(most + 1, count);
  return {{values.begin(), values.end()}, 1};
}

void Dice::groups(Problem& problem, const std::vector<int>& sizes, int reach, bool wholeMeans) const {
  const Points anchors = anchorsOf(*this, static_cast<int>(sizes.size()), reach);
  Points points;
  Labels labels;
  for (int group = 0; group < anchors.size(); ++group) {
    const std::size_t before = points.values.size();
    while (!addGroup(points, *this, anchors[group], sizes[group], reach, wholeMeans)) points.values.resize(before);
    labels.resize(points.size(), group);
  }
  std::vector<int> order = mixedRows(random, points.size());
  setPoints(problem, points.select(order));
  for (int& row : order) row = labels[row];
  problem.labels = numberedByFirstRow(std::move(order));
  problem.centres = movedToMeans(*problem.points, problem.labels, anchors);
}

void Dice::table(Problem& problem, int count) const {
  setPoints(problem, scatter(count, {8, 6}));
  tabulate(problem, 2);
}

void setPoints(Problem& problem, Points points) { problem.points = std::make_shared<const Points>(std::move(points)); }

void tabulate(Problem& problem, double scale) {
  const int count = problem.size();
  DistanceTable table{std::vector<double>(count * count), count};
  for (int cell = 0; cell < count * count; ++cell) {
    table.values[cell] = std::round(scale * problem.space().distance(cell / count, cell % count));
  }
  problem.table = std::make_shared<const DistanceTable>(std::move(table));
  problem.points = nullptr;
  problem.centres = {};
}

bool overlaps(const Points& a, const Points& b) {
  return std::ranges::any_of(std::views::iota(0, b.size()), [&](int row) { return holds(a, b[row]); });
}

bool isClear(const Problem& problem, const Dice& dice, double lead) {
  return isClearFinding(find(problem, formOf(problem)), dice, lead);
}

bool catches(const Problem& problem, Method method) {
  const Form form = formOf(problem);
  const Finding mistaken = find(problem, form, method);
  const Values right = answerFrom(form, find(problem, form), answerFrom(form, mistaken));
  const Values wrong = answerFrom(form, mistaken, right);
  // Well outside the tolerance, so that no rounding of the wrong answer gets in.
  return !std::ranges::equal(right, wrong, [&](std::optional<double> a, std::optional<double> b) {
    return a && b && std::abs(*a - *b) <= 2 * form.tolerance;
  });
}

bool isClearRun(const Problem& problem, const Dice& dice, int steps, double lead) {
  const Form form = formOf(problem);
  const Finding finding = find(problem, form);
  if (!isClearFinding(finding, dice, lead)) return false;
  return std::ranges::all_of(tiedAnswers(form, finding), [&](const Values& answer) {
    const std::optional<Problem> next = stepAfter(problem, answer);
    return next ? steps > 1 && isClearRun(*next, dice, steps - 1, lead) : steps == 1;
  });
}

int timesInAnswer(const Problem& problem, double value) {
  return static_cast<int>(std::ranges::count(solve(problem), std::optional(value)));
}

}  // namespace shoal::exercises

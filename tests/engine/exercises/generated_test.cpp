#include <map>
#include <set>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "engine/exercises/finding.hpp"
#include "engine/exercises/kinds.hpp"
#include "engine/exercises/record.hpp"
#include "engine/exercises/tasks.hpp"
#include "tests/engine/exercises/by_hand.hpp"

namespace shoal::exercises {
namespace {

/// As it would be written down: to the decimal place that the tolerance asks for.
Values written(const Form& form, const by_hand::Numbers& numbers) {
  const double scale = form.tolerance >= 1 ? 1 : form.tolerance >= 0.1 ? 10 : 100;
  Values values;
  values.reserve(numbers.size());
  for (const double number : numbers)
    values.emplace_back(form.tolerance > 0 ? std::round(number * scale) / scale : number);
  return values;
}

bool isAmong(const Form& form, const by_hand::Work& work, const Values& answer) {
  if (form.style == Style::level)
    return !work.answers.empty() && answer[0] >= work.answers[0][0] && answer[0] <= work.answers[1][0];
  return std::ranges::any_of(work.answers, [&](const by_hand::Numbers& numbers) {
    return std::ranges::equal(numbers, answer, [&](double a, std::optional<double> b) {
      return b && std::abs(a - *b) <= form.tolerance + 1e-8;
    });
  });
}

/// What many problems of one kind have shown.
struct Tally {
  std::set<std::pair<Task, Method>> tried;
  std::set<std::pair<Task, Method>> named;
  int ties = 0;
  std::string fault;
};

void checkWrongMethods(const Problem& problem, const Form& form, const by_hand::Work& right, Tally& tally) {
  std::vector<std::pair<Method, by_hand::Work>> earlier;
  for (const Method method : wrongMethods(problem)) {
    tally.tried.emplace(problem.task, method);
    earlier.emplace_back(method, by_hand::solve(problem, form.slots, method));
    for (const by_hand::Numbers& numbers : earlier.back().second.answers) {
      const Values answer = written(form, numbers);
      if (isAmong(form, right, answer)) continue;
      const Marks marks = mark(problem, answer);
      // Where two wrong methods give one answer, the likelier is named.
      const bool fits = std::ranges::any_of(earlier, [&](const auto& each) {
        return marks.mistake == each.first && (each.second.answers.empty() || isAmong(form, each.second, answer));
      });
      if (marks.credit >= 1 || !fits) tally.fault = fmt::format("{} is not rejected as such", keyOf(method));
      if (marks.mistake == method) tally.named.emplace(problem.task, method);
    }
  }
}

/// Checks a step and, along one side of each tie, those that follow. Gives their number.
int checkSteps(const Problem& problem, Seed seed, Tally& tally) {
  const Form form = formOf(problem);
  const by_hand::Work right = by_hand::solve(problem, form.slots, Method::right);
  if (right.answers.empty()) tally.fault = "it has no answer";
  if (right.margin < 0.16) tally.fault = fmt::format("it turns on a margin of {}", right.margin);
  for (const by_hand::Numbers& numbers : right.answers) {
    if (mark(problem, written(form, numbers)).credit < 1) tally.fault = "a right answer is rejected";
  }
  tally.ties += form.style != Style::level && right.answers.size() > 1;
  checkWrongMethods(problem, form, right, tally);
  if (!problem.wholeRun) return 1;
  const std::optional<Problem> next = stepAfter(problem, written(form, right.answers.at(seed % right.answers.size())));
  return 1 + (next ? checkSteps(*next, seed, tally) : 0);
}

}  // namespace

TEST_CASE("Exercises: over 1,000 seeds of every kind, right and tied answers pass, and wrong methods are named") {
  constexpr Seed seeds = 1002;
  std::set<std::pair<Task, Method>> tried;
  std::set<std::pair<Task, Method>> named;
  std::map<std::string_view, int> ties;
  for (const Kind& kind : kinds()) {
    Tally tally;
    std::array<std::set<std::pair<int, int>>, levels> sizes;
    for (Seed seed = 0; seed < seeds; ++seed) {
      const int level = 1 + static_cast<int>(seed % levels);
      const Problem problem = generate(kind, level, seed);
      const int steps = checkSteps(problem, seed / levels, tally);
      sizes[level - 1].emplace(formOf(problem).slots.size(), steps);
      if (!tally.fault.empty())
        FAIL_CHECK(fmt::format("{} at level {}, seed {}: {}", kind.key, level, seed, tally.fault));
      if (!tally.fault.empty()) break;
    }
    CAPTURE(kind.key);
    // The variants of a level have as many slots and steps as each other.
    for (const auto& atLevel : sizes) CHECK(atLevel.size() == 1);
    tried.merge(tally.tried);
    named.merge(tally.named);
    ties[kind.key] = tally.ties;
  }
  for (const auto& [task, method] : tried) {
    CHECK_MESSAGE(named.contains({task, method}), fmt::format("{} never names {}", rulesOf(task).key, keyOf(method)));
  }
  for (const char* key : {"kmeans.assign", "kmeans.run", "hca.merge", "hca.agnes", "hca.splinter", "hca.diana"})
    CHECK_MESSAGE(ties[key] > 0, key);
}

TEST_CASE("Exercises: variants differ, have small whole coordinates, survive storing, and give nothing for no work") {
  for (const Kind& kind : kinds()) {
    CAPTURE(kind.key);
    std::set<Record> variants;
    for (Seed seed = 0; seed < 30; ++seed) {
      const Problem first = generate(kind, 1 + static_cast<int>(seed % levels), seed);
      variants.insert(recordOf(first));
      if (first.points)
        CHECK(std::ranges::all_of(first.points->values, [](double value) {
          return value == std::floor(value) && value >= 0 && value <= 20;
        }));
      for (std::optional<Problem> step = first; step; step = stepAfter(*step, {})) {
        const Problem stored = problemFrom(recordOf(*step));
        const Values right = solve(*step);
        CHECK(solve(stored) == right);
        CHECK(mark(stored, Values(right.size())).credit == 0);
        for (int same = 0; same < 3 && right.size() > 1; ++same) {
          if (Values(right.size(), same) != right) CHECK(mark(stored, Values(right.size(), same)).credit == 0);
        }
      }
    }
    CHECK(variants.size() >= 20);
  }
}

}  // namespace shoal::exercises

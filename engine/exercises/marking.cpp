#include "engine/exercises/marking.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "engine/exercises/finding.hpp"

namespace shoal::exercises {
namespace {

std::optional<double> valueAt(const Values& values, std::size_t index) {
  return index < values.size() ? values[index] : std::nullopt;
}

bool isWithinLevel(const Finding& finding, double height) {
  const double low = finding.values[0];
  return std::isfinite(height) && (height >= low || tied(height, low)) && height < finding.values[1];
}

Values levelFrom(const Finding& finding, std::optional<double> near) {
  if (near && isWithinLevel(finding, *near)) return {near};
  const double low = finding.values[0];
  const double high = finding.values[1];
  if (std::isinf(high)) return {low > 0 ? 1.1 * low : 1};
  // No height at all gives this many, so nothing may agree with it.
  return {low < high ? std::optional((low + high) / 2) : std::nullopt};
}

Values picksFrom(const Form& form, const Contest& contest, const Values& near) {
  const std::vector<int> picked = pickedIn(form, near);
  const auto isIn = [&](const Candidate& candidate, int slot) {
    return slot == candidate.a || (form.picks == 2 && slot == candidate.b);
  };
  const Candidate best = std::ranges::max(contest.winners(), {}, [&](const Candidate& candidate) {
    return std::ranges::count_if(picked, [&](int slot) { return isIn(candidate, slot); });
  });
  Values answer;
  answer.reserve(form.slots.size());
  for (const int slot : form.slots) answer.emplace_back(isIn(best, slot) ? 1 : 0);
  return answer;
}

/// How an answer compares with one method's, slot by slot.
struct Comparison {
  std::vector<bool> agrees;
  int agreeing = 0;
  /// Slots that were filled in, and disagree.
  int clashing = 0;
};

Comparison compare(const Form& form, const Finding& finding, const Values& given) {
  const Values expected = answerFrom(form, finding, given);
  const std::size_t width = expected.size() / form.slots.size();
  Comparison result{std::vector<bool>(form.slots.size())};
  for (std::size_t slot = 0; slot < form.slots.size(); ++slot) {
    bool agrees = true;
    bool filled = true;
    for (std::size_t index = slot * width; index < (slot + 1) * width; ++index) {
      std::optional<double> value = valueAt(given, index);
      if (form.style == Style::picks) value = value.value_or(0);
      const std::optional<double> wanted = expected[index];
      filled = filled && value;
      agrees = agrees && value && wanted &&
               std::abs(*value - *wanted) <= form.tolerance * (1 + 1e-6) + 1e-12 * std::abs(*wanted);
    }
    result.agrees[slot] = agrees;
    result.agreeing += agrees;
    result.clashing += filled && !agrees;
  }
  return result;
}

/// The most slots that can be got right without any work: by one label for all, or by moving nothing.
int freeSlots(const Problem& problem, const Form& form, const Finding& finding) {
  if (form.style == Style::places) {
    return compare(form, finding, answerFrom(form, find(problem, form, Method::unchanged))).agreeing;
  }
  int most = 0;
  for (int option = 0; option < (form.style == Style::picks ? 2 : form.options); ++option) {
    most = std::max(most, compare(form, finding, Values(form.slots.size(), option)).agreeing);
  }
  return most;
}

double partialCredit(const Problem& problem, const Form& form, const Finding& finding, const Values& answer,
                     int agreeing) {
  const auto slots = static_cast<int>(form.slots.size());
  const bool allSame = answer.size() > 1 && std::ranges::count(answer, answer.front()) == std::ssize(answer);
  if (form.picks > 0 || agreeing == 0 || allSame) return 0;
  const int free = freeSlots(problem, form, finding) % slots;
  return std::max(0.0, static_cast<double>(agreeing - free) / (slots - free));
}

}  // namespace

Values answerFrom(const Form& form, const Finding& finding, const Values& near) {
  if (form.style == Style::level) return levelFrom(finding, valueAt(near, 0));
  if (form.picks > 0) return picksFrom(form, finding.contests.front(), near);
  Values answer(finding.values.begin(), finding.values.end());
  answer.reserve(form.slots.size());
  for (const Contest& contest : finding.contests) {
    const std::vector<Candidate> winners = contest.winners();
    const std::optional<double> given = valueAt(near, answer.size());
    const bool wins = std::ranges::any_of(winners, [&](const Candidate& each) { return each.a == given; });
    answer.push_back(wins ? given : winners.front().a);
  }
  return answer;
}

std::vector<Values> tiedAnswers(const Form& form, const Finding& finding) {
  std::vector<Values> answers{answerFrom(form, finding)};
  for (std::size_t index = 0; index < finding.contests.size(); ++index) {
    const std::vector<Candidate> winners = finding.contests[index].winners();
    for (const Candidate& winner : winners | std::views::drop(1)) {
      Finding decided = finding;
      decided.contests[index].candidates = {winner};
      answers.push_back(answerFrom(form, decided));
    }
  }
  return answers;
}

std::vector<int> pickedIn(const Form& form, const Values& answer) {
  std::vector<int> picked;
  for (std::size_t slot = 0; slot < form.slots.size(); ++slot) {
    if (valueAt(answer, slot) == 1) picked.push_back(form.slots[slot]);
  }
  return picked;
}

Values solve(const Problem& problem, const Values& near) {
  const Form form = formOf(problem);
  return answerFrom(form, find(problem, form), near);
}

Marks mark(const Problem& problem, const Values& answer) {
  const Form form = formOf(problem);
  if (answer.empty()) return {.right = std::vector<bool>(form.slots.size())};
  const Finding finding = find(problem, form);
  Comparison compared = compare(form, finding, answer);
  Marks marks{1, std::move(compared.agrees)};
  if (compared.agreeing == std::ssize(form.slots)) return marks;

  marks.credit = partialCredit(problem, form, finding, answer, compared.agreeing);
  if (form.picks > 0) {
    // To say which slot should have been picked would be to give the answer.
    for (std::size_t slot = 0; slot < form.slots.size(); ++slot) marks.right[slot] = valueAt(answer, slot) != 1;
  }
  if (compared.clashing == 0) return marks;
  for (const Method method : wrongMethods(problem)) {
    if (compare(form, find(problem, form, method), answer).clashing > 0) continue;
    marks.mistake = method;
    break;
  }
  return marks;
}

}  // namespace shoal::exercises

#include "app/learn/paper/marking_scheme.hpp"

#include <algorithm>
#include <cmath>

#include "app/narration/text.hpp"

namespace shoal::learn {
namespace {

constexpr double mostCombinations = 300;

Gap::Worth worthOf(const Verdict& verdict) { return verdict.isRight() ? Gap::Worth::right : Gap::Worth::wrong; }

/// The place of a number's first digit, as 0.01 for 0.037. Just under a power of ten counts as reaching it.
double firstPlaceOf(double number) { return std::pow(10, std::floor(std::log10(number * 1.001))); }

double roundedTo(double value, double place) { return (std::round(value / place) * place) + 0.0; }

class Examiner {
 public:
  Examiner(const Question& question, const Progress& progress)
      : question_(question), progress_(progress), form_(question.form()), solution_(question.solution()) {
    for (Answer& answer : question.foreseen()) {
      answer.values.resize(solution_.values.size());
      foreseen_.push_back({check(answer), std::move(answer)});
    }
  }

  std::vector<Gap> gaps() const {
    using enum AnswerForm::Style;
    std::vector<Gap> all;
    switch (form_.style) {
      case choice:
        return {optionGap(0)};
      case words:
        return {wordsGap()};
      case picks:
        return {picksGap()};
      case labels:
        for (int slot = 0; slot < std::ssize(form_.slots); ++slot) all.push_back(optionGap(slot));
        break;
      case numbers:
      case places:
      case level:
        for (int index = 0; index < std::ssize(solution_.values); ++index) addNumberGap(all, index);
        break;
      case scene:
        break;
    }
    return all;
  }

 private:
  struct Foreseen {
    Verdict verdict;
    Answer answer;
  };

  Verdict check(const Answer& answer) const {
    progress_.report(0);
    return question_.check(answer);
  }

  Verdict checkWith(int index, double value) const {
    Answer answer = solution_;
    answer.values[index] = value;
    return check(answer);
  }

  std::string slotName(int slot) const { return slot < std::ssize(form_.slots) ? form_.slots[slot].name : ""; }

  /// A verdict's own words are about the whole answer, so they suit a gap only if it is the only one.
  std::string feedbackOn(const Verdict& verdict) const {
    if (verdict.isRight() || solution_.values.size() <= 1) return verdict.feedback;
    return verdict.mistake.empty() ? ""
                                   : fmt::format("A common mistake gives this: {}.", text::literal(verdict.mistake));
  }

  Gap wordsGap() const {
    Gap gap{Gap::Kind::words, {}, {{Gap::Worth::right, solution_.text}}};
    for (const auto& [verdict, answer] : foreseen_) {
      if (std::ranges::contains(gap.replies, answer.text, &Gap::Reply::text)) continue;
      gap.replies.push_back({worthOf(verdict), answer.text, 0, 0, 0, verdict.isRight() ? "" : verdict.feedback});
    }
    return gap;
  }

  Gap optionGap(int slot) const {
    Gap gap{Gap::Kind::oneOf, slotName(slot)};
    for (int option = 0; option < std::ssize(form_.options); ++option) {
      const Verdict verdict = checkWith(slot, option);
      Gap::Reply& reply = gap.replies.emplace_back(worthOf(verdict), form_.options[option].label);
      if (solution_.values.size() == 1) reply.feedback = verdict.feedback;
      for (const Foreseen& known : foreseen_) {
        if (known.answer.values[slot] != option || reply.isRight()) continue;
        if (known.verdict.isRight()) reply.worth = Gap::Worth::right;
        reply.feedback = known.verdict.isRight() ? "" : feedbackOn(known.verdict);
      }
    }
    return gap;
  }

  Gap picksGap() const {
    const auto count = static_cast<int>(form_.slots.size());
    double ways = 1;
    for (int pick = 0; pick < form_.picks; ++pick) ways *= (count - pick) / (pick + 1.0);
    if (form_.picks > 0 && ways <= mostCombinations) return combinationGap();

    Gap gap{.kind = Gap::Kind::someOf, .mayMissTies = form_.picks > 0};
    for (int slot = 0; slot < count; ++slot) {
      const bool picked = solution_.values[slot] == 1;
      Gap::Reply& reply = gap.replies.emplace_back(picked ? Gap::Worth::right : Gap::Worth::wrong, slotName(slot));
      if (checkWith(slot, picked ? 0 : 1).isRight()) reply.worth = Gap::Worth::either;
      for (const Foreseen& known : foreseen_) {
        if (reply.worth == Gap::Worth::wrong && known.answer.values[slot] == 1 && !known.verdict.isRight()) {
          reply.feedback = feedbackOn(known.verdict);
        }
      }
    }
    return gap;
  }

  /// Each way to pick is one option, so that tied pairs are right and a mixture of them is not.
  Gap combinationGap() const {
    Gap gap{Gap::Kind::oneOf};
    std::string picked(form_.slots.size(), 0);
    std::fill_n(picked.begin(), form_.picks, 1);
    do {
      Answer answer;
      std::vector<std::string> names;
      for (int slot = 0; slot < std::ssize(picked); ++slot) {
        answer.values.emplace_back(picked[slot]);
        if (picked[slot] != 0) names.push_back(slotName(slot));
      }
      const Verdict verdict = check(answer);
      gap.replies.push_back(
          {worthOf(verdict), text::list(names), 0, 0, 0, verdict.mistake.empty() ? "" : verdict.feedback});
    } while (std::ranges::prev_permutation(picked).found);
    return gap;
  }

  /// How far a value can go in one direction and stay right, up to `farthest`.
  double reach(int index, double direction, double farthest) const {
    const auto accepts = [&](double offset) {
      return checkWith(index, *solution_.values[index] + direction * offset).isRight();
    };
    // Just above the relative 1e-9 of a tie, which is no margin worth stating.
    double inside = farthest * 3e-12;
    if (!accepts(inside)) return 0;
    while (accepts(inside * 10)) {
      inside *= 10;
      if (inside > farthest / 2) return farthest;
    }
    double outside = inside * 10;
    while (outside - inside > inside * 1e-5) {
      const double middle = (inside + outside) / 2;
      (accepts(middle) ? inside : outside) = middle;
    }
    return inside;
  }

  /// Nothing if any value will do, as for the y of points on a line.
  std::optional<Gap::Reply> rightRange(int index) const {
    const double value = *solution_.values[index];
    const double scale = std::max(1.0, std::abs(value));
    const double below = reach(index, -1, 1000 * scale);
    const double above = reach(index, 1, 1000 * scale);
    if (std::min(below, above) == 1000 * scale) return {};
    if (below + above == 0) return Gap::Reply{Gap::Worth::right, {}, value, value, value};

    const double place = firstPlaceOf(std::min(below + above, scale) / 200);
    const double shown = roundedTo(value, place);
    if (form_.style != AnswerForm::Style::level && std::abs(above - below) < 1e-3 * above) {
      const double middle = roundedTo(value, place / 1000);
      const double tolerance = roundedTo(above, firstPlaceOf(above / 100));
      return Gap::Reply{Gap::Worth::right, {}, shown, middle - tolerance, middle + tolerance};
    }
    // A cut may be right at the height of one merge and wrong at that of the next.
    const auto lastRight = [&](double end, double inwards) {
      const double rounded = roundedTo(end, place);
      return checkWith(index, rounded).isRight() ? rounded : rounded + inwards * place;
    };
    return Gap::Reply{
        Gap::Worth::right, {}, shown, lastRight(value - below, 1), lastRight(value + above, -1), {}, true};
  }

  void addNumberGap(std::vector<Gap>& gaps, int index) const {
    const std::optional<Gap::Reply> right = rightRange(index);
    if (!right) return;
    const bool isPlace = form_.style == AnswerForm::Style::places;
    Gap gap{Gap::Kind::number,
            isPlace ? fmt::format("{}, {}", slotName(index / 2), "xy"[index % 2]) : slotName(index),
            {*right}};
    const double tolerance = std::min(right->value - right->low, right->high - right->value);
    for (const auto& [verdict, answer] : foreseen_) {
      const double value = answer.values[index].value_or(right->value);
      const auto covers = [&](const Gap::Reply& reply) {
        return reply.low <= value && value <= reply.high && (reply.isRight() || !verdict.isRight());
      };
      if (!std::isfinite(value) || std::ranges::any_of(gap.replies, covers)) continue;
      gap.replies.insert(verdict.isRight() ? gap.replies.begin() + 1 : gap.replies.end(),
                         {worthOf(verdict), {}, value, value - tolerance, value + tolerance, feedbackOn(verdict)});
    }
    gaps.push_back(std::move(gap));
  }

  const Question& question_;
  const Progress& progress_;
  AnswerForm form_;
  Answer solution_;
  std::vector<Foreseen> foreseen_;
};

}  // namespace

std::vector<Gap> markingScheme(const Question& question, const Progress& progress) {
  if (question.form().style == AnswerForm::Style::scene) return {};
  return Examiner(question, progress).gaps();
}

}  // namespace shoal::learn

#pragma once

#include <string>
#include <vector>

#include "app/learn/attempt.hpp"
#include "app/screens/question/answer_widgets.hpp"
#include "app/screens/question/draft.hpp"

namespace shoal::asking {

/// One answer to one part of an attempt, or the part before any answer.
struct Moment {
  int part = 0;
  /// How many of the part's answers have been given.
  int answers = 0;

  bool operator==(const Moment&) const = default;
};

/// What is on show for one step of a question. This alone decides how much of the answer may be seen.
class Sheet {
 public:
  /// The present part of an attempt, to be worked on.
  explicit Sheet(const learn::Attempt& attempt);
  /// An earlier moment, to be looked at with its verdict whatever the rules were.
  Sheet(const learn::Attempt& attempt, Moment moment);

  /// Whether it is still the attempt's present part, as that stands.
  bool reflects(const learn::Attempt& attempt) const;
  /// Takes in a new answer or hint, leaving the fields as they were typed.
  void follow(const learn::Attempt& attempt);

  const learn::Question& question() const { return *part_.question; }
  const learn::Attempt::Part& part() const { return part_; }
  int number() const { return number_; }
  bool locked() const { return locked_; }
  /// The controls hold the right answer in place of the learner's.
  bool showsSolution() const { return showsSolution_; }
  /// That on the last answer, unless the learner is not to be told.
  const learn::Verdict* verdict() const { return told_ && !part_.verdicts.empty() ? &part_.verdicts.back() : nullptr; }
  /// Whether the controls still hold the last answer or, before any, what they began with.
  bool isUnchanged() const { return draft.answer() == checked_; }

  const learn::Answer& pictured() const { return showsSolution_ ? checked_ : draft.answer(); }
  learn::Reveal reveal() const;
  ui::Tone toneOfSlot(int slot) const;
  ui::Tone toneOfOption(int option) const;
  /// For a form with a single control.
  ui::Tone tone() const;

  Draft draft;
  std::string title;
  std::string prompt;
  std::vector<std::string> hints;
  /// Empty until it may be seen.
  std::vector<std::string> working;

 private:
  Sheet(const learn::Attempt& attempt, int number);
  void noteLastAnswer();

  learn::Attempt::Part part_;
  int number_;
  Seed shuffle_;
  learn::Answer checked_;
  bool told_ = false;
  bool locked_ = false;
  bool showsSolution_ = false;
  int rightOption_ = -1;
};

}  // namespace shoal::asking

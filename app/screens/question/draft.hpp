#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/learn/question.hpp"
#include "engine/core/random.hpp"

namespace shoal::asking {

using Style = learn::AnswerForm::Style;

/// An answer that is being entered, by pointer, by keyboard or by both.
class Draft {
 public:
  /// `random` decides the order of options that are shuffled.
  Draft(learn::AnswerForm form, Random random);

  const learn::AnswerForm& form() const { return form_; }
  const learn::Answer& answer() const { return answer_; }
  int slots() const { return static_cast<int>(form_.slots.size()); }
  /// Positions in the form's options, as they are shown.
  const std::vector<int>& order() const { return order_; }
  /// What a number's field holds, which may be a sum such as "1/3".
  const std::string& typed(int value) const { return typed_[value]; }
  bool holds(int value, int option) const { return answer_.values[value] == option; }
  std::optional<Vec> place(int slot) const;

  /// Takes any answer. With `rounded`, numbers are written for reading rather than for editing.
  void load(const learn::Answer& answer, bool rounded = false);
  void write(std::string words) { answer_.text = std::move(words); }
  void type(int value, std::string typed);
  void choose(int value, int option) { answer_.values[value] = option; }
  /// A pick beyond the number asked for takes the place of the oldest.
  void togglePick(int slot);
  /// Rounds it to the form's grain.
  void dragTo(int value, double position);

  bool isMistyped() const { return firstMistyped().has_value(); }
  /// Why it cannot be checked at all, or nothing.
  std::string obstacle() const;
  /// The slots that have no answer yet.
  std::vector<std::string> gaps() const;
  /// The same, and the coordinates that still hold the place they started from.
  std::vector<std::string> untouched() const;
  /// The name of a number's field.
  std::string nameOf(int value) const;

  /// The label that a click on the picture gives, or the slot that it places.
  int inHand = 0;

 private:
  std::optional<int> firstMistyped() const;
  int valuesPerSlot() const { return form_.style == Style::places ? 2 : 1; }

  learn::AnswerForm form_;
  learn::Answer answer_;
  std::vector<std::string> typed_;
  std::vector<bool> prefilled_;
  std::vector<int> order_;
  std::vector<int> picked_;
};

}  // namespace shoal::asking

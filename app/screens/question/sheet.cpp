#include "app/screens/question/sheet.hpp"

namespace shoal::asking {

using ui::Tone;

Sheet::Sheet(const learn::Attempt& attempt, int number)
    : draft(attempt.parts()[number].question->form(), Random(attempt.shuffle(), number)),
      part_(attempt.parts()[number]),
      number_(number),
      shuffle_(attempt.shuffle()) {
  title = question().title();
  prompt = question().prompt();
  hints = question().hints();
}

Sheet::Sheet(const learn::Attempt& attempt) : Sheet(attempt, static_cast<int>(attempt.parts().size()) - 1) {
  if (!part_.answers.empty()) draft.load(part_.answers.back());
  follow(attempt);
}

Sheet::Sheet(const learn::Attempt& attempt, Moment moment) : Sheet(attempt, moment.part) {
  part_.answers.resize(moment.answers);
  part_.verdicts.resize(moment.answers);
  if (moment.answers > 0) draft.load(part_.answers.back());
  told_ = locked_ = true;
  noteLastAnswer();
}

bool Sheet::reflects(const learn::Attempt& attempt) const {
  const learn::Attempt::Part& present = attempt.parts().back();
  return present.question == part_.question && attempt.shuffle() == shuffle_ && present.answers == part_.answers &&
         present.hintsTaken == part_.hintsTaken && present.givenUp == part_.givenUp;
}

void Sheet::follow(const learn::Attempt& attempt) {
  part_ = attempt.parts().back();
  told_ = attempt.rules().feedback;
  locked_ = attempt.partIsOver();
  noteLastAnswer();
  if (!locked_ || !told_ || (verdict() && verdict()->isRight())) return;
  if (draft.form().style == Style::choice || draft.form().style == Style::scene) return;
  showsSolution_ = true;
  draft.load(question().solution(checked_), true);
}

void Sheet::noteLastAnswer() {
  Draft last = draft;
  last.load(part_.answers.empty() ? learn::Answer{} : part_.answers.back());
  checked_ = last.answer();
  if (!locked_ || !told_) return;
  working = question().working(checked_);
  if (draft.form().style != Style::choice) return;
  draft.load(checked_);
  last.load(question().solution(checked_));
  rightOption_ = static_cast<int>(last.answer().values.front().value_or(-1));
}

learn::Reveal Sheet::reveal() const {
  const bool wrong = verdict() && !verdict()->isRight() && isUnchanged();
  if (wrong && rightOption_ < 0 && !showsSolution_) return learn::Reveal::mistake;
  return locked_ && told_ ? learn::Reveal::solution : learn::Reveal::nothing;
}

Tone Sheet::tone() const {
  if (!verdict() || showsSolution_ || !isUnchanged()) return Tone::plain;
  return verdict()->isRight() ? Tone::right : Tone::wrong;
}

Tone Sheet::toneOfSlot(int slot) const {
  if (!verdict() || showsSolution_) return Tone::plain;
  if (std::ssize(verdict()->right) != draft.slots()) return verdict()->isRight() ? tone() : Tone::plain;
  const int width = draft.form().style == Style::places ? 2 : 1;
  for (int value = slot * width; value < (slot + 1) * width; ++value) {
    if (draft.answer().values[value] != checked_.values[value]) return Tone::plain;
  }
  return verdict()->right[slot] ? Tone::right : Tone::wrong;
}

Tone Sheet::toneOfOption(int option) const {
  if (option == rightOption_) return Tone::right;
  for (std::size_t given = 0; told_ && given < part_.answers.size(); ++given) {
    const auto& values = part_.answers[given].values;
    if (!values.empty() && values.front() == option && !part_.verdicts[given].isRight()) return Tone::wrong;
  }
  return Tone::plain;
}

}  // namespace shoal::asking

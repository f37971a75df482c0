#pragma once

#include <optional>
#include <vector>

#include "app/learn/question.hpp"
#include "engine/core/random.hpp"

namespace shoal::learn {

struct Rules {
  /// For each step of a question. 0 for any number.
  int tries = 0;
  bool hints = true;
  /// Without it the learner is told nothing: each step takes one answer, and the next one follows.
  bool feedback = true;
};

/// One learner's work on one question. It holds only what they did, and works out every mark from that.
class Attempt {
 public:
  /// One step of a whole run; or all of any other question.
  struct Part {
    SharedQuestion question;
    std::vector<Answer> answers;
    /// One for each answer.
    std::vector<Verdict> verdicts;
    int hintsTaken = 0;
    /// The learner asked for the worked step.
    bool givenUp = false;
  };

  /// `shuffle` decides the order in which options are shown.
  explicit Attempt(SharedQuestion question, Rules rules = {}, Seed shuffle = 0);
  /// Does again what `record()` says was done, as far as the rules allow. Refuses a record that is damaged.
  static Attempt replayed(SharedQuestion question, const Json& record, Rules rules = {}, Seed shuffle = 0);
  /// The answers and hints of each part, and no marks.
  Json record() const;

  const Rules& rules() const { return rules_; }
  Seed shuffle() const { return shuffle_; }
  /// Those reached so far: never empty, and the last is the present one.
  const std::vector<Part>& parts() const { return parts_; }

  /// For the present part, or 0 for any number. A choice never has so many that trying each option must win.
  int tries() const;
  /// Whether the present part takes no more answers.
  bool partIsOver() const;
  bool isFinished() const;
  /// From 0 to 1: the mean, over all the steps of the question, of the best answer to each.
  double credit() const;
  /// The same for first answers, which says more about what the learner knows.
  double firstCredit() const;

  void answer(Answer given);
  void takeHint();
  void giveUp();
  /// From a part that is over, to the next step of a whole run.
  void goOn();

 private:
  /// Finds the next step, once the present one is over.
  void lookAhead();

  Rules rules_;
  Seed shuffle_;
  std::vector<Part> parts_;
  SharedQuestion next_;
};

}  // namespace shoal::learn

#pragma once

#include <functional>
#include <memory>
#include <string>

#include "app/learn/attempt.hpp"
#include "app/screens/screen.hpp"

namespace shoal {

/// Asks any question: its prompt, its picture and tables, the controls for its answer, hints, feedback and working.
/// It remembers only what is half entered, and starts afresh when it is shown another attempt.
class QuestionView {
 public:
  struct Options {
    /// Cut from the top of the question's column, as for "Question 3 of 10" or a way back.
    std::function<void(Rect& column)> above;
    /// Cut from below the feedback once the attempt is finished: what the learner can do next.
    std::function<void(Rect& column)> afterwards;
    /// Shows each recorded answer with its verdict, and takes no new ones.
    bool replaying = false;
    /// A replay opens on the first answer with the mistake of this name; or, if the name is empty, with any.
    std::optional<std::string> mistake;
    /// Marks depend on it, so giving up takes a second press.
    bool graded = false;
    /// For `showInColumn` with the style `scene`: the playground that is the answer.
    const Document* scene = nullptr;
  };

  /// For `Ui::focusOn`, when the learner has moved to another question.
  static constexpr const char* promptKey = "prompt";

  QuestionView();
  ~QuestionView();

  /// True if the attempt has changed. The callbacks must not destroy the attempt or the view.
  bool show(Context& context, const Rect& rect, learn::Attempt& attempt, const Options& options);
  /// The same without a layout of its own, cut from a column that scrolls already, as in a lesson's guide.
  /// It offers no "Show me".
  bool showInColumn(Context& context, Rect& column, learn::Attempt& attempt, const Options& options);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shoal

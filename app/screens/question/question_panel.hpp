#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/screens/question/question_view.hpp"
#include "app/screens/question/sheet.hpp"

namespace shoal::asking {

/// The words and buttons of a question, and what the buttons do to the attempt. Each part is cut from a column.
class QuestionPanel {
 public:
  /// What a frame is about.
  struct Frame {
    ui::Ui& ui;
    learn::Attempt& attempt;
    const QuestionView::Options& options;
    bool hasPicture = false;
    /// Whether Enter is free to mean Check.
    bool takesEnter = true;
    /// For the style `scene`.
    const Document* scene = nullptr;
    bool offersExhibit = false;

    // What the learner did.
    bool changed = false;
    bool wantsExhibit = false;
  };

  /// That of Check, or of whatever takes its place.
  static constexpr const char* primaryKey = "check";

  /// Brings the sheet up to date with the attempt. True if it is another one.
  bool update(const learn::Attempt& attempt, const QuestionView::Options& options);
  Sheet& sheet() { return *sheet_; }

  /// The title, the progress and the prompt.
  void showQuestion(Frame& frame, Rect& column);
  /// The controls.
  void showAnswer(Frame& frame, Rect& column);
  /// The hints and the working.
  void showExplanations(Frame& frame, Rect& column);
  /// The feedback and the buttons.
  void showActions(Frame& frame, Rect& column);

 private:
  void showMoments(Frame& frame, Rect& column);
  void showHelp(Frame& frame, Rect& row);
  void showButtons(Frame& frame, Rect& column);
  void enter(Frame& frame);
  void check(Frame& frame);
  void changed(Frame& frame);

  std::optional<Sheet> sheet_;
  /// What is being replayed, and the moment of it on show.
  std::optional<learn::Attempt> replayed_;
  int moment_ = 0;
  int shownMoment_ = 0;
  /// Why the last press of Check did nothing, and the answer that it was about.
  std::string objection_;
  learn::Answer objectedTo_;
  /// The empty field that Enter last led to.
  std::string ledTo_;
  /// The part has just ended, so the focus is due to move to whatever comes next.
  bool ending_ = false;
};

}  // namespace shoal::asking

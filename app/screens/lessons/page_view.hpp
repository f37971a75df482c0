#pragma once

#include <functional>
#include <optional>

#include "app/learn/lessons/task.hpp"
#include "app/screens/question/question_view.hpp"
#include "app/screens/sandbox.hpp"

namespace shoal::course {

/// The key of the title of the list, a page or a recap, which takes the focus when the learner arrives.
inline constexpr const char* titleKey = "lesson title";

/// One page of a lesson on the live playground: its words, its prediction or task, and then what came of that.
class PageView {
 public:
  /// `earlier` is the prediction, if it was made on an earlier visit to the page.
  PageView(const learn::LessonPage& page, std::optional<learn::Attempt> earlier, Seed shuffle);

  /// `header` leads the guide. True in the frame in which the prediction is answered.
  bool show(Context& context, const Rect& rect, const std::function<void(Rect&)>& header,
            const std::function<void(Rect)>& footer);

  /// Whether there is still something to predict or to do.
  bool isWaiting() const { return waiting_; }
  const std::optional<learn::Attempt>& attempt() const { return attempt_; }
  /// The plain text that is on show.
  std::string words() const;

 private:
  void showWords(Context& context, Rect& column);
  void showVerdict(ui::Ui& ui, Rect& column) const;
  void showOutcome(ui::Ui& ui, Rect& column);

  const learn::LessonPage& page_;
  std::optional<learn::Attempt> attempt_;
  std::optional<learn::TaskWatch> task_;
  bool waiting_;
  bool wantsItDone_ = false;
  Sandbox sandbox_;
  QuestionView question_;
};

}  // namespace shoal::course

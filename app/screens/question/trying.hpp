#pragma once

#include <functional>
#include <optional>

#include "app/learn/trying/trial.hpp"
#include "app/screens/question/question_view.hpp"
#include "app/ui/transport.hpp"

namespace shoal {

/// "Let me try this step". While it is active it takes the place of the whole screen, so that nothing shows a later
/// step. The learner can go on from step to step, to the end of the run.
class Trying {
 public:
  struct Run {
    /// The first thing to do at or after a step. Null while the run is being worked out.
    std::function<std::optional<learn::Trial>(Step)> trialAt;
    bool inDetail = false;
  };

  /// Puts the button in a transport, unless a lesson or a challenge leaves it out. At the end it starts again.
  void offer(Context& context, ui::Transport::Run& transport, Step step, bool isReady);
  /// It ends by itself if the scene is changed in any other way, as by Undo.
  bool isActive(const Document& document);
  void show(Context& context, const Rect& rect, const Run& run);

 private:
  void pose(Context& context, const Run& run);
  void finish(Context& context, bool inDetail);
  void showOnward(Context& context, Rect& column, const Run& run);
  void stop(Context& context);

  /// As the last trial left it. Empty while the learner is not trying.
  std::optional<Document> scene_;
  Step at_;
  std::optional<learn::Trial> trial_;
  std::optional<learn::Attempt> attempt_;
  /// Whether the run has anything to do after this trial, once that is known.
  std::optional<bool> goesOn_;
  bool wantsNext_ = false;
  QuestionView view_;
};

}  // namespace shoal

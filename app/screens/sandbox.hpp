#pragma once

#include <functional>
#include <memory>
#include <string>

#include "app/learn/question.hpp"
#include "app/screens/screen.hpp"

namespace shoal {

/// The live playground on a document of its own, so that a lesson or a challenge never touches the learner's work.
/// An exhibit that lists its controls also has only the side views that it names.
class Sandbox {
 public:
  struct Options {
    /// Cuts its room from the top of a column that scrolls, above the controls.
    std::function<void(Rect& column)> guide;
    /// Holds the scene still, and hides the controls and all that would give a later step away.
    bool predicting = false;
    /// Whether there is a transport, and a sentence for each step.
    bool stepping = true;
    bool narrating = true;
    /// Follows the controls in their column.
    std::function<void(Rect& column)> belowControls;
    /// A row of buttons that stays in view under the column.
    std::function<void(Rect row)> footer;
    /// The column starts from its top again when this changes.
    std::string name = "Guide";
  };

  explicit Sandbox(const learn::Exhibit& exhibit);

  /// Call these two between calls of `show`, not from the guide.
  void open(const learn::Exhibit& exhibit);
  /// Goes to another state of the scene as an edit, so that the picture glides there and Undo comes back.
  void moveTo(const learn::Exhibit& exhibit);

  void show(Context& context, const Rect& rect, const Options& options);
  Workspace& workspace() { return *workspace_; }

 private:
  learn::Exhibit exhibit_;
  std::shared_ptr<Workspace> workspace_;
  std::unique_ptr<Screen> screen_;
  bool pinsChart_ = false;
};

}  // namespace shoal

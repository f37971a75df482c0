#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "app/learn/question.hpp"
#include "app/screens/screen.hpp"

namespace shoal {

/// The live playground on a document of its own, so that a lesson or a challenge never touches the learner's work.
class Sandbox {
 public:
  struct Options {
    /// Cuts its room from the top of a column that scrolls: beside the points, or in a narrow window above them.
    std::function<void(Rect& column)> guide;
    /// Hides the transport and the side cards, which would give the next step away.
    bool predicting = false;
  };

  explicit Sandbox(const learn::Exhibit& exhibit);

  /// Call it between two calls of `show`, not from the guide.
  void open(const learn::Exhibit& exhibit);
  void show(Context& context, const Rect& rect, const Options& options);
  Workspace& workspace() { return *workspace_; }

 private:
  learn::Exhibit exhibit_;
  std::shared_ptr<Workspace> workspace_;
  std::unique_ptr<Screen> screen_;
};

}  // namespace shoal

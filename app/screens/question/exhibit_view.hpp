#pragma once

#include <string>
#include <vector>

#include "app/screens/sandbox.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {

/// What "Show me" opens: the playground at the step that proves a point, and the way back.
class ExhibitView {
 public:
  /// What opens it.
  static ui::Button button() {
    return {.label = "Show me", .icon = icon::eye, .hint = "See it happen in the playground"};
  }

  explicit ExhibitView(const learn::Exhibit& exhibit);

  /// The prompt and `paragraphs` are marked text, shown beside the points. False once the learner has gone back, and
  /// the focus then returns to the button that opened it.
  bool show(Context& context, const Rect& rect, const std::string& prompt, const std::vector<std::string>& paragraphs);

 private:
  Sandbox sandbox_;
  bool isNew_ = true;
};

}  // namespace shoal

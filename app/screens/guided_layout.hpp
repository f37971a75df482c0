#pragma once

#include <functional>
#include <string>

#include "app/screens/screen.hpp"

namespace shoal {

/// The words that go with a sandbox. Any part may be left out.
struct GuideParts {
  std::string name;
  std::function<void(Rect& column)> aboveControls;
  std::function<void(Rect& column)> belowControls;
  std::function<void(Rect row)> footer;
  /// Where only the stage or the side can stay in view, whether it is the side. Null to offer no choice.
  bool* pinsSide = nullptr;
};

/// Keeps the words and the picture in view together: side by side, or the picture above. Where there is room for
/// neither, everything scrolls in one column. Of `parts`, only the stage is needed.
void arrangeWithGuide(ui::Ui& ui, Rect rect, const ScreenParts& parts, const GuideParts& guide);

inline constexpr double footerHeight = 62;
void showFooter(ui::Ui& ui, const Rect& bar, const std::function<void(Rect row)>& footer);

}  // namespace shoal

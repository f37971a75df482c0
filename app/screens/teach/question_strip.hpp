#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/learn/attempt.hpp"
#include "app/ui/ui.hpp"

namespace shoal::teach {

/// How far an attempt has got, in words and as an icon.
struct Standing {
  const char* words = "not answered";
  const char* icon = nullptr;
  bool finished = false;
};
/// It says how the attempt went only `withMarks`.
std::vector<Standing> standingsOf(const std::vector<learn::Attempt>& attempts, bool withMarks);

/// A button for each question, or a list where they do not fit. `shown` may be none of them.
std::optional<int> questionStrip(ui::Ui& ui, Rect row, const std::vector<Standing>& standings, int shown);

}  // namespace shoal::teach

#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/narration/narration.hpp"

namespace shoal {

/// How one pane of a comparison has come out.
struct PaneScores {
  std::string title;
  int clusters = 0;
  int unclustered = 0;
  std::optional<double> silhouette;
  /// Silhouettes can be compared only where the distances are the same.
  bool measuredAsFirst = true;
  /// Adjusted Rand indices: against the known classes, and against the first pane.
  std::optional<double> matchToClasses;
  std::optional<double> matchToFirst;
};

/// "2 clusters · 3 noise · silhouette 0.49 · ARI with classes 0.25"
std::string scoreLine(const PaneScores& scores, bool finished);
Narration narrateComparison(std::span<const PaneScores> panes);

}  // namespace shoal

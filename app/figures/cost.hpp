#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/figures/figure.hpp"

namespace shoal {

/// What the textbook procedure would spend on a run.
struct Cost {
  struct Curve {
    std::string name;
    /// The count for a number of points.
    std::function<double(int)> at;
  };

  /// Marked text with the count for this run.
  std::string sentence;
  std::vector<Curve> curves;
};

/// How the counts grow with the number of points, on logarithmic axes, with the present number marked.
Figure costFigure(const Cost& cost, int pointCount, const Palette& palette);

}  // namespace shoal

#pragma once

#include <functional>
#include <vector>

#include "app/learn/question.hpp"

namespace shoal::learn {

/// A scene as a still picture beside a question: the points at its step, or the chart that its `view` names.
class ScenePicture {
 public:
  /// Runs the scene at once, so it refuses one that is not small.
  explicit ScenePicture(const Exhibit& exhibit);

  Figure figure(const Palette& palette) const { return draw_(palette); }
  /// The coordinates or distances, if the points are drawn and are few enough to work with by hand.
  const std::vector<Grid>& tables() const { return tables_; }

 private:
  std::function<Figure(const Palette&)> draw_;
  std::vector<Grid> tables_;
};

}  // namespace shoal::learn

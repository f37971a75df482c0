#pragma once

#include <vector>

#include "app/learn/question.hpp"

namespace shoal::learn {

/// A picture is worked out within a frame, so its data must be small.
inline constexpr int mostPointsInPicture = 400;

/// A scene as a still picture beside a question.
class ScenePicture {
 public:
  /// Refuses a scene that cannot be drawn.
  explicit ScenePicture(Exhibit exhibit);

  Figure figure(const Palette& palette) const;
  /// The coordinates or distances, if the points are few enough to work with by hand.
  std::vector<Grid> tables() const;

 private:
  Exhibit exhibit_;
};

}  // namespace shoal::learn

#pragma once

#include <utility>
#include <vector>

namespace shoal {

/// The points that the learner is attending to. Every view of a screen shares it, which is what links them.
class Focus {
 public:
  /// The point last clicked, and the one before it, for questions about a pair. Negative for none.
  int selected = -1;
  int earlier = -1;
  /// Screen readers have not yet been told of the selection.
  bool isNews = false;

  /// Clicking the selected point again lets it go.
  void select(int row) {
    earlier = row == selected ? -1 : selected;
    selected = row == selected ? -1 : row;
    isNews = true;
  }
  void clear() { selected = earlier = -1; }

  /// What some view had under the pointer in the last frame.
  const std::vector<int>& hovered() const { return hovered_; }
  void hover(std::vector<int> rows) { pointedAt_ = std::move(rows); }

  /// True if what is hovered has changed, so that the other views need another frame.
  bool endFrame() {
    const bool changed = hovered_ != pointedAt_;
    hovered_ = std::exchange(pointedAt_, {});
    return changed;
  }

 private:
  std::vector<int> hovered_;
  std::vector<int> pointedAt_;
};

}  // namespace shoal

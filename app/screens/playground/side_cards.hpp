#pragma once

#include <string>
#include <vector>

#include "app/screens/clustering/clustering.hpp"
#include "app/screens/clustering/common_views.hpp"
#include "app/screens/voice/voice_view.hpp"

namespace shoal {

/// The column beside the points: the algorithm's main view, one more of the learner's choice, and the pseudocode,
/// which gives way to an explanation while a point is selected. Where only some controls are offered, it has
/// just the views that are named, among which "Main", "Algorithm" and "Why" count.
class SideCards {
 public:
  void show(Scene& scene, Rect rect, Clustering& clustering, int litLine);
  /// For a scene with a run and a selected point.
  void showExplanation(Scene& scene, const Rect& rect);
  void forgetData() { workings_ = std::make_unique<Workings>(); }

 private:
  std::vector<View> viewsOf(Scene& scene, Clustering& clustering);
  void showNamed(Scene& scene, Rect rect, Clustering& clustering, int litLine);
  void showCard(Scene& scene, const Rect& rect, const View& view, const std::vector<std::string>& choices);

  struct Workings {
    CommonViews common;
    VoiceView voice;
    Memo<std::string, SharedReplay, Step, int, int> explanation;
  };

  std::unique_ptr<Workings> workings_ = std::make_unique<Workings>();
  int dataEpoch_ = 0;
  /// Views go by title, so that a choice outlasts a change of algorithm.
  std::string chosen_;
  std::string enlarged_;
};

}  // namespace shoal

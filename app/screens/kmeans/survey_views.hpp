#pragma once

#include <vector>

#include "app/model/kmeans/surveys.hpp"
#include "app/screens/clustering/clustering.hpp"

namespace shoal {

/// The views that run k-means many times: from other starts, and with other values of k.
class SurveyViews {
 public:
  void showRestarts(Scene& scene, Rect rect);
  void showChoiceOfK(Scene& scene, Rect rect);

 private:
  using RestartsDone = std::shared_ptr<const Job<RestartsRequest>::Done>;
  using ElbowDone = std::shared_ptr<const Job<ElbowRequest>::Done>;

  void showGallery(Scene& scene, Rect& column, const RestartsDone& done);

  Job<RestartsRequest> restartsJob_;
  Memo<std::vector<Figure>, RestartsDone, SharedStage, bool> thumbnails_;
  Job<ElbowRequest> elbowJob_;
  int measure_ = 0;
  ui::FigureMemo<ElbowDone, int, int, bool> curve_;
  ui::Plot curvePlot_;
};

}  // namespace shoal

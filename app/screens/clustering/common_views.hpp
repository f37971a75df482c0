#pragma once

#include <vector>

#include "app/figures/scores.hpp"
#include "app/screens/clustering/clustering.hpp"

namespace shoal {

/// The views that any clustering has: silhouette, known classes, profiles and cost.
class CommonViews {
 public:
  std::vector<View> views(Scene& scene);

 private:
  struct Agreement {
    Contingency table;
    double adjustedRand = 0;
  };
  using SilhouetteDone = std::shared_ptr<const Job<SilhouetteRequest>::Done>;

  void showSilhouette(Scene& scene, Rect rect);
  void showClasses(Scene& scene, Rect rect);
  void showProfiles(Scene& scene, Rect rect);
  void showCost(Scene& scene, Rect rect);

  Job<SilhouetteRequest> silhouetteJob_;
  Memo<std::shared_ptr<const SilhouettePlot>, SilhouetteDone, bool> silhouette_;
  ui::Plot silhouettePlot_;
  Memo<Agreement, SharedPartition> agreement_;
  Memo<Grid, SharedPartition, bool, bool> profiles_;
  Memo<Cost, SharedReplay> cost_;
  ui::FigureMemo<SharedReplay, bool> costFigure_;
  ui::Plot costPlot_;
};

/// Small quiet text at the top of a view, which cuts its room from `rect`.
void viewCaption(ui::Ui& ui, Rect& rect, const std::string& marked);

/// Points the other views at the rows for which `matches` holds.
void hoverRows(Scene& scene, const std::function<bool(int row)>& matches);

}  // namespace shoal

#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/model/kmeans/hand_centres.hpp"
#include "app/narration/kmeans/centres.hpp"
#include "app/screens/clustering/clustering.hpp"

namespace shoal {

/// Placing centres by clicking, and dragging them.
class CentreHands {
 public:
  struct Method {
    const CentreWords& words;
    bool areRows = false;
    /// Null if there is no run.
    const CentreRun* run = nullptr;
    /// Copies the run's centres at the present step.
    std::function<void(HandCentres&)> copyCentres;
    /// If set, a centre dragged in mid-run is only held, with this commentary, until it is let go.
    std::function<Narration(int centre, Point place)> narrateHeld;
  };

  Clustering::Interaction interact(Scene& scene, const ui::Plot::Pointed& pointer, const Viewport& viewport,
                                   const Method& method);

 private:
  std::optional<int> grabbed_;
};

}  // namespace shoal

#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/model/dataset.hpp"
#include "app/model/settings.hpp"
#include "app/model/timeline.hpp"

namespace shoal {

/// One side of a comparison.
struct Pane {
  std::string algorithm;
  Settings settings;

  bool operator==(const Pane&) const = default;
};

/// Everything that decides what is on screen. It is cheap to copy, because the data is shared and never changed.
struct Document {
  SharedDataset data = std::make_shared<const Dataset>();
  /// Changes when the data is replaced rather than edited: results, selection and view then start afresh.
  int dataEpoch = 0;
  std::string screen;
  Settings settings;
  std::vector<Pane> panes;
  /// The place reached on each screen.
  std::map<std::string, Step> steps;

  Step step() const {
    const auto found = steps.find(screen);
    return found == steps.end() ? Step{} : found->second;
  }
  bool operator==(const Document&) const = default;
};

}  // namespace shoal

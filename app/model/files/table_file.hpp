#pragma once

#include <string>

#include "app/model/dataset.hpp"
#include "engine/core/progress.hpp"
#include "engine/hierarchy/tree.hpp"

namespace shoal {

/// A request, for `JobOnce`, to write one of the files that grow with the data.
struct TableFile {
  enum class Kind { labelled, numbers, linkage, newick };

  Kind kind = Kind::labelled;
  /// Each is given only if the kind needs it.
  SharedDataset data;
  Labels labels;
  Tree tree;

  bool isLarge() const;
  std::string run(const Progress& progress) const;
};

}  // namespace shoal

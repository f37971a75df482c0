#pragma once

#include <span>
#include <string>

#include "engine/core/progress.hpp"
#include "engine/hierarchy/tree.hpp"

namespace shoal {

/// The tree as one line of Newick text. A branch is as long as the difference between the heights at its ends, so an
/// inversion is a negative length. Without `names`, the leaves are numbered from 1.
std::string newick(const Tree& tree, std::span<const std::string> names = {}, const Progress& progress = {});

}  // namespace shoal

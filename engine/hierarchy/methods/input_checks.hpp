#pragma once

#include <cstddef>
#include <string_view>

#include "engine/core/distance.hpp"
#include "engine/core/error.hpp"

namespace shoal::hierarchy {

inline void requireClusterable(const Space& space, int mostPoints, std::string_view method) {
  if (space.size() == 0) refuse("There are no points to cluster.");
  if (space.size() > mostPoints) {
    refuse("There are {} points, but on data of this kind {} takes at most {}. Try a sample.", space.size(), method,
           mostPoints);
  }
  space.requireValid();
}

inline void requireOnePerRow(const Space& space, std::ptrdiff_t count, std::string_view things) {
  if (count != space.size()) refuse("The data has {} rows, but there are {} {}.", space.size(), count, things);
}

}  // namespace shoal::hierarchy

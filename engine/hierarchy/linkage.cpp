#include "engine/hierarchy/linkage.hpp"

#include <array>
#include <utility>

#include "engine/core/error.hpp"

namespace shoal {

std::string_view nameOf(Linkage linkage) {
  constexpr std::array<std::string_view, 5> names{"single", "complete", "average", "centroid", "Ward"};
  return names[std::to_underlying(linkage)];
}

void requireDefined(const Space& space, Linkage linkage) {
  if (!usesMeans(linkage) || hasMeans(space)) return;
  if (space.table()) {
    refuse("A distance table has no coordinates, and {} linkage needs them to find each cluster's mean.",
           nameOf(linkage));
  }
  refuse("A mean is the centre of its cluster only under Euclidean distance, so {} linkage cannot use {} distance.",
         nameOf(linkage), space.metric() == Metric::manhattan ? "Manhattan" : "cosine");
}

double LanceWilliams::apply(double fromA, double fromB, double between) const {
  // Gathering the terms of the nearer and the farther distance keeps a large one from rounding a small one away.
  const auto formula = [this](double a, double b, double ab) {
    const double signedGamma = a > b ? gamma : -gamma;
    return (alphaA + signedGamma) * a + (alphaB - signedGamma) * b + beta * ab;
  };
  if (!squared) return formula(fromA, fromB, between);
  return std::sqrt(std::max(0.0, formula(fromA * fromA, fromB * fromB, between * between)));
}

LanceWilliams lanceWilliams(Linkage linkage, int sizeA, int sizeB, int sizeOther) {
  const double a = sizeA;
  const double b = sizeB;
  const double all = a + b + sizeOther;
  switch (linkage) {
    case Linkage::single:
      return {.alphaA = 0.5, .alphaB = 0.5, .gamma = -0.5};
    case Linkage::complete:
      return {.alphaA = 0.5, .alphaB = 0.5, .gamma = 0.5};
    case Linkage::average:
      return {.alphaA = a / (a + b), .alphaB = b / (a + b)};
    case Linkage::centroid:
      return {.alphaA = a / (a + b), .alphaB = b / (a + b), .beta = -a * b / ((a + b) * (a + b)), .squared = true};
    case Linkage::ward:
      return {
          .alphaA = (a + sizeOther) / all, .alphaB = (b + sizeOther) / all, .beta = -sizeOther / all, .squared = true};
  }
  std::unreachable();
}

}  // namespace shoal

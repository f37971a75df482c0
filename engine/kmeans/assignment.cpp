#include "engine/kmeans/assignment.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "engine/core/fixed_dims.hpp"
#include "engine/core/nearest_two.hpp"
#include "engine/core/pacer.hpp"
#include "engine/kmeans/assigner.hpp"

namespace shoal {
namespace {

template <class Visit>
void forEachNearestTwo(const Points& points, const Points& centres, const Progress& progress, Visit visit) {
  constexpr int chunk = 96;
  std::array<int, chunk> rows{};
  std::array<NearestTwo, chunk> found;
  Pacer pacer(progress);
  const int count = points.size();
  for (int first = 0; first < count; first += chunk) {
    const int size = std::min(chunk, count - first);
    for (int index = 0; index < size; ++index) rows[index] = first + index;
    findNearestTwo(points, std::span(rows).first(size), centres, 0, centres.size(), found);
    for (int index = 0; index < size; ++index) visit(first + index, found[index]);
    pacer.advance(size * std::ssize(centres.values), first, count);
  }
}

}  // namespace

Labels nearestCentres(const Points& points, const Points& centres, const Progress& progress) {
  // With this many centres, building a tree pays even for a single assignment.
  if (centres.size() > 64 && points.dims <= mostBoxColumns && !points.empty()) {
    const auto assigner = boxAssigner(points, progress.part(0, 0.5));
    ClusterSums clusters(centres);
    assigner->reset(centres.size());
    assigner->assign(clusters, progress.part(0.5, 1));
    return assigner->labels();
  }
  Labels labels(points.size());
  forEachNearestTwo(points, centres, progress, [&](int row, const NearestTwo& found) { labels[row] = found.index; });
  return labels;
}

Labels labelsInRound(const Points& points, const KmeansTrace& trace, int round, const Progress& progress) {
  if (round + 1 == std::ssize(trace.rounds)) return trace.labels;
  return nearestCentres(points, trace.centresBefore(round), progress);
}

Points movedToMeans(const Points& points, const Labels& labels, Points centres) {
  ClusterSums clusters(std::move(centres));
  clusters.recount(points, labels);
  clusters.moveCentresToMeans();
  return clusters.centres();
}

double squaredError(const Points& points, const Labels& labels, const Points& centres) {
  return withFixedDims(points.dims, [&](auto dims) {
    LongSum error;
    for (int row = 0; row < std::ssize(labels); ++row) {
      error.add(squaredDistance(rowOf(points, row, dims), rowOf(centres, labels[row], dims)));
    }
    return error.value();
  });
}

CentreChoice chooseCentre(std::vector<double> distances) {
  CentreChoice choice{.nearest = static_cast<int>(std::ranges::min_element(distances) - distances.begin())};
  for (int centre = 0; centre < std::ssize(distances); ++centre) {
    if (tied(distances[centre], distances[choice.nearest])) choice.tiedCentres.push_back(centre);
    if (centre == choice.nearest) continue;
    if (choice.runnerUp < 0 || distances[centre] < distances[choice.runnerUp]) choice.runnerUp = centre;
  }
  choice.distances = std::move(distances);
  return choice;
}

CentreChoice chooseCentre(Point point, const Points& centres) {
  // The squares decide, as they do in the run: two of them can differ and have the same root.
  std::vector<double> squares(centres.size());
  for (int centre = 0; centre < centres.size(); ++centre) squares[centre] = squaredDistance(point, centres[centre]);
  const CentreChoice bySquares = chooseCentre(squares);
  for (double& value : squares) value = std::sqrt(value);
  CentreChoice choice = chooseCentre(std::move(squares));
  choice.nearest = bySquares.nearest;
  choice.runnerUp = bySquares.runnerUp;
  return choice;
}

std::vector<int> tiedRows(const Points& points, const Points& centres, const Progress& progress) {
  std::vector<int> rows;
  if (centres.size() < 2) return rows;
  forEachNearestTwo(points, centres, progress, [&](int row, const NearestTwo& found) {
    if (tied(std::sqrt(found.nearest), std::sqrt(found.runnerUp))) rows.push_back(row);
  });
  return rows;
}

}  // namespace shoal

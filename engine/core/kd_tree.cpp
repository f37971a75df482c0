#include "engine/core/kd_tree.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <utility>

namespace shoal {

KdTree::KdTree(Points points, int leafSize, const Progress& progress)
    : points_(std::move(points)),
      leafSize_(leafSize),
      rows_(points_.size()),
      low_{.dims = points_.dims},
      high_{.dims = points_.dims} {
  std::ranges::copy(std::views::iota(0, points_.size()), rows_.begin());
  build(0, points_.size(), 0, progress);
}

int KdTree::build(int begin, int end, int depth, const Progress& progress) {
  if (end - begin > 1024) progress.report(static_cast<double>(begin) / points_.size());
  const int node = static_cast<int>(nodes_.size());
  nodes_.push_back({.begin = begin, .end = end});
  low_.append(points_[begin]);
  high_.append(points_[begin]);
  int widest = 0;
  for (int column = 0; column < points_.dims; ++column) {
    double least = low_[node][column];
    double most = least;
    for (int position = begin; position < end; ++position) {
      least = std::min(least, points_[position][column]);
      most = std::max(most, points_[position][column]);
    }
    low_[node][column] = least;
    high_[node][column] = most;
    if (most - least > high_[node][widest] - low_[node][widest]) widest = column;
  }
  const double least = low_[node][widest];
  const double most = high_[node][widest];
  if (end - begin <= leafSize_ || least == most) return node;

  // Midpoints give round boxes, but on skewed data they peel off a few points at a time; medians bound the depth.
  constexpr int deepestMidpoint = 40;
  const double wanted = depth < deepestMidpoint ? std::midpoint(least, most) : median(begin, end, widest);
  const int middle = partition(begin, end, widest, std::max(wanted, std::nextafter(least, most)));
  const int left = build(begin, middle, depth + 1, progress);
  const int right = build(middle, end, depth + 1, progress);
  nodes_[node].left = left;
  nodes_[node].right = right;
  return node;
}

int KdTree::partition(int begin, int end, int column, double threshold) {
  while (true) {
    while (begin < end && points_[begin][column] < threshold) ++begin;
    while (begin < end && points_[end - 1][column] >= threshold) --end;
    if (begin == end) return begin;
    std::ranges::swap_ranges(points_[begin], points_[end - 1]);
    std::swap(rows_[begin], rows_[end - 1]);
  }
}

double KdTree::median(int begin, int end, int column) const {
  std::vector<double> values;
  values.reserve(end - begin);
  for (int position = begin; position < end; ++position) values.push_back(points_[position][column]);
  const auto middle = values.begin() + (end - begin) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

}  // namespace shoal

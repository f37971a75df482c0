#include "engine/dbscan/point_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/core/pacer.hpp"

namespace shoal {
namespace {

/// Floats are clamped to this, so that their squares add up without overflow.
constexpr double largestFloat = 1e15;

double medianOf(std::vector<double> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

}  // namespace

PointSearch::PointSearch(const Points& points, Metric metric, const Progress& progress)
    : metric_(metric),
      dims_(points.dims),
      // In many columns a box rules out little, so there are fewer of them to try.
      leafSize_(dims_ <= 4 ? 32 : 64),
      tree_(metric == Metric::cosine
                ? bisectors_.buildTree(directions(points), metric, leafSize_, progress.part(0, 0.7))
                : bisectors_.buildTree(points, metric, leafSize_, progress.part(0, 0.7))),
      probeFloats_(dims_) {
  for (const KdTree::Node& node : tree_.nodes()) {
    firstBlock_.push_back(blockCount());
    if (!node.isLeaf()) continue;
    for (int begin = node.begin; begin < node.end; begin += blockSize) {
      blocks_.push_back({begin, (1U << std::min(blockSize, node.end - begin)) - 1});
    }
  }
  firstBlock_.push_back(blockCount());

  chooseOriginAndScale();
  floats_.resize(blocks_.size() * dims_ * blockSize);
  const Progress converting = progress.part(0.7, 1);
  Pacer pacer(converting);
  for (int block = 0; block < blockCount(); ++block) {
    const int size = std::popcount(lanesOf(block));
    const double* values = tree_.points()[blocks_[block].begin].data();
    for (int column = 0; column < dims_; ++column) {
      float* lanes = &floats_[(static_cast<std::size_t>(block) * dims_ + column) * blockSize];
      for (int lane = 0; lane < size; ++lane) lanes[lane] = toFloat(values[lane * dims_ + column], column);
    }
    pacer.advance(blockSize * dims_, block, blockCount());
  }
}

/// Medians of a sample, so that outliers do not rob the other points of their digits.
void PointSearch::chooseOriginAndScale() {
  const int count = tree_.points().size();
  std::vector<int> positions;
  for (int position = 0; position < count; position += 1 + count / 32) positions.push_back(position);
  const Points sample = tree_.points().select(positions);
  std::vector<double> values(sample.size());
  for (int column = 0; column < dims_; ++column) {
    for (int row = 0; row < sample.size(); ++row) values[row] = sample[row][column];
    origin_.push_back(medianOf(values));
  }
  for (int row = 0; row < sample.size(); ++row) values[row] = manhattanDistance(sample[row], origin_);
  if (const double spread = medianOf(values); spread > 1e-300) scale_ = 1 / spread;
}

float PointSearch::toFloat(double value, int column) const {
  return static_cast<float>(std::clamp((value - origin_[column]) * scale_, -largestFloat, largestFloat));
}

double PointSearch::distanceOf(double measure) const {
  if (metric_ == Metric::manhattan) return measure;
  return metric_ == Metric::cosine ? measure / 2 : std::sqrt(measure);
}

double PointSearch::limitFor(double reach) const {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  double limit = metric_ == Metric::manhattan ? reach : reach * (metric_ == Metric::cosine ? 2 : reach);
  if (limit == infinity) return limit;
  while (distanceOf(std::nextafter(limit, infinity)) <= reach) limit = std::nextafter(limit, infinity);
  while (distanceOf(limit) > reach) limit = std::nextafter(limit, 0);
  return limit;
}

void PointSearch::aim(int position, int leaf, double limit) {
  probe_ = tree_.points()[position];
  probeLength_ = 0;
  for (int column = 0; column < dims_; ++column) {
    probeFloats_[column] = toFloat(probe_[column], column);
    probeLength_ += std::abs(probeFloats_[column]);
  }
  if (!bisectors_.empty()) bisectors_.aim(probe_, leaf);
  setLimit(limit);
}

void PointSearch::setLimit(double limit) {
  limit_ = limit;
  const bool squared = metric_ != Metric::manhattan;
  radius_ = squared ? std::sqrt(limit) : limit;
  const double radius = radius_ * scale_;
  // Rounding of the coordinates and of the sum, then underflow in the floats and in the doubles.
  constexpr double epsilon = std::numeric_limits<float>::epsilon();
  const double doubt = epsilon * (2 * probeLength_ + (dims_ + 8) * (radius + epsilon * probeLength_)) +
                       dims_ * (1e-18 + 1e-155 * scale_);
  const auto toMeasure = [squared](double length) {
    return static_cast<float>(std::min(squared ? length * length : length, 1e38));
  };
  outer_ = toMeasure(radius + doubt);
  // Clamping brings points closer, so near the clamp nothing is sure to be inside.
  inner_ = radius > doubt && probeLength_ + radius < largestFloat / 2 ? toMeasure(radius - doubt) : -1;
}

}  // namespace shoal

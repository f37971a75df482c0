#include "engine/lsm/readout/score.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/core/distance.hpp"

namespace shoal::lsm {
namespace {

double correlation(Point a, Point b) {
  if (std::ranges::min(a) == std::ranges::max(a) || std::ranges::min(b) == std::ranges::max(b)) return 0;
  const auto mean = [](Point values) { return std::accumulate(values.begin(), values.end(), 0.0) / values.size(); };
  const double meanA = mean(a), meanB = mean(b);
  double both = 0, spreadA = 0, spreadB = 0;
  for (std::size_t index = 0; index < a.size(); ++index) {
    both += (a[index] - meanA) * (b[index] - meanB);
    spreadA += (a[index] - meanA) * (a[index] - meanA);
    spreadB += (b[index] - meanB) * (b[index] - meanB);
  }
  const double spread = std::sqrt(spreadA) * std::sqrt(spreadB);
  return spread > 0 ? both / spread : 0;
}

}  // namespace

int winner(Point outputs) { return static_cast<int>(std::ranges::max_element(outputs) - outputs.begin()); }

Points wantedOutputs(const Target& target, const Points& answers, int firstColumn) {
  Points wanted = Points::zeros(answers.size(), target.outputs());
  for (int row = 0; row < answers.size(); ++row) {
    const Point answer = answers[row].subspan(firstColumn, target.dims);
    if (target.isClass()) {
      wanted[row][static_cast<int>(answer[0])] = 1;
    } else {
      std::ranges::copy(answer, wanted[row].begin());
    }
  }
  return wanted;
}

Score scoreOutputs(const Target& target, const Points& outputs, const Points& wanted) {
  const int rows = wanted.size();
  if (!target.isClass()) {
    if (target.dims == 1) return {Measure::correlation, correlation(outputs.values, wanted.values)};
    return {Measure::distance, std::sqrt(squaredDistance(outputs.values, wanted.values) / rows)};
  }
  const int classes = target.outputs();
  Score score{.confusion = std::vector<int>(classes * classes)};
  for (int row = 0; row < rows; ++row) ++score.confusion[winner(wanted[row]) * classes + winner(outputs[row])];
  for (int each = 0; each < classes; ++each) score.value += score.confusion[each * classes + each];
  score.value /= rows;
  return score;
}

}  // namespace shoal::lsm

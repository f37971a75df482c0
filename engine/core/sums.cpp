#include "engine/core/sums.hpp"

#include <array>
#include <numeric>

namespace shoal {
namespace {

template <class Term>
double sumInStrands(std::size_t count, Term term) {
  constexpr std::size_t strands = 8;
  std::array<double, strands> partial{};
  std::size_t index = 0;
  for (; index + strands <= count; index += strands) {
    for (std::size_t strand = 0; strand < strands; ++strand) partial[strand] += term(index + strand);
  }
  double sum = std::accumulate(partial.begin(), partial.end(), 0.0);
  for (; index < count; ++index) sum += term(index);
  return sum;
}

}  // namespace

double sumOf(std::span<const double> values) {
  return sumInStrands(values.size(), [&](std::size_t index) { return values[index]; });
}

double dot(Point a, Point b) {
  return sumInStrands(a.size(), [&](std::size_t index) { return a[index] * b[index]; });
}

}  // namespace shoal

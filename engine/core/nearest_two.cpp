#include "engine/core/nearest_two.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include <xsimd/xsimd.hpp>

namespace shoal {

void findNearestTwo(const Points& points, std::span<const int> rows, const Points& targets, int begin, int end,
                    std::span<NearestTwo> found) {
  using Batch = xsimd::batch<double>;
  // Each lane follows one row, so its sum keeps the order of the columns. Three batches fill the registers.
  constexpr int lanes = Batch::size;
  constexpr int batches = 3;
  constexpr int width = lanes * batches;
  const int dims = points.dims;
  const int count = static_cast<int>(rows.size());
  std::vector<double> columns(static_cast<std::size_t>(dims) * width);

  for (int first = 0; first < count; first += width) {
    for (int lane = 0; lane < width; ++lane) {
      const double* point = points[rows[std::min(first + lane, count - 1)]].data();
      for (int column = 0; column < dims; ++column) columns[column * width + lane] = point[column];
    }
    std::array<Batch, batches> index;
    std::array<Batch, batches> nearest;
    index.fill(Batch(begin));
    nearest.fill(Batch(std::numeric_limits<double>::infinity()));
    std::array<Batch, batches> runnerUp = nearest;

    for (int target = begin; target < end; ++target) {
      const double* coordinates = targets[target].data();
      std::array<Batch, batches> sum;
      sum.fill(Batch(0.0));
      for (int column = 0; column < dims; ++column) {
        const Batch coordinate(coordinates[column]);
        for (int batch = 0; batch < batches; ++batch) {
          const Batch difference = Batch::load_unaligned(columns.data() + column * width + batch * lanes) - coordinate;
          sum[batch] += difference * difference;
        }
      }
      for (int batch = 0; batch < batches; ++batch) {
        index[batch] = xsimd::select(sum[batch] < nearest[batch], Batch(target), index[batch]);
        runnerUp[batch] = xsimd::min(runnerUp[batch], xsimd::max(nearest[batch], sum[batch]));
        nearest[batch] = xsimd::min(nearest[batch], sum[batch]);
      }
    }

    std::array<std::array<double, width>, 3> stored;
    for (int batch = 0; batch < batches; ++batch) {
      index[batch].store_unaligned(&stored[0][batch * lanes]);
      nearest[batch].store_unaligned(&stored[1][batch * lanes]);
      runnerUp[batch].store_unaligned(&stored[2][batch * lanes]);
    }
    for (int lane = 0; lane < std::min(width, count - first); ++lane) {
      found[first + lane] = {static_cast<int>(stored[0][lane]), stored[1][lane], stored[2][lane]};
    }
  }
}

}  // namespace shoal

#include "engine/core/scatter_matrix.hpp"

#include <algorithm>
#include <array>

#include <xsimd/xsimd.hpp>

#include "engine/core/pacer.hpp"
#include "engine/core/sample.hpp"

namespace shoal {
namespace {

using TwoCells = xsimd::make_sized_batch_t<double, 2>;

/// A square of the matrix this wide is summed in registers, over this many rows.
constexpr int tileSide = 4;
constexpr int blockRows = 32;

void addTo(double* cells, TwoCells values) { (TwoCells::load_unaligned(cells) + values).store_unaligned(cells); }

/// A block of rows, cut into strips of `tileSide` columns that each lie together in memory.
using TileStrip = std::array<std::array<TwoCells, 2>, blockRows>;

/// Of the upper half of a tile on the diagonal, only the left quarter is wanted.
template <bool OnDiagonal>
void addProducts(const TileStrip& down, const TileStrip& across, double* tile, int stride) {
  std::array<std::array<TwoCells, 2>, tileSide> sums{};
  // Unrolled, the loop needs more registers than V8 finds for it.
#pragma GCC unroll 1
  for (int row = 0; row < blockRows; ++row) {
    const auto* factors = reinterpret_cast<const double*>(&down[row]);
    for (int line = 0; line < tileSide; ++line) {
      sums[line][0] += TwoCells(factors[line]) * across[row][0];
      if (!OnDiagonal || line >= 2) sums[line][1] += TwoCells(factors[line]) * across[row][1];
    }
  }
  for (int line = 0; line < tileSide; ++line, tile += stride) {
    addTo(tile, sums[line][0]);
    addTo(tile + 2, sums[line][1]);
  }
}

/// Fills a strip with values less their origin, and adds them to `sums`.
void fillStrip(const double* values, int stride, int rows, const double* origin, TileStrip& strip, double* sums) {
  const std::array from{TwoCells::load_unaligned(origin), TwoCells::load_unaligned(origin + 2)};
  std::array<TwoCells, 2> total{};
  for (int row = 0; row < rows; ++row, values += stride) {
    for (int half = 0; half < 2; ++half) {
      total[half] += strip[row][half] = TwoCells::load_unaligned(values + 2 * half) - from[half];
    }
  }
  std::fill(strip.begin() + rows, strip.end(), std::array<TwoCells, 2>{});
  addTo(sums, total[0]);
  addTo(sums + 2, total[1]);
}

}  // namespace

ScatterMatrix::ScatterMatrix(std::vector<const Points*> tables) : tables_(std::move(tables)) {
  const std::vector<int> sample = evenlySpacedRows(tables_.front()->size(), 64);
  for (const Points* table : tables_) {
    for (int column = 0; column < table->dims; ++column) {
      // Summing from the first row gives a constant column its exact value.
      const double first = (*table)[0][column];
      double excess = 0;
      for (const int row : sample) excess += (*table)[row][column] - first;
      origin_.push_back(first + excess / static_cast<double>(sample.size()));
    }
  }
  const int padded = (static_cast<int>(origin_.size()) + tileSide - 1) / tileSide * tileSide;
  origin_.resize(padded);
  sums_.resize(padded);
  products_ = Points::zeros(padded, padded);
}

void ScatterMatrix::addRowsUpTo(int end, const Progress& progress) {
  const int width = products_.dims;
  const bool isLaidOut = tables_.size() == 1 && tables_.front()->dims == width;
  Points gathered = Points::zeros(blockRows, width);
  std::vector<TileStrip> strips(width / tileSide);
  Pacer pacer(progress);
  for (const int begin = rows_; rows_ < end;) {
    const int rows = std::min(blockRows, end - rows_);
    for (int row = 0; row < rows && !isLaidOut; ++row) {
      auto next = gathered[row].begin();
      for (const Points* table : tables_) next = std::ranges::copy((*table)[rows_ + row], next).out;
    }
    const double* block = isLaidOut ? (*tables_.front())[rows_].data() : gathered.values.data();
    for (int top = 0; top < width; top += tileSide) {
      TileStrip& down = strips[top / tileSide];
      fillStrip(block + top, width, rows, &origin_[top], down, &sums_[top]);
      for (int left = 0; left < top; left += tileSide) {
        addProducts<false>(down, strips[left / tileSide], &products_[top][left], width);
      }
      addProducts<true>(down, down, &products_[top][top], width);
      pacer.advance(std::int64_t{rows} * (top + tileSide), rows_ - begin, end - begin);
    }
    rows_ += rows;
  }
}

}  // namespace shoal

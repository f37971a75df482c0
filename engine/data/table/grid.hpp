#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/data/table/cell.hpp"

namespace shoal::reader {

/// Every cell, read once and found by row and column, both from 0. Rows may differ in length; a cell that is not there
/// is blank. The text must outlive the grid.
class Grid {
 public:
  /// Refuses text that is past the limits.
  Grid(std::string_view text, const Progress& progress);

  int rows() const { return static_cast<int>(rowStarts_.size()) - 1; }
  /// How many cells the row has in the file, blank ones included.
  int length(int row) const { return rowStarts_[row + 1] - rowStarts_[row]; }
  /// Up to the last column that is not blank throughout.
  int width() const { return width_; }
  /// The rows that are not blank throughout.
  const std::vector<int>& filledRows() const { return filledRows_; }

  Cell operator[](int row, int column) const {
    if (column < 0 || column >= length(row)) return {};
    return {forms_[rowStarts_[row] + column], values_[rowStarts_[row] + column]};
  }
  std::string_view text(int row, int column) const;

  /// How many of the row's cells pass a test such as `&Cell::isNumber`.
  int count(int row, bool (Cell::*test)() const) const;
  /// The column of the row's first cell that is not blank.
  int firstFilled(int row) const;
  /// Whether the row starts as "# remark" or "Source:" does.
  bool isRemark(int row) const;

  /// For a pass over the rows to call at each.
  void report(const Progress& progress, int row) const {
    if (row % rowsPerReport_ == 0) progress.report(static_cast<double>(row) / rows());
  }

 private:
  std::string_view text_;
  std::vector<int> rowStarts_{0};
  /// Where each cell begins in the text, and where one more would.
  std::vector<std::uint32_t> offsets_{0};
  std::vector<Form> forms_;
  std::vector<double> values_;
  std::vector<int> filledRows_;
  int width_ = 0;
  int rowsPerReport_ = 1;
};

}  // namespace shoal::reader

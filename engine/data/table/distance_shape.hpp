#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/data/table/grid.hpp"

namespace shoal::reader {

/// A place in the grid. `row` is -1 for nowhere.
struct Place {
  int row = -1;
  int column = 0;
};

/// Cells laid out as a square or a triangle of distances between `count` objects.
struct DistanceShape {
  int count = 0;
  /// For each pair of objects, row after row: the cell with their distance, if the table has one.
  std::vector<Place> places;
  /// The grid row of each object, or -1.
  std::vector<int> rows;
  std::optional<int> header;
  std::optional<int> nameColumn;
  /// One for each object, or none.
  std::vector<std::string> names;
  /// Whether the header and the first column name the same objects, which settles that these are not points.
  bool namedTwice = false;
  bool isTriangle = false;
};

/// Recognises a square, and a lower or upper triangle with or without its diagonal, named on either side or neither.
/// It looks at the layout and the diagonal only. A square needs a zero diagonal unless it is named twice or `insist`.
std::optional<DistanceShape> findDistanceShape(const Grid& grid, bool insist);

}  // namespace shoal::reader

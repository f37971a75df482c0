#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/distance.hpp"

namespace shoal {

/// The most points that get letters, and whose names are drawn.
inline constexpr int mostNamedPoints = 26;
inline constexpr int mostPoints = 2'000'000;

/// A mono sound whose frames, in order, are the rows of a dataset.
struct Recording {
  std::vector<double> samples;
  /// The voice without the noise, where that is known.
  std::vector<double> clean;
};

/// The file that a dataset was read from, kept so that labels can be put back on its rows.
struct OriginalTable {
  /// As `TableCells::text` in engine/data/table.hpp.
  std::shared_ptr<const std::string> cells;
  /// Rows count from 1. This is 0 if there is no header.
  int headerRow = 0;
  /// Whether semicolons separated its cells, as they do where the decimal mark is a comma.
  bool semicolons = false;
};

/// What is clustered: points in their own units, or a table of distances.
struct Dataset {
  /// The key of the built-in set that this still is, or empty for the learner's own.
  std::string source;
  std::string title = "Your points";
  /// Where it comes from, or what to know about it.
  std::string note;

  Points points;
  std::optional<DistanceTable> distances;
  std::vector<std::string> columns{"x", "y"};
  /// These two are empty, or have an entry for each row. A row of no known class has `noise`.
  std::vector<std::string> rowNames;
  Labels classes;
  std::vector<std::string> classNames;
  /// Dropped when rows are added or erased, as they are then no longer its frames.
  std::shared_ptr<const Recording> recording;
  /// While the points are still as they were read: their file, and the row of it that each came from.
  std::shared_ptr<const OriginalTable> original;
  std::vector<int> originalRows;

  int size() const { return distances ? distances->size() : points.size(); }
  /// Its own name, a letter in a small set, or else its number.
  std::string nameOf(int row) const;

  void add(Point point);
  /// Keeps these rows, in this order, with their names and classes.
  void keep(std::span<const int> rows);
  void erase(std::span<const int> rows);

  bool operator==(const Dataset&) const = default;
};

using SharedDataset = std::shared_ptr<const Dataset>;

}  // namespace shoal

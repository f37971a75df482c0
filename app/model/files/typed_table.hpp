#pragma once

#include <string>
#include <vector>

#include "app/model/dataset.hpp"

namespace shoal {

/// Coordinates or distances as they are being typed. Rows and columns that are left blank do not count.
struct TypedTable {
  static constexpr int mostRows = 100;
  static constexpr int mostColumns = 8;
  static constexpr int mostObjects = 16;

  struct Row {
    std::string name;
    /// One for each column; or, in a distance table, one for each row above this one.
    std::vector<std::string> cells;
    int knownClass = noise;
  };

  bool holdsDistances = false;
  std::string title;
  std::vector<std::string> columns;
  std::vector<Row> rows;
  std::vector<std::string> classNames;

  static TypedTable blank(bool distances);
  static bool canHold(const Dataset& data);
  static TypedTable of(const Dataset& data);

  void addColumn();
  /// Keeps blank rows at the end to type on into.
  void addSpareRows();
  /// Refuses a missing or faulty number, naming its cell.
  Dataset dataset() const;
};

}  // namespace shoal

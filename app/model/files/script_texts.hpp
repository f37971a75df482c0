#pragma once

#include <array>
#include <string_view>

/// The pieces of the exported scripts, as fmt patterns. `X` is the points, and `D` a square table of distances.
/// Arrays follow the order of `RecipeRequest::Method`, `Metric` and `Linkage`.
namespace shoal {

/// How the data is handed to a library: to DBSCAN, and to a hierarchy.
struct Spaces {
  std::array<std::string_view, 3> points;
  std::string_view table;
  std::array<std::string_view, 3> pointsForTree;
  std::string_view tableForTree;
};

struct ScriptLanguage {
  int firstIndex = 0;
  /// Whether its libraries need `D` where Python's take `X` and a metric.
  bool alwaysMeasures = false;
  std::string_view row;
  std::string_view start;
  std::string_view holdNumbers;
  std::string_view readNumbers;
  std::string_view standardise;
  std::array<std::string_view, 3> measure;
  Spaces spaces;
  std::array<std::string_view, 5> linkages;
  std::array<std::string_view, 6> methods;
};

extern const ScriptLanguage pythonLanguage;
extern const ScriptLanguage rLanguage;
/// Comments on where a script can differ from Shoal.
extern const std::array<std::string_view, 6> scriptCaveats;

}  // namespace shoal

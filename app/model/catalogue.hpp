#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "app/model/document.hpp"

namespace shoal {

/// A set of data that comes with Shoal.
struct BuiltIn {
  std::string_view key;
  std::string_view title;
  std::string_view note;
  /// Reads `parameters::pointCount`, `spread` and `dataSeed` if `isGenerated`.
  std::function<Dataset(const Settings&)> make;
  bool isGenerated = false;
  /// What suits it at the default size; 0 to have it worked out.
  double eps = 0;

  /// An application opens as a whole scene: clustered already, and with its note said.
  struct Use {
    std::string_view screen;
    /// The title of the view that shows what it is good for.
    std::string_view view;
  };
  std::optional<Use> use;
};

const std::vector<BuiltIn>& builtIns();
/// Null if there is none.
const BuiltIn* findBuiltIn(std::string_view key);

/// The document with other data in it: back at the start, and with the settings that depend on data chosen afresh.
Document withData(Document document, Dataset data);
Document withBuiltIn(Document document, const BuiltIn& builtIn);
/// For data that its `make` has given already.
Document withBuiltIn(Document document, const BuiltIn& builtIn, Dataset data);

/// What a first visit opens on.
Document firstDocument();

}  // namespace shoal

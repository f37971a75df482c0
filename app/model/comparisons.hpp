#pragma once

#include <string_view>
#include <vector>

#include "app/model/document.hpp"

namespace shoal {

inline constexpr int fewestPanes = 2;
inline constexpr int mostPanes = 4;

/// A comparison that is one click away.
struct ReadyComparison {
  std::string_view title;
  std::string_view hint;
  /// The key of a built-in set.
  std::string_view data;
  /// Makes the panes, from settings that suit the data.
  std::vector<Pane> (*panes)(const Settings& settings);
  /// What it shows.
  std::string_view lesson;
};

const std::vector<ReadyComparison>& readyComparisons();
Document withComparison(Document document, const ReadyComparison& comparison);

/// The document's panes; until it has any, k-means and DBSCAN as they are set on their own screens.
std::vector<Pane> panesOf(const Document& document);

/// A pane's settings, with the view that all the panes share.
Settings withSharedView(Settings pane, const Settings& shared);

}  // namespace shoal

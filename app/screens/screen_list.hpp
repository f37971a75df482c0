#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/screens/screen.hpp"

namespace shoal {

struct ScreenEntry {
  /// As stored in a document.
  std::string key;
  std::string title;
  std::function<std::unique_ptr<Screen>()> make;
  /// Whether it shows the learner's document, which Undo and Export are about.
  bool showsDocument = true;
};

/// In the order of the navigation.
const std::vector<ScreenEntry>& screenList();
/// The key must be in the list.
const ScreenEntry& findScreen(std::string_view key);

}  // namespace shoal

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
};

/// In the order of the navigation.
const std::vector<ScreenEntry>& screenList();

}  // namespace shoal

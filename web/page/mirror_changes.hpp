#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/ui/ui.hpp"

namespace shoal {

/// Tells web/page/mirror.ts what has changed since it last heard.
class MirrorChanges {
 public:
  /// JSON, or nothing if all is as it was.
  std::string since(ui::Ui& ui);

 private:
  std::map<std::string, ui::Node> sent_;
  std::vector<std::string> order_;
};

}  // namespace shoal

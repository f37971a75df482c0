#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/ui/node.hpp"

namespace shoal {

/// Tells web/page/mirror.ts what has changed since it last heard.
class MirrorChanges {
 public:
  /// JSON, or nothing if the nodes are as they were.
  std::string since(const std::vector<ui::Node>& nodes);

 private:
  std::map<std::string, ui::Node> sent_;
  std::vector<std::string> order_;
};

}  // namespace shoal

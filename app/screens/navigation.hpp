#pragma once

#include <string>

#include "app/model/host.hpp"
#include "app/model/workspace.hpp"

namespace shoal {

/// Keeps the browser's history and title in step with the screen on show, so that Back returns to the last one.
class Navigation {
 public:
  Navigation(Host& host, Workspace& workspace);

  /// Only a move that is `deliberate` can be gone back on: opening saved work or a link is not one.
  void update(bool deliberate);

 private:
  Host& host_;
  Workspace& workspace_;
  std::string screen_;
  Host::Call following_;
};

}  // namespace shoal

#pragma once

#include "app/model/catalogue.hpp"
#include "app/model/job_once.hpp"
#include "app/model/workspace.hpp"

namespace shoal {

/// Puts built-in sets into a workspace. A large generated one is made in a worker, and arrives a little later.
class BuiltInOpener {
 public:
  void open(Host& host, Workspace& workspace, const BuiltIn& builtIn) {
    start(host, workspace, builtIn, &Workspace::open);
  }
  /// For the set on show, after a change to the generator's settings.
  void remake(Host& host, Workspace& workspace, const BuiltIn& builtIn) {
    start(host, workspace, builtIn, &Workspace::revise);
  }
  /// Call it every frame. If a set could not be made, it says why.
  void reportFailure(Workspace& workspace);

 private:
  void start(Host& host, Workspace& workspace, const BuiltIn& builtIn, void (Workspace::*place)(Document));

  JobOnce job_;
};

}  // namespace shoal

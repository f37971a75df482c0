#pragma once

#include <string>

#include "app/learn/teach/library.hpp"
#include "app/screens/files/sharer.hpp"

namespace shoal::teach {

/// An assignment for students: as a link, a QR code or a copy of the page.
class HandOutDialog {
 public:
  HandOutDialog(Host& host, const learn::Assignment& assignment);
  /// False once it has been closed.
  bool show(Context& context);

 private:
  void showWays(Context& context, Rect& column, double codeHeight);

  std::string handout_;
  std::string fileName_;
  Sharer sharer_;
};

}  // namespace shoal::teach

#pragma once

#include <memory>

#include "app/learn/teach/assignment.hpp"
#include "app/screens/screen.hpp"

namespace shoal {

/// The ways out of Shoal for an assignment: worksheets and their key, Moodle XML, and a SCORM package.
class PaperDialog {
 public:
  PaperDialog();
  ~PaperDialog();

  void open(learn::Assignment assignment);
  /// Call it every frame. It shows nothing while it is closed.
  void show(Context& context);

 private:
  class Content;
  std::unique_ptr<Content> content_;
};

}  // namespace shoal

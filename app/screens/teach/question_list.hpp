#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/learn/teach/assignment.hpp"
#include "app/screens/teach/add_dialog.hpp"

namespace shoal::teach {

/// An assignment's questions in the editor, to add, weigh, reorder and remove.
class QuestionList {
 public:
  struct Outcome {
    bool changed = false;
    /// The question that the teacher wants to try.
    std::optional<int> preview;
  };

  Outcome show(Context& context, Rect& column, learn::Assignment& assignment, bool isSaved);
  /// True if it has changed the assignment.
  bool showDialog(Context& context, learn::Assignment& assignment);
  /// Call it when something else has changed the questions.
  void forget() { captions_.clear(); }

 private:
  using Items = std::vector<learn::Assignment::Item>;
  struct Caption {
    std::string title;
    std::string detail;
  };

  static Caption captionOf(const learn::Assignment::Item& item);
  void showTop(ui::Ui& ui, Rect& column, const learn::Assignment& assignment, bool isSaved);
  /// True if it was pressed for a preview.
  bool showItem(Context& context, Rect& column, const Items& items, int index);
  void showControls(Context& context, Rect rect, const Items& items, int index);

  std::vector<Caption> captions_;
  /// A change waits here until all of the list has been shown.
  std::function<void(Items&)> change_;
  AddDialog add_;
};

}  // namespace shoal::teach

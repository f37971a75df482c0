#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/learn/teach/gradebook.hpp"
#include "app/model/job.hpp"
#include "app/screens/files/sharer.hpp"
#include "app/screens/teach/class_views.hpp"
#include "app/screens/teach/desk.hpp"

namespace shoal::teach {

/// Takes in results, has them marked, and shows what came of each. They are not stored.
class MarkingPage final : public Screen {
 public:
  explicit MarkingPage(Desk& desk) : desk_(desk) {}

  void prefer(std::string assignmentId);
  void add(Workspace& workspace, std::vector<learn::Script> scripts);
  void show(Context& context, const Rect& whole) override;

 private:
  void update(Context& context);
  void showTools(Context& context, Rect& rect);
  void showWaysIn(Context& context, Rect& column);
  void showMarks(Context& context, Rect& column);
  void showRemarks(Context& context, Rect& column);
  void showRemark(ui::Ui& ui, Rect& column, const learn::Remark& remark, bool canLeaveOut);
  void showDialogs(Context& context);
  std::string summary() const;
  const std::vector<learn::Remark>& setAside() const { return book_ ? book_->setAside : sorting_.setAside; }
  int remarkCount() const { return static_cast<int>(setAside().size() + sorting_.namesakes.size()); }

  Desk& desk_;
  std::vector<learn::Script> scripts_;
  std::string preferredId_;
  /// The id and edition that the teacher chose, if any.
  std::string chosenKey_;

  // Worked out from those, whenever they or the store have changed.
  bool stale_ = false;
  int revision_ = -1;
  std::vector<learn::Batch> batches_;
  int chosen_ = 0;
  learn::Sorting sorting_;
  std::optional<learn::MarkingRequest> request_;
  Job<learn::MarkingRequest> job_;
  std::optional<learn::Gradebook> book_;

  int view_ = 0;
  ClassViews views_;
  bool pasting_ = false;
  bool clearing_ = false;
  std::string pasted_;
  Sharer file_;
};

}  // namespace shoal::teach

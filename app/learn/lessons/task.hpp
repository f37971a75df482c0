#pragma once

#include "app/learn/lessons/lesson.hpp"
#include "app/model/partition.hpp"

namespace shoal::learn {

/// Notices when the learner has done what a page asks.
class TaskWatch {
 public:
  explicit TaskWatch(const LessonPage& page);

  /// `shown` is the partition on screen, and may be null.
  bool isDone(const Document& present, const Partition* shown) const;

 private:
  bool isSettingDone(const Parameter& parameter, const Settings& present) const;

  LessonPage::Goal goal_;
  Document before_;
  Document after_;
  /// Those that the page changes.
  std::vector<const Parameter*> parameters_;
  Labels groups_;
};

}  // namespace shoal::learn

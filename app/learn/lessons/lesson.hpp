#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/learn/question.hpp"

/// The guided lessons of app/content/lessons. docs/content.md describes their files.
namespace shoal::learn {

/// One idea: some words beside a scene, and then either a prediction or a task, after which the scene is another.
struct LessonPage {
  /// What counts as doing the task.
  enum class Goal {
    /// The settings and the step that `after` changes are as it has them.
    match,
    /// The same, with any larger number.
    raised,
    /// Any of those settings is not as it was.
    changed,
    /// The points are clustered as in `after`, by whatever means.
    groups,
  };

  /// The page as it is written, and its two scenes in full.
  Json written;
  Json before;
  Json after;

  std::string title;
  /// These three are marked text. `task` may be empty, and `outcome` is told after the prediction or the task.
  std::vector<std::string> text;
  std::string task;
  std::vector<std::string> outcome;
  /// May be null.
  SharedQuestion prediction;
  Goal goal = Goal::match;
  bool hasSteps = false;
  bool hasNarration = true;
};

struct Lesson {
  /// Progress is stored under it, so it never changes.
  std::string id;
  std::string title;
  std::string summary;
  int minutes = 0;
  std::vector<std::string> topics;
  /// The page whose last scene is the lesson's picture, from 0.
  int cover = 0;
  std::vector<LessonPage> pages;
  std::string exerciseKind;
  int exerciseLevel = 1;
  std::vector<std::string> recap;

  /// After the pages come the exercise and the recap.
  int exercisePlace() const { return static_cast<int>(pages.size()); }
  int recapPlace() const { return exercisePlace() + 1; }
};

/// Refuses a lesson that cannot be used, naming the page and the cause.
Lesson lessonFrom(const Json& written);
/// In teaching order.
const std::vector<Lesson>& lessons();
/// For one of those, as in "3. Why k-means stops".
std::string numberedTitle(const Lesson& lesson);

}  // namespace shoal::learn

#pragma once

#include <span>
#include <string>

#include "app/learn/teach/assignment.hpp"
#include "app/model/keys.hpp"

/// What several pages of Teach say.
namespace shoal::teach {

inline constexpr const char* notAnExam =
    "This is for practice and homework. A page that can compute the answers cannot proctor an exam.";

inline constexpr const char* untitled = "Untitled assignment";

/// Safe to show, and never blank.
std::string titleOf(const learn::Assignment& assignment);
/// As in "6 questions · 10 points".
std::string sizeInWords(const learn::Assignment& assignment);
/// The tries, hints and feedback, for a student.
std::string rulesInWords(const learn::Assignment& assignment);

/// k-means, Hierarchy and DBSCAN: the screens whose run can be set as a question.
inline constexpr std::span sceneScreens = std::span(playgroundKeys).first<3>();
/// The first of those whose run has been begun, or else the first.
int likelyScene(const Document& document);

}  // namespace shoal::teach

#pragma once

#include <string>
#include <string_view>

#include "app/learn/teach/assignment.hpp"

namespace shoal::learn {

/// What a student hands in: what they did, and no marks.
struct Result {
  /// The assignment's id and edition. Its title is only there to tell a teacher who does not have it.
  std::string assignment;
  std::string edition;
  std::string title;
  /// The name or id that picked the variants.
  std::string student;
  /// What a course site calls the student, if it gave the id.
  std::string name;
  /// By the student's own clock, in seconds since 1970; 0 until then.
  double handedIn = 0;
  /// `Attempt::record` for each item.
  Json work = Json::array();

  /// As in "s001" or "Family, Given (s001)", and safe to show.
  std::string who() const;
};

std::string storedResult(const Result& result);
/// Refuses one that is damaged or of a newer format.
Result readResult(std::string_view bytes);

/// Does a student's recorded work again on this assignment's own questions. Refuses a record that does not fit.
std::vector<Attempt> replayWork(const Assignment& assignment, std::string_view student, const Json& work);

/// The points that an attempt earns, to the nearest hundredth.
double pointsFor(const Assignment::Item& item, const Attempt& attempt);
/// As in "2" or "1.33".
std::string pointsText(double points);

}  // namespace shoal::learn

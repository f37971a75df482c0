#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "app/learn/teach/result.hpp"

namespace shoal::learn {

/// One student's work on one assignment.
class Submission {
 public:
  /// Starts afresh. Only in a course site is there a `courseName`, which may be empty.
  Submission(Assignment assignment, std::string student, std::optional<std::string> courseName = {});

  /// Where the store keeps it. Only this name and secret word together lead there, and the record holds neither.
  std::string recordKey(std::string_view secret) const;
  Json record() const;
  /// Goes on from `record()`. Refuses one that is damaged or newer, and then stays as it was.
  void resume(const Json& record);
  /// The same from a course site's copy, unless that is of another edition or has less in it. Whichever copy has been
  /// handed in for good wins.
  void catchUpWith(const Result& result);
  Result result() const;

  const Assignment& assignment() const { return assignment_; }
  std::vector<Attempt>& attempts() { return attempts_; }
  const std::vector<Attempt>& attempts() const { return attempts_; }
  double points() const;
  bool isInCourse() const { return courseName_.has_value(); }

  /// Whether an answer can be taken back: only while nothing has been given away, not even by a following step.
  bool canAnswerAgain(int item) const;
  void answerAgain(int item);

  bool isHandedIn() const { return handedIn_ > 0; }
  void handIn(double now) { handedIn_ = std::floor(now); }
  /// Not where handing in gives away what was withheld: the answers, or the score that a course site shows.
  bool canReopen() const;
  void reopen() { handedIn_ = 0; }
  bool showsMarks() const;

 private:
  Attempt freshAttempt(int item) const;
  Json work() const;

  Assignment assignment_;
  std::string edition_;
  std::string student_;
  std::optional<std::string> courseName_;
  std::vector<Attempt> attempts_;
  double handedIn_ = 0;
};

int answersIn(const Attempt& attempt);

}  // namespace shoal::learn

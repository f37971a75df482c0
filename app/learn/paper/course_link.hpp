#pragma once

#include <optional>
#include <string>

#include "app/model/host.hpp"

namespace shoal::learn {

/// The course site around a SCORM 1.2 package: who the student is, their score, and their work between visits.
class CourseLink {
 public:
  struct Learner {
    std::string id;
    /// Often as "Family, Given". It may be empty.
    std::string name;
    /// The last `Standing::work` that the course site kept, or empty.
    std::string work;
    /// They handed in on an earlier visit.
    bool finished = false;
  };

  struct Standing {
    /// From 0 to 1. Students can see it on the course site, so leave it out while their marks are withheld.
    std::optional<double> score;
    bool handedIn = false;
    /// All that is needed to go on later, as `enveloped` text. About 3,000 bytes fit once it is compressed.
    std::string work;
  };

  /// Looks for the course site. There is one only if the page holds an assignment and was launched as a package.
  explicit CourseLink(Host& host);
  CourseLink(const CourseLink&) = delete;
  CourseLink& operator=(const CourseLink&) = delete;

  /// Empty until the course site has answered, and for good if there is none.
  const std::optional<Learner>& learner() const { return learner_; }
  /// Call it after each answer and on handing in. Without a learner it does nothing.
  void report(const Standing& standing);
  /// What the student must be told about the last report, or nothing.
  const std::string& problem() const { return problem_; }

 private:
  void begin(const Message& reply);

  Host& host_;
  Host::Call call_;
  std::optional<Learner> learner_;
  std::string problem_;
  /// What the course site has on record, which a report never takes back.
  double bestPercent_ = 0;
  bool forCredit_ = true;
};

}  // namespace shoal::learn

#pragma once

#include <string>
#include <vector>

#include "app/learn/teach/pile.hpp"

namespace shoal::learn {

/// A class's marks for one edition of an assignment, and what they show.
struct Gradebook {
  struct Row {
    int script = 0;
    /// Numbered, if several rows have one name.
    std::string who;
    std::vector<Mark> marks;
    double points = 0;
    std::string note;
  };
  struct Difficulty {
    std::string title;
    int points = 0;
    /// Means over the class, from 0 to 1.
    double credit = 0;
    double firstCredit = 0;
    /// Numbers of students.
    int unanswered = 0;
    int hinted = 0;
  };
  struct Mistake {
    std::string name;
    /// The students who made it, as positions in `rows`; and for each of them, a question where they did.
    std::vector<int> rows;
    std::vector<int> items;
  };

  /// `marked` has an entry for each of `sorting.toMark`.
  Gradebook(const Assignment& assignment, const std::vector<Script>& scripts, const Sorting& sorting,
            const std::vector<MarkedResult>& marked);

  double meanPoints() const;
  /// Scripts that were set aside follow the marks, each with its reason.
  std::string csv(const std::vector<Script>& scripts) const;

  int mostPoints = 0;
  std::vector<Row> rows;
  std::vector<Difficulty> questions;
  /// The commonest first.
  std::vector<Mistake> mistakes;
  /// Also those that turned out to be damaged when they were marked.
  std::vector<Remark> setAside;
};

}  // namespace shoal::learn

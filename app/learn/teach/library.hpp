#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/learn/teach/assignment.hpp"
#include "app/model/store.hpp"

/// The assignments that this browser keeps.
namespace shoal::learn {

/// A teacher's own copy of an assignment.
struct Master {
  Assignment draft;
  /// Every edition that has been handed out, from the first, so that a result for any of them can be marked.
  std::vector<Assignment> handedOut;

  /// Remembers the draft as handed out, unless its edition has been already.
  void handOut();
  /// Those handed out, and then the draft if it is none of them.
  std::vector<Assignment> editions() const;
};

/// For students: with no recipes and no earlier editions.
std::string storedHandout(Assignment assignment);
/// For the teacher. It is an assignment too, so `readAssignment` gives its draft.
std::string storedMaster(const Master& master);
/// Nothing if it is a handout. Refuses as `readAssignment` does.
std::optional<Master> readMaster(std::string_view bytes);

/// One record of the store, which is kept as it is if it cannot be read.
struct Shelved {
  std::string key;
  Master master;
  /// Why it cannot be read, if it cannot.
  std::string problem;
  double savedAt = 0;
};

/// Assignments that were set here, and those that students have begun here.
enum class Shelf { set, given };
/// The latest first.
std::vector<Shelved> shelved(const Store& store, Shelf shelf);

std::string masterKey(std::string_view id);
/// Refuses a record that is damaged or newer.
Master masterFrom(const Json& record);
void keepMaster(Store& store, const Master& master);
void keepGiven(Store& store, const Assignment& assignment);

/// Takes in a copy from a file and loses nothing: a draft that it replaces stays as an edition. Returns what is kept.
Master adoptMaster(Store& store, const Master& arrived);
/// Takes in what was handed out, so that its results can be marked. A draft that is here already stays the draft.
Master adoptHandout(Store& store, const Assignment& handout);

}  // namespace shoal::learn

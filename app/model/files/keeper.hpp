#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/model/files/project.hpp"
#include "app/model/host.hpp"
#include "app/model/workspace.hpp"

namespace shoal {

/// Saves the document as it changes, brings it back in a later visit, and opens links and projects over it.
///
/// The browser keeps several pieces of work. Whatever replaces the learner's own data, and whatever is opened from
/// outside, becomes a new piece, so the old one is still there.
class Keeper {
 public:
  Keeper(Host& host, Workspace& workspace);

  /// Restores the saved work, and then opens the link in the address. An embedded page keeps nothing.
  void start(bool embedded);
  /// Call it after every frame. Returns the seconds after which it must be called again, if any.
  std::optional<double> update();

  /// Opens a project that is not compressed, or throws the reason. `what` is as in "the link".
  /// An assignment, here or in a link, goes to the Teach screen.
  void open(std::string_view bytes, const std::string& what);

  /// Has the Teach screen read the files that have just arrived.
  void passToTeach() { workspace_.sendTo("teach", {"arrivals"}); }
  bool isTeaching() const { return workspace_.document().screen == "teach"; }

  /// Why the work is not being saved; empty while it is.
  const std::string& problem() const { return problem_; }
  /// Which piece of work is on screen.
  int piece() const { return piece_; }

 private:
  void restore(const Message& saved);
  void followLinks();
  void choosePiece(const Document& document);

  Host& host_;
  Workspace& workspace_;
  Host::Call restoring_;
  Host::Call links_;
  Host::Call watching_;
  bool embedded_ = false;
  bool saving_ = false;
  std::string problem_;

  Document saved_;
  /// The data that the browser already has for this piece.
  SharedDataset sentData_;
  /// Only ever compared.
  const Dataset* seenData_ = nullptr;
  double dueAt_ = 0;
  int piece_ = 0;
  int lastPiece_ = 0;
  std::map<int, int> pieceOfEpoch_;
};

}  // namespace shoal

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "app/model/document.hpp"
#include "app/model/history.hpp"

namespace shoal {

/// A sentence for the learner that is about no particular step.
struct Notice {
  std::string text;
  bool isProblem = false;

  bool operator==(const Notice&) const = default;
};

/// Why another screen was opened, as in {"lesson", "hca.linkage"}. That screen takes it.
struct Errand {
  std::string what;
  std::string subject;
};

/// The document, its history, and the only ways to change it.
class Workspace final : public Undoable {
 public:
  explicit Workspace(Document document) : history_(std::move(document)) {}

  /// Any change invalidates this reference.
  const Document& document() const { return history_.present(); }
  const Settings& settings() const { return document().settings; }
  /// Counts changes of any kind.
  int revision() const { return revision_; }

  /// Makes a change that can be undone. Edits that name the same `gesture` undo as one, until `endGesture`.
  /// If `change` refuses, the document stays as it was, the reason becomes the notice, and the result is false.
  bool edit(const std::function<void(Document&)>& change, std::string_view gesture = {});
  template <class T>
  bool set(const Parameter& parameter, T value, std::string_view gesture = {}) {
    return edit([&](Document& document) { document.settings.set(parameter, value); }, gesture);
  }
  /// Changes the points, which makes them the learner's own.
  bool editData(const std::function<void(Dataset&)>& change, std::string_view gesture = {});
  /// Puts another scene in place of the present one, which Undo brings back.
  void open(Document document);
  /// Replaces the scene as a part of the edit just made, so that one Undo takes back both.
  void revise(Document document);
  void endGesture() { history_.endGesture(); }

  /// Moving about is not an edit: there is nothing to undo. Choosing a screen dismisses any notice.
  void showScreen(std::string screen);
  /// The page may do these before the learner has read a notice, so one about a problem stays.
  void goTo(Step step);
  void sendTo(std::string screen, Errand errand);
  bool hasErrand(std::string_view what) const { return errand_ && errand_->what == what; }
  /// The subject of the errand, if it is of this kind.
  std::optional<std::string> takeErrand(std::string_view what);

  bool canUndo() const override { return history_.canUndo(); }
  bool canRedo() const override { return history_.canRedo(); }
  void undo() override;
  void redo() override;

  /// The latest data that was not a built-in set, so that trying one never loses it.
  const std::optional<Document>& ownScene() const { return ownScene_; }

  const std::optional<Notice>& notice() const { return notice_; }
  void tell(Notice notice);
  void dismissNotice();

 private:
  void changed();
  void moved();
  void trimHistory();

  History<Document> history_;
  int revision_ = 0;
  int lastEpoch_ = 0;
  std::optional<Document> ownScene_;
  std::optional<Notice> notice_;
  std::optional<Errand> errand_;
};

}  // namespace shoal

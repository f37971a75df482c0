#pragma once

#include <algorithm>
#include <deque>
#include <string>
#include <string_view>
#include <utility>

namespace shoal {

/// What Undo and Redo act on.
class Undoable {
 public:
  virtual ~Undoable() = default;
  virtual bool canUndo() const = 0;
  virtual bool canRedo() const = 0;
  virtual void undo() = 0;
  virtual void redo() = 0;
};

/// Values, and a cursor among them. A new value drops those that were undone.
template <class Value>
class History {
 public:
  explicit History(Value first) : values_{std::move(first)} {}

  Value& present() { return values_[cursor_]; }
  const Value& present() const { return values_[cursor_]; }
  /// The oldest first.
  const std::deque<Value>& values() const { return values_; }

  /// Values that name the same `gesture` replace each other, until `endGesture`.
  void add(Value next, std::string_view gesture = {}) {
    values_.resize(cursor_ + 1);
    if (gesture.empty() || gesture != gesture_) values_.emplace_back();
    values_.back() = std::move(next);
    cursor_ = values_.size() - 1;
    gesture_ = gesture;
  }
  void endGesture() { gesture_.clear(); }
  /// Call it straight after `add`.
  void keepLatest(std::size_t count) {
    values_.erase(values_.begin(), values_.end() - static_cast<std::ptrdiff_t>(std::min(count, values_.size())));
    cursor_ = values_.size() - 1;
  }

  bool canUndo() const { return cursor_ > 0; }
  bool canRedo() const { return cursor_ + 1 < values_.size(); }
  /// False if there is nothing to undo, or to redo.
  bool undo() { return canUndo() && moveTo(cursor_ - 1); }
  bool redo() { return canRedo() && moveTo(cursor_ + 1); }

 private:
  bool moveTo(std::size_t place) {
    cursor_ = place;
    endGesture();
    return true;
  }

  std::deque<Value> values_;
  std::size_t cursor_ = 0;
  std::string gesture_;
};

}  // namespace shoal

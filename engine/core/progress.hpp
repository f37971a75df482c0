#pragma once

#include <functional>
#include <utility>

namespace shoal {

/// How long work says how far it has come, from 0 to 1. The listener stops the work by throwing.
/// The page relies on a report about every millisecond; a report costs about as much as reading a clock.
class Progress {
 public:
  Progress() = default;
  explicit Progress(std::function<void(double)> listener) : listener_(std::move(listener)) {}

  void report(double fraction) const {
    if (listener_) listener_(fraction);
  }

  /// For a stage that covers `from` to `to` of this work. It must not outlive this object.
  Progress part(double from, double to) const {
    if (!listener_) return {};
    return Progress([this, from, to](double fraction) { report(from + (to - from) * fraction); });
  }

 private:
  std::function<void(double)> listener_;
};

}  // namespace shoal

#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "app/narration/narration.hpp"
#include "app/ui/ui.hpp"

namespace shoal::ui {

/// The bar that moves through any run: restart, back, play, next, end, a scrubber, and their keys.
class Transport {
 public:
  struct Run {
    std::int64_t position = 0;
    std::int64_t last = 0;
    /// How fast Play goes at normal speed.
    double stepsPerSecond = 1;
    /// Where Next and Back go, if not one step away.
    std::optional<std::int64_t> next;
    std::optional<std::int64_t> back;
    /// What "Let me try this step" does. Without it there is no such button.
    std::function<void()> tryStep;
    bool canBeTried = true;
  };

  static constexpr const char* tryKey = "try";

  static double heightFor(const Ui& ui, double width);
  /// A pace at which each step can be followed, yet a long run does not take all day.
  static double paceFor(std::int64_t steps);

  /// Returns the position that the learner, or Play, has moved to.
  std::optional<std::int64_t> show(Ui& ui, const Rect& rect, const Run& run, const Narration& narration);
  bool playing() const { return playedUntil_.has_value(); }
  void play(const Ui& ui) { playedUntil_ = ui.now(); }
  void pause() { playedUntil_.reset(); }

 private:
  /// `nextWidth` is that of the Next button. With `icons` the others have no words.
  std::optional<std::int64_t> showButtons(Ui& ui, Rect& row, const Run& run, const Narration& narration,
                                          double nextWidth, bool icons);
  void showTry(Ui& ui, const Rect& rect, const Run& run, bool brief);
  std::optional<std::int64_t> showScrubber(Ui& ui, Rect row, const Run& run, const Narration& narration);
  std::optional<std::int64_t> advance(Ui& ui, const Run& run);

  std::optional<double> playedUntil_;
  int speed_ = 3;
};

}  // namespace shoal::ui

#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/learn/attempt.hpp"
#include "app/learn/cards/deck.hpp"
#include "app/screens/question/button_rows.hpp"
#include "app/screens/screen.hpp"
#include "app/ui/status.hpp"
#include "engine/core/random.hpp"

/// What the pages of Practice share. Most cut their room from the top of a column.
namespace shoal::cards {

inline constexpr double widePage = 1080;
inline constexpr double narrowPage = 700;
/// Each page has one status, which stays the same element when its words change.
inline constexpr const char* statusKey = "status";

/// Something that takes the place of the Cards section's first page for a while.
class Activity {
 public:
  virtual ~Activity() = default;
  /// Once the learner has finished or left, a sentence on how it went, which may be empty.
  virtual std::optional<std::string> show(Context& context, const Rect& rect) = 0;
};

/// A scrolling column in the middle of the window, led by any problem that there is with saving progress.
void page(Context& context, const std::string& name, const Rect& rect, double widest,
          const std::function<void(Rect& column)>& content);
void savingProblem(Context& context, Rect& column);

/// A card as tall as its content. `height` remembers that from one frame to the next.
void panel(ui::Ui& ui, Rect& column, double& height, const std::function<void(Rect& column)>& content);
/// A heading of one line.
void title(ui::Ui& ui, const Rect& rect, const std::string& words, double size = 16);
/// A bar that only repeats what the words beside it say.
void paintMeter(ui::Ui& ui, const Rect& rect, double share, Colour colour);

/// The way out of a run of cards, and how far it has come. True if the learner leaves.
bool runHeader(ui::Ui& ui, Rect& column, const std::string& leave, const std::string& position, double share);

/// A dialog that asks before something is lost. Nothing until the learner has answered.
std::optional<bool> confirm(ui::Ui& ui, const std::string& question, const std::string& consequence,
                            const std::string& verb);

/// Another at every call.
Seed freshSeed(const Store& store);
/// For a card that can be marked. Its data and the order of its options are new.
learn::Attempt freshAttempt(const Store& store, const learn::Card& card, learn::Rules rules);

}  // namespace shoal::cards

#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/learn/attempt.hpp"
#include "app/learn/cards/deck.hpp"
#include "app/screens/screen.hpp"
#include "app/ui/button_rows.hpp"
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

/// The way out of a run of cards, and how far it has come. True if the learner leaves.
bool runHeader(ui::Ui& ui, Rect& column, const std::string& leave, const std::string& position, double share);

/// Another at every call.
Seed freshSeed(const Store& store);
/// For a card that can be marked. Another seed gives it other data.
learn::SharedQuestion questionOn(const learn::Card& card, Seed seed);

}  // namespace shoal::cards

#pragma once

#include <string>
#include <vector>

#include "app/learn/cards/deck.hpp"
#include "app/model/store.hpp"

/// Cards that the learner writes.
namespace shoal::learn {

inline constexpr int mostOwnCards = 500;
/// What the id of such a card begins with, and that of no built-in card.
inline constexpr std::string_view ownIdPrefix = "own-";
/// In characters.
inline constexpr int longestCardSide = 1000;

struct OwnCard {
  /// Empty until it is first saved.
  std::string id;
  std::string front;
  std::string back;
  /// Empty for none.
  std::string topic;
  /// When its latest versions were saved, which shows whether one copy grew out of another.
  std::vector<double> edits;

  /// A card to turn over; or, if its front has one gap, a cloze that accepts each line of its back.
  Card asCard() const;
};

/// Oldest first.
std::vector<OwnCard> ownCards(const Store& store);
/// The built-in cards, and then the learner's own.
std::vector<Card> wholeDeck(const Store& store);

/// Refuses a blank or overlong side, and a new card when there is no room for one.
void saveOwnCard(Store& store, OwnCard card);
void deleteOwnCard(Store& store, const std::string& id);

/// Where a version of a card belongs: under its id if it is new or replaces an earlier version, under another id if
/// the card has also been changed here, and nowhere if the store has it or a later version already.
std::optional<std::string> homeOfVersion(const Store& store, const std::string& id, const Json& record);

}  // namespace shoal::learn

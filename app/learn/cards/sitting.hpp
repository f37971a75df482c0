#pragma once

#include <deque>
#include <string_view>
#include <vector>

#include "app/learn/attempt.hpp"
#include "app/learn/cards/deck.hpp"
#include "app/learn/cards/schedule.hpp"

/// Which cards to show, and in what order.
namespace shoal::learn {

inline constexpr int newCardsPerSitting = 10;
inline constexpr int mostCardsPerSitting = 30;

/// A scope is empty for every card, or is this, or the id of a subject or a topic.
inline constexpr std::string_view ownScope = "own";
bool isWithin(const Card& card, std::string_view scope);

/// The cards of a scope, by how they stand today. They point into the deck.
struct Piles {
  Piles(const std::vector<Card>& deck, const Store& store, std::string_view scope = {});

  /// These two are in order of the day on which they fall due.
  std::vector<const Card*> due;
  std::vector<const Card*> later;
  /// In the deck's order, which is the order of teaching.
  std::vector<const Card*> fresh;

  int size() const { return static_cast<int>(due.size() + later.size() + fresh.size()); }
};

enum class Aim {
  review,
  learn,
  /// What is due and what is new; or, with neither, what falls due soonest.
  study,
};

std::vector<Card> cardsFor(const Piles& piles, Aim aim, Seed seed);

Rating suggestedRating(const Attempt& attempt);

/// A run through some cards. One that is not yet learned comes round again before the end.
class Sitting {
 public:
  explicit Sitting(const std::vector<Card>& cards);

  bool isOver() const { return queue_.empty(); }
  const Card& card() const { return queue_.front().card; }
  bool isRepeat() const { return queue_.front().isRepeat; }
  int size() const { return size_; }
  int left() const { return static_cast<int>(queue_.size()); }
  /// The cards that have been rated, and those of them that were known the first time.
  int seen() const { return seen_; }
  int known() const { return known_; }

  /// Schedules the present card and goes on. `credit` is the mark for its answer, if it had one.
  void rate(Store& store, const Forecast& forecast, Rating rating, std::optional<double> credit);

 private:
  struct Turn {
    Card card;
    bool isRepeat = false;
  };

  std::deque<Turn> queue_;
  int size_;
  int seen_ = 0;
  int known_ = 0;
};

}  // namespace shoal::learn

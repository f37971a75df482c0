#include "app/learn/cards/sitting.hpp"

#include <algorithm>
#include <map>

#include "app/learn/cards/records.hpp"
#include "app/learn/journal.hpp"

namespace shoal::learn {

bool isWithin(const Card& card, std::string_view scope) {
  if (scope.empty()) return true;
  if (scope == ownScope) return card.isOwn;
  return std::ranges::any_of(
      card.topics, [&](std::string_view topic) { return topic == scope || topic.substr(0, topic.find('.')) == scope; });
}

Piles::Piles(const std::vector<Card>& deck, const Store& store, std::string_view scope) {
  std::multimap<int, const Card*> byDay;
  for (const Card& card : deck) {
    if (!isWithin(card, scope)) continue;
    if (const auto day = dueDayOf(store, card.id)) {
      byDay.emplace(*day, &card);
    } else {
      fresh.push_back(&card);
    }
  }
  const int today = studyDayNow(store);
  for (const auto& [day, card] : byDay) (day <= today ? due : later).push_back(card);
  // Whoever has just written a card wants to meet it before the rest of the deck.
  std::ranges::rotate(fresh, std::ranges::find_if(fresh, &Card::isOwn));
}

std::vector<Card> cardsFor(const Piles& piles, Aim aim, Seed seed) {
  std::vector<Card> cards;
  const auto take = [&](const std::vector<const Card*>& pile, int most) {
    for (int index = 0; index < most && index < std::ssize(pile) && cards.size() < mostCardsPerSitting; ++index) {
      cards.push_back(*pile[index]);
    }
  };
  if (aim != Aim::learn) take(piles.due, mostCardsPerSitting);
  if (aim == Aim::study && piles.due.empty() && piles.fresh.empty()) take(piles.later, mostCardsPerSitting);
  // Shuffled, so that no card becomes the cue for the next.
  Random(seed).shuffle(cards);
  if (aim != Aim::review) take(piles.fresh, newCardsPerSitting);
  return cards;
}

Rating suggestedRating(const Attempt& attempt) {
  const double credit = attempt.firstCredit();
  if (credit < 0.75) return Rating::again;
  return credit < 1 || attempt.parts().front().hintsTaken > 0 ? Rating::hard : Rating::good;
}

Sitting::Sitting(const std::vector<Card>& cards) : size_(static_cast<int>(cards.size())) {
  for (const Card& each : cards) queue_.push_back({each});
}

void Sitting::rate(Store& store, const Forecast& forecast, Rating rating, std::optional<double> credit) {
  Turn turn = std::move(queue_.front());
  queue_.pop_front();
  if (turn.card.isOwn && readRecord(store, RecordKind::own, turn.card.id).is_null()) return;
  forecast.commit(store, rating);
  if (!std::exchange(turn.isRepeat, true)) {
    constexpr std::array selfRatedCredit{0.0, 0.6, 1.0, 1.0};
    recordAnswer(store, turn.card.topics, credit.value_or(selfRatedCredit[static_cast<int>(rating)]));
    ++seen_;
    known_ += credit.value_or(rating == Rating::again ? 0 : 1) >= 1 ? 1 : 0;
  }
  if (const auto day = dueDayOf(store, turn.card.id); day && *day <= studyDayNow(store))
    queue_.push_back(std::move(turn));
}

}  // namespace shoal::learn

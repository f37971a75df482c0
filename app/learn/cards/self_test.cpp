#include "app/learn/cards/self_test.hpp"

#include <algorithm>

#include "app/learn/cards/sitting.hpp"
#include "app/learn/topics.hpp"

namespace shoal::learn {
namespace {

std::string_view mainTopicOf(const Card& card) { return card.topics.empty() ? std::string_view() : card.topics[0]; }

}  // namespace

std::vector<Card> selfTestCards(const std::vector<Card>& deck, std::string_view scope, Seed seed) {
  std::vector<const Card*> pool;
  for (const Card& card : deck) {
    if (card.canBeMarked() && isWithin(card, scope)) pool.push_back(&card);
  }
  Random(seed).shuffle(pool);
  std::vector<Card> chosen;
  const auto crowding = [&](const Card* card) {
    const std::string_view topic = mainTopicOf(*card);
    return std::pair(std::ranges::count(chosen, topic, mainTopicOf),
                     std::ranges::count_if(chosen, [subject = subjectOf(topic)](const Card& other) {
                       return subjectOf(mainTopicOf(other)) == subject;
                     }));
  };
  while (chosen.size() < selfTestLength && !pool.empty()) {
    const auto next = std::ranges::min_element(pool, {}, crowding);
    chosen.push_back(**next);
    pool.erase(next);
  }
  return chosen;
}

}  // namespace shoal::learn

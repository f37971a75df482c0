#include "app/learn/cards/deck.hpp"

#include <algorithm>

#include "app/learn/content/content.hpp"
#include "app/learn/exercises/exercises.hpp"
#include "app/learn/stars.hpp"
#include "app/learn/topics.hpp"
#include "app/learn/written_question.hpp"

namespace shoal::learn {

bool Card::canBeMarked() const { return definition["type"] != "flip"; }

Json Card::question(Seed seed) const {
  if (isGenerated()) {
    return generateExercise(definition["exercise"].get<std::string>(), definition.value("level", 1), seed);
  }
  Json stored = definition;
  stored.erase("claims");
  stored.erase("given");
  return stored;
}

bool Card::isGenerated() const { return definition["type"] == "picture"; }

std::vector<std::string> Card::side(const char* field) const {
  return paragraphsFromStars(writtenText(definition.value(field, Json())));
}

const std::vector<Card>& builtInCards() {
  static const std::vector<Card> cards = [] {
    std::vector<Card> read;
    for (const Json& file : content("cards")) {
      for (const Json& card : file) read.push_back({card["id"], card["topics"], card});
    }
    std::vector<std::string_view> order;
    for (const Subject& subject : subjects()) {
      for (const Topic& topic : subject.topics) order.emplace_back(topic.id);
    }
    std::ranges::stable_sort(read, {}, [&](const Card& card) { return std::ranges::find(order, card.topics.at(0)); });
    return read;
  }();
  return cards;
}

}  // namespace shoal::learn

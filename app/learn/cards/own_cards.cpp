#include "app/learn/cards/own_cards.hpp"

#include <algorithm>

#include "app/learn/cards/records.hpp"
#include "app/learn/cards/wording.hpp"
#include "app/learn/stars.hpp"
#include "app/learn/topics.hpp"
#include "app/learn/written_question.hpp"
#include "app/model/job.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

constexpr int editsKept = 20;

std::string checkedSide(std::string_view typed, std::string_view side) {
  typed = withoutOuterSpace(typed);
  if (typed.empty()) refuse("Write something on the {} of the card.", side);
  if (const int length = characterCount(typed); length > longestCardSide) {
    refuse("The {} has {} characters, and there is room for {}.", side, text::count(length), longestCardSide);
  }
  return std::string(typed);
}

bool grewOutOf(const Json& later, const Json& earlier) {
  const Json& edits = later["edits"];
  return std::find(edits.begin(), edits.end() - 1, earlier["edits"].back()) != edits.end() - 1;
}

}  // namespace

Card OwnCard::asCard() const {
  Card card{id, {}, {{"type", "flip"}, {"prompt", front}, {"answer", back}}, true};
  if (findTopic(topic)) card.topics.push_back(topic);
  if (!front.contains(clozeGap)) return card;
  Json cloze{{"type", "cloze"}, {"prompt", front}, {"accept", Json::array()}};
  for (const std::string& line : paragraphsFromStars(back)) cloze["accept"].push_back(text::plain(line));
  if (!failureOf([&] { writtenQuestionFrom(cloze); })) card.definition = std::move(cloze);
  return card;
}

std::vector<OwnCard> ownCards(const Store& store) {
  std::vector<OwnCard> cards;
  for (const std::string& id : recordIds(store, RecordKind::own)) {
    const Json& record = readRecord(store, RecordKind::own, id);
    cards.push_back({id, record["front"], record["back"], record["topic"], record["edits"]});
  }
  return cards;
}

std::vector<Card> wholeDeck(const Store& store) {
  std::vector<Card> deck = builtInCards();
  for (const OwnCard& card : ownCards(store)) deck.push_back(card.asCard());
  return deck;
}

std::optional<std::string> homeOfVersion(const Store& store, const std::string& id, const Json& record) {
  const Json& held = readRecord(store, RecordKind::own, id);
  if (held.is_null() || grewOutOf(record, held)) return id;
  const auto agreeOn = [&](const char* field) { return held[field] == record[field]; };
  if (grewOutOf(held, record) || (agreeOn("front") && agreeOn("back") && agreeOn("topic"))) return std::nullopt;
  return homeOfVersion(store, id + "+", record);
}

void saveOwnCard(Store& store, OwnCard card) {
  Json record{{"front", checkedSide(card.front, "front")}, {"back", checkedSide(card.back, "back")}};
  if (card.id.empty() && std::ssize(recordIds(store, RecordKind::own)) >= mostOwnCards) {
    refuse("There is room for {} cards of your own. Delete one to write another.", mostOwnCards);
  }
  card.edits.push_back(stampAfter(store, card.edits.empty() ? 0 : card.edits.back()));
  if (std::ssize(card.edits) > editsKept) card.edits.erase(card.edits.begin());
  if (card.id.empty()) card.id = fmt::format("{}{:.0f}", ownIdPrefix, card.edits.back());
  record["topic"] = card.topic;
  record["edits"] = card.edits;
  // Another tab may have changed the card while this one was editing it.
  if (const auto home = homeOfVersion(store, card.id, record)) writeRecord(store, RecordKind::own, *home, record);
}

void deleteOwnCard(Store& store, const std::string& id) {
  writeRecord(store, RecordKind::own, id, nullptr);
  writeRecord(store, RecordKind::card, id, nullptr);
}

}  // namespace shoal::learn

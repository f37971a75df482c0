#include <set>

#include <doctest/doctest.h>

#include "app/learn/cards/anki.hpp"
#include "app/learn/cards/own_cards.hpp"
#include "app/learn/cards/self_test.hpp"
#include "app/learn/exercises/exercises.hpp"
#include "app/learn/scene.hpp"
#include "app/learn/topics.hpp"
#include "tests/app/cards/learner.hpp"
#include "tests/app/claims/claims.hpp"

namespace shoal::test {
namespace {

using learn::builtInCards;
using learn::Card;

Json wrongAnswersOf(const Card& card) { return card.definition.value("wrong", Json::array()); }

/// All that a card presents as true. Wrong options are false by design.
std::vector<std::string> statementsOf(const Card& card) {
  std::vector<std::string> words;
  for (const char* field : {"prompt", "right", "answer", "reason"}) {
    if (card.definition.value(field, Json()).is_string()) words.push_back(card.definition[field]);
  }
  for (const Json& wrong : wrongAnswersOf(card)) words.push_back(wrong.at("why"));
  return words;
}

TEST_CASE("Cards: the deck asks at least three written questions on every topic") {
  std::map<std::string, int> perTopic;
  std::map<std::string, int> perType;
  std::set<std::string> ids;
  for (const Card& card : builtInCards()) {
    CAPTURE(card.id);
    CHECK(ids.insert(card.id).second);
    CHECK_FALSE(card.id.starts_with(learn::ownIdPrefix));
    ++perType[card.definition["type"]];
    for (const std::string& topic : card.topics) CHECK(learn::findTopic(topic));
    if (!card.isGenerated() && card.canBeMarked()) ++perTopic[card.topics.at(0)];
  }
  for (const learn::Subject& subject : learn::subjects()) {
    for (const learn::Topic& topic : subject.topics) CHECK_MESSAGE(perTopic[topic.id] >= 3, topic.id);
  }
  CHECK(perType["flip"] + perType["choice"] + perType["cloze"] + perType["number"] >= 120);
  for (const char* type : {"flip", "choice", "cloze", "number", "picture"}) CHECK(perType[type] >= 10);
}

TEST_CASE("Cards: each misconception is a wrong option that a picture answers") {
  std::set<std::string> refuted;
  for (const Card& card : builtInCards()) {
    if (card.definition["type"] != "choice" || !card.definition["wrong"].dump().contains("mistake")) continue;
    const auto question = learn::questionFrom(card.question(0));
    for (const learn::Answer& answer : question->foreseen()) {
      const std::string mistake = question->check(answer).mistake;
      if (mistake.empty()) continue;
      const auto before = question->picture(answer, learn::Reveal::nothing, lightPalette());
      const auto after = question->picture(answer, learn::Reveal::mistake, lightPalette());
      REQUIRE_MESSAGE(after, card.id);
      CHECK_MESSAGE((!before || before->description != after->description), card.id);
      refuted.insert(mistake);
    }
  }
  CHECK(refuted == std::set<std::string>{"Stopping means that the clusters are right", "DBSCAN ignores distance",
                                         "Border points are outside the cluster", "The points move",
                                         "Single linkage cannot beat n² log n", "The smallest error picks k",
                                         "minPts leaves out the point itself", "minPts is the least size of a cluster",
                                         "Leaves side by side are similar",
                                         "Average linkage is the distance between the means", "The liquid is trained",
                                         "The readout remembers"});
}

TEST_CASE("Cards: the right option is not given away by its length") {
  std::array<double, 4> atRank{};
  double questions = 0;
  for (const Card& card : builtInCards()) {
    if (card.definition["type"] != "choice") continue;
    CAPTURE(card.id);
    const auto right = std::ssize(card.definition["right"].get<std::string>());
    std::vector<std::ptrdiff_t> wrong;
    for (const Json& option : wrongAnswersOf(card)) wrong.push_back(std::ssize(option["text"].get<std::string>()));
    REQUIRE(wrong.size() == 3);
    CHECK(right <= std::ranges::max(wrong) + 5);
    CHECK(right >= std::ranges::min(wrong) - 8);
    // Among options of one length, a guesser is right by chance.
    const auto shorter = std::ranges::count_if(wrong, [&](auto length) { return length < right; });
    const auto equal = std::ranges::count(wrong, right);
    for (auto rank = shorter; rank <= shorter + equal; ++rank) atRank[rank] += 1.0 / static_cast<double>(equal + 1);
    ++questions;
  }
  // Always picking the longest, the shortest or one between does little better or worse than a guess.
  for (const double hits : atRank) CHECK(std::abs(hits / questions - 0.25) < 0.1);
}

TEST_CASE("Cards: every card has a reason and a scene, and the engine bears out what it claims") {
  const std::set<std::string> fields{"id",     "topics", "type",    "prompt", "right",  "wrong", "accept", "answer",
                                     "within", "reason", "picture", "show",   "claims", "given", "hints"};
  for (const Card& card : builtInCards()) {
    if (card.isGenerated()) continue;
    CAPTURE(card.id);
    const Json& stated = card.definition;
    for (const auto& [field, value] : stated.items()) CHECK_MESSAGE(fields.contains(field), field);
    CHECK_FALSE(card.side("reason").empty());
    CHECK_FALSE(stated.at("claims").empty());
    for (const std::string& fault : faultsIn(stated, stated.at("show"), statementsOf(card))) FAIL_CHECK(fault);
    if (stated["type"] != "number") continue;
    CHECK(std::ranges::any_of(stated["claims"],
                              [&](const Json& claim) { return claim.value("is", Json()) == stated["answer"]; }));
  }
}

TEST_CASE("Cards: a picture card has new data for each seed, and takes its own solution") {
  for (const Card& card : builtInCards()) {
    if (!card.isGenerated()) continue;
    CAPTURE(card.id);
    const Json stored = card.question(1);
    CHECK(stored != card.question(2));
    const auto question = learn::questionFrom(stored);
    CHECK(question->check(question->solution()).isRight());
    CHECK(question->picture({}, learn::Reveal::nothing, lightPalette()));
    CHECK(std::ranges::contains(question->topics(), card.topics[0]));
  }
}

TEST_CASE("Cards: a self-test has ten different questions, spread over its scope") {
  for (const Seed seed : {1U, 2U, 3U}) {
    std::map<const learn::Subject*, int> perSubject;
    std::set<std::string> topics;
    for (const Card& card : learn::selfTestCards(builtInCards(), "", seed)) {
      CHECK(card.canBeMarked());
      ++perSubject[learn::subjectOf(card.topics[0])];
      topics.insert(card.topics[0]);
    }
    CHECK(topics.size() == 10);
    for (const auto& [subject, count] : perSubject) CHECK(count == 2);
  }
  for (const learn::Subject& subject : learn::subjects()) {
    std::set<std::string> ids;
    for (const Card& card : learn::selfTestCards(builtInCards(), subject.id, 1)) {
      CHECK(card.topics[0].starts_with(subject.id));
      ids.insert(card.id);
    }
    CHECK(ids.size() == 10);
  }
}

TEST_CASE("Cards: Anki gets a line for every written card, and the learner's words stay text") {
  Learner learner;
  learn::saveOwnCard(learner.store, {.front = "<img src=\"x\"> & {{c2::a}}\t**b**", .back = "[sound:a]\n\\(x\\)"});
  learner.host.today += 1;
  learn::saveOwnCard(learner.store, {.front = "A ___ b", .back = "x::y}}\nz", .topic = "hca.mst"});
  const std::string file = learn::ankiFile(learn::wholeDeck(learner.store));
  CHECK(file.starts_with(
      "#separator:Tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"));
  const auto notes = 2 + std::ranges::count(builtInCards(), false, &Card::isGenerated);
  CHECK(std::ranges::count(file, '\n') == 6 + notes);
  CHECK(std::ranges::count(file, '\t') == 5 * notes);
  CHECK(
      file.ends_with("\"shoal-own-1800000000000\"\tBasic\tShoal::My cards\t"
                     "\"&#60;img src=&#34;x&#34;&#62; &amp; &#123;&#123;c2:&#58;a&#125;&#125; <b>b</b>\"\t"
                     "\"&#91;sound:a&#93;<br><br>&#92;(x&#92;)\"\tshoal\n"
                     "\"shoal-own-1800000001000\"\tCloze\tShoal::My cards\t\"A {{c1::x:&#58;y&#125;&#125;}} b\"\t\"\"\t"
                     "shoal shoal::hca.mst\n"));
}

}  // namespace
}  // namespace shoal::test

#include <cstdlib>
#include <ctime>

#include <doctest/doctest.h>

#include "app/learn/cards/mastery.hpp"
#include "app/learn/cards/own_cards.hpp"
#include "app/learn/cards/progress_file.hpp"
#include "app/learn/cards/records.hpp"
#include "app/learn/journal.hpp"
#include "tests/app/cards/learner.hpp"

namespace shoal::test {
namespace {

using learn::importProgress;
using learn::progressFile;
using learn::Rating;
using Level = learn::Mastery::Level;

std::vector<std::string> frontsIn(const Store& store) {
  std::vector<std::string> fronts;
  for (const learn::OwnCard& card : learn::ownCards(store)) fronts.push_back(card.front);
  std::ranges::sort(fronts);
  return fronts;
}

void rewriteFirstCard(Learner& learner, const std::string& front, double seconds) {
  learner.host.today += seconds;
  learn::OwnCard card = learn::ownCards(learner.store).at(0);
  card.front = front;
  learn::saveOwnCard(learner.store, card);
}

TEST_CASE("Cards: a card falls due at four in the morning, where the learner is") {
  // NOLINTBEGIN(concurrency-mt-unsafe): the tests have one thread.
  setenv("TZ", "AAA-13", 1);
  tzset();
  Learner learner;
  // 1.8e9 is 08:00 in UTC, and so 21:00 here.
  learner.review("a", Rating::hard);
  const auto daysLeft = [&](double hoursLater) {
    learner.host.today = 1.8e9 + 3600 * hoursLater;
    return *learn::dueDayOf(learner.store, "a") - learn::studyDayNow(learner.store);
  };
  CHECK(daysLeft(0) == 1);
  CHECK(daysLeft(6.9) == 1);
  CHECK(daysLeft(7) == 0);
  unsetenv("TZ");
  tzset();
  // NOLINTEND(concurrency-mt-unsafe)
}

TEST_CASE("Cards: a sitting brings back what was missed, and counts only first answers") {
  Learner learner;
  const std::vector<learn::Card>& deck = learn::builtInCards();
  const auto fresh = learn::cardsFor({deck, learner.store}, learn::Aim::learn, 1);
  REQUIRE(fresh.size() == 10);
  learn::Sitting sitting({fresh[0], fresh[1]});
  learn::Forecast forecast;
  std::vector<std::string> shown;
  for (const Rating rating : {Rating::again, Rating::easy, Rating::again, Rating::hard}) {
    REQUIRE_FALSE(sitting.isOver());
    shown.push_back(sitting.card().id);
    forecast.update(learner.host, learner.store, sitting.card().id);
    answerForecasts(learner.host);
    sitting.rate(learner.store, forecast, rating, {});
  }
  CHECK(sitting.isOver());
  CHECK(shown == std::vector{fresh[0].id, fresh[1].id, fresh[0].id, fresh[0].id});
  CHECK(sitting.known() == 1);
  CHECK(learn::masteryOf(learner.store, fresh[0].topics[0]).answers == 2);

  const auto dueAfter = [&](int days) {
    learner.host.today = 1.8e9 + days * secondsInDay;
    return learn::cardsFor({deck, learner.store}, learn::Aim::review, 1).size();
  };
  CHECK(dueAfter(0) == 0);
  CHECK(dueAfter(1) == 1);
  CHECK(dueAfter(7) == 1);
  CHECK(dueAfter(8) == 2);
}

TEST_CASE("Cards: mastery follows recent answers, fades, and stays small") {
  Learner learner;
  const auto after = [&](int count, double credit) {
    while (count-- > 0) learn::recordAnswer(learner.store, {"hca.mst", "no.such"}, credit);
    return learn::masteryOf(learner.store, "hca.mst").level;
  };
  CHECK(after(0, 0) == Level::untried);
  CHECK(after(1, 1) == Level::growing);
  CHECK(after(30, 0) == Level::weak);
  learn::recordAnswer(learner.store, {"basics.uses"}, 0.5);
  learn::recordAnswer(learner.store, {"lsm.parts"}, 1);
  CHECK(learn::topicsToWorkOn(learner.store) ==
        std::vector{learn::findTopic("hca.mst"), learn::findTopic("basics.uses")});
  CHECK(after(10, 1) == Level::secure);
  CHECK(learn::masteryOf(learner.store, "hca.mst").answers == 20);
  CHECK(learner.store.keys("").size() == 3);
  learner.host.today += 32 * secondsInDay;
  CHECK(after(0, 0) == Level::faded);
}

TEST_CASE("Cards: progress of version 1 opens, from a file and from the store") {
  Learner imported;
  importProgress(imported.store, frozenProgress());
  Learner stored;
  for (const Json file = Json::parse(frozenProgress()); const auto& [kind, records] : file["records"].items()) {
    for (const auto& [id, record] : records.items()) stored.store.set(fmt::format("progress.{}.{}", kind, id), record);
  }
  for (const Learner* learner : {&imported, &stored}) {
    CHECK(frontsIn(learner->store) == std::vector<std::string>{"What is a médoïde?"});
    CHECK(learn::dueDayOf(learner->store, "kmeans-what-moves") == learn::studyDayOf(1799172800000));
    CHECK(learn::masteryOf(learner->store, "kmeans.loop").share == 0.75);
    CHECK(learn::placeIn(learner->store, "lesson.linkage")["page"] == 3);
    CHECK(Json::parse(progressFile(learner->store)) == Json::parse(frozenProgress()));
  }
  Learner resaved;
  importProgress(resaved.store, "\xEF\xBB\xBF" + Json::parse(frozenProgress()).dump(2) + "\r\n");
  CHECK(progressFile(resaved.store) == progressFile(imported.store));
}

TEST_CASE("Cards: importing merges two computers' progress, and loses nothing") {
  Learner home;
  Learner school;
  learn::saveOwnCard(home.store, {.front = "first", .back = "b"});
  const std::string old = progressFile(home.store);
  importProgress(school.store, old);
  rewriteFirstCard(home, "second", 1);
  importProgress(school.store, progressFile(home.store));
  CHECK(importProgress(school.store, old) == "Everything in that file is here already.");
  CHECK(frontsIn(school.store) == std::vector<std::string>{"second"});

  rewriteFirstCard(home, "at home", 10);
  rewriteFirstCard(school, "at school", 100);
  home.review("a", Rating::easy);
  home.review("b", Rating::easy);
  school.review("a", Rating::hard);
  learn::recordAnswer(home.store, {"hca.mst"}, 1);
  learn::recordAnswer(school.store, {"hca.mst"}, 0);
  learn::recordPlace(home.store, "lesson.x", {{"page", 9}, {"done", true}});
  learn::recordPlace(school.store, "lesson.x", {{"page", 2}});
  const std::string fromHome = progressFile(home.store);
  const std::string fromSchool = progressFile(school.store);
  for (const auto& [learner, file] : {std::pair(&home, fromSchool), std::pair(&school, fromHome)}) {
    importProgress(learner->store, file);
    CHECK(importProgress(learner->store, file) == "Everything in that file is here already.");
    CHECK(frontsIn(learner->store) == std::vector<std::string>{"at home", "at school"});
    CHECK(learn::dueDayOf(learner->store, "a") == learn::studyDayNow(learner->store) + 1);
    CHECK(learn::dueDayOf(learner->store, "b") == learn::studyDayNow(learner->store) + 8);
    CHECK(learn::masteryOf(learner->store, "hca.mst").answers == 2);
    CHECK(learn::placeIn(learner->store, "lesson.x") == Json{{"page", 2}, {"done", true}});
  }
}

TEST_CASE("Cards: a file that cannot be imported whole changes nothing") {
  Learner learner;
  const auto refuses = [&](const std::string& bytes, const char* cause) {
    CHECK_THROWS_WITH(importProgress(learner.store, bytes), doctest::Contains(cause));
    CHECK(learner.store.keys("").empty());
  };
  const auto with = [](const char* path, const Json& value) {
    Json file = Json::parse(frozenProgress());
    file[Json::json_pointer(path)] = value;
    return file.dump();
  };
  for (const char* other : {"", "x,y\n1,2", "[]", "{}"}) refuses(other, "not a file of Shoal progress");
  refuses(std::string(100'000, '['), "not a file of Shoal progress");
  refuses(frozenProgress().substr(0, 300), "cut short");
  refuses(with("/version", 2), "newer Shoal");
  refuses(with("/records/place", 3), "damaged");
  refuses(with("/records/topic/kmeans.loop/answers/0/1", 7), "damaged at \"kmeans.loop\"");
  refuses(with("/records/card/kmeans-what-moves/due", 1e300), "damaged");
  refuses(with("/records/own/own-1799000060000/front", std::string(1001, 'a')), "damaged");
  Json many;
  for (int index = 0; index <= 200; ++index)
    many[std::to_string(index)] = {{"version", 1}, {"changed", 1}, {"place", 1}};
  refuses(with("/records/place", many), "more than 200");
}

TEST_CASE("Cards: a newer record is never overwritten, and erasing leaves other records alone") {
  Learner learner;
  const Json newer{{"version", 2}};
  learner.store.set("progress.topic.hca.mst", newer);
  learner.store.set("progress.topic.hca.cost", "damaged");
  learner.store.set("teach.class", 1);
  learn::recordAnswer(learner.store, {"hca.mst", "hca.cost"}, 1);
  CHECK(learner.store.get("progress.topic.hca.mst") == newer);
  CHECK(learn::holdsNewerProgress(learner.store));
  CHECK(learn::masteryOf(learner.store, "hca.cost").answers == 1);
  learn::eraseProgress(learner.store);
  CHECK(learner.store.keys("") == std::vector<std::string>{"teach.class"});
}

TEST_CASE("Cards: a card that two tabs edit at once is kept both ways") {
  Learner learner;
  learn::saveOwnCard(learner.store, {.front = "first", .back = "b"});
  learn::OwnCard inOtherTab = learn::ownCards(learner.store).at(0);
  rewriteFirstCard(learner, "here", 1);
  learner.host.today += 1;
  inOtherTab.front = "there";
  learn::saveOwnCard(learner.store, inOtherTab);
  CHECK(frontsIn(learner.store) == std::vector<std::string>{"here", "there"});
  CHECK_THROWS_WITH(learn::saveOwnCard(learner.store, {.front = std::string(1001, 'a'), .back = "b"}),
                    doctest::Contains("room for 1000"));
}

}  // namespace
}  // namespace shoal::test

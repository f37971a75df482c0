#include "app/learn/challenges/challenges.hpp"

#include <doctest/doctest.h>

#include "app/learn/scene.hpp"
#include "app/learn/topics.hpp"
#include "app/narration/text.hpp"

namespace shoal::test {
namespace {

using namespace learn;

SharedQuestion challenge(const char* key) { return questionFrom({{"type", "challenge"}, {"key", key}}); }

/// The verdict on the start, with some parts of its scene replaced.
Verdict verdictOn(const char* key, const char* change) {
  const SharedQuestion question = challenge(key);
  Json scene = sceneJson(question->exhibit()->document);
  const Json replaced = Json::parse(change);
  scene.update(replaced, true);
  for (const Json& point : replaced.value("add", Json::array())) scene["points"].push_back(point);
  return question->check({.text = scene.dump()});
}

void checkFails(const char* key, const char* change, std::string_view feedback) {
  const Verdict verdict = verdictOn(key, change);
  INFO(change, " gives: ", verdict.feedback);
  CHECK_FALSE(verdict.isRight());
  CHECK(text::plain(verdict.feedback).contains(feedback));
}

}  // namespace

TEST_CASE("Challenges: each can be solved, and is not solved at the start") {
  CHECK(challenges().size() >= 8);
  for (const Json& stored : challenges()) {
    const SharedQuestion question = questionFrom(stored);
    const Verdict atStart = question->check({.text = sceneJson(question->exhibit()->document).dump()});
    // As the page would give it: through a document.
    const Document solved = exhibitFrom(Json::parse(question->solution().text)).document;
    const Verdict atEnd = question->check({.text = sceneJson(solved).dump()});
    INFO(question->title(), ": ", atStart.feedback, " ", atEnd.feedback);
    CHECK_FALSE(atStart.isRight());
    CHECK(atEnd.isRight());
    CHECK(question->hints().size() == 3);
    CHECK(std::ranges::all_of(question->topics(), findTopic));
  }
}

TEST_CASE("Challenges: a near miss is told why it misses") {
  // Each of the three groups has an error of 4, 4 and 7 about its mean.
  checkFails("trap", "{}", "an error of 15. The best is 15.");
  checkFails("trap", R"({"settings": {"kmeans.centres": [2, 4, 10, 4, 90, 90]}})", "ends with no points");
  checkFails("empty", R"({"settings": {"kmeans.centres": [2, 4, 10, 4, 90, 90]}})", "even in the first round");
  checkFails("outlier", R"({"add": [[5, 9]]})", "still keeps the two groups apart");
  checkFails("chain", R"({"add": [[4.67, 3], [7.33, 3]]})", "still apart");
  checkFails("chain", "{}", "from D to E, which is 8 long");
  checkFails("inversion", R"({"points": [[2, 2], [6, 2], [4, 6]]})", "at least as high");
  checkFails("rings", R"({"settings": {"dbscan.eps": 5}})", "1 cluster and 0 noise points");
  checkFails("border", R"({"add": [[4.5, 4]]})", "No point is");
  checkFails("densities", "{}", "just over 1 still finds");
  checkFails("remember", R"({"settings": {"liquid.range": 8}})", "holds on too long");
}

TEST_CASE("Challenges: the hints lead to a solution") {
  CHECK(verdictOn("outlier", R"({"add": [[5.5, 14.1]]})").isRight());
  CHECK(verdictOn("disagree", R"({"points": [[1, 3], [1, 5], [5.5, 4], [6.5, 4], [11, 3], [11, 5]]})").isRight());
  CHECK(verdictOn("fire", R"({"settings": {"liquid.bench.spikes": [50, 55, 60]}})").isRight());
}

TEST_CASE("Challenges: only what the challenge allows counts") {
  checkFails("chain", R"({"add": [[3.5, 3], [5, 3], [6.5, 3], [8, 3]]})", "added 4 points, and may add only 3");
  checkFails("chain", R"({"points": [[0, 0], [1, 0], [9, 9]]})", "must stay where they are");
  checkFails("fire", R"({"settings": {"liquid.bench.weight": 40}})", "short of the threshold");
  checkFails("fire", R"({"settings": {"liquid.bench.spikes": [1, 3, 5, 7]}})", "at most 3 spikes");
  checkFails("slow", R"({"settings": {"kmeans.centres": [1, 2]}})", "Place all 3 centres");
  checkFails("inversion", R"({"points": [[1, 2, 3], [4, 5, 6], [7, 8, 0]]})", "two coordinates");
  checkFails("inversion", R"({"points": []})", "at least three points");
  checkFails("densities", R"({"points": [[9,9],[2,6],[1,7],[2,7],[1,2],[2,2],[1,3],[2,3],[9,4],[10,4],[9,5],[10,5]]})",
             "A is nearer to another group's mean");
  CHECK(challenge("trap")->check({.text = "[not a scene"}).feedback == "There is no answer to check.");
  CHECK_THROWS_WITH(challenge("later"), doctest::Contains("only a newer Shoal"));
}

}  // namespace shoal::test

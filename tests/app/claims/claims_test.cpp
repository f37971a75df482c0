#include "tests/app/claims/claims.hpp"

#include <doctest/doctest.h>

namespace shoal::test {
namespace {

std::size_t faultCount(const char* claim, const std::string& words = {}) {
  const Json scene = Json::parse(R"({"screen": "kmeans", "points": [[0, 0], [3, 4], [20, 0], [20, 2]], "step": "end",
    "settings": {"kmeans.k": 2, "kmeans.seeding": "hand", "kmeans.centres": [0, 0, 20, 0]}})");
  return faultsIn({{"claims", {Json::parse(claim)}}, {"given", {7}}}, scene, {words}).size();
}

TEST_CASE("Claims hold only where the engine agrees with the working on paper") {
  CHECK(faultCount(R"({"fact": "error", "is": 14.5})") == 0);
  CHECK(faultCount(R"({"fact": "error", "is": 14.4})") == 1);
  CHECK(faultCount(R"({"fact": "error", "is": 15})") == 1);
  CHECK(faultCount(R"({"fact": "error", "below": {"fact": "error", "with": {"step": 2}}})") == 0);
  CHECK(faultCount(R"({"fact": "error", "above": 29, "with": {"step": 2}})") == 1);
  CHECK(faultCount(R"({"fact": "centre", "of": [1, "x"], "is": 1.5})") == 0);
  CHECK(faultCount(R"({"fact": "together", "of": ["A", "C"], "is": 1})") == 1);
  CHECK(faultCount(R"({"fact": "height", "of": ["A", "B"], "is": 5, "with": {"screen": "hierarchy"}})") == 0);
  CHECK(faultCount(R"({"fact": "noise", "is": 4, "pane": "B", "with": {"screen": "compare"}})") == 0);
}

TEST_CASE("Claims that say nothing, or name what is not there, are faults") {
  CHECK(faultCount(R"({"fact": "error"})") == 1);
  CHECK(faultCount(R"({"fact": "core", "is": 0})") == 1);
  CHECK(faultCount(R"({"fact": "distance", "of": ["A", "Z"], "is": 5})") == 1);
}

TEST_CASE("Claims must cover every number in the words") {
  const char* claim = R"({"fact": "error", "is": 14.5})";
  CHECK(faultCount(claim, "B is at (3, 4), and centre 1 leaves an error of 14.5. That is 7 or so.") == 0);
  CHECK(faultCount(claim, "The error is 14.6, after 1,000 rounds, or 7%.") == 3);
}

}  // namespace
}  // namespace shoal::test

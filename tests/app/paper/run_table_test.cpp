// The expected tables are worked by hand.
#include <doctest/doctest.h>

#include "app/learn/scene.hpp"
#include "app/learn/teach/scene_question.hpp"

namespace shoal::learn {
namespace {

using Rows = std::vector<std::vector<std::string>>;

Rows keyTableFor(const char* screen, const char* settings, int step = 0) {
  const Json scene{{"screen", screen},
                   {"points", Json::parse("[[0, 0], [1, 0], [3, 0], [7, 0], [20, 0]]")},
                   {"settings", Json::parse(settings)},
                   {"step", step}};
  return questionFrom(nextStepQuestion(exhibitFrom(scene).document, true))->outline().value().rows;
}

}  // namespace

TEST_CASE("Paper: the key fills in the table of a whole run") {
  CHECK(keyTableFor("hierarchy", R"({"hierarchy.linkage": "complete"})") == Rows{{"1", "A with B", "1"},
                                                                                 {"2", "A, B with C", "3"},
                                                                                 {"3", "A, B, C with D", "7"},
                                                                                 {"4", "A, B, C, D with E", "20"}});
  CHECK(keyTableFor("hierarchy", R"({"hierarchy.direction": "diana", "hierarchy.k": 3})") ==
        Rows{{"1", "A, B, C, D, E", "E", "A, B, C, D"}, {"2", "A, B, C, D", "D", "A, B, C"}});
  CHECK(keyTableFor("kmeans", R"({"kmeans.k": 2, "kmeans.seeding": "hand", "kmeans.centres": [0, 0, 12, 0]})", 1) ==
        Rows{{"1", "1: A, B, C; 2: D, E", "(1.33, 0); (13.5, 0)"},
             {"2", "1: A, B, C, D; 2: E", "(2.75, 0); (20, 0)"},
             {"3", "No point changes cluster", "The same"}});
  CHECK(keyTableFor("dbscan", R"({"dbscan.eps": 2, "dbscan.minPts": 3})") ==
        Rows{{"1", "B", "A, C"}, {"Noise", "D, E", ""}});
}

}  // namespace shoal::learn

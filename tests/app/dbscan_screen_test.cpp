#include <doctest/doctest.h>

#include "app/model/parameters.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {
namespace {

using doctest::Contains;

void startDbscan(Driver& page, const std::vector<std::vector<double>>& rows, const char* eps, const char* minPts) {
  page.press("DBSCAN");
  page.open(rows);
  page.type("eps", eps);
  page.type("minPts", minPts);
}

}  // namespace

TEST_CASE("DBSCAN narrates the eight-point exercise, where a distance is exactly eps") {
  Driver page;
  startDbscan(page, {{2, 10}, {2, 5}, {8, 4}, {5, 8}, {7, 5}, {6, 4}, {1, 2}, {4, 9}}, "sqrt(10)", "2");
  const auto said = page.narrateAll();
  CHECK(said[4].c_str() == Contains("√((2 − 1)² + (5 − 2)²) = 3.16, exactly eps, which counts"));
  CHECK(page.get(ui::Role::canvas, "Scatter plot").hint ==
        "8 points, 3 clusters. Cluster 1: A, D and H. Cluster 2: B and G. Cluster 3: C, E and F.");
  page.type("eps", "2");
  CHECK(page.narration().c_str() == Contains("2 clusters: 5 core, 0 border and 3 noise points"));
}

TEST_CASE("noise turns into border") {
  Driver page;
  startDbscan(page, {{0}, {2}, {1}}, "1", "3");
  page.press("Detail");
  const auto said = page.narrateAll();
  CHECK(said[1].c_str() ==
        Contains("A has 2 points within eps = 1 (A and C). 2 < minPts = 3, so it is noise for now."));
  CHECK(said[4].c_str() == Contains("That rescues A and B from noise."));
  CHECK(said[5].c_str() == Contains("turns from noise into a border point"));
}

TEST_CASE("a shared border point is marked, and members are linked by core points") {
  Driver page;
  startDbscan(page, {{0}, {1}, {2}, {10}, {20}, {30}, {38}, {39}, {40}}, "10", "4");
  page.key("End");
  CHECK(page.narration().c_str() == Contains("1 border point, boxed, is in reach of two clusters"));
  for (int row = 0; row <= 4; ++row) page.key("]");
  CHECK(page.text().c_str() ==
        Contains("It belongs to cluster 1 because core D reaches it: |20 − 10| = 10. It is in reach of cluster 2 too"));
  CHECK(page.text().c_str() == Contains("It is linked to D directly."));
}

TEST_CASE("a negative eps is refused, and one point is noise") {
  Driver page;
  startDbscan(page, {{1, 1}}, "1", "2");
  CHECK(page.narrateAll().back().c_str() == Contains("0 clusters: 0 core, 0 border and 1 noise point."));
  page.type("eps", "-1");
  CHECK(page.get(ui::Role::alert).name == "eps must be at least 0, not -1.");
}

}  // namespace shoal::test

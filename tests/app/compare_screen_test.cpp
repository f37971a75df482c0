#include <doctest/doctest.h>

#include "app/model/parameters.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {

TEST_CASE("panes are scored as scikit-learn scores them") {
  // a = KMeans(2, init=[[0], [9]], n_init=1).fit_predict(x); b = DBSCAN(1.5, min_samples=2).fit_predict(x)
  // silhouette_score(x, a) = 0.496, silhouette_score(x, b) = 0.575, adjusted_rand_score(a, b) = 0.096
  Driver page;
  page.press("Compare");
  page.openData({.points = {{0, 1, 2, 3, 4, 5, 6, 7, 10, 11}, 1},
                 .columns = {"x"},
                 .classes = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1},
                 .classNames = {"Low", "High"}});
  page.workspace().edit([](Document& document) {
    document.settings.set(parameters::seeding, parameters::seedingByHand).setList(parameters::handCentres, {0, 9});
    document.settings.set(parameters::eps, 1.5).set(parameters::minPts, 2);
  });
  page.settle();
  CHECK(page.text().c_str() == doctest::Contains("2 clusters · silhouette 0.5 · ARI with classes 0.1\n"));
  CHECK(page.text().c_str() == doctest::Contains("2 clusters · silhouette 0.58 · ARI with classes 1\n"));
  CHECK(page.narration().c_str() == doctest::Contains("adjusted Rand index (ARI) is 0.1,"));
}

TEST_CASE("compare: the projector says what the screen says") {
  Driver page;
  page.press("Compare");
  const std::string said = page.narration();
  CHECK(said.contains("adjusted Rand index"));
  page.press("Present");
  CHECK(page.narration() == said);
}

}  // namespace shoal::test

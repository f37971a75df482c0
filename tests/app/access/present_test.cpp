#include <doctest/doctest.h>

#include "app/figures/projection.hpp"
#include "app/model/parameters.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {
namespace {

/// How many lines of this figure a class that is predicting would see.
long linesShown(Driver& page, std::string_view title) {
  const auto shown = std::ranges::find(page.ui().figures, title, [](const auto& each) { return each.figure->title; });
  REQUIRE(shown != page.ui().figures.end());
  return std::ranges::count_if(withoutFuture(*shown->figure).items,
                               [](const Figure::Item& item) { return std::holds_alternative<Path>(item.shape); });
}

}  // namespace

TEST_CASE("Present asks a question of its own before each algorithm's steps, and tells the same run") {
  Driver page;
  page.open({{0, 0}, {1, 0}, {0, 1.2}, {5, 5}, {6, 5.5}});
  page.set(parameters::k, 2);
  const std::vector<std::tuple<std::string, const Parameter*, int, std::string>> runs{
      {"k-means", &parameters::centreMethod, 0, "Where will the centres move to?"},
      {"k-means", &parameters::centreMethod, 1, "Which point of each cluster will be its medoid?"},
      {"Hierarchy", &parameters::direction, 0, "Which two clusters will merge"},
      {"Hierarchy", &parameters::direction, 1, "Which cluster will split"},
      {"DBSCAN", &parameters::direction, 0, "What about A: core, border or noise?"}};
  for (const auto& [screen, chooser, choice, question] : runs) {
    CAPTURE(question);
    page.press(screen);
    page.set(*chooser, choice);
    const std::vector<std::string> told = page.narrateAll();
    page.press("Present");
    CHECK_FALSE(page.find(ui::Role::tab));
    if (!page.get(ui::Role::toggle, "Predict first").checked) page.key("q");
    std::vector<std::string> said = page.narrateAll();
    CHECK(std::ranges::any_of(said, [&](const std::string& words) { return words.starts_with(question); }));
    std::erase_if(said, [](const std::string& words) { return words.ends_with("Decide before going on."); });
    CHECK(said == told);
    page.key("Escape");
  }
}

TEST_CASE("Present hides later steps from the tree and the curve, and Back takes a question away") {
  Driver page;
  page.workspace().sendTo("hierarchy", {"present"});
  page.settle();
  page.press("Predict first");
  CHECK(linesShown(page, "Dendrogram") == 0);
  const std::string start = page.narration();
  page.key("PageDown");
  CHECK(page.document().step() == Step{});
  page.key("PageUp");
  CHECK(page.narration() == start);
  for (int press = 0; press < 4; ++press) page.key("PageDown");
  // Two merges, the second of them drawn again in bold.
  CHECK(linesShown(page, "Dendrogram") == 3);

  page.workspace().sendTo("kmeans", {"present"});
  page.settle();
  CHECK(linesShown(page, "Error") == 0);
}

TEST_CASE("Present does not name the neuron's next event while the class predicts") {
  Driver page;
  page.finishesJobs = false;
  page.host.tick = 1;
  page.press("Liquid");
  page.press("One neuron");
  page.press("Present");
  CHECK(page.text().contains("a spike arrives"));
  page.key("q");
  // An arrival is given, so it gets no question.
  page.key(" ");
  page.key(" ");
  CHECK(page.narration().starts_with("Will the voltage reach the threshold, or leak away?"));
  CHECK_FALSE(page.text().contains("it leaks"));
  CHECK(page.document().step().phase > 0);
}

TEST_CASE("Present on an upright tablet has the tree, and Compare can be started again") {
  Driver page;
  page.ui().environment.size = {820, 1180};
  page.workspace().sendTo("hierarchy", {"present"});
  page.settle();
  CHECK(page.find(ui::Role::canvas, "Dendrogram"));
  page.workspace().sendTo("compare", {"present"});
  page.settle();
  page.press("Restart");
  page.key("q");
  page.key("PageDown");
  page.key("PageDown");
  CHECK(page.narration().starts_with("A: k-means. Which cluster will each point join?"));
}

TEST_CASE("Present opens a distance table with its numbers on show") {
  Driver page;
  page.press("Hierarchy");
  page.openData({.distances = DistanceTable{{0, 662, 877, 662, 0, 295, 877, 295, 0}, 3}});
  page.press("Present");
  CHECK(std::ranges::contains(page.get(ui::Role::table, "Distances*").items, "295"));
  page.key("t");
  CHECK(page.find(ui::Role::canvas, "Dendrogram"));
}

}  // namespace shoal::test

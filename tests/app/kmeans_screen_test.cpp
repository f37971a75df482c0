#include <doctest/doctest.h>

#include "app/model/parameters.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {
namespace {

using doctest::Contains;

void startKmeansFrom(Driver& page, const std::vector<std::vector<double>>& rows, const std::vector<double>& centres) {
  page.open(rows);
  page.workspace().edit([&](Document& document) {
    document.settings.set(parameters::k, centres.size() / rows[0].size())
        .set(parameters::seeding, parameters::seedingByHand);
    document.settings.set(parameters::standardise, false).setList(parameters::handCentres, centres);
  });
  page.settle();
}

const std::vector<std::vector<double>> hanPoints{{2, 10}, {2, 5}, {8, 4}, {5, 8}, {7, 5}, {6, 4}, {1, 2}, {4, 9}};

}  // namespace

TEST_CASE("k-means narrates Han and Kamber's exercise with its numbers") {
  Driver page;
  startKmeansFrom(page, hanPoints, {2, 10, 5, 8, 1, 2});
  const auto said = page.narrateAll();
  REQUIRE(said.size() == 9);
  CHECK(said[2].c_str() == Contains("clusters of 1, 5 and 2 points"));
  CHECK(said[3].c_str() == Contains("falls from 67 to 37"));
  CHECK(said[4].c_str() == Contains("H is now nearer another centre"));
  CHECK(said[8].c_str() == Contains("stops after 4 rounds, with an error of 14.3"));
  CHECK(page.get(ui::Role::canvas).hint ==
        "8 points, 3 clusters. Cluster 1: A, D and H. Cluster 2: C, E and F. Cluster 3: B and G.");
}

TEST_CASE("detail steps fill in the formula") {
  Driver page;
  startKmeansFrom(page, hanPoints, {2, 10, 5, 8, 1, 2});
  page.press("Detail");
  page.slide("Step", 3);
  CHECK(page.narration() ==
        "B is nearest to centre 3, and joins it. √((2 − 1)² + (5 − 2)²) = 3.16. The runner-up is centre 2, at 4.24.");
  page.slide("Step", 13);
  CHECK(page.narration() == "Centre 3 moves to the mean of B and G. ((2 + 1) / 2, (5 + 2) / 2) = (1.5, 3.5).");
}

TEST_CASE("ties and empty clusters are said") {
  Driver page;
  startKmeansFrom(page, {{0}, {2}, {4}}, {0, 4});
  CHECK(page.narrateAll()[2].c_str() == Contains("B is equally near centres 1 and 2"));
  startKmeansFrom(page, {{100}, {101}, {110}, {111}}, {100, 111, 500});
  CHECK(page.narrateAll()[2].c_str() == Contains("Centre 3 is nearest to no point"));
}

TEST_CASE("an edit recomputes the run and keeps the step") {
  Driver page;
  page.slide("Step", 2);
  const std::string before = page.narration();
  page.click(page.within({0.9, 0.8}));
  CHECK(page.document().data->size() == 13);
  CHECK(page.get(ui::Role::slider, "Step").number == 2);
  CHECK(page.narration() != before);
  page.key("Ctrl+z");
  CHECK(page.narration() == before);
}

TEST_CASE("bad input gets its cause, and the page goes on") {
  Driver page;
  page.type("k", "0");
  CHECK(page.get(ui::Role::alert).name == "k must be at least 1, not 0.");
  page.open({{1, 1}, {1, 1}, {1, 1}, {5, 5}, {5, 5}});
  CHECK(page.narration().c_str() == Contains("2 distinct points"));
  page.type("k", "4/2");
  CHECK(page.narrateAll().back().c_str() == Contains("an error of 0"));
  page.press("Clear");
  CHECK(page.narration().c_str() == Contains("no points yet"));
}

TEST_CASE("a run from the worker is the same, and one for replaced data never arrives") {
  Driver page;
  const auto atOnce = page.narrateAll();
  page.host.tick = 1;
  page.finishesJobs = false;
  page.press("Moons");
  page.type("k", "5");
  REQUIRE(std::ranges::contains(page.host.pending, "job", &FakeHost::Sent::topic));
  page.finishesJobs = true;
  page.open({{0, 0}, {1, 0}, {5, 5}});
  CHECK(page.narration().c_str() == Contains("sort 3 points into 3 clusters"));
  page.press("More");
  page.press("Example");
  CHECK(page.narrateAll() == atOnce);
}

TEST_CASE("centres are placed by clicking, and one held off its mean raises the error") {
  Driver page;
  page.type("k", "1");
  page.choose("Starting centres", "By hand");
  CHECK(page.narration().c_str() == Contains("place centre 1 of 1"));
  page.click(page.within({0.5, 0.5}));
  CHECK(page.document().data->size() == 12);
  page.key("End");
  // The example's mean is (5.15, 4.99), and its squared distances from there add up to 150.5.
  CHECK(page.narration().c_str() == Contains("an error of 150.5"));
  page.pointTo(page.within({0.49, 0.39}));
  page.pointerDown(true);
  page.pointTo(page.within({0.8, 0.8}));
  CHECK(page.narration().c_str() == Contains("150.5 at the mean + 12 ×"));
  page.pointerDown(false);
  CHECK(page.narration().c_str() == Contains("where you put it"));
}

TEST_CASE("a centre that is placed on a point takes its coordinates") {
  Driver page;
  startKmeansFrom(page, {{0.123, 0.456}, {7.891, 5.432}}, {0, 0});
  page.press("Place them again");
  const ui::ShownFigure& shown = page.ui().figures.front();
  const Viewport viewport = layOut(page.ui().paint, *shown.figure, shown.view, page.get(ui::Role::canvas).rect);
  page.click(viewport.toScreen({7.891, 5.432}) + Vec{4, -3});
  CHECK(page.document().settings.list(parameters::handCentres) == std::vector{7.891, 5.432});
}

TEST_CASE("undoing a point in the middle of dragging it ends the drag") {
  Driver page;
  const Vec place = page.within({0.9, 0.7});
  page.click(place);
  page.pointTo(place);
  page.pointerDown(true);
  page.key("Ctrl+z");
  page.pointTo(place + Vec{-40, 0});
  page.pointerDown(false);
  CHECK(page.document().data->points == firstDocument().data->points);
}

TEST_CASE("every method and seeding can be stepped through in detail, with a point selected") {
  Driver page;
  page.open({{0, 0}, {1, 0}, {5, 5}, {6, 4}});
  page.type("k", "2");
  page.press("Detail");
  page.key("]");
  for (const int method : {0, 1, 2}) {
    page.set(parameters::centreMethod, method);
    for (int seeding = 0; seeding < parameters::seedingByHand; ++seeding) {
      page.set(parameters::seeding, seeding);
      CAPTURE(method);
      CAPTURE(seeding);
      const auto last = static_cast<int>(page.get(ui::Role::slider, "Step").most);
      for (int position = 0; position <= std::min(last, seeding == 0 ? 12 : 3); ++position) {
        page.slide("Step", position);
        CHECK(page.narration().ends_with('.'));
      }
    }
    page.key("End");
    CHECK(page.get(ui::Role::canvas).hint.c_str() == Contains(": C and D."));
  }
}

TEST_CASE("the brush's flow and the Points slider both reach a crowd") {
  Driver page;
  page.finishesJobs = false;
  page.host.tick = 1;
  page.press("Brush");
  const auto sprayed = [&](const char* flow) {
    page.choose("Brush flow", flow);
    const int before = page.document().data->size();
    const Vec from = page.within({0.3, 0.5});
    page.drag(from, from + Vec{100, 0});
    return page.document().data->size() - before;
  };
  CHECK(sprayed("Light") < 30);
  CHECK(sprayed("Flood") > 20'000);

  page.press("More");
  for (const auto& [position, count] : {std::pair{0, 10}, {1, 11}, {80, 1000}, {200, 1'000'000}}) {
    page.slide("Points", position);
    CHECK(page.document().settings.whole(parameters::pointCount) == count);
  }
}

TEST_CASE("on a tablet, a screen does not open where the last was scrolled to") {
  Driver page;
  page.ui().environment.size = {820, 1180};
  page.settle();
  const double top = page.get(ui::Role::canvas, "Scatter plot").rect.y;
  page.act({page.get(ui::Role::scroller, "Page").id, ui::Action::Kind::input, "200"});
  CHECK(page.get(ui::Role::canvas, "Scatter plot").rect.y == top - 200);
  page.press("DBSCAN");
  CHECK(page.get(ui::Role::canvas, "Scatter plot").rect.y == top);
}

TEST_CASE("the header offers to present, export and share only what is on show") {
  Driver page;
  const auto offered = [&] {
    std::string names;
    for (const char* name : {"Present", "Export", "Share"}) names += page.find(ui::Role::button, name) ? name : "";
    return names;
  };
  CHECK(offered() == "PresentExportShare");
  page.press("Lessons");
  CHECK(offered().empty());
}

}  // namespace shoal::test

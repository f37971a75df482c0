#include <doctest/doctest.h>

#include "app/figures/scatter.hpp"
#include "app/figures/viewport.hpp"
#include "app/model/catalogue.hpp"
#include "app/model/parameters.hpp"
#include "app/model/workspace.hpp"
#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"
#include "engine/core/random.hpp"

namespace shoal {

TEST_CASE("a timeline numbers every phase and detail once, in order") {
  const Timeline timeline(3, [](int phase) { return phase == 1 ? 0 : 2; });
  const std::vector<Step> steps{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {3, 0}};
  REQUIRE(timeline.last() == 7);
  for (int position = 0; position <= 7; ++position) {
    CHECK(timeline.stepAt(position) == steps[position]);
    CHECK(timeline.positionOf(steps[position]) == position);
  }
  CHECK(timeline.clamp(Step::end()) == Step{3, 0});
  CHECK(Timeline(3).clamp({2, 2}) == Step{2, 0});
}

TEST_CASE("a gesture undoes as one edit, and a refused edit changes nothing") {
  Workspace workspace(firstDocument());
  const Document start = workspace.document();
  for (const double eps : {1.0, 2.0, 3.0}) workspace.set(parameters::eps, eps, "drag");
  workspace.endGesture();
  CHECK_FALSE(workspace.set(parameters::eps, -1));
  CHECK(workspace.notice()->text == "eps must be at least 0, not -1.");
  CHECK_FALSE(workspace.set(parameters::k, 2.5));
  CHECK_FALSE(workspace.set(parameters::eps, NAN));
  workspace.undo();
  CHECK(workspace.document() == start);
  CHECK_FALSE(workspace.canUndo());
  workspace.redo();
  CHECK(workspace.settings().number(parameters::eps) == 3);
}

TEST_CASE("points keep their letters when others are erased") {
  Dataset data{.points = Points::fromRows({{0, 0}, {1, 1}, {2, 2}})};
  data.erase(std::vector{1});
  CHECK(data.nameOf(1) == "C");
  data.add(std::vector<double>{3, 3});
  CHECK(data.nameOf(2) == "B");
}

TEST_CASE("numbers are written as on paper") {
  CHECK(text::number(2.5179) == "2.52");
  CHECK(text::number(2.675) == "2.675");
  CHECK(text::number(1.0005, 4) == "1.001");
  CHECK(text::number(680.777) == "680.8");
  CHECK(text::number(-3.0) == "−3");
  CHECK(text::number(0.031415) == "0.0314");
  CHECK(text::number(1234567.8) == "1,234,568");
  CHECK(text::digitsToTellApart(1.0001, 1.0002) == 5);
  const std::vector<double> a{1'000'001.5, -2};
  const std::vector<double> b{1'000'000, -4};
  CHECK(text::plain(text::distanceWorking(a, b, Metric::euclidean)) ==
        "√((1,000,001.5 − 1,000,000)² + (−2 − (−4))²) = 2.5");
  CHECK(text::plain(text::distanceWorking(a, b, Metric::manhattan)) == "|1,000,001.5 − 1,000,000| + |−2 − (−4)| = 3.5");
}

TEST_CASE("a name cannot bring marks of its own into a sentence") {
  const std::string name = text::literal(text::inCluster("{}<b>", 3));
  const std::string sentence = "See " + name;
  REQUIRE(text::spans(sentence).size() == 1);
  CHECK(sentence.contains("{}<b>"));
}

TEST_CASE("a convex hull has every point inside or on it") {
  Random random(3);
  for (int trial = 0; trial < 30; ++trial) {
    std::vector<Vec> points(1 + random.below(60));
    for (Vec& point : points) point = {1.0 * random.below(7), 1.0 * random.below(7)};
    const std::vector<Vec> hull = convexHull(points);
    CHECK(std::ranges::all_of(hull, [&](Vec corner) { return std::ranges::contains(points, corner); }));
    for (std::size_t edge = 0; edge < hull.size(); ++edge) {
      const Vec along = hull[(edge + 1) % hull.size()] - hull[edge];
      CHECK(std::ranges::all_of(points, [&](Vec point) { return dot(point - hull[edge], {along.y, -along.x}) <= 0; }));
    }
  }
}

TEST_CASE("a map has one scale for both axes, whatever its bounds") {
  for (const Bounds bounds : {Bounds{{0, 0}, {100, 1}}, Bounds{{1e9, 3}, {1e9 + 1, 4}}, Bounds{{-2, 0}, {-2, 5}}}) {
    const Viewport viewport = Viewport::showing(bounds, {10, 20, 300, 200}, true);
    CHECK(viewport.scale().x == doctest::Approx(viewport.scale().y));
    CHECK(viewport.toScreen(bounds.centre()).x == doctest::Approx(160));
  }
}

TEST_CASE("a keyed shape glides, and one that is leaving fades") {
  Figure from;
  from.add(Mark{{0, 0}}, "centre");
  from.add(Mark{{9, 9}}, "old");
  Figure to;
  to.add(Mark{{4, 8}}, "centre");
  const Figure between = blend(from, to, 0.25);
  REQUIRE(between.items.size() == 2);
  CHECK(between.items[0].opacity == 0.75);
  CHECK(std::get<Mark>(between.items[1].shape).at == Vec{1, 2});
}

TEST_CASE("both themes meet WCAG's contrast for text and marks") {
  CHECK(contrast(Colour::hex(0x767676), Colour::hex(0xFFFFFF)) == doctest::Approx(4.54).epsilon(0.001));
  for (const Palette& palette : {lightPalette(), darkPalette()}) {
    for (const Colour paper : {palette.card, palette.page, palette.well, palette.accentWash, palette.highlight}) {
      for (const Colour ink : {palette.ink, palette.muted, palette.accent}) CHECK(contrast(ink, paper) >= 4.5);
    }
    CHECK(contrast(palette.onAccent, palette.accent) >= 4.5);
    for (int cluster = -1; cluster < 10; ++cluster) {
      CHECK(contrast(palette.cluster(cluster), palette.card) >= 3);
      CHECK(contrast(inkOn(palette.cluster(cluster)), palette.cluster(cluster)) >= 4.5);
    }
  }
}

}  // namespace shoal

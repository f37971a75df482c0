#include <set>

#include <doctest/doctest.h>

#include "app/figures/hierarchy/dendrogram_figure.hpp"
#include "app/figures/hierarchy/tree_pictures.hpp"
#include "app/figures/hierarchy/tree_tables.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/hierarchy/tree_words.hpp"
#include "app/narration/text.hpp"
#include "engine/core/random.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {
namespace {

using doctest::Contains;

constexpr std::optional<Linkage> byDiana;

TreeRun treeRunOf(Dataset data, std::optional<Linkage> linkage, CutChoice cut = {.k = 2},
                  Metric metric = Metric::euclidean) {
  FakeHost host;
  const SharedStage stage = StageBuilder().update(host, {.data = std::make_shared<const Dataset>(std::move(data))}, {});
  const TreeRequest request{Input::of(stage, metric), linkage};
  return {std::make_shared<const Job<TreeRequest>::Done>(request, request.run({})), stage, cut};
}

Dataset treePoints(const std::vector<std::vector<double>>& rows) { return {.points = Points::fromRows(rows)}; }

Dataset treeTable(const std::vector<std::vector<double>>& rows, std::vector<std::string> names) {
  return {.distances = DistanceTable{Points::fromRows(rows).values, static_cast<int>(rows.size())},
          .rowNames = std::move(names)};
}

std::string toldAt(const TreeRun& run, Step step, bool inDetail = false) {
  const Narration said = narrate(run, step, inDetail);
  return text::plain(said.sentence + " " + said.working);
}

/// Tan, Steinbach and Kumar, Introduction to Data Mining, section 8.3.2.
Dataset tanSixPoints() {
  Dataset data = treePoints({{0.4, 0.53}, {0.22, 0.38}, {0.35, 0.32}, {0.26, 0.19}, {0.08, 0.41}, {0.45, 0.3}});
  data.rowNames = {"1", "2", "3", "4", "5", "6"};
  return data;
}

/// Matteucci, A Tutorial on Clustering Algorithms.
Dataset italianCityTable() {
  return treeTable({{0, 662, 877, 255, 412, 996},
                    {662, 0, 295, 468, 268, 400},
                    {877, 295, 0, 754, 564, 138},
                    {255, 468, 754, 0, 219, 869},
                    {412, 268, 564, 219, 0, 669},
                    {996, 400, 138, 869, 669, 0}},
                   {"BA", "FI", "MI", "NA", "RM", "TO"});
}

/// Draws and tells every step, with a pair of points selected.
void visitEveryTreeStep(const TreeRun& run) {
  const Palette& palette = lightPalette();
  const Timeline timeline(run.lastPhase(), [&](int phase) { return run.detailsAfter(phase); });
  const TreeOutline outline = outlineOf(run.grown(), {-0.5, run.tree().leaves - 0.5, 300});
  Focus focus;
  for (int position = 0; position <= timeline.last(); ++position) {
    const Step step = timeline.stepAt(position);
    const TreeMoment moment = run.momentAt(step);
    focus.select(position % run.tree().leaves);
    std::string words = toldAt(run, step, true) + toldAt(run, step, false);
    words += dendrogramFigure(run, outline, step, run.cutHeight(), palette).description;
    if (focus.selected >= 0) {
      words += explain(run, step, focus);
      CHECK(!illustrationOf(run, step, focus, palette).items.empty());
    }
    if (!run.divides()) {
      const TableExcerpt excerpt(run, moment, 4);
      CHECK(distanceGrid(run, moment, excerpt, excerpt.request.run({}), palette).rows() ==
            1 + std::min(4, run.tree().leaves - moment.merges));
    } else if (moment.splintering()) {
      CHECK(!splinterGrid(run, moment, *run.splitOf(moment.node), palette).nodes.empty());
    }
    CAPTURE(words);
    CHECK(!(words.contains("∞") || words.contains("–") || words.contains("..")));
    CHECK(!pictureOf(run, step, palette).items.empty());
    CHECK(narrate(run, step, true).next.name.empty() == (position == timeline.last()));
  }
}

}  // namespace

TEST_CASE("hierarchy: each linkage tells Tan's six points with its own arithmetic") {
  CHECK(toldAt(treeRunOf(tanSixPoints(), Linkage::complete), {2, 1}, true) ==
        "{3, 6} and 4 are the closest clusters. Complete linkage measures their farthest pair, 6 and 4. "
        "√((0.45 − 0.26)² + (0.3 − 0.19)²) = 0.22. The runner-up is 1 with {3, 6}, at 0.235.");
  CHECK(toldAt(treeRunOf(tanSixPoints(), Linkage::single), {2}).c_str() == Contains("= 0.143. It is a tie: "));
  CHECK(toldAt(treeRunOf(tanSixPoints(), Linkage::average), {3}).c_str() == Contains("(0.158 + 0.22) / 2 = 0.189"));
  CHECK(toldAt(treeRunOf(tanSixPoints(), Linkage::centroid), {3}).c_str() ==
        Contains("√((0.4 − 0.26)² + (0.31 − 0.19)²) = 0.184"));
  CHECK(toldAt(treeRunOf(treePoints({{0}, {2}, {10}}), Linkage::ward), {2}).c_str() ==
        Contains("It rises from 2 + 0 to 56, so the height is √(2 × 54) = 10.4"));
}

TEST_CASE("hierarchy: a distance table is merged and updated as in the textbooks") {
  const TreeRun cities = treeRunOf(italianCityTable(), Linkage::average);
  CHECK(toldAt(cities, {1}).c_str() == Contains("d(MI, TO) = 138 in the table. The runner-up is NA with RM, at 219."));
  CHECK(toldAt(cities, {2}, true).c_str() == Contains("d({NA, RM}, BA) = (1 × 255 + 1 × 412) / 2 = 333.5"));
  CHECK(toldAt(cities, {5}).c_str() == Contains("6127 / 9 = 680.8"));

  // James et al., An Introduction to Statistical Learning, chapter 12, exercise 2.
  const Dataset islr = treeTable({{0, 0.3, 0.4, 0.7}, {0.3, 0, 0.5, 0.8}, {0.4, 0.5, 0, 0.45}, {0.7, 0.8, 0.45, 0}},
                                 {"1", "2", "3", "4"});
  CHECK(toldAt(treeRunOf(islr, Linkage::complete), Step::end()).c_str() == Contains("2 clusters: {1, 2} and {3, 4}."));
  CHECK(toldAt(treeRunOf(islr, Linkage::single), Step::end()).c_str() == Contains("2 clusters: {1, 2, 3} and 4."));
}

TEST_CASE("hierarchy: DIANA follows Kaufman and Rousseeuw's five objects") {
  const TreeRun run =
      treeRunOf(treeTable({{0, 2, 6, 10, 9}, {2, 0, 5, 9, 8}, {6, 5, 0, 4, 5}, {10, 9, 4, 0, 3}, {9, 8, 5, 3, 0}},
                          {"a", "b", "c", "d", "e"}),
                byDiana);
  REQUIRE(run.detailsAfter(0) == 4);
  CHECK(toldAt(run, {0, 1}, true).c_str() == Contains("d(a, d) = 10"));
  CHECK(toldAt(run, {0, 2}, true).c_str() == Contains("(2 + 6 + 10 + 9) / 4 = 6.75. The runner-up is d, at 6.5."));
  CHECK(toldAt(run, {0, 3}, true).c_str() == Contains("7.33 − 2 = 5.33"));
  CHECK(toldAt(run, {0, 4}, true).c_str() == Contains("Even c stays. It averages 4.5 to the rest and 5.5 to the"));
  CHECK(toldAt(run, {1}).c_str() == Contains("10 across, splits into ab and cde. a left first"));
  Focus focus;
  focus.select(1);
  CHECK(text::plain(explain(run, {1}, focus)).c_str() == Contains("b is in ab. It parted from cde in split 1, at 10."));
}

TEST_CASE("hierarchy: inversions, tied heights and chains are said") {
  const Dataset triangle = treePoints({{0, 0}, {10, 0}, {5, 9}});
  const TreeRun inverted = treeRunOf(triangle, Linkage::centroid);
  CHECK(toldAt(inverted, {2}).c_str() == Contains("= 9. That is below the earlier merge at 10, an inversion"));
  CHECK(toldAt(inverted, Step::end()).c_str() == Contains("2 clusters: AB and C. No level line"));
  CHECK(toldAt(treeRunOf(triangle, Linkage::centroid, {true, 1, 9.5}), Step::end()).c_str() ==
        Contains("3 clusters: A, B and C. 3 points − 0 merges = 3. An inversion below the line"));

  const Dataset even = treePoints({{0}, {1}, {2}, {3}});
  CHECK(toldAt(treeRunOf(even, Linkage::single), {1}).c_str() == Contains("a tie with 2 other pairs"));
  CHECK(toldAt(treeRunOf(even, Linkage::single), Step::end()).c_str() == Contains("merges tie at 1"));
  CHECK(toldAt(treeRunOf(even, Linkage::single, {.k = 5}), Step::end()).c_str() == Contains("4 points cannot make 5"));
  CHECK(treeRunOf(treePoints({{0.1}, {0.2}, {0.3}, {0.4}}), Linkage::single, {true, 1, 0.1}).cutCount() == 1);
  CHECK(toldAt(treeRunOf(treePoints({{0}, {1}, {2}, {3.1}, {4.1}, {5.1}}), Linkage::single), {5}).c_str() ==
        Contains("others are 5.1 apart: this is chaining"));
}

TEST_CASE("hierarchy: a merge keeps the larger colour, and compared clusters never share one") {
  Random random(5);
  Dataset data;
  for (int value = 0; value < 2 * 120; ++value) data.points.values.push_back(random.uniform());
  const TreeRun run = treeRunOf(data, Linkage::average, {.k = 10});
  for (int node = run.tree().leaves; node <= run.tree().root(); ++node) {
    CHECK(run.colourOf(node) == run.colourOf(run.grown().largerChild(node)));
    CHECK(run.colourOf(run.partsOf(node).a) != run.colourOf(run.partsOf(node).b));
  }
  CHECK(std::set<int>(std::from_range, run.partitionAt(Step::end()).colours).size() == 10);
}

TEST_CASE("hierarchy: the outline of a deep tree follows the window, not the tree") {
  constexpr int count = 5000;
  Dataset data{.points = {.dims = 1}};
  for (int row = 0; row < count; ++row) data.points.values.push_back(row * (row + 1.0));
  const TreeRun run = treeRunOf(data, Linkage::single);
  const TreeOutline whole = outlineOf(run.grown(), {-0.5, count - 0.5, 300});
  CHECK(whole.junctions.size() + whole.bundles.size() < 600);
  int covered = 0;
  for (const auto& bundle : whole.bundles) covered += bundle.end - bundle.begin;
  CHECK(covered == count);

  const TreeOutline close = outlineOf(run.grown(), {2000, 2020, 300});
  CHECK(close.junctions.size() < 100);
  CHECK(std::ranges::contains(close.junctions, run.placeOf(run.grown().layout.leafOrder[2010]).parent));
}

TEST_CASE("hierarchy: for a class that predicts, the tree's layout owes nothing to later steps") {
  const auto revealed = [](const TreeRun& run, int phase) {
    return revealedDendrogram(run, {-0.5, 4.5, 300}, {phase}, lightPalette());
  };
  const auto leavesOf = [](const Figure& figure) {
    std::string names;
    for (const Axis::Tick& tick : figure.x.ticks) names += tick.label;
    return names;
  };
  // B and E merge, then A and D, then C joins those.
  const Dataset data = treePoints({{0}, {20}, {6}, {2}, {21}});
  const TreeRun merging = treeRunOf(data, Linkage::complete);
  CHECK(leavesOf(revealed(merging, 0)) == "ABCDE");
  CHECK(revealed(merging, 0).items.empty());
  CHECK(leavesOf(revealed(merging, 1)) == "ABECD");
  CHECK(std::get<Path>(revealed(merging, 1).items.at(0).shape).points ==
        std::vector<Vec>{{1, 0}, {1, 1}, {2, 1}, {2, 0}});
  CHECK(leavesOf(revealed(merging, 2)) == "ADBEC");
  CHECK(leavesOf(revealed(merging, 3)) == "ADCBE");

  const TreeRun splitting = treeRunOf(data, byDiana);
  CHECK(leavesOf(revealed(splitting, 0)) == "ABCDE");
  CHECK(leavesOf(revealed(splitting, 1)) == "ACDBE");
  CHECK(std::get<Path>(revealed(splitting, 1).items.at(0).shape).points ==
        std::vector<Vec>{{1, 0}, {1, 21}, {3.5, 21}, {3.5, 0}});
}

TEST_CASE("hierarchy: every step of tiny and degenerate data can be told and drawn") {
  Random random(3);
  for (int count = 1; count <= 6; ++count) {
    for (const int values : {1, 3}) {
      Dataset data;
      for (int value = 0; value < 2 * count; ++value) data.points.values.push_back(1 + random.below(values));
      CAPTURE(count);
      CAPTURE(values);
      const CutChoice cut{count % 2 == 0, 3, 1};
      const auto metric = static_cast<Metric>(count % 3);
      visitEveryTreeStep(treeRunOf(data, byDiana, cut, metric));
      for (const Linkage linkage :
           {Linkage::single, Linkage::complete, Linkage::average, Linkage::centroid, Linkage::ward}) {
        visitEveryTreeStep(treeRunOf(data, linkage, cut, usesMeans(linkage) ? Metric::euclidean : metric));
      }
    }
  }
  CHECK(toldAt(treeRunOf(treePoints({{1, 1}}), byDiana), {}).c_str() == Contains("nothing to split"));
  CHECK(toldAt(treeRunOf(treePoints({{1}, {1}}), Linkage::ward), {}).c_str() == Contains("a tie at height 0"));
}

TEST_CASE("hierarchy: the cut is set from the keyboard, and what is undefined says why") {
  Driver page;
  page.press("Hierarchy");
  page.type("Clusters", "4");
  CHECK(page.narration().c_str() == Contains("4 clusters: ABC, DE, FGH and IJKL"));
  page.press("Height");
  CHECK(page.narration().c_str() == Contains("leaves 4 clusters"));
  page.type("Height", "7");
  CHECK(page.narration().c_str() == Contains("Cutting at height 7 leaves 2 clusters"));

  page.choose("Distance", "Manhattan");
  page.press("Ward");
  CHECK(page.text().c_str() == Contains("Euclidean distance only"));
  page.openData(italianCityTable());
  CHECK(page.narration().c_str() == Contains("Ward linkage needs them"));
}

TEST_CASE("hierarchy: a tree from the worker is told in the same words") {
  Driver page;
  page.press("Hierarchy");
  page.slide("Step", 8);
  const std::string atOnce = page.narration();
  page.host.tick = 0.02;
  page.press("Single");
  page.press("Complete");
  CHECK(page.narration() == atOnce);
  CHECK(page.get(ui::Role::table, "Distances between clusters").items[1] == "ABC");
}

}  // namespace shoal::test

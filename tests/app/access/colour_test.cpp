// Whatever colour tells apart, a shape or a number must tell apart too.

#include <map>

#include <doctest/doctest.h>

#include "app/model/parameters.hpp"
#include "engine/kmeans/seeding.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {
namespace {

void requireShapesInLegends(Driver& page) {
  for (const ui::ShownFigure& shown : page.ui().figures) {
    std::map<Glyph, LegendEntry> byGlyph;
    for (const LegendEntry& entry : shown.figure->legend) {
      if (!entry.colour.visible()) continue;
      const auto [first, isNew] = byGlyph.emplace(entry.glyph, entry);
      CHECK_MESSAGE(isNew, shown.figure->title, ": ", first->second.text, " and ", entry.text,
                    " differ only in colour");
    }
  }
}

/// For each colour of the dots, whether a mark or a tag of that colour has words on it.
void requireNumberedClusters(const Figure& figure, const Palette& palette) {
  std::vector<Colour> used;
  std::vector<Colour> worded;
  for (const Figure::Item& item : figure.items) {
    if (const auto* mark = std::get_if<Mark>(&item.shape); mark && !mark->text.empty()) worded.push_back(mark->fill);
    if (const auto* label = std::get_if<Label>(&item.shape)) worded.push_back(label->fill);
    const auto* cloud = std::get_if<Cloud>(&item.shape);
    for (const Dot& dot : cloud ? *cloud->dots : std::vector<Dot>()) used.push_back(dot.colour);
  }
  int clusters = 0;
  for (const Colour colour : palette.clusters) {
    if (!std::ranges::contains(used, colour)) continue;
    ++clusters;
    CHECK(std::ranges::contains(worded, colour));
  }
  CHECK(clusters > 1);
}

}  // namespace

TEST_CASE("Colour: every algorithm's clusters are numbered, and every legend has a shape for each entry") {
  Driver page;
  page.press("Blobs");
  page.set(parameters::seeding, Seeding::farthestFirst);
  const auto checkScreen = [&] {
    page.key("End");
    INFO(page.narration());
    requireNumberedClusters(*page.ui().figures.front().figure, page.ui().palette());
    for (const std::string& view : std::vector(page.get(ui::Role::select, "Look closer").items)) {
      page.choose("Look closer", view);
      requireShapesInLegends(page);
    }
  };
  for (const int method : {0, 1, 2}) {
    page.set(parameters::centreMethod, method);
    checkScreen();
  }
  page.press("Hierarchy");
  for (const int direction : {0, 1}) {
    page.set(parameters::direction, direction);
    checkScreen();
  }
  page.press("DBSCAN");
  checkScreen();
}

TEST_CASE("Colour: the liquid's legends have a shape for each entry") {
  Driver page;
  page.press("Liquid");
  for (const char* part : {"One neuron", "The liquid", "Experiments"}) {
    page.press(part);
    page.key("End");
    REQUIRE_FALSE(page.ui().figures.empty());
    requireShapesInLegends(page);
  }
}

}  // namespace shoal::test

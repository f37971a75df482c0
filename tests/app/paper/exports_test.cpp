#include "app/learn/paper/exports.hpp"

#include <doctest/doctest.h>

#include "app/figures/files/html.hpp"
#include "app/learn/challenges/challenges.hpp"
#include "app/learn/exercises/exercises.hpp"
#include "app/learn/paper/ink.hpp"
#include "app/learn/paper/variants.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

Assignment::Item drawnItem(std::string_view kind) {
  return {2, {generateExercise(kind, 1, 5)}, {{"exercise", kind}, {"level", 1}, {"seed", 5}}};
}

Assignment::Item colourChoice() {
  return {1, {{{"type", "choice"}, {"prompt", "Which?"}, {"right", "red"}, {"wrong", {"green", "blue", "pink"}}}}};
}

Assignment assignmentOf(std::vector<Assignment::Item> items) {
  return {.id = "a1", .title = "Week 3", .items = std::move(items)};
}

/// What follows each `mark`, up to the next.
std::vector<std::string> partsAfter(std::string_view text, std::string_view mark) {
  std::vector<std::string> parts;
  for (const auto part : std::views::split(text, mark) | std::views::drop(1))
    parts.emplace_back(std::string_view(part));
  return parts;
}

}  // namespace

TEST_CASE("Paper: variants are lettered like the columns of a spreadsheet") {
  for (const auto& [variant, letter] :
       {std::pair{0, "A"}, {25, "Z"}, {26, "AA"}, {52, "BA"}, {701, "ZZ"}, {702, "AAA"}}) {
    CHECK(variantLetter(variant) == letter);
  }
}

TEST_CASE("Paper: variants past the pool have numbers of their own, and printing again gives the same") {
  const Assignment assignment = assignmentOf({drawnItem("kmeans.assign")});
  const std::string page = worksheets(assignment, {.variants = 3}).file;
  const auto tables = partsAfter(page, "<div class=\"tables\">");
  REQUIRE(tables.size() == 3);
  const auto numbers = [](const std::string& table) { return table.substr(0, table.find("</div>")); };
  CHECK(numbers(tables[0]) != numbers(tables[1]));
  CHECK(numbers(tables[1]) != numbers(tables[2]));
  CHECK(worksheets(assignment, {.variants = 3}).file == page);
}

TEST_CASE("Paper: the key has the letter that each variant's sheet gave the right option") {
  const Assignment assignment = assignmentOf({colourChoice()});
  const auto sheets = partsAfter(worksheets(assignment, {.variants = 12}).file, "<article");
  const auto keys = partsAfter(answerKey(assignment, {.variants = 12}).file, "<article");
  REQUIRE(sheets.size() == 12);
  std::set<std::string> letters;
  for (std::size_t variant = 0; variant < sheets.size(); ++variant) {
    const std::string letter = sheets[variant].substr(sheets[variant].find("</b> red") - 3, 3);
    CHECK(keys[variant].contains(letter + " <b>red</b>"));
    letters.insert(letter);
  }
  CHECK(letters.size() > 2);
}

TEST_CASE("Paper: a whole run's sheet shows no later step, and its key works through them all") {
  for (const ExerciseKind& kind : exerciseKinds()) {
    if (!kind.isWholeRun) continue;
    CAPTURE(std::string(kind.key));
    const Assignment assignment = assignmentOf({drawnItem(kind.key)});
    const std::string sheet = worksheets(assignment, {}).file;
    const std::string key = answerKey(assignment, {}).file;
    const auto steps = stepsOf(setQuestion(assignment, 0, 0).question);
    REQUIRE(steps.size() > 1);
    CHECK(partsAfter(sheet, "role=\"img\"").size() == 1);
    for (const SharedQuestion& step : steps) {
      const std::string working = htmlOf(step->working().back(), inkPalette());
      CHECK(key.contains(working));
      CHECK_FALSE(sheet.contains(working));
      CHECK_FALSE(sheet.contains(htmlOf(step->prompt(), inkPalette())));
    }
  }
}

TEST_CASE("Paper: the key gives a challenge's starting centres as places") {
  const std::string key = answerKey(assignmentOf({{1, {challenges().front()}}}), {}).file;
  CHECK(key.contains("(2, 4.5), (9.5, 5.5) and (10.5, 3.5)"));
}

TEST_CASE("Paper: printed figures have no colour, and six clusters all look different") {
  const std::string key = answerKey(assignmentOf({drawnItem("kmeans.move"), drawnItem("dbscan.roles")}), {}).file;
  const auto colours = partsAfter(key, "=\"#");
  REQUIRE(colours.size() > 20);
  CHECK(std::ranges::all_of(colours, [](const std::string& hex) {
    return hex.substr(0, 2) == hex.substr(2, 2) && hex.substr(0, 2) == hex.substr(4, 2);
  }));

  Figure figure;
  for (int cluster = 0; cluster < 6; ++cluster) figure.legend.push_back({{}, inkPalette().cluster(cluster)});
  std::set<std::pair<bool, Glyph>> looks;
  for (const LegendEntry& entry : inInk(figure).legend) looks.emplace(entry.colour.red > 128, entry.glyph);
  CHECK(looks.size() == 6);
}

TEST_CASE("Paper: no challenge asks for what only a screen can do") {
  for (const Json& challenge : challenges()) {
    const std::string sheet = worksheets(assignmentOf({{1, {challenge}}}), {}).file;
    for (const char* action : {"Drag", "drag", "Click", "click", "Select a", "zoom", "Switch"}) {
      CHECK_MESSAGE(!sheet.contains(action), challenge.dump());
    }
  }
}

TEST_CASE("Paper: Moodle gets a category for each question, and is told what is left out") {
  const Assignment::Item challenge{1, {challenges().front()}};
  const Exported exported =
      moodleXml(assignmentOf({colourChoice(), challenge, drawnItem("hca.merge")}), {.variants = 3});
  const auto categories = partsAfter(exported.file, "<question type=\"category\">");
  REQUIRE(categories.size() == 2);
  CHECK(partsAfter(categories[0], "<name>").size() == 1);
  CHECK(partsAfter(categories[1], "<file name=\"figure.svg\"").size() == 3);
  REQUIRE(exported.notes.size() == 1);
  CHECK(exported.notes[0].starts_with("Question 2 is left out"));
  CHECK_THROWS_AS(moodleXml(assignmentOf({challenge}), {}), InputError);
}

TEST_CASE("Paper: exports past the limits are refused") {
  const auto stored =
      std::make_shared<const std::string>(storedAssignment(assignmentOf({colourChoice(), colourChoice()})));
  CHECK_THROWS_WITH(ExportRequest({stored, {}, {.variants = 1001}}).run({}),
                    "This assignment can have from 1 to 1000 variants.");
  Exported exported{std::string(mostExportedMegabytes * std::size_t{1'000'000}, ' ')};
  CHECK_THROWS_AS(exported.append("x"), InputError);
}

}  // namespace shoal::learn

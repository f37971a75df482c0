#include "engine/data/table.hpp"

#include <algorithm>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "engine/data/table/cell.hpp"

namespace shoal {
namespace {

using Names = std::vector<std::string>;
using Numbers = std::vector<double>;

/// `|` separates cells and a line break ends a row.
TableReading readBars(std::string text, const TableOverrides& overrides = {}, std::string separator = ",") {
  std::ranges::replace(text, '|', cellSeparator);
  std::ranges::replace(text, '\n', rowTerminator);
  return interpret({std::move(text), std::move(separator)}, overrides);
}

std::string rolesOf(const TableReading& reading) {
  std::string letters;
  for (const TableColumn& column : reading.understanding.columns) letters += "fnc-"[static_cast<int>(column.role)];
  return letters;
}

bool asks(const TableReading& reading, QuestionTopic topic) {
  return std::ranges::contains(reading.understanding.questions, topic, &TableQuestion::topic);
}

}  // namespace

TEST_CASE("table: numbers as people write them") {
  const std::vector<std::pair<std::string, double>> numbers = {{".28", 0.28},       {"+3", 3},
                                                               {"−1,5", -1.5},      {"1.5E+03", 1500},
                                                               {"1,5e-1", 0.15},    {"1,234.5", 1234.5},
                                                               {"1.234,5", 1234.5}, {"1\u00a0234,5", 1234.5},
                                                               {"1'234.5", 1234.5}, {"12,34,567", 1234567},
                                                               {"0,123", 0.123},    {"(2.5)", -2.5},
                                                               {"2.5-", -2.5},      {"-$1,200.50", -1200.5},
                                                               {"5 €", 5},          {"12.5%", 0.125},
                                                               {"１．６２", 1.62}};
  for (const auto& [text, value] : numbers) {
    const reader::Cell cell = reader::readCell(text);
    CHECK_MESSAGE((cell.isNumber() && !cell.isAmbiguous() && cell.value == value), text);
  }
  for (const std::string text : {"01.02.2024", "2024-01-02", "1,2,3", "1 2", "10:30", "1e", "N1", "$", "--1", "0x10"}) {
    CHECK_MESSAGE(reader::readCell(text).isText(), text);
  }
  for (const std::string text : {"NA", "nan", "?", "-", ".", "#DIV/0!", "Inf", "1e999"}) {
    CHECK_MESSAGE(reader::readCell(text).form == reader::Form::missing, text);
  }
}

TEST_CASE("table: titles, units, notes and totals are told from data") {
  const auto [understanding, table] = readBars(
      "Survey|||\nSamples:|4\n\nWho|Sizes||\nname|x|y|group\n|(cm)|(kg)|\nNA|1|2|a\nBo||5|b\n|||\nCy|3|4|b|||a note\n"
      "Di|about 2|1|a\nEd|7|8|a\nTotal|13|20|\n\nSource: nobody\n");
  CHECK(understanding.headerRow == 5);
  CHECK(table.columnNames == Names{"x", "y"});
  CHECK(table.points.values == Numbers{1, 2, 3, 4, 7, 8});
  CHECK(table.rowNames == Names{"NA", "Cy", "Ed"});
  CHECK(table.classes == Labels{0, 1, 0});
  CHECK(table.classNames == Names{"a", "b"});
  CHECK(table.sourceRows == std::vector{7, 10, 12});
  CHECK(table.droppedRows == std::vector{8, 11});
  CHECK(understanding.dropped[1].reason == "\"x\" holds \"about 2\", which is not a usable number.");
  CHECK(understanding.skipped.size() == 6);
  CHECK(understanding.preview[3].use == RowUse::header);
}

TEST_CASE("table: ids, row numbers, years and codes are not clustered") {
  CHECK(rolesOf(readBars("CustomerID|Age|Income|year\n7|30|5|2007\n9|41|6|2008\n")) == "nff-");
  CHECK(rolesOf(readBars("|a|b\n4|1|2\n0|3|5\n")) == "-ff");
  CHECK(rolesOf(readBars("class|a|b|Region\n1|1|2|3\n2|3|5|3\n1|0|0|1\n")) == "cff-");
  CHECK(rolesOf(readBars("1|5|2\n2|6|1\n3|9|9\n4|2|2\n5|0|7\n")) == "-ff");
  CHECK(rolesOf(readBars("x|y|z\n1|5|2\n2|6|1\n3|9|9\n4|2|2\n5|0|7\n")) == "fff");
  CHECK(rolesOf(readBars("1|1\n2|2\n3|3\n4|4\n5|5\n")) == "ff");
  CHECK(rolesOf(readBars("happiness index|number of rooms|when\n1|3|2024-01-02\n5|4|2024-01-03\n")) == "ff-");
  CHECK(rolesOf(readBars("#|N|P\n1|10|4\n1|20|1\n2|35|6\n7|40|6\n")) == "-ff");
  std::string coded;
  for (int row = 0; row < 30; ++row) coded += fmt::format("{}|{}.5|{}\n", 1 + row % 3, row, 1 + row % 5);
  CHECK(rolesOf(readBars(coded)) == "cff");
}

TEST_CASE("table: headers that are short, numeric or absent") {
  CHECK(readBars("x|y\nA|1|2\nB|3|4\n").table.columnNames == Names{"x", "y"});
  CHECK(readBars("country|2000|2005\nA|61|62\nB|70.5|71\nC|55|58\n").table.columnNames == Names{"2000", "2005"});
  CHECK(readBars("|0|1\n0|5|6\n1|7|9\n").table.points.values == Numbers{5, 6, 7, 9});
  CHECK(readBars("x|x|\n1|2|3.5\n4|5|6\n").table.columnNames == Names{"x", "x (2)", "Column 3"});
  CHECK(readBars("A|2|10\nB|2|5\nC|8|4\n").table.rowNames == Names{"A", "B", "C"});
  CHECK(readBars("Year|2024\nname|x\nA|1\nB|2\nC|4\n").table.points.values == Numbers{1, 2, 4});
  CHECK(readBars("NA|NA|a\n1|2|a\n3|4|b\n").table.droppedRows == std::vector{1});
  CHECK(readBars("x|y\n1|2\n1|234|5\n3|4\n").table.droppedRows == std::vector{3});
  CHECK(asks(readBars("x|y\n1|5|2|5\n3|1|4|2\n"), QuestionTopic::header));
}

TEST_CASE("table: an ambiguous decimal mark is settled by evidence or custom, or asked about") {
  CHECK(readBars("1.234|2,5\n7|1\n", {}, "\t").table.points.values == Numbers{1234, 2.5, 7, 1});
  CHECK(readBars("1,234|2.5\n7|1\n", {}, "\t").table.points.values == Numbers{1234, 2.5, 7, 1});
  const std::string doubtful = "1,234|2\n7|1\n";
  CHECK(readBars(doubtful, {}, ";").table.points.values.front() == 1.234);
  CHECK(readBars(doubtful, {}, ",").table.points.values.front() == 1234);
  CHECK(readBars(doubtful, {}, ",").understanding.notes.size() == 1);
  CHECK(asks(readBars(doubtful, {}, "\t"), QuestionTopic::decimalMark));
  CHECK(asks(readBars("1.234|2\n7|1\n", {}, ";"), QuestionTopic::decimalMark));
  const TableReading settled = readBars(doubtful, {.decimalMark = DecimalMark::point}, "\t");
  CHECK(settled.understanding.questions.empty());
  CHECK(settled.table.points.values.front() == 1234);
}

TEST_CASE("table: every layout of distances gives the same table") {
  const Names abc{"A", "NA", "C"};
  const std::vector<std::pair<std::string, Names>> layouts = {
      {"0|1|4\n1|0|3\n4|3|0", {}},
      {"Table 3\n\n|A|NA|C\nA|0|1|4\nNA|1|0|3\nC|4|3|0\n\nIn km", abc},
      {"city|A|NA|C\nA|-|1|4\nNA|1|-|3\nC|4|3|-", abc},
      {"A|NA|C\n0|1|4\n1|0|3\n4|3|0", abc},
      {"A|NA|C\nA|0|1|4\nNA|1|0|3\nC|4|3|0", abc},
      {"3\nA|0|1|4\nNA|1|0|3\nC|4|3|0", abc},
      {"|1|2|3\n1|0|1|4\n2|1|0|3\n3|4|3|0", {"1", "2", "3"}},
      {"|1|2|3\n1\n2|1\n3|4|3", {"1", "2", "3"}},
      {"C|NA|A|\n4|1|0|A\n3|0|1|NA\n0|3|4|C", abc},
      {"|A|NA|C|Remarks\nA|0|1|4|ok\nNA|1|0|3|ok\nC|4|3|0|ok\nTotal|5|4|7|", abc},
      {"0\n1|0\n4|3|0", {}},
      {"1\n4|3", {}},
      {"0|1|4\n|0|3\n||0", {}},
      {"|A|NA|C\nA|||\nNA|1||\nC|4|3|", abc},
      {"|A|NA|C\nA||1|4\nNA|||3\nC|||", abc},
      {"A|NA\nNA|1\nC|4|3", abc},
      {"|A|NA|C\nA|0|0|0\nNA|1|0|0\nC|4|3|0", abc}};
  for (const auto& [text, names] : layouts) {
    INFO(text);
    const auto [understanding, table] = readBars(text);
    CHECK(table.distances == DistanceTable{{0, 1, 4, 1, 0, 3, 4, 3, 0}, 3});
    CHECK(table.rowNames == names);
    CHECK(understanding.questions.empty());
  }
}

TEST_CASE("table: faulty or doubtful distances are not read in silence") {
  CHECK(readBars("|A|B|C\nA|0|1|4\nB|2|0|3\nC|4|3|0").understanding.problem.contains("not symmetric"));
  CHECK(readBars("|A|B|C\nA|0||4\nB||0|3\nC|4|3|0").understanding.problem == "The distance from A to B is missing.");
  CHECK(asks(readBars("0|1\n1|0"), QuestionTopic::kind));
  CHECK(asks(readBars("1|2\n3"), QuestionTopic::kind));
  CHECK(readBars("0|1\n1|0", {.kind = TableKind::points}).table.points.size() == 2);
  CHECK(readBars("1|5\n3|4\n5|6", {.kind = TableKind::distances}).understanding.problem.contains("neither"));
  for (const std::string points :
       {"1|2\n1|3\n2|3", "x|y\n1|2\n3|", "0|0\n0|0", "1|2|3\n4|5|6\n7|8|9", "5|2\n0|1\n1|0"}) {
    CHECK_MESSAGE(!readBars(points).table.points.empty(), points);
  }
}

TEST_CASE("table: overrides win, and problems leave a preview") {
  const std::string text = "id|x|kind|shade\n1|2|a|p\n2|3|a|q\n3|5|b|q\n";
  CHECK(rolesOf(readBars(text, {.roles = {{0, ColumnRole::feature}, {2, ColumnRole::knownClass}}})) == "ffc-");
  CHECK(readBars("1|2\n3|4\n5|6", {.headerRow = 1}).table.columnNames == Names{"1", "2"});
  CHECK(readBars(text, {.headerRow = 9}).understanding.problem.contains("cannot be row 9"));
  CHECK(readBars(text, {.roles = {{2, ColumnRole::feature}}}).understanding.problem.contains("No row"));
  const TableReading wordsOnly = readBars("a|b\nc|d\n");
  CHECK(wordsOnly.understanding.problem == "The table has no rows of numbers.");
  CHECK(wordsOnly.understanding.preview.size() == 2);
  CHECK_THROWS_WITH(readBars(std::string(mostTableColumns, '|')), doctest::Contains("more columns than the limit"));
}

}  // namespace shoal

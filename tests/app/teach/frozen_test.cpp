#include <doctest/doctest.h>

#include "tests/app/teach/samples.hpp"

namespace shoal::test {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): the length of an embedded file is not known beforehand.
constexpr unsigned char frozenAssignment[] = {
#embed "../../fixtures/teaching-1/assignment.shoal"
};
constexpr unsigned char frozenResults[] = {
#embed "../../fixtures/teaching-1/results.txt"
};
constexpr unsigned char frozenMarks[] = {
#embed "../../fixtures/teaching-1/marks.csv"
};
// NOLINTEND(modernize-avoid-c-arrays)

std::vector<std::string> frozenLines(std::span<const unsigned char> file) {
  std::vector<std::string> lines;
  for (const auto line : std::views::split(file.first(file.size() - 1), '\n'))
    lines.emplace_back(line.begin(), line.end());
  return lines;
}

}  // namespace

// The first student is right throughout, the second makes known mistakes, and the third puts them right at a second
// try.
TEST_CASE("Teach: frozen results keep their marks") {
  const auto master = learn::readMaster(std::string(std::from_range, frozenAssignment)).value_or(learn::Master{});
  std::vector<learn::Script> scripts;
  for (const std::string& line : frozenLines(frozenResults)) {
    if (line.starts_with('{')) scripts.push_back(learn::Script::from("", "shoal-result\n" + line));
  }
  const learn::Gradebook book = gradebookOf(master, scripts);
  REQUIRE(book.rows.size() == 3);
  CHECK(book.rows[0].points == book.mostPoints);
  const std::string csv = book.csv(scripts);
  CAPTURE(csv);
  for (const std::string& marks : frozenLines(frozenMarks)) CHECK(csv.contains("\n" + marks + ","));
}

}  // namespace shoal::test

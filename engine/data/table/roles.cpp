#include "engine/data/table/roles.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>

#include "engine/data/table/words.hpp"

namespace shoal::reader {
namespace {

constexpr int mostClasses = 50;

struct ColumnFacts {
  std::string_view heading;
  std::vector<std::string_view> words;
  int rows = 0;
  int numbers = 0;
  int texts = 0;
  bool whole = true;
  /// Each number is one more than the last.
  bool counting = true;
  double last = 0;
  double min = INFINITY;
  double max = -INFINITY;
  /// Among a sample of the rows: the cells that are not blank, and how many of them differ.
  int sampled = 0;
  int distinct = 0;
  bool dates = false;

  void add(double value) {
    whole = whole && value == std::floor(value);
    counting = counting && (numbers == 0 || value == last + 1);
    min = value < min ? value : min;
    max = value > max ? value : max;
    last = value;
    ++numbers;
  }
  bool isNumeric() const { return numbers > 0 && numbers >= texts; }
  bool isNamed(std::string_view list) const { return isOneOf(heading, list); }
  bool endsWith(std::string_view list) const { return !words.empty() && isOneOf(words.back(), list); }
  bool hasFewValues() const { return distinct >= 2 && distinct <= mostClasses && distinct < sampled; }
};

bool looksLikeDate(std::string_view text) {
  return !text.empty() && isDigit(text.front()) &&
         text.find_first_not_of("0123456789-/.: TZ+") == std::string_view::npos;
}

std::vector<ColumnFacts> gatherFacts(const Grid& grid, const Layout& layout, const Progress& progress) {
  std::vector<ColumnFacts> all(grid.width());
  const std::vector<int>& rows = layout.dataRows;
  const Progress counting = progress.part(0, 0.8);
  for (const int row : rows) {
    grid.report(counting, row);
    for (int column = 0; column < std::min(grid.length(row), grid.width()); ++column) {
      const Cell cell = grid[row, column];
      if (cell.isNumber()) all[column].add(cell.value);
      if (cell.isText()) ++all[column].texts;
    }
  }
  for (int column = 0; column < grid.width(); ++column) {
    progress.report(0.8 + 0.2 * column / grid.width());
    ColumnFacts& facts = all[column];
    facts.heading = layout.heading(grid, column);
    facts.words = wordsOf(facts.heading);
    facts.rows = static_cast<int>(rows.size());
    if (!facts.whole && facts.isNumeric()) continue;
    // Short runs of rows, because a fixed stride can miss classes that take turns.
    std::set<std::string_view> seen;
    for (std::size_t index = 0; index < rows.size(); index += index % 16 == 15 ? 1 + rows.size() / 1024 * 16 : 1) {
      const std::string_view text = grid.text(rows[index], column);
      if (text.empty()) continue;
      ++facts.sampled;
      seen.insert(text);
    }
    facts.distinct = static_cast<int>(seen.size());
    facts.dates = !facts.isNumeric() && 2 * std::ranges::count_if(seen, looksLikeDate) > facts.distinct;
  }
  return all;
}

/// What a column seems to be. Of the columns that could name the rows or give the classes, the strongest claim wins.
struct Guess {
  std::string_view reason;
  bool measures = false;
  int nameClaim = 0;
  int classClaim = 0;
};

constexpr std::string_view classWords =
    "class|classes|label|labels|target|species|cluster|group|category|type|variety|cultivar|outcome|diagnosis|segment|"
    "klasse|gruppe|classe|groupe|clase|grupo";
constexpr std::string_view codeWords = "code|channel|region|gender|sex|zip|zipcode|postcode|phone|batch|site|status";
constexpr std::string_view countingWords =
    "no.|nr|nr.|idx|index|row|rownames|obs|case|item|point|sample|subject|patient|customer|name";

bool isIdentifier(const ColumnFacts& facts) {
  const bool allDiffer = facts.distinct == facts.sampled;
  return facts.endsWith("id|ids|uid|key") || (facts.words.size() > 1 && isOneOf(facts.words.front(), "id")) ||
         (facts.words.size() > 1 && facts.endsWith("number|no|nr")) || facts.isNamed("#|№|unnamed: 0") ||
         (facts.isNamed(countingWords) && allDiffer) || (facts.isNamed("n|no|i") && facts.counting);
}

Guess guessWholeNumbers(const ColumnFacts& facts, bool unnamedFirst) {
  const int classClaim = facts.hasFewValues() ? 1 : 0;
  if (facts.endsWith(classWords) && facts.distinct <= mostClasses)
    return {"Its heading says that it holds classes.", false, 0, 4};
  if (unnamedFirst && facts.distinct == facts.sampled) return {"It numbers the rows."};
  if (isIdentifier(facts)) {
    return {"It identifies rows, and measures nothing.", false,
            !facts.counting && facts.distinct == facts.sampled ? 1 : 0};
  }
  const bool years = facts.min >= 1000 && facts.max <= 2200;
  if ((years &&
       std::ranges::any_of(facts.words, [](auto word) { return isOneOf(word, "year|yr|jahr|année|año|Год|год"); })) ||
      facts.endsWith("date|timestamp")) {
    return {"It holds years or dates."};
  }
  if (facts.endsWith(codeWords)) return {"Its heading says that its numbers are codes.", false, 0, classClaim};
  return {"It holds numbers.", true};
}

Guess guessWords(const ColumnFacts& facts, bool last) {
  if (facts.dates) return {"It holds dates or times."};
  Guess guess{facts.numbers > 0 ? "Most of its cells are not numbers." : "It holds words, not numbers."};
  if (facts.endsWith("comment|comments|note|notes|remark|remarks")) return guess;
  if (facts.endsWith("name|names|id|city|country|state|title") && 2 * facts.distinct > facts.sampled) {
    guess.nameClaim = facts.endsWith("id") ? 3 : 4;
  } else if (10 * facts.distinct >= 9 * facts.sampled) {
    guess.nameClaim = 2;
  }
  if (facts.hasFewValues()) guess.classClaim = facts.endsWith(classWords) ? 4 : last ? 3 : 2;
  return guess;
}

Guess guessColumn(const ColumnFacts& facts, const Layout& layout, bool first, bool inMargin, bool last) {
  if (facts.numbers + facts.texts == 0) return {"It is empty."};
  if (inMargin && facts.numbers + facts.texts < facts.rows) return {"It is in the margin, beside the table."};
  if (2 * (facts.numbers + facts.texts) < facts.rows) return {"Most of its cells are empty."};
  if (!facts.isNumeric()) return guessWords(facts, last);
  if (!facts.whole) return {"It holds numbers.", true};
  return guessWholeNumbers(facts, first && layout.header && facts.heading.empty());
}

/// Row numbers and codes that only their values give away. They are set aside only if two measurements remain.
void setAsideByValues(const std::vector<ColumnFacts>& all, std::vector<Guess>& guesses) {
  const auto numbersRows = [](const ColumnFacts& facts) {
    return facts.whole && facts.counting && facts.rows >= 5 && (facts.min == 0 || facts.min == 1) &&
           !facts.isNamed("x|y|z|x1|x2");
  };
  const auto isCode = [](const ColumnFacts& facts) {
    return facts.whole && facts.rows >= 30 && (facts.min == 0 || facts.min == 1) && facts.max > facts.min &&
           facts.max <= facts.min + 2;
  };
  int codes = 0;
  int measurements = 0;
  for (std::size_t column = 0; column < all.size(); ++column) {
    if (guesses[column].measures && !numbersRows(all[column])) ++(isCode(all[column]) ? codes : measurements);
  }
  for (std::size_t column = 0; column < all.size(); ++column) {
    if (!guesses[column].measures) continue;
    if (numbersRows(all[column]) && measurements + codes >= 2) guesses[column] = {"It numbers the rows."};
    if (isCode(all[column]) && measurements >= 2 && measurements > codes) {
      guesses[column] = {"It holds only two or three small whole numbers, which look like codes.", false, 0, 1};
    }
  }
}

std::vector<Guess> guessColumns(const std::vector<ColumnFacts>& all, const Layout& layout, const TableCells& cells) {
  const int count = static_cast<int>(all.size());
  int first = 0;
  while (first < count && all[first].numbers + all[first].texts == 0) ++first;
  int last = count - 1;
  while (layout.header && last > 0 && all[last].heading.empty()) --last;

  std::vector<Guess> guesses;
  guesses.reserve(count);
  for (int column = 0; column < count; ++column) {
    guesses.push_back(guessColumn(all[column], layout, column == first, column > last, column == last));
  }
  for (const int column : cells.categoryColumns) {
    if (column >= 0 && column < count)
      guesses[column] = {"The file says that it holds categories.", false, 0, column == last ? 4 : 2};
  }
  setAsideByValues(all, guesses);
  return guesses;
}

void awardRole(std::vector<TableColumn>& columns, const std::vector<Guess>& guesses, int Guess::* claim,
               ColumnRole role, std::string_view reason) {
  std::optional<std::size_t> best;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (columns[column].role == ColumnRole::ignored && guesses[column].*claim > (best ? guesses[*best].*claim : 0))
      best = column;
  }
  if (!best) return;
  columns[*best].role = role;
  columns[*best].reason = fmt::format("{} {}", guesses[*best].reason, reason);
}

void applyChoices(std::vector<TableColumn>& columns, const std::vector<Guess>& guesses,
                  const std::vector<RoleChoice>& choices) {
  for (const auto& [chosen, role] : choices) {
    if (chosen < 0 || chosen >= std::ssize(columns)) continue;
    for (std::size_t column = 0; column < columns.size(); ++column) {
      if (role == ColumnRole::feature || role == ColumnRole::ignored || columns[column].role != role) continue;
      columns[column].role = ColumnRole::ignored;
      columns[column].reason = guesses[column].reason;
    }
    columns[chosen].role = role;
    columns[chosen].reason = "You chose this.";
  }
}

}  // namespace

std::vector<int> columnsWith(ColumnRole role, const std::vector<TableColumn>& columns) {
  std::vector<int> found;
  for (int column = 0; column < std::ssize(columns); ++column) {
    if (columns[column].role == role) found.push_back(column);
  }
  return found;
}

void makeNamesUnique(std::vector<TableColumn>& columns) {
  std::set<std::string> taken;
  std::map<std::string, int> repeats;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    std::string& name = columns[column].name;
    std::ranges::replace(name, '\n', ' ');
    if (name.empty()) name = fmt::format("Column {}", column + 1);
    for (const std::string base = name; !taken.insert(name).second;)
      name = fmt::format("{} ({})", base, ++repeats[base] + 1);
  }
}

void assignRoles(const Grid& grid, const Layout& layout, const TableCells& cells, const TableOverrides& overrides,
                 TableUnderstanding& understanding, const Progress& progress) {
  const std::vector<ColumnFacts> all = gatherFacts(grid, layout, progress);
  const std::vector<Guess> guesses = guessColumns(all, layout, cells);
  std::vector<TableColumn>& columns = understanding.columns;
  for (std::size_t column = 0; column < all.size(); ++column) {
    columns.push_back({std::string(all[column].heading),
                       guesses[column].measures ? ColumnRole::feature : ColumnRole::ignored,
                       std::string(guesses[column].reason), all[column].numbers > 0});
  }
  makeNamesUnique(columns);
  awardRole(columns, guesses, &Guess::nameClaim, ColumnRole::rowName,
            "Its values differ from row to row, as names do.");
  awardRole(columns, guesses, &Guess::classClaim, ColumnRole::knownClass, "Its values group the rows.");
  applyChoices(columns, guesses, overrides.roles);

  // With one other column and no heading, 1, 2, 3, ... is as likely to be x as a row number.
  if (!layout.header && overrides.roles.empty() && columns.size() == 2 && guesses[0].measures && guesses[1].measures &&
      all[0].counting && all[0].whole && all[0].rows >= 10 && (all[0].min == 0 || all[0].min == 1)) {
    understanding.notes.emplace_back(
        "Column 1 counts up by one. It is taken as a coordinate; ignore it if it numbers the rows.");
  }
}

}  // namespace shoal::reader

#include "app/screens/teach/class_views.hpp"

#include "app/narration/text.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/ui/table.hpp"

namespace shoal::teach {
namespace {

using learn::Gradebook;

constexpr int firstQuestionColumn = 3;
constexpr double shareBarWidth = 280;

int questionsThatFit(const ui::Ui& ui, const Gradebook& book, double room) {
  constexpr double totalsWidth = 100;
  constexpr double markWidth = 52;
  double namesWidth = 56;
  for (const Gradebook::Row& row : book.rows) {
    namesWidth = std::max(namesWidth, ui.paint.textWidth(row.who, {12, {}, true}) + 8);
  }
  return std::max(1, static_cast<int>((room - std::min(namesWidth, room * 0.4) - totalsWidth) / markWidth));
}

/// With the questions from `first` up to `end`.
Grid gridOf(const Gradebook& book, int first, int end, const Palette& palette) {
  Grid grid{"Gradebook",
            firstQuestionColumn + end - first,
            {{"Student"}, {fmt::format("Total /{}", book.mostPoints)}, {"%"}}};
  for (int item = first; item < end; ++item)
    grid.cells.push_back({fmt::format("Q{} /{}", item + 1, book.questions[item].points)});
  for (const Gradebook::Row& row : book.rows) {
    grid.cells.push_back({row.who, palette.ink});
    grid.cells.push_back({learn::pointsText(row.points)});
    grid.cells.push_back({book.mostPoints > 0 ? fmt::format("{:.0f}", 100 * row.points / book.mostPoints) : "–"});
    for (const learn::Mark& mark : std::span(row.marks).subspan(first, end - first)) {
      const Colour fill = mark.credit >= 1 ? palette.accentWash : palette.problem.faded(0.16 - 0.12 * mark.credit);
      grid.cells.push_back(mark.answers == 0 ? Grid::Cell{"–"} : Grid::Cell{learn::pointsText(mark.points), {}, fill});
    }
  }
  return grid;
}

std::string wholePercent(double share) { return fmt::format("{:.0f}%", 100 * share); }

/// A bar with its figure, at the right of a list row.
std::function<void(Rect)> shareBar(ui::Ui& ui, double share, Colour colour) {
  return [&ui, share, colour](Rect rect) {
    ui.paint.textIn(rect.cutRight(62, 8).inset(4, 0), wholePercent(share), {14, ui.palette().ink, true, Align::right});
    ui::paintMeter(ui, rect, share, colour, 10);
  };
}

std::string difficultyInWords(const Gradebook::Difficulty& question) {
  std::string words = fmt::format("{} in the end · {} at the first try", wholePercent(question.credit),
                                  wholePercent(question.firstCredit));
  if (question.unanswered > 0) words += fmt::format(" · {} did not answer", question.unanswered);
  if (question.hinted > 0) words += fmt::format(" · {} took a hint", question.hinted);
  return words;
}

}  // namespace

std::optional<ReplayStart> ClassViews::showGradebook(ui::Ui& ui, Rect& column, const Gradebook& book) {
  std::optional<ReplayStart> chosen;
  const auto questions = static_cast<int>(book.questions.size());
  const int each = questionsInPage_.get(column.width, [&] { return questionsThatFit(ui, book, column.width - 28); });
  std::vector<std::string> pages;
  for (int start = 0; start < questions; start += each) {
    pages.push_back(start + 1 == questions ? fmt::format("Q{}", questions)
                                           : fmt::format("Q{} to Q{}", start + 1, std::min(start + each, questions)));
  }
  page_ = std::min(page_, static_cast<int>(pages.size()) - 1);
  ui::note(ui, column, "Choose a mark to replay that attempt. A dash is no answer.");
  Rect row = column.cutTop(ui.controlSize(), 10);
  if (pages.size() > 1) page_ = ui::dropdown(ui, row.cutLeft(140, 8), "Questions shown", pages, page_).value_or(page_);
  const int first = page_ * each;
  const int end = std::min(first + each, questions);
  const ui::Button replay{"Replay attempts", icon::play};
  if (ui::button(ui, row.cutLeft(ui::widthOf(ui, replay)), replay)) chosen = {0, first};
  const Grid& grid = grid_.get(first, end, ui.palette(), [&] { return gridOf(book, first, end, ui.palette()); });
  const double gradeRowHeight = ui.controlSize(28);
  const Rect whole = column.cutTop(gradeRowHeight * grid.rows() + 18);
  Rect inside = ui::card(ui, whole);
  const auto cell = ui::tableIn(ui, inside, grid, gradeRowHeight);
  if (cell && cell->clicked && cell->row > 0)
    chosen = {cell->row - 1, first + std::max(0, cell->column - firstQuestionColumn)};
  return chosen;
}

std::optional<ReplayStart> ClassViews::showQuestions(ui::Ui& ui, Rect& column, const Gradebook& book) {
  ui::note(ui, column,
           "Each bar is the class's mean share of the question's points. Choose one to see its weakest attempt.");
  std::optional<ReplayStart> chosen;
  const double least = std::ranges::min(book.questions, {}, &Gradebook::Difficulty::credit).credit;
  const bool standsOut =
      book.questions.size() > 1 && std::ranges::count(book.questions, least, &Gradebook::Difficulty::credit) == 1;
  for (int item = 0; item < std::ssize(book.questions); ++item) {
    const Gradebook::Difficulty& question = book.questions[item];
    const bool isHardest = standsOut && question.credit == least;
    const ListRow row{.title = fmt::format("{}. {}", item + 1, question.title),
                      .detail = (isHardest ? text::strong("Hardest. ") : "") + difficultyInWords(question),
                      .action = fmt::format("Replay question {}", item + 1),
                      .controlsWidth = shareBarWidth,
                      .controls = shareBar(ui, question.credit, ui.palette().accent)};
    if (!showListRow(ui, column, row)) continue;
    const auto weakest = std::ranges::min_element(
        book.rows, {}, [&](const auto& one) { return std::pair(one.marks[item].credit, one.marks[item].firstCredit); });
    chosen = {static_cast<int>(weakest - book.rows.begin()), item, ""};
  }
  return chosen;
}

std::optional<ReplayStart> ClassViews::showMistakes(ui::Ui& ui, Rect& column, const Gradebook& book) {
  constexpr std::size_t mostNamed = 6;
  ui::note(ui, column,
           book.mistakes.empty()
               ? "No answer matches a mistake that Shoal knows by name."
               : "Answers that match a known wrong method, at any try. Choose one to see a student make it.");
  std::optional<ReplayStart> chosen;
  for (const Gradebook::Mistake& mistake : book.mistakes) {
    std::vector<std::string> names;
    for (std::size_t at = 0; at < std::min(mistake.rows.size(), mostNamed); ++at) {
      names.push_back(fmt::format("{} (Q{})", book.rows[mistake.rows[at]].who, mistake.items[at] + 1));
    }
    const auto students = std::ssize(mistake.rows);
    const double share = static_cast<double>(students) / static_cast<double>(book.rows.size());
    const ListRow row{.title = mistake.name,
                      .detail = fmt::format("{}: {}", text::count(students, "student"), text::list(names, students)),
                      .action = "Replay: " + mistake.name,
                      .controlsWidth = shareBarWidth,
                      .controls = shareBar(ui, share, ui.palette().problem)};
    if (showListRow(ui, column, row)) chosen = {mistake.rows[0], mistake.items[0], mistake.name};
  }
  return chosen;
}

}  // namespace shoal::teach

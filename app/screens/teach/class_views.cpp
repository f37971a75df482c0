#include "app/screens/teach/class_views.hpp"

#include "app/narration/text.hpp"
#include "app/screens/files/dialog_parts.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/ui/table.hpp"

namespace shoal::teach {
namespace {

using learn::Gradebook;

constexpr int firstQuestionColumn = 3;
constexpr double gradeRowHeight = 28;

Grid gridOf(const Gradebook& book, const Palette& palette) {
  Grid grid{"Gradebook",
            firstQuestionColumn + static_cast<int>(book.questions.size()),
            {{"Student"}, {fmt::format("Of {}", book.mostPoints)}, {"%"}}};
  for (std::size_t item = 0; item < book.questions.size(); ++item) grid.cells.push_back({fmt::format("Q{}", item + 1)});
  for (const Gradebook::Row& row : book.rows) {
    grid.cells.push_back({row.who, palette.ink});
    grid.cells.push_back({learn::pointsText(row.points)});
    grid.cells.push_back({book.mostPoints > 0 ? fmt::format("{:.0f}", 100 * row.points / book.mostPoints) : "–"});
    for (const learn::Mark& mark : row.marks) {
      const Colour fill = mark.credit >= 1 ? palette.accentWash : palette.problem.faded(0.16 - 0.12 * mark.credit);
      grid.cells.push_back(mark.answers == 0 ? Grid::Cell{"–"} : Grid::Cell{learn::pointsText(mark.points), {}, fill});
    }
  }
  return grid;
}

/// A bar with its figure, at the right of a list row.
std::function<void(Rect)> shareBar(ui::Ui& ui, double share, Colour colour, const std::string& figure) {
  return [&ui, share, colour, figure](Rect rect) {
    ui.paint.textIn(rect.cutRight(62, 8).inset(4, 0), figure, {14, ui.palette().ink, true, Align::right});
    Rect bar = rect.withHeight(10);
    ui.paint.box(bar, 5, ui.palette().border);
    if (share > 0) ui.paint.box(bar.cutLeft(std::max(10.0, bar.width * share)), 5, colour);
  };
}

std::string wholePercent(double share) { return fmt::format("{:.0f}%", 100 * share); }

}  // namespace

std::optional<ClassViews::Chosen> ClassViews::showGradebook(ui::Ui& ui, Rect& column, const Gradebook& book) {
  std::optional<Chosen> chosen;
  Rect row = column.cutTop(ui::controlHeight, 10);
  if (buttonAtRight(ui, row, {"Replay attempts", icon::play})) chosen.emplace();
  ui::label(ui, row,
            row.width < 420 ? "A dash is no answer." : "Click a mark to replay that attempt. A dash is no answer.",
            {13, ui.palette().muted});
  const Grid& grid = grid_.get(ui.palette(), [&] { return gridOf(book, ui.palette()); });
  const Rect whole = column.cutTop(gradeRowHeight * grid.rows() + 32);
  Rect inside = ui::card(ui, whole);
  const auto cell = ui::tableIn(ui, inside, grid, gradeRowHeight);
  if (cell && cell->clicked && cell->row > 0) chosen = {cell->row - 1, std::max(0, cell->column - firstQuestionColumn)};
  return chosen;
}

void ClassViews::showQuestions(ui::Ui& ui, Rect& column, const Gradebook& book) {
  dialogNote(ui, column, "Each bar is the class's mean share of the question's points.");
  const double least = std::ranges::min(book.questions, {}, &Gradebook::Difficulty::credit).credit;
  const bool standsOut =
      book.questions.size() > 1 && std::ranges::count(book.questions, least, &Gradebook::Difficulty::credit) == 1;
  for (std::size_t item = 0; item < book.questions.size(); ++item) {
    const Gradebook::Difficulty& question = book.questions[item];
    const bool isHardest = standsOut && question.credit == least;
    showListRow(ui, column,
                {.title = fmt::format("{}. {}", item + 1, question.title),
                 .detail = fmt::format("{}{} in the end · {} at the first try · {} did not answer · {} took a hint",
                                       isHardest ? text::strong("Hardest. ") : "", wholePercent(question.credit),
                                       wholePercent(question.firstCredit), question.unanswered, question.hinted),
                 .controlsWidth = 280,
                 .controls = shareBar(ui, question.credit, ui.palette().accent, wholePercent(question.credit))});
  }
}

std::optional<ClassViews::Chosen> ClassViews::showMistakes(ui::Ui& ui, Rect& column, const Gradebook& book) {
  constexpr std::size_t mostNamed = 6;
  dialogNote(ui, column,
             book.mistakes.empty()
                 ? "No answer matches a mistake that Shoal knows by name."
                 : "Answers that match a known wrong method, at any try. Choose one to see a student make it.");
  std::optional<Chosen> chosen;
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
                      .controlsWidth = 280,
                      .controls = shareBar(ui, share, ui.palette().problem, wholePercent(share))};
    if (showListRow(ui, column, row)) chosen = {mistake.rows[0], mistake.items[0]};
  }
  return chosen;
}

}  // namespace shoal::teach

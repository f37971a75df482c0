#include "app/screens/teach/own_form.hpp"

#include "app/learn/written_question.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/ui/dialog.hpp"

namespace shoal::teach {
namespace {

using Type = learn::OwnQuestion::Type;

/// There is always one blank row to type in, up to the limit.
void showWrongAnswers(ui::Ui& ui, Rect& column, learn::OwnQuestion& own) {
  const bool lastIsUsed = own.wrong.empty() || !own.wrong.back().text.empty();
  if (lastIsUsed && std::ssize(own.wrong) < learn::mostWrongAnswers) own.wrong.emplace_back();
  ui::heading(ui, column.cutTop(18, 4),
              own.type == Type::choice ? "Wrong answers" : "Wrong answers that you expect, if any");
  for (int index = 0; index < std::ssize(own.wrong); ++index) {
    const Rect row = column.cutTop(ui.controlSize(36), 6);
    const std::string name = fmt::format("Wrong answer {}", index + 1);
    ui::entry(ui, row.column(0, 2, 6), {name, name}, own.wrong[index].text);
    ui::entry(ui, row.column(1, 2, 6), {fmt::format("Why answer {} is wrong", index + 1), "Why (optional)"},
              own.wrong[index].why);
  }
  column.cutTop(6);
}

}  // namespace

void showOwnForm(ui::Ui& ui, Rect& column, learn::OwnQuestion& own) {
  if (!own.picture.is_null()) {
    Rect row = column.cutTop(ui.controlSize(), 8);
    if (ui::buttonAtRight(ui, row, {"Remove the scene", icon::x})) own.picture = nullptr;
    ui::label(ui, row, "Shown with your scene", {14, ui.palette().ink});
  }
  if (const auto type = labelledChoice(ui, column, "Answered by", {"Choosing one", "Giving a number", "Filling a gap"},
                                       static_cast<int>(own.type))) {
    own.type = static_cast<Type>(*type);
  }
  const char* example = own.type == Type::cloze ? "Write ___ for the gap: A centre moves to the ___ of its points."
                                                : "Two stars make **words** bold.";
  labelledEntry(ui, column, {.name = "Question", .placeholder = example, .prose = true}, own.prompt, 62);
  labelledEntry(ui, column, {"Right answer", own.type == Type::cloze ? "mean; average" : ""}, own.right);
  if (own.type == Type::number)
    labelledEntry(ui, column, {"Margin either way", "Exact, or 0.01 for a long decimal"}, own.within);
  showWrongAnswers(ui, column, own);
  labelledEntry(ui, column, {"Hint", "Optional"}, own.hint);
  labelledEntry(ui, column, {.name = "Explanation", .placeholder = "Optional: shown with the answer", .prose = true},
                own.reason, 62);
}

}  // namespace shoal::teach

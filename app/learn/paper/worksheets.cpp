#include <fmt/format.h>

#include "app/learn/paper/challenge_sheet.hpp"
#include "app/learn/paper/givens.hpp"
#include "app/learn/paper/ink.hpp"
#include "app/learn/paper/marking_scheme.hpp"
#include "app/learn/paper/sheet_parts.hpp"
#include "app/narration/markup.hpp"
#include "app/narration/text.hpp"

namespace shoal::learn {
namespace {

std::string blankBoxes(const AnswerForm& form, std::string_view kind, std::string_view content = {}) {
  std::string boxes = form.slots.empty() ? answerBox("Answer", content, kind) : "";
  for (const AnswerForm::Slot& slot : form.slots) boxes += answerBox(slot.name, content, kind);
  return "<div class=\"answers\">\n" + boxes + "</div>\n";
}

std::string optionTicks(const SetQuestion& set, const AnswerForm& form) {
  std::string html = "<div class=\"options\">\n";
  for (int place = 0; place < std::ssize(set.optionOrder); ++place) {
    html += fmt::format("<div class=\"tick\"><b>{}</b> {}</div>\n", optionLetter(place),
                        text::escaped(form.options[set.optionOrder[place]].label));
  }
  return html + "</div>\n";
}

std::string slotTicks(const AnswerForm& form) {
  std::string html = fmt::format("<div class=\"ticks\"><b>{}:</b>\n",
                                 form.picks == 0 ? "Tick all that apply" : fmt::format("Tick {}", form.picks));
  for (const AnswerForm::Slot& slot : form.slots)
    html += fmt::format("<div class=\"tick\">{}</div>\n", text::escaped(slot.name));
  return html + "</div>\n";
}

std::string labelBoxes(const SetQuestion& set, const AnswerForm& form) {
  std::string choices;
  for (const int option : set.optionOrder) {
    if (!choices.empty()) choices += option == set.optionOrder.back() ? " or " : ", ";
    choices += text::strong(form.options[option].label);
  }
  const bool isWide = std::ranges::any_of(form.options, [](const auto& option) { return option.label.size() > 6; });
  return blankBoxes(form, isWide ? "number" : "") +
         printedParagraph(fmt::format("In each box, write {}.", choices), "note");
}

std::string blanks(const SetQuestion& set, const Progress& progress) {
  const AnswerForm form = set.question->form();
  const std::string note = printedParagraph(form.note, "note");
  switch (form.style) {
    using enum AnswerForm::Style;
    case choice:
      return optionTicks(set, form) + note;
    case words:
      return blankBoxes(form, "words") + note;
    case numbers:
      return blankBoxes(form, "number") + note;
    case labels:
      return labelBoxes(set, form) + note;
    case picks:
      return slotTicks(form) + note;
    case places: {
      const bool onLine = markingScheme(*set.question, progress).size() == form.slots.size();
      return (onLine ? blankBoxes(form, "number") : blankBoxes(form, "place", "(              ,              )")) +
             printedParagraph("Mark each on the figure too. " + form.note, "note");
    }
    case level:
      return blankBoxes(form, "number") + printedParagraph("Draw it on the figure too, as a line.", "note");
    case scene:
      break;
  }
  return {};
}

/// As many rows for every run, so that they do not say how long it is.
std::string blankRun(Outline outline) {
  outline.rows.assign(7, std::vector<std::string>(outline.columns.size()));
  return runTable(outline) + printedParagraph("You may not need every row. If you need more, go on overleaf.", "note");
}

/// What follows the prompt.
std::string questionToAnswer(const SetQuestion& set, bool roomForWorking, const Progress& progress) {
  using enum AnswerForm::Style;
  const Question& question = *set.question;
  const AnswerForm::Style style = question.form().style;
  if (style == scene) return challengeToDraw(question, roomForWorking);
  // The later steps of a run are not printed at all, since each is given the answer to the last.
  const std::optional<Outline> outline = question.outline();
  const std::string answer =
      outline ? blankRun(*outline) : "<div class=\"reply\">" + blanks(set, progress) + "</div>\n";
  const std::optional<Figure> figure = givenFigure(question, inkPalette());
  const std::vector<Grid> tables = question.tables(inkPalette());
  if (style == choice || style == words) return givensBeside(figure, tables, answer);
  return givensBeside(figure, tables, roomForWorking ? workingBox("Working") : "") + answer;
}

}  // namespace

Exported worksheets(const Assignment& assignment, const ExportOptions& options, const Progress& progress) {
  std::string opening = fmt::format(
      "<p class=\"lines\">Name <i></i> Class <i></i> Date <i></i> Mark <i></i> / {}</p>\n", assignment.points());
  for (const auto line : std::views::split(assignment.instructions, '\n')) {
    opening += printedParagraph(text::literal(std::string_view(line)));
  }
  std::vector<std::string> notes;
  const auto question = [&](const SetQuestion& set, const Progress& within) {
    if (set.variant == 0 && set.question->form().style == AnswerForm::Style::scene && needsComputer(*set.question)) {
      notes.push_back(
          fmt::format("Question {} needs the simulator, so the sheet sends students to Shoal for it.", set.number));
    }
    return fmt::format("<section>\n{}{}</section>\n", questionHeading(set),
                       questionToAnswer(set, options.roomForWorking, within));
  };
  Exported exported =
      printedSheets(assignment, options, {{}, opening, "Name ______________________________", question}, progress);
  exported.notes = std::move(notes);
  return exported;
}

}  // namespace shoal::learn

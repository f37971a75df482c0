#include <fmt/format.h>

#include "app/learn/paper/challenge_sheet.hpp"
#include "app/learn/paper/ink.hpp"
#include "app/learn/paper/marking_scheme.hpp"
#include "app/learn/paper/sheet_parts.hpp"
#include "app/narration/markup.hpp"
#include "app/narration/text.hpp"

namespace shoal::learn {
namespace {

std::string keyNumber(const Gap::Reply& reply) {
  const auto shown = [](double value) { return text::number(value, 10); };
  std::string value = "<b>" + shown(reply.value) + "</b>";
  if (reply.isInterval)
    return fmt::format("{}<small>anything from {} to {}</small>", value, shown(reply.low), shown(reply.high));
  if (reply.low == reply.high) return value;
  return fmt::format("{}<small>± {}</small>", value, text::number((reply.high - reply.low) / 2));
}

std::string keyTicks(const Gap& gap) {
  std::vector<std::string> right;
  std::vector<std::string> tied;
  for (const Gap::Reply& reply : gap.replies) {
    if (reply.worth != Gap::Worth::wrong) (reply.isRight() ? right : tied).push_back(reply.text);
  }
  return fmt::format("<b>{}</b>{}", right.empty() ? "None" : text::escaped(text::list(right)),
                     tied.empty() ? "" : "<small>with or without " + text::escaped(text::list(tied)) + "</small>");
}

/// `lettered` is the order in which the options were printed with letters, if they were.
std::string keyAnswer(const Gap& gap, std::span<const int> lettered) {
  if (gap.kind == Gap::Kind::someOf) return keyTicks(gap);
  std::string html;
  for (int index = 0; index < std::ssize(gap.replies); ++index) {
    const Gap::Reply& reply = gap.replies[index];
    if (!reply.isRight()) continue;
    if (!html.empty()) html += " <i>or</i> ";
    if (!lettered.empty())
      html += optionLetter(static_cast<int>(std::ranges::find(lettered, index) - lettered.begin())) + " ";
    html += gap.kind == Gap::Kind::number ? keyNumber(reply) : "<b>" + text::escaped(reply.text) + "</b>";
  }
  return html;
}

std::string solvedStep(const SetQuestion& set, const Question& step, bool worked, const Progress& progress) {
  const AnswerForm form = step.form();
  const std::span<const int> lettered(set.optionOrder.data(),
                                      form.style == AnswerForm::Style::choice ? set.optionOrder.size() : 0);
  std::string html = "<div class=\"answers\">\n";
  for (const Gap& gap : markingScheme(step, progress)) html += answerBox(gap.name, keyAnswer(gap, lettered), "key");
  html += "</div>\n";
  if (!worked) return html;
  for (const std::string& paragraph : step.working()) {
    // The box has just said it.
    if (!paragraph.starts_with("Answer: ")) html += printedParagraph(paragraph);
  }
  return html;
}

std::string solvedQuestion(const SetQuestion& set, bool worked, const Progress& progress) {
  if (set.question->form().style == AnswerForm::Style::scene) return challengeSolved(*set.question, worked);
  const std::vector<SharedQuestion> steps = stepsOf(set.question);
  std::string html;
  if (const std::optional<Outline> outline = set.question->outline()) {
    html =
        runTable(*outline) + printedParagraph("The steps follow, with the other answers that any tie allows.", "note");
  }
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const Question& step = *steps[index];
    const std::string heading =
        fmt::format("<h3>Step {}</h3>\n{}", index + 1, printedParagraph(step.prompt(), "prompt"));
    const bool pictured = worked && index + 1 == steps.size();
    html += stepsBeside((steps.size() == 1 ? "" : heading) + solvedStep(set, step, worked, progress),
                        pictured ? step.picture(step.solution(), Reveal::solution, inkPalette()) : std::nullopt);
  }
  return html;
}

}  // namespace

Exported answerKey(const Assignment& assignment, const ExportOptions& options, const Progress& progress) {
  const auto question = [&](const SetQuestion& set, const Progress& within) {
    return fmt::format("<section class=\"solved{}\">\n{}{}</section>\n", set.question->outline() ? " long" : "",
                       questionHeading(set), solvedQuestion(set, options.workedSteps, within));
  };
  return printedSheets(assignment, options, {"answer key", {}, "Answer key", question}, progress);
}

}  // namespace shoal::learn

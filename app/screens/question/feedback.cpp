#include "app/screens/question/feedback.hpp"

#include "app/narration/text.hpp"
#include "app/ui/status.hpp"

namespace shoal::asking {
namespace {

std::string headlineOn(const learn::Verdict& verdict, bool canTryAgain) {
  if (verdict.isRight()) return "Right.";
  const auto right = std::ranges::count(verdict.right, true);
  if (verdict.credit > 0 && right > 0 && right < std::ssize(verdict.right)) {
    return fmt::format("Partly right: {} of {}.", right, verdict.right.size());
  }
  return verdict.credit > 0 ? "Partly right." : canTryAgain ? "Not yet." : "Not right.";
}

/// Once it is final, and if it is not simply the share of the parts that are right.
std::string creditExplained(const learn::Verdict& verdict) {
  const auto right = static_cast<double>(std::ranges::count(verdict.right, true));
  if (verdict.credit <= 0 || right == 0 || verdict.credit > right / static_cast<double>(verdict.right.size()) - 0.01)
    return {};
  return fmt::format(" It earns {:.0f}%, as what would be right without any work does not count.",
                     100 * verdict.credit);
}

Feedback onReplay(const Sheet& sheet, const learn::Rules& rules) {
  const learn::Verdict* verdict = sheet.verdict();
  if (!verdict && !sheet.part().givenUp) return {"Not answered."};
  if (!verdict) return {"Not answered.", rules.feedback ? "The worked step was asked for." : "It was skipped."};
  return {headlineOn(*verdict, false), verdict->feedback + creditExplained(*verdict),
          verdict->isRight() ? ui::Tone::right : ui::Tone::wrong};
}

Feedback onPart(const Sheet& sheet, int tries) {
  const learn::Verdict* verdict = sheet.verdict();
  if (sheet.part().givenUp || !verdict) {
    const bool isScene = sheet.draft.form().style == Style::scene;
    return {"Here is the answer.", isScene ? "Show me sets it up in the playground." : ""};
  }
  Feedback feedback{headlineOn(*verdict, !sheet.locked()), verdict->feedback,
                    verdict->isRight() ? ui::Tone::right : ui::Tone::wrong};
  if (sheet.locked()) feedback.detail += creditExplained(*verdict);
  if (!sheet.locked() && tries > 0) {
    feedback.detail += fmt::format(" {} left.", text::count(tries - std::ssize(sheet.part().answers), "try", "tries"));
  } else if (!sheet.locked() && sheet.part().answers.size() > 1) {
    // Otherwise a second miss could leave the words as they were, and Check would seem dead.
    feedback.detail += fmt::format(" That was try {}.", sheet.part().answers.size());
  }
  return feedback;
}

}  // namespace

std::optional<Feedback> feedbackOn(const Sheet& sheet, const learn::Attempt& attempt, bool replaying) {
  if (replaying) return onReplay(sheet, attempt.rules());
  if (!sheet.locked() && !sheet.verdict()) return std::nullopt;
  if (!attempt.rules().feedback) return Feedback{sheet.part().givenUp ? "Skipped." : "Your answer is recorded."};
  Feedback feedback = onPart(sheet, attempt.tries());
  if (attempt.isFinished() && attempt.parts().size() > 1) {
    feedback.detail += fmt::format("\nThat ends the run: {} right at the first try.",
                                   text::strong(text::percent(attempt.firstCredit())));
  }
  return feedback;
}

void showFeedback(ui::Ui& ui, Rect& column, const Feedback& feedback) {
  const Palette& palette = ui.palette();
  if (feedback.headline.empty()) return ui::status(ui, column, feedback.detail, {13, palette.muted}, 10, statusKey);
  const std::string marked = text::strong(feedback.headline) + (feedback.detail.empty() ? "" : " " + feedback.detail);
  const char* glyph = feedback.tone == ui::Tone::right   ? icon::circleCheck
                      : feedback.tone == ui::Tone::wrong ? icon::circleAlert
                                                         : icon::info;
  ui::statusNote(ui, column, marked, glyph, ui::colourOf(feedback.tone, palette), statusKey);
}

void showSteps(ui::Ui& ui, Rect row, const learn::Attempt& attempt, int present, bool withVerdicts) {
  const Palette& palette = ui.palette();
  // The steps still to come are left out, as their number would say when the run stops.
  const std::string name = fmt::format("Step {}", present + 1);
  ui::label(ui, row.cutLeft(ui.paint.textWidth(name, {13}) + 1, 10), name, {13, palette.muted});
  const double pitch = std::min(22.0, row.width / static_cast<double>(attempt.parts().size()));
  for (int step = 0; step < std::ssize(attempt.parts()); ++step) {
    const auto& verdicts = attempt.parts()[step].verdicts;
    const Vec centre = row.cutLeft(pitch).centre();
    const bool open = step + 1 == std::ssize(attempt.parts()) && !attempt.partIsOver();
    if (open || !withVerdicts) {
      ui.paint.icon(centre, open ? icon::circle : icon::circleDot, 17, palette.accent);
    } else {
      const bool right = !verdicts.empty() && verdicts.back().isRight();
      ui.paint.icon(centre, right ? icon::circleCheck : icon::circleX, 17,
                    ui::colourOf(right ? ui::Tone::right : ui::Tone::wrong, palette));
    }
  }
}

}  // namespace shoal::asking

#include "app/screens/teach/question_strip.hpp"

#include "app/learn/teach/submission.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::teach {
namespace {

constexpr double narrowestChip = 38;
constexpr double widestChip = 54;
constexpr double chipGap = 4;

Standing standingOf(const learn::Attempt& attempt, bool withMarks) {
  if (!attempt.isFinished()) return learn::answersIn(attempt) > 0 ? Standing{"begun", icon::ellipsis} : Standing{};
  if (!withMarks) return {"answered", icon::circleDot, true};
  const double credit = attempt.credit();
  if (credit >= 1) return {"right", icon::check, true};
  return credit > 0 ? Standing{"partly right", icon::minus, true} : Standing{"not right", icon::x, true};
}

std::string nameOf(int index, const Standing& standing) {
  return fmt::format("Question {}, {}", index + 1, standing.words);
}

bool showChip(ui::Ui& ui, const Rect& rect, int index, const Standing& standing, bool shown) {
  const Palette& palette = ui.palette();
  const std::string number = std::to_string(index + 1);
  const std::string name = nameOf(index, standing);
  const ui::Response response = ui.add({ui::Role::button, name, rect, number, name, shown});
  const Colour fill = shown ? palette.accent : standing.finished ? palette.accentWash : palette.card;
  ui.paint.box(rect, ui::rounding, fill, {response.hovered ? palette.accent : palette.border});
  const TextStyle style{13, shown ? palette.onAccent : palette.ink, true};
  Rect content = Rect::around(rect.centre(), ui.paint.textWidth(number, style) + (standing.icon ? 16 : 0), rect.height);
  if (standing.icon) ui.paint.icon(content.cutRight(13).centre(), standing.icon, 13, style.colour);
  ui.paint.text({content.x, content.centre().y}, number, style);
  return response.pressed;
}

}  // namespace

std::vector<Standing> standingsOf(const std::vector<learn::Attempt>& attempts, bool withMarks) {
  std::vector<Standing> standings;
  standings.reserve(attempts.size());
  for (const learn::Attempt& attempt : attempts) standings.push_back(standingOf(attempt, withMarks));
  return standings;
}

std::optional<int> questionStrip(ui::Ui& ui, Rect row, const std::vector<Standing>& standings, int shown) {
  const auto count = static_cast<int>(standings.size());
  const double width = std::min(widestChip, std::floor((row.width + chipGap) / count - chipGap));
  std::optional<int> chosen;
  if (width < ui.controlSize(narrowestChip)) {
    std::vector<std::string> names{"Go to a question"};
    for (int index = 0; index < count; ++index) names.push_back(nameOf(index, standings[index]));
    const int place = ui::dropdown(ui, row.cutLeft(std::min(row.width, 280.0)), "Go to", names, shown + 1).value_or(0);
    return place > 0 ? std::optional(place - 1) : std::nullopt;
  }
  ui.group({ui::Role::group, "Questions", row}, [&] {
    for (int index = 0; index < count; ++index) {
      if (showChip(ui, row.cutLeft(width, chipGap), index, standings[index], index == shown)) chosen = index;
    }
  });
  return chosen;
}

}  // namespace shoal::teach

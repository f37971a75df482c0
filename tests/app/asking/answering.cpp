#include "tests/app/asking/answering.hpp"

#include <fmt/ranges.h>

namespace shoal::test {

using AnswerStyle = learn::AnswerForm::Style;

Vec pixelOnPicture(Driver& page, Vec place) {
  const ui::ShownFigure& shown = page.ui().figures.front();
  const Vec corner = page.within({0, 0}, shown.figure->title);
  return layOut(page.ui().paint, *shown.figure, shown.view, {corner.x, corner.y, shown.size.x, shown.size.y})
      .toScreen(place);
}

void enterByControls(Driver& page, const learn::AnswerForm& form, const learn::Answer& answer) {
  const auto written = [&](std::size_t value) { return fmt::format("{}", answer.values[value].value_or(0)); };
  for (std::size_t slot = 0; slot < form.slots.size(); ++slot) {
    const std::string& name = form.slots[slot].name;
    if (form.style == AnswerStyle::numbers || form.style == AnswerStyle::level) page.type(name, written(slot));
    if (form.style == AnswerStyle::picks && answer.values[slot] == 1) {
      page.act({page.get(ui::Role::toggle, name).id});
    }
    if (form.style == AnswerStyle::labels) {
      page.press(name + ": " + form.options[static_cast<int>(answer.values[slot].value_or(0))].label);
    }
    if (form.style == AnswerStyle::places) {
      page.type(name + " x", written(2 * slot));
      page.type(name + " y", written(2 * slot + 1));
    }
  }
}

void enterByPointer(Driver& page, const learn::AnswerForm& form, const learn::Answer& answer) {
  const auto value = [&](std::size_t index) { return answer.values[index].value_or(0); };
  if (form.style == AnswerStyle::level) {
    const Vec middle = page.ui().figures.front().view.centre();
    page.drag(pixelOnPicture(page, middle), pixelOnPicture(page, {middle.x, value(0)}));
    return;
  }
  for (std::size_t slot = 0; slot < form.slots.size(); ++slot) {
    const Vec mark = pixelOnPicture(page, form.slots[slot].marks.front());
    if (form.style == AnswerStyle::labels)
      page.press("Paint with: " + form.options[static_cast<int>(value(slot))].label);
    if (form.style == AnswerStyle::places) {
      page.drag(mark, pixelOnPicture(page, {value(2 * slot), value(2 * slot + 1)}));
    } else if (form.style == AnswerStyle::labels || value(slot) == 1) {
      page.click(mark);
    }
  }
}

std::string wholeMirror(const Driver& page) {
  std::string all;
  for (const ui::Node& node : page.nodes()) {
    all += fmt::format("{} | {} | {} | {}\n", node.name, node.hint, node.value, fmt::join(node.items, " "));
  }
  return all;
}

}  // namespace shoal::test

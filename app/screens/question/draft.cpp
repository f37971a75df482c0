#include "app/screens/question/draft.hpp"

#include "app/model/job.hpp"
#include "app/narration/text.hpp"
#include "engine/core/up_to.hpp"
#include "engine/data/expression.hpp"

namespace shoal::asking {
namespace {

bool isBlank(std::string_view typed) { return typed.find_first_not_of(' ') == std::string_view::npos; }

}  // namespace

Draft::Draft(learn::AnswerForm form, Random random)
    : form_(std::move(form)), order_(upTo(static_cast<int>(form_.options.size()))) {
  if (form_.shuffled) random.shuffle(order_);
  load({});
}

void Draft::load(const learn::Answer& answer, bool rounded) {
  const Style style = form_.style;
  answer_ = answer;
  answer_.values.resize(style == Style::choice ? 1 : style == Style::words ? 0 : slots() * valuesPerSlot());
  typed_.assign(answer_.values.size(), {});
  prefilled_.assign(answer_.values.size(), false);
  picked_.clear();
  for (int index = 0; index < std::ssize(typed_); ++index) {
    std::optional<double>& value = answer_.values[index];
    if (style == Style::picks) value = value == 1 ? 1 : 0;
    if (style == Style::picks && value == 1) picked_.push_back(index);
    if (style == Style::places && !value && !form_.slots[index / 2].marks.empty()) {
      const Vec start = form_.slots[index / 2].marks.front();
      value = index % 2 == 0 ? start.x : start.y;
      prefilled_[index] = true;
    }
    if (value) typed_[index] = rounded ? text::number(*value, 4) : fmt::format("{:.7g}", *value);
  }
}

std::optional<Vec> Draft::place(int slot) const {
  const auto& x = answer_.values[2 * static_cast<std::size_t>(slot)];
  const auto& y = answer_.values[2 * static_cast<std::size_t>(slot) + 1];
  return x && y ? std::optional(Vec{*x, *y}) : std::nullopt;
}

void Draft::type(int value, std::string typed) {
  typed_[value] = std::move(typed);
  prefilled_[value] = false;
  answer_.values[value].reset();
  // `obstacle` says what is wrong, once the learner has finished typing.
  if (!isBlank(typed_[value])) failureOf([&] { answer_.values[value] = evaluate(typed_[value]); });
}

void Draft::togglePick(int slot) {
  if (std::erase(picked_, slot) == 0) picked_.push_back(slot);
  if (form_.picks > 0 && std::ssize(picked_) > form_.picks) picked_.erase(picked_.begin());
  for (int each = 0; each < slots(); ++each) answer_.values[each] = std::ranges::contains(picked_, each) ? 1 : 0;
}

void Draft::dragTo(int value, double position) {
  const double rounded = form_.grain > 0 ? std::round(position / form_.grain) * form_.grain : position;
  // Adding zero turns −0 into 0.
  type(value, fmt::format("{:.12g}", rounded + 0.0));
}

std::string Draft::nameOf(int value) const {
  const std::string& name = form_.slots[value / valuesPerSlot()].name;
  return form_.style == Style::places ? name + (value % 2 == 0 ? " x" : " y") : name;
}

std::optional<int> Draft::firstMistyped() const {
  for (int value = 0; value < std::ssize(typed_); ++value) {
    if (!answer_.values[value] && !isBlank(typed_[value])) return value;
  }
  return std::nullopt;
}

std::string Draft::obstacle() const {
  if (const auto value = firstMistyped()) {
    return fmt::format("{}: {}", text::strong(text::literal(nameOf(*value))),
                       text::literal(failureOf([&] { evaluate(typed_[*value]); }).value_or("")));
  }
  switch (form_.style) {
    case Style::scene:
      return {};
    case Style::words:
      return isBlank(answer_.text) ? "Type your answer first." : "";
    case Style::picks:
      if (form_.picks == 0 || std::ssize(picked_) == form_.picks) return {};
      return fmt::format("Pick {} first.", text::count(form_.picks));
    default:
      if (std::ranges::any_of(answer_.values, [](const auto& value) { return value.has_value(); })) return {};
      return form_.style == Style::choice ? "Choose an answer first." : "Give an answer first.";
  }
}

std::vector<std::string> Draft::gaps() const {
  std::vector<std::string> names;
  for (int value = 0; value < std::ssize(typed_) && form_.style != Style::choice; ++value) {
    if (!answer_.values[value]) names.push_back(text::literal(nameOf(value)));
  }
  return names;
}

std::vector<std::string> Draft::untouched() const {
  std::vector<std::string> names = gaps();
  for (int value = 0; value < std::ssize(prefilled_); ++value) {
    if (prefilled_[value]) names.push_back(text::literal(nameOf(value)));
  }
  return names;
}

}  // namespace shoal::asking

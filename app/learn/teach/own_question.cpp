#include "app/learn/teach/own_question.hpp"

#include <cmath>

#include "app/learn/stars.hpp"
#include "app/learn/written_question.hpp"
#include "app/model/job.hpp"
#include "engine/core/error.hpp"
#include "engine/data/expression.hpp"

namespace shoal::learn {
namespace {

constexpr std::array<std::string_view, 3> ownTypes{"choice", "number", "cloze"};

/// The stored form allows one item in place of a list.
Json asList(const Json& stored, const char* field) {
  const Json value = stored.value(field, Json::array());
  return value.is_array() ? value : Json::array({value});
}

/// A whole number is stored as one, so that it comes back as "4" rather than "4.0".
Json typedNumber(const std::string& typed, std::string_view what) {
  double value = 0;
  if (failureOf([&] { value = evaluate(typed); })) refuse("{} must be a number, such as 2.5 or sqrt(8).", what);
  const bool whole = value == std::floor(value) && std::abs(value) < 1e15;
  return whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

/// None for an answer that is short enough to type in full; otherwise its third digit, or 0.01 if that is less.
std::optional<double> usualMargin(double answer) {
  if (answer == std::floor(answer) || evaluate(fmt::format("{:.4g}", answer)) == answer) return std::nullopt;
  double margin = 0.01;
  for (int zeros = 3; 100 * margin > std::abs(answer) && zeros < 300; ++zeros)
    margin = evaluate(fmt::format("1e-{}", zeros));
  return margin;
}

Json acceptedIn(std::string_view typed) {
  Json accepted = Json::array();
  for (std::size_t start = 0; start < typed.size();) {
    const std::size_t end = std::min(typed.find(';', start), typed.size());
    accepted.push_back(withoutOuterSpace(typed.substr(start, end - start)));
    start = end + 1;
  }
  return accepted;
}

}  // namespace

bool OwnQuestion::canHold(const Json& stored) { return std::ranges::contains(ownTypes, stored.value("type", "")); }

OwnQuestion OwnQuestion::from(const Json& stored) {
  const auto textOf = [](const Json& holder, const char* field) { return writtenText(holder.value(field, Json())); };
  OwnQuestion own{.type = static_cast<Type>(std::ranges::find(ownTypes, stored.value("type", "")) - ownTypes.begin()),
                  .prompt = textOf(stored, "prompt"),
                  .right = textOf(stored, "right") + textOf(stored, "answer"),
                  .within = textOf(stored, "within"),
                  .reason = textOf(stored, "reason"),
                  .picture = stored.value("picture", Json())};
  for (const Json& accepted : asList(stored, "accept"))
    own.right += (own.right.empty() ? "" : "; ") + writtenText(accepted);
  for (const Json& hint : asList(stored, "hints")) own.hint += (own.hint.empty() ? "" : " ") + writtenText(hint);
  for (const Json& wrong : asList(stored, "wrong")) {
    own.wrong.push_back(wrong.is_object() ? Wrong{textOf(wrong, "text") + textOf(wrong, "answer"), textOf(wrong, "why")}
                                          : Wrong{writtenText(wrong)});
  }
  return own;
}

Json OwnQuestion::stored() const {
  Json question{{"type", ownTypes[static_cast<int>(type)]}, {"prompt", prompt}};
  if (type == Type::choice) question["right"] = right;
  if (type == Type::cloze) question["accept"] = acceptedIn(right);
  if (type == Type::number) {
    question["answer"] = typedNumber(right, "The right answer");
    if (!withoutOuterSpace(within).empty()) {
      question["within"] = typedNumber(within, "The margin");
    } else if (const auto margin = usualMargin(question["answer"])) {
      question["within"] = *margin;
    }
  }
  for (const auto& [text, why] : wrong) {
    if (withoutOuterSpace(text).empty()) continue;
    Json known{{"mistake", fmt::format("Answered “{}”", withoutOuterSpace(text))}};
    if (type == Type::number) {
      known["answer"] = typedNumber(text, "Each wrong answer");
    } else {
      known["text"] = text;
    }
    if (!why.empty()) known["why"] = why;
    question["wrong"].push_back(std::move(known));
  }
  if (!withoutOuterSpace(hint).empty()) question["hints"] = Json::array({hint});
  if (!reason.empty()) question["reason"] = reason;
  if (!picture.is_null()) question["picture"] = picture;
  return question;
}

}  // namespace shoal::learn

#include "app/learn/attempt.hpp"

#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

Json answerJson(const Answer& answer) {
  if (!answer.text.empty()) return answer.text;
  Json values = Json::array();
  for (const auto& value : answer.values) values.push_back(value ? Json(*value) : Json());
  return values;
}

Answer answerFrom(const Json& json) {
  if (json.is_string()) return {.text = json};
  Answer answer;
  for (const Json& value : json.get_ref<const Json::array_t&>()) {
    answer.values.push_back(value.is_null() ? std::nullopt : std::optional(value.get<double>()));
  }
  return answer;
}

SharedQuestion stepAfter(const Attempt::Part& part) {
  return part.question->following(part.answers.empty() ? Answer{} : part.answers.back());
}

/// Steps that were never reached count, and earn nothing.
double meanCredit(const std::vector<Attempt::Part>& parts, double (*creditOf)(const std::vector<Verdict>&)) {
  double sum = 0;
  for (const Attempt::Part& part : parts) sum += part.verdicts.empty() ? 0 : creditOf(part.verdicts);
  auto steps = static_cast<double>(parts.size());
  for (SharedQuestion step = stepAfter(parts.back()); step; step = step->following({})) ++steps;
  return sum / steps;
}

}  // namespace

Attempt::Attempt(SharedQuestion question, Rules rules, Seed shuffle)
    : rules_(rules), shuffle_(shuffle), parts_{{std::move(question)}} {}

Attempt Attempt::replayed(SharedQuestion question, const Json& record, Rules rules, Seed shuffle) {
  Attempt attempt(std::move(question), rules, shuffle);
  try {
    for (const Json& part : record.get_ref<const Json::array_t&>()) {
      const std::size_t reached = attempt.parts_.size();
      if (&part != &record.front()) {
        attempt.goOn();
        if (attempt.parts_.size() == reached) break;
      }
      attempt.parts_.back().hintsTaken = static_cast<int>(std::clamp(
          part.value("hints", 0.0), 0.0, static_cast<double>(attempt.parts_.back().question->hints().size())));
      for (const Json& answer : part.at("answers").get_ref<const Json::array_t&>()) attempt.answer(answerFrom(answer));
      if (part.value("givenUp", false)) attempt.giveUp();
    }
  } catch (const Json::exception&) {
    refuse("A recorded answer is damaged.");
  }
  return attempt;
}

Json Attempt::record() const {
  Json record = Json::array();
  for (const Part& part : parts_) {
    Json& stored = record.emplace_back(Json{{"answers", Json::array()}});
    for (const Answer& answer : part.answers) stored["answers"].push_back(answerJson(answer));
    if (part.hintsTaken > 0) stored["hints"] = part.hintsTaken;
    if (part.givenUp) stored["givenUp"] = true;
  }
  return record;
}

int Attempt::tries() const {
  if (rules_.tries <= 1) return rules_.tries;
  const AnswerForm form = parts_.back().question->form();
  return form.style == AnswerForm::Style::choice ? std::min(rules_.tries, static_cast<int>(form.options.size()) - 1)
                                                 : rules_.tries;
}

bool Attempt::partIsOver() const {
  const Part& part = parts_.back();
  if (part.givenUp) return true;
  if (part.answers.empty()) return false;
  return !rules_.feedback || part.verdicts.back().isRight() || std::ssize(part.answers) == tries();
}

bool Attempt::isFinished() const { return partIsOver() && !next_; }

double Attempt::credit() const {
  return meanCredit(parts_,
                    [](const auto& verdicts) { return std::ranges::max(verdicts, {}, &Verdict::credit).credit; });
}

double Attempt::firstCredit() const {
  return meanCredit(parts_, [](const auto& verdicts) { return verdicts.front().credit; });
}

void Attempt::answer(Answer given) {
  if (partIsOver()) return;
  Part& part = parts_.back();
  part.verdicts.push_back(part.question->check(given));
  part.answers.push_back(std::move(given));
  lookAhead();
}

void Attempt::takeHint() {
  Part& part = parts_.back();
  if (rules_.hints && !partIsOver() && part.hintsTaken < std::ssize(part.question->hints())) ++part.hintsTaken;
}

void Attempt::giveUp() {
  if (partIsOver()) return;
  parts_.back().givenUp = true;
  lookAhead();
}

void Attempt::goOn() {
  if (next_) parts_.push_back({std::exchange(next_, nullptr)});
}

void Attempt::lookAhead() {
  if (partIsOver()) next_ = stepAfter(parts_.back());
}

}  // namespace shoal::learn

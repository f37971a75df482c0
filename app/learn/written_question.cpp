#include "app/learn/written_question.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "app/learn/cards/wording.hpp"
#include "app/learn/scene.hpp"
#include "app/learn/scene_picture.hpp"
#include "app/learn/stars.hpp"
#include "app/model/files/names.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

std::string optionalText(const Json& stored, const char* field) {
  return stored.contains(field) ? writtenText(stored[field]) : "";
}

std::string neededText(const Json& stored, const char* field, std::string_view what) {
  std::string words = optionalText(stored, field);
  if (words.empty()) refuse("A question needs {}.", what);
  return words;
}

/// One item alone may be written without its brackets.
Json listIn(const Json& stored, const char* field, int most, std::string_view what) {
  if (!stored.contains(field)) return Json::array();
  const Json& value = stored[field];
  if (!value.is_array()) return Json::array({value});
  if (std::ssize(value) > most) refuse("A question can have at most {} {}.", most, what);
  return value;
}

std::optional<ScenePicture> pictureIn(const Json& stored) {
  if (!stored.contains("picture")) return std::nullopt;
  return ScenePicture(exhibitFrom(stored["picture"]));
}

/// What the three types share. Each says which of its known answers, if any, the learner has given.
class WrittenQuestion : public Question {
 public:
  std::string title() const override { return title_; }
  std::string prompt() const override { return prompt_; }
  std::vector<std::string> topics() const override { return topics_; }
  std::vector<std::string> hints() const override { return hints_; }
  std::optional<Exhibit> exhibit(const Answer& /*near*/) const override { return show_; }

  std::optional<Figure> picture(const Answer& answer, Reveal reveal, const Palette& palette) const override {
    const Known* known = reveal == Reveal::nothing ? nullptr : match(answer);
    if (known && known->refutation) return known->refutation->figure(palette);
    return picture_ ? std::optional(picture_->figure(palette)) : std::nullopt;
  }
  std::vector<Grid> tables(const Palette& /*palette*/) const override {
    return picture_ ? picture_->tables() : std::vector<Grid>{};
  }

  Verdict check(const Answer& answer) const override {
    const Known* known = match(answer);
    Verdict verdict = known ? known->verdict : Verdict{};
    verdict.right.assign(form().slots.size(), verdict.isRight());
    return verdict;
  }

  std::vector<Answer> foreseen() const override {
    std::vector<Answer> others;
    for (const Known& known : answers | std::views::drop(1)) others.push_back(answerOf(known));
    return others;
  }
  Answer solution(const Answer& /*near*/) const override { return answerOf(answers.front()); }

  std::vector<std::string> working(const Answer& /*near*/) const override {
    std::vector<std::string> paragraphs = reason_;
    paragraphs.insert(paragraphs.begin(), "Answer: " + text::strong(answers.front().text));
    return paragraphs;
  }

 protected:
  struct Known {
    std::string text;
    double number = 0;
    Verdict verdict;
    std::optional<ScenePicture> refutation;
  };

  WrittenQuestion(const Json& stored, std::string usualTitle)
      : title_(stored.contains("title") ? asName(plainFromStars(writtenText(stored["title"]))) : std::move(usualTitle)),
        prompt_(markedFromStars(neededText(stored, "prompt", "a prompt"))),
        reason_(paragraphsFromStars(optionalText(stored, "reason"))),
        picture_(pictureIn(stored)) {
    for (const Json& topic : listIn(stored, "topics", 10, "topics")) topics_.push_back(asName(writtenText(topic)));
    for (const Json& hint : listIn(stored, "hints", 5, "hints")) hints_.push_back(markedFromStars(writtenText(hint)));
    if (stored.contains("show")) show_ = exhibitFrom(stored["show"]);
  }

  virtual const Known* match(const Answer& answer) const = 0;
  virtual Answer answerOf(const Known& known) const = 0;

  void addRight(std::string words, double number = 0) { answers.push_back({std::move(words), number, {.credit = 1}}); }

  /// `field` holds the answer itself, which may also stand alone in place of the object.
  void addWrong(const Json& stored, const char* field, bool isNumber = false) {
    for (Json wrong : listIn(stored, "wrong", mostWrongAnswers, "wrong answers")) {
      if (!wrong.is_object()) wrong = {{field, wrong}};
      answers.push_back(
          {plainFromStars(neededText(wrong, field, "the text of each wrong answer")),
           isNumber ? wrong[field].get<double>() : 0,
           {.mistake = asName(optionalText(wrong, "mistake")), .feedback = markedFromStars(optionalText(wrong, "why"))},
           pictureIn(wrong)});
    }
  }

  /// The first that passes, so a right answer comes before a wrong one.
  const Known* firstKnown(const auto& passes) const {
    const auto found = std::ranges::find_if(answers, passes);
    return found == answers.end() ? nullptr : &*found;
  }

  void refuseUnlessDistinct() const {
    for (const Known& known : answers) {
      if (match(answerOf(known))->verdict.isRight() != known.verdict.isRight()) {
        refuse("\"{}\" is given as both a right and a wrong answer.", asName(known.text));
      }
    }
  }

  /// The first is the right answer that is shown.
  std::vector<Known> answers;

 private:
  std::string title_;
  std::string prompt_;
  std::vector<std::string> reason_;
  std::optional<ScenePicture> picture_;
  std::vector<std::string> topics_;
  std::vector<std::string> hints_;
  std::optional<Exhibit> show_;
};

class ChoiceQuestion final : public WrittenQuestion {
 public:
  explicit ChoiceQuestion(const Json& stored) : WrittenQuestion(stored, "Choose one") {
    addRight(plainFromStars(neededText(stored, "right", "a right answer")));
    addWrong(stored, "text");
    if (answers.size() < 2) refuse("A multiple-choice question needs at least one wrong answer.");
    // Wherever the options are shown unshuffled, their order still says nothing.
    for (const Known& known : answers) labels_.push_back(known.text);
    std::ranges::sort(labels_);
    if (const auto twin = std::ranges::adjacent_find(labels_); twin != labels_.end()) {
      refuse("The option \"{}\" is given twice.", asName(*twin));
    }
  }

  AnswerForm form() const override {
    AnswerForm form{.style = AnswerForm::Style::choice, .shuffled = true};
    for (const std::string& label : labels_) form.options.push_back({label});
    return form;
  }

 private:
  Answer answerOf(const Known& known) const override {
    return {{static_cast<double>(std::ranges::find(labels_, known.text) - labels_.begin())}};
  }

  const Known* match(const Answer& answer) const override {
    for (std::size_t place = 0; answer.values.size() == 1 && place < labels_.size(); ++place) {
      if (answer.values[0] != static_cast<double>(place)) continue;
      return firstKnown([&](const Known& known) { return known.text == labels_[place]; });
    }
    return nullptr;
  }

  std::vector<std::string> labels_;
};

class ClozeQuestion final : public WrittenQuestion {
 public:
  explicit ClozeQuestion(const Json& stored) : WrittenQuestion(stored, "Fill the gap") {
    const std::string words = prompt();
    const auto gap = words.find(clozeGap);
    if (gap == std::string::npos || words.find(clozeGap, words.find_first_not_of('_', gap)) != std::string::npos) {
      refuse("A fill-the-gap question needs exactly one gap, written as {}.", clozeGap);
    }
    for (const Json& accepted : listIn(stored, "accept", 20, "accepted answers")) {
      if (std::string answer = plainFromStars(writtenText(accepted)); !gistOf(answer).empty()) addRight(answer);
    }
    if (answers.empty()) refuse("A fill-the-gap question needs an answer to accept.");
    addWrong(stored, "text");
    refuseUnlessDistinct();
  }

  AnswerForm form() const override { return {.style = AnswerForm::Style::words}; }

 private:
  Answer answerOf(const Known& known) const override { return {.text = known.text}; }

  const Known* match(const Answer& answer) const override {
    const std::string gist = gistOf(answer.text);
    return firstKnown([&](const Known& known) { return gistOf(known.text) == gist; });
  }
};

class NumberQuestion final : public WrittenQuestion {
 public:
  explicit NumberQuestion(const Json& stored)
      : WrittenQuestion(stored, "Work it out"), within_(stored.value("within", 0.0)) {
    if (!stored.contains("answer") || !stored["answer"].is_number()) refuse("A question needs a number as its answer.");
    if (!(within_ >= 0)) refuse("The margin allowed around an answer cannot be negative.");
    addRight(text::number(stored["answer"], allDigits), stored["answer"]);
    addWrong(stored, "answer", true);
    refuseUnlessDistinct();
  }

  AnswerForm form() const override {
    return {.style = AnswerForm::Style::numbers,
            .slots = {{"Answer"}},
            .note = within_ > 0 ? fmt::format("Within {} is close enough.", text::number(within_, allDigits)) : ""};
  }

 private:
  static constexpr int allDigits = 12;

  Answer answerOf(const Known& known) const override { return {{known.number}}; }

  const Known* match(const Answer& answer) const override {
    if (answer.values.size() != 1 || !answer.values[0]) return nullptr;
    // An answer that is exactly on the margin on paper may be just outside it in binary.
    return firstKnown([&](const Known& known) {
      return std::abs(*answer.values[0] - known.number) <= within_ + 1e-14 * (std::abs(known.number) + within_);
    });
  }

  double within_;
};

}  // namespace

std::string writtenText(const Json& value) {
  if (value.is_null()) return {};
  if (value.is_number() || value.is_boolean()) return value.dump();
  const std::string_view words = withoutOuterSpace(value.get_ref<const std::string&>());
  if (characterCount(words) > longestWrittenText) {
    refuse("A text in a question can have at most {} characters.", longestWrittenText);
  }
  return std::string(words);
}

SharedQuestion writtenQuestionFrom(const Json& stored) {
  try {
    const std::string type = stored.at("type");
    if (type == "choice") return std::make_shared<const ChoiceQuestion>(stored);
    if (type == "cloze") return std::make_shared<const ClozeQuestion>(stored);
    if (type == "number") return std::make_shared<const NumberQuestion>(stored);
    refuse("This Shoal does not know questions of the type \"{}\".", asName(type));
  } catch (const Json::exception&) {
    refuse("A part of a question is missing or of the wrong kind.");
  }
}

}  // namespace shoal::learn

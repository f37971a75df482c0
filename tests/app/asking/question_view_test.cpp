#include "app/screens/question/question_view.hpp"

#include <doctest/doctest.h>

#include "app/learn/scene.hpp"
#include "tests/app/asking/answering.hpp"

namespace shoal::test {
namespace {

using doctest::Contains;
using learn::Answer;
using learn::AnswerForm;
using learn::Reveal;

/// Asks for n and n + 1, then for the next two, up to 3. Its picture says how much it was told to reveal.
class CountingQuestion final : public learn::Question {
 public:
  explicit CountingQuestion(int from) : from_(from) {}

  std::string title() const override { return "Count"; }
  std::string prompt() const override { return "Count on."; }
  AnswerForm form() const override { return {AnswerForm::Style::numbers, {{"First"}, {"Second"}}}; }
  std::optional<Figure> picture(const Answer& /*answer*/, Reveal reveal, const Palette& /*palette*/) const override {
    return Figure{"Picture", std::array{"given", "mistake", "SECRET"}[std::to_underlying(reveal)], {{0, 0}, {1, 1}}};
  }
  learn::Verdict check(const Answer& answer) const override {
    learn::Verdict verdict{.feedback = "VERDICT"};
    for (std::size_t slot = 0; slot < 2; ++slot) {
      verdict.right.push_back(slot < answer.values.size() && answer.values[slot] == solution({}).values[slot]);
      verdict.credit += verdict.right.back() ? 0.5 : 0;
    }
    return verdict;
  }
  Answer solution(const Answer& /*near*/) const override { return {{from_, from_ + 1}}; }
  std::vector<std::string> hints() const override { return {"Gentle.", "Telling."}; }
  std::vector<std::string> working(const Answer& /*near*/) const override { return {"SECRET working."}; }
  learn::SharedQuestion following(const Answer& /*answer*/) const override {
    return from_ < 3 ? std::make_shared<CountingQuestion>(from_ + 1) : nullptr;
  }
  std::optional<learn::Exhibit> exhibit(const learn::Answer& /*near*/) const override {
    return learn::exhibitFrom({{"screen", "dbscan"}});
  }

 private:
  int from_;
};

learn::SharedQuestion counting(int from) { return std::make_shared<CountingQuestion>(from); }

/// A page with nothing on it but one question.
struct LoneQuestion : Driver {
  explicit LoneQuestion(learn::Attempt asked) : attempt(std::move(asked)) { run(); }

  void run() {
    for (int frame = 0; frame < 3; ++frame) {
      ui().beginFrame(lightPalette(), host.now());
      Context context{ui(), host, store(), workspace(), document()};
      view.show(context, ui().window(), attempt, {.replaying = replaying});
      ui().endFrame();
    }
  }
  void push(std::string_view name, ui::Role role = ui::Role::button) {
    ui().act({get(role, name).id});
    run();
  }
  /// Without leaving the field.
  void write(std::string_view name, const std::string& typed) {
    ui().act({get(ui::Role::field, name).id, ui::Action::Kind::input, typed});
    run();
  }
  void enter() {
    ui().pressKey("Enter");
    run();
  }
  void give(const char* first, const char* second, const char* button = "Check") {
    write("First", first);
    write("Second", second);
    push(button);
  }
  std::string pictured() const { return get(ui::Role::image, "Picture").hint; }

  learn::Attempt attempt;
  QuestionView view;
  bool replaying = false;
};

}  // namespace

TEST_CASE("Asking: an attempt counts unreached steps, and its record replays within the rules") {
  learn::Attempt attempt(counting(1));
  attempt.goOn();
  attempt.takeHint();
  attempt.answer({{1, 7}});
  attempt.answer({{1, 2}});
  attempt.answer({{0, 0}});
  CHECK(attempt.parts().size() == 1);
  CHECK(attempt.parts()[0].answers.size() == 2);
  CHECK(attempt.credit() == doctest::Approx(1.0 / 3));
  CHECK(attempt.firstCredit() == doctest::Approx(0.5 / 3));
  attempt.goOn();
  attempt.giveUp();
  CHECK_FALSE(attempt.isFinished());
  attempt.goOn();
  attempt.answer({{3, 4}});
  CHECK(attempt.isFinished());

  CHECK(learn::Attempt::replayed(counting(1), attempt.record()).record() == attempt.record());
  CHECK(learn::Attempt::replayed(counting(1), attempt.record(), {.tries = 1}).credit() == doctest::Approx(1.5 / 3));
  CHECK_THROWS_WITH(learn::Attempt::replayed(counting(1), Json::parse(R"([{"answers":[[true]]}])")),
                    Contains("damaged"));
}

TEST_CASE("Asking: numbers may be sums, and a slip of the keys costs no try") {
  LoneQuestion page{learn::Attempt(counting(3), {.tries = 2})};
  page.push("Check");
  CHECK(page.narration().c_str() == Contains("Give an answer first"));
  page.give("sqrt(", "4");
  CHECK(page.narration().c_str() == Contains("First:"));
  page.give("sqrt(9)", "");
  CHECK(page.narration().c_str() == Contains("no answer yet for Second"));
  CHECK(page.attempt.parts()[0].answers.empty());

  page.give("sqrt(9)", "4,5");
  CHECK(page.narration() == "Partly right: 1 of 2. VERDICT 1 try left.");
  CHECK(page.get(ui::Role::field, "First").value == "sqrt(9)");
  CHECK(page.get(ui::Role::field, "Second").hint == "Not right");
  CHECK(page.pictured() == "mistake");
  page.push("Check");
  CHECK(page.narration().c_str() == Contains("the answer you gave before"));
  page.write("Second", "12/3");
  CHECK(page.pictured() == "given");
  CHECK(wholeMirror(page).c_str() != Contains("SECRET"));
  page.enter();
  CHECK(page.attempt.credit() == 1);
  CHECK(page.pictured() == "SECRET");
}

TEST_CASE("Asking: hints come in stages, then the worked step, and Show me returns") {
  LoneQuestion page{learn::Attempt(counting(3))};
  page.push("Hint");
  CHECK(page.text().c_str() == Contains("Hint 1. Gentle."));
  CHECK(page.text().c_str() != Contains("Telling"));
  page.push("Hint");
  CHECK(page.get(ui::Role::button, "Hint").disabled);
  CHECK_FALSE(page.find(ui::Role::button, "Show me"));
  page.push("Show the worked step");
  CHECK(page.get(ui::Role::field, "Second").value == "4");
  CHECK(page.attempt.credit() == 0);
  page.push("Show me");
  CHECK(page.find(ui::Role::field, "minPts"));
  page.push("Back to the question");
  CHECK(page.text().c_str() == Contains("SECRET working."));
}

TEST_CASE("Asking: without feedback nothing is told, until the attempt is replayed") {
  LoneQuestion page{learn::Attempt(counting(2), {.hints = false, .feedback = false})};
  CHECK_FALSE(page.find(ui::Role::button, "Hint"));
  page.give("2", "9", "Submit");
  CHECK(page.attempt.parts().size() == 2);
  page.give("3", "4", "Submit");
  CHECK(page.narration() == "Your answer is recorded.");
  for (const char* leak : {"SECRET", "VERDICT", "mistake", "ight", "Show me"}) {
    CHECK(wholeMirror(page).c_str() != Contains(leak));
  }

  page.replaying = true;
  page.run();
  CHECK(page.narration() == "Partly right: 1 of 2. VERDICT");
  CHECK(page.get(ui::Role::field, "Second").value == "9");
  CHECK(page.get(ui::Role::field, "Second").disabled);
  page.push("Later answer");
  CHECK(page.narration() == "Right. VERDICT");
  page.attempt = learn::Attempt(counting(1));
  page.run();
  CHECK(page.narration() == "Not answered.");
}

TEST_CASE("Asking: options are shuffled by the seed, and mean the same wherever they are") {
  const auto question = learn::questionFrom(
      Json::parse(R"({"type":"choice","prompt":"Which?","right":"Right one","wrong":["Second","Third","Fourth"]})"));
  std::set<std::string> firsts;
  LoneQuestion page{learn::Attempt(question)};
  for (Seed seed = 1; seed <= 8; ++seed) {
    page.attempt = learn::Attempt(question, {}, seed);
    page.run();
    firsts.insert(std::ranges::find(page.nodes(), ui::Role::radio, &ui::Node::role)->name);
    page.push("Right one", ui::Role::radio);
    page.enter();
    CHECK(page.attempt.credit() == 1);
  }
  CHECK(firsts.size() > 2);
}

}  // namespace shoal::test

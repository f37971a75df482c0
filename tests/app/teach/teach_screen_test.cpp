#include <doctest/doctest.h>

#include "tests/app/driver.hpp"
#include "tests/app/teach/samples.hpp"

namespace shoal::test {
namespace {

using ui::Role;

/// Works the Teach screen, and answers for the browser.
struct Classroom : Driver {
  Classroom() { press("Teach"); }

  FakeHost::Sent asked(std::string_view topic) const {
    for (const FakeHost::Sent& sent : host.pending | std::views::reverse) {
      if (sent.topic == topic) return sent;
    }
    throw std::runtime_error(fmt::format("Nothing has asked for {}.", topic));
  }
  void reply(std::string_view topic, Json data) {
    host.deliver(asked(topic).id, {std::move(data)});
    settle();
  }
  void receive(const learn::Assignment& assignment) {
    workspace().sendTo("teach", {"handout", learn::storedHandout(assignment)});
    settle();
  }
  void enter(const std::string& name, const std::string& secret, const char* button = "Start") {
    type("Your name or id", name);
    type("Secret word", secret);
    press(button);
    reply("normalise", asked("normalise").message.data);
  }
  void drop(const std::vector<std::string>& texts) {
    Json found = Json::array();
    for (const std::string& text : texts)
      found.push_back({{"source", fmt::format("{}.txt", found.size())}, {"text", text}});
    workspace().sendTo("teach", {"arrivals"});
    settle();
    reply("collectArrivals", {{"found", found}});
  }
  /// Opens it in a course site, which has kept this status and work.
  void launch(const learn::Assignment& assignment, const char* status, std::string work = {}) {
    receive(assignment);
    host.deliver(asked("courseLearner").id, {{{"student_id", "s001"}, {"lesson_status", status}}, std::move(work)});
    settle();
    settle();
  }
  learn::Master master() { return learn::shelved(store(), learn::Shelf::set).at(0).master; }
  bool has(std::string_view button) const { return find(Role::button, button) != nullptr; }
};

}  // namespace

TEST_CASE_FIXTURE(Classroom, "Teach: an assignment is built from every source, rearranged and previewed") {
  press("New assignment");
  CHECK(store().keys("teach.").empty());
  type("Title", "Half an emoji: \xED\xB0\x80");
  type("Title", "Week 2");
  press("Add questions…");
  for (const char* source : {"Exercises", "Challenges", "Cards"}) {
    press(source);
    press("Add: *");
  }
  press("Your data");
  press("Ask for the next step");
  press("Write a question about it");
  press("Add the question");
  CHECK(find(Role::alert, "A question needs a prompt."));
  type("Question", "How many groups?");
  type("Right answer", "Three");
  type("Wrong answer 1", "Two");
  press("Add the question");
  press("Done");
  REQUIRE(master().draft.items.size() == 5);
  CHECK(master().draft.items[3].pool[0]["type"] == "exercise");
  CHECK(master().draft.items[4].pool[0].contains("picture"));

  press("Move question 5 up");
  type("Points for question 4", "7");
  type("Points for question 4", "-1");
  press("Edit question 4");
  type("Right answer", "Four");
  press("Save the question");
  const learn::Assignment edited = master().draft;
  CHECK(edited.items[3].points == 7);
  CHECK(edited.items[3].pool[0]["right"] == "Four");
  press("Remove question 2");
  CHECK(master().draft.items.size() == 4);
  CHECK(find(Role::alert, "Question 2 is removed*"));
  press("Undo");
  CHECK_FALSE(find(Role::alert));
  CHECK(master().draft == edited);
  press("Undo");
  CHECK(master().draft.items[3].pool[0]["right"] != "Four");
  while (!get(Role::button, "Undo").disabled) press("Undo");
  CHECK((master().draft.title.empty() && master().draft.items.empty()));
  while (!get(Role::button, "Redo").disabled) press("Redo");
  press("Undo");
  CHECK(master().draft == edited);

  press("Preview question 1");
  press("Question 4, not answered");
  press("Four");
  press("Check");
  CHECK(has("Question 4, right"));
  CHECK(store().keys("teach.").size() == 1);
}

TEST_CASE_FIXTURE(Classroom, "Teach: on a shared computer, work opens only with its name and secret word") {
  receive(quiz());
  enter("s001", "abc");
  CHECK(find(Role::alert, "The secret word needs*"));
  enter("s001", "heron");
  press("Centre");
  press("Check");
  press("Save and leave");
  CHECK(get(Role::field, "Your name or id").value.empty());
  CHECK_FALSE(text().contains("s001"));
  for (const std::string& key : store().keys("")) CHECK_FALSE((key + store().get(key).dump()).contains("s001"));

  enter("s001", "guess", "Go on with saved work");
  CHECK(find(Role::alert, "No work is saved*"));
  enter("s001", "guess");
  CHECK(has("Question 1, not answered"));
  press("Give up");
  CHECK(has("Question 1, not answered"));
  press("Give up");
  CHECK_FALSE(has("Question 1, not answered"));
  press("Save and leave");

  enter("S001", "Heron");
  CHECK(has("Question 1, right"));
  host.today += 31 * 60;
  settle();
  CHECK(find(Role::field, "Secret word"));
}

TEST_CASE_FIXTURE(Classroom, "Teach: withheld feedback shows nothing before its time") {
  learn::Assignment assignment = quiz();
  SUBCASE("after handing in") { assignment.feedback = learn::Feedback::afterHandingIn; }
  SUBCASE("never") { assignment.feedback = learn::Feedback::never; }
  receive(assignment);
  enter("s001", "heron");
  press("Noise");
  press("Submit");
  press("Change my answer");
  press("Centre");
  press("Submit");
  CHECK(has("Question 1, answered"));
  CHECK_FALSE(text().contains("Answer: "));
  press("Hand in…");
  CHECK(narration().starts_with("Question 2 is not finished."));
  press("Hand in now");
  const auto result = learn::Script::from("", asked("makeCode").message.bytes);
  CHECK(gradebookOf({assignment}, {result}).rows.at(0).points == 2);

  const bool told = assignment.feedback == learn::Feedback::afterHandingIn;
  CHECK(text().contains("You have 2 of 5 points") == told);
  CHECK(has("Go back to my answers") != told);
  press("Question 1, *");
  CHECK(text().contains("Answer: Centre") == told);
}

TEST_CASE_FIXTURE(Classroom, "Teach: with no feedback, a course site gets one hand-in, from whichever computer") {
  learn::Assignment assignment = quiz();
  assignment.feedback = learn::Feedback::never;
  assignment.instructions = "Due on Friday.";
  launch(assignment, "not attempted");
  CHECK(text().contains("Due on Friday."));
  press("Centre");
  press("Submit");
  CHECK_FALSE(asked("reportScore").message.data.contains("score.raw"));
  const std::string unfinished = asked("reportScore").message.bytes;
  const char* score = "40.00";

  SUBCASE("this one") {
    press("Hand in…");
    press("Hand in now");
    launch(assignment, "incomplete", unfinished);
  }
  SUBCASE("another, with fewer answers") {
    launch(assignment, "completed", storedResult(quizResult(assignment, "s001", {}, 0)));
    score = "0.00";
  }
  SUBCASE("another, whose last answers did not fit") { launch(assignment, "completed", unfinished); }
  CHECK(asked("reportScore").message.data["score.raw"] == score);
  CHECK(find(Role::heading, "Handed in"));
  CHECK_FALSE(has("Go back to my answers"));
  press("Question 2, *");
  CHECK(narration().contains("can no longer be changed"));
}

TEST_CASE_FIXTURE(Classroom, "Teach: a student hears of a course site that does not answer") {
  receive(quiz());
  reply("courseLearner", {{"error", "Refused."}});
  CHECK(find(Role::alert, "The course site did not answer*"));
}

TEST_CASE_FIXTURE(Classroom, "Teach: a ready assignment is kept only once it is changed or used") {
  press("Start from Inside a liquid");
  press("Back to Teach");
  CHECK(store().keys("teach.").empty());
  press("Start from Inside a liquid");
  press("Hand out…");
  CHECK(master().handedOut.size() == 1);
}

TEST_CASE_FIXTURE(Classroom, "Teach: Done keeps a written question, and a long decimal gets a margin") {
  press("New assignment");
  press("Add questions…");
  press("Your own");
  choose("Answered by", "Giving a number");
  type("Question", "What is the mean of 2, 4 and 5?");
  type("Right answer", "11/3");
  press("Done");
  press("Preview as a student");
  CHECK(text().contains("Within 0.01 is close enough."));
  type("Answer", "3.67");
  press("Check");
  CHECK(narration().starts_with("Right."));
}

TEST_CASE_FIXTURE(Classroom, "Teach: a gradebook that is too wide is shown in parts, which leave out no question") {
  learn::Assignment set = quiz();
  set.items.resize(30, set.items[0]);
  learn::keepMaster(store(), {set});
  drop({storedResult(quizResult(set, "s001", {0}, 1))});
  const std::vector<std::string> parts = get(Role::select, "Questions shown").items;
  std::vector<std::string> headers;
  for (const std::string& part : parts) {
    choose("Questions shown", part);
    CHECK_FALSE(text().contains("No room"));
    const ui::Node& table = get(Role::table, "Gradebook");
    headers.insert(headers.end(), table.items.begin() + 3, table.items.begin() + table.columns);
  }
  CHECK(headers.size() == 30);
  CHECK(headers.back() == "Q30 /2");
}

TEST_CASE_FIXTURE(Classroom, "Teach: results are marked once their assignment is here, in a worker if need be") {
  const learn::Assignment set = quiz();
  drop({storedResult(quizResult(set, "s001", {1, 0}, 1)), storedResult(quizResult(set, "s001", {2, 2}, 0, 2000))});
  CHECK(text().contains("“Week 1”, which this browser does not have"));

  host.tick = 1;
  finishesJobs = false;
  drop({learn::storedHandout(set)});
  CHECK(narration() == "Marking 2 results…");
  host.tick = 0;
  finishesJobs = true;
  settle();
  CHECK(narration() == "Marked 2 results. The mean is 2.5 of 5 points. 2 share a name.");
  press("To check (2)");
  press("Leave out s001 · 1.txt");
  press("Gradebook");
  CHECK(get(Role::table, "Gradebook").items ==
        std::vector<std::string>{"Student", "Total /5", "%", "Q1 /2", "Q2 /3", "s001", "5", "100", "2", "3"});

  press("Replay attempts");
  CHECK(get(Role::select, "Answer shown").number == 1);
  press("Back to the marks");
  press("Questions");
  CHECK(find(Role::group, "1. Which is a mean?"));
  press("Replay question 1");
  CHECK(get(Role::select, "Answer shown").number == 0);
  press("Back to the marks");
  press("Replay question 2");
  CHECK(text().contains("Question 2 · 3 of 3 points"));
  press("Back to the marks");
  press("Mistakes");
  press("Replay: Took a medoid");
  CHECK(get(Role::select, "Answer shown").items.size() == 2);
  CHECK(get(Role::select, "Answer shown").number == 0);
  press("Back to the marks");
  press("Go back");
  press("Delete Week 1");
  press("Cancel");
  CHECK(has("Edit Week 1"));
  press("Delete Week 1");
  press("Delete");
  CHECK(store().keys("teach.").empty());
}

}  // namespace shoal::test

#include "app/learn/cards/wording.hpp"
#include "app/learn/paper/course_link.hpp"
#include "app/learn/teach/identity.hpp"
#include "app/model/job.hpp"
#include "app/screens/teach/desk.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/screens/teach/words.hpp"
#include "engine/core/error.hpp"

namespace shoal::teach {
namespace {

constexpr int longestName = 80;
constexpr int shortestSecret = 4;

class DoorPage final : public Screen {
 public:
  DoorPage(Desk& desk, Host& host, learn::Assignment assignment)
      : desk_(desk), assignment_(std::move(assignment)), course_(host) {}

  void show(Context& context, const Rect& rect) override {
    if (course_.learner() && !std::exchange(enteredCourse_, true)) {
      problem_ = failureOf([&] { enterCourse(context.store); }).value_or("");
    }
    if (const Json typed = std::exchange(normalised_, nullptr); !typed.is_null()) {
      problem_ = failureOf([&] { enter(context.store, typed.at(0), typed.at(1)); }).value_or("");
    }
    ui::centredColumn(context.ui, "Page", rect, 520, [&](Rect& column) { showForm(context, column); });
  }

 private:
  void showForm(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    ui::title(ui, column, titleOf(assignment_), 24, pageTitleKey);
    ui::status(ui, column, sizeInWords(assignment_), bodyStyle(ui), 8);
    plainLines(ui, column, assignment_.instructions);
    ui::note(ui, column, rulesInWords(assignment_), 18);
    const ui::Entry name{"Your name or id", "As your teacher knows you"};
    if (labelledEntry(ui, column, name, name_).submitted) ui.focusOn("Secret word");
    const bool submitted =
        labelledEntry(ui, column, {"Secret word", "Make one up; not a real password"}, secret_).submitted;
    ui::note(ui, column,
             "Your work is saved on this computer, and opens only with both. If you forget the word, start again "
             "with a new one. Nothing is sent anywhere.",
             14);
    ui::problem(ui, column, course_.problem());
    ui::problem(ui, column, problem_.empty() ? context.store.problem() : problem_);
    ui::ButtonRows buttons(ui, column);
    const bool starts = buttons.add({"Start", icon::play, false, Look::primary});
    const bool resumes = buttons.add({"Go on with saved work"});
    if (buttons.add({.label = "Back to Teach", .look = Look::quiet})) desk_.back();
    if (!submitted && !starts && !resumes) return;
    resuming_ = resumes;
    normalising_ = context.host.request("normalise", {{{"texts", Json::array({name_, secret_})}}},
                                        [this](Message reply) { normalised_ = std::move(reply.data["texts"]); });
  }

  /// Either button opens saved work if there is some, so nothing is ever replaced.
  void enter(Store& store, const std::string& name, const std::string& secret) {
    if (learn::studentKey(name).empty()) refuse("Type your name or id, so that your teacher knows whose work this is.");
    if (learn::characterCount(name) > longestName) refuse("A name can have at most {} characters.", longestName);
    if (learn::characterCount(learn::studentKey(secret)) < shortestSecret) {
      refuse("The secret word needs at least {} characters.", shortestSecret);
    }
    learn::Submission submission(assignment_, name);
    const std::string key = submission.recordKey(secret);
    if (const Json& record = store.get(key); !record.is_null()) {
      if (const auto failure = failureOf([&] { submission.resume(record); })) {
        refuse("Your saved work cannot be opened. {} To start again, use another secret word.", *failure);
      }
    } else if (resuming_) {
      refuse("No work is saved here under that name and secret word. Check both, or press Start to begin afresh.");
    }
    learn::keepGiven(store, assignment_);
    name_.clear();
    secret_.clear();
    desk_.open(makeWorkPage(desk_, std::move(submission), key, nullptr));
  }

  void enterCourse(const Store& store) {
    const learn::CourseLink::Learner& learner = *course_.learner();
    learn::Submission submission(assignment_, learner.id, learner.name);
    // No student can type an empty secret word, so this record cannot be reached from the form.
    const std::string key = submission.recordKey("");
    if (!store.get(key).is_null()) submission.resume(store.get(key));
    if (!learner.work.empty()) submission.catchUpWith(learn::readResult(learner.work));
    // The site's copy of the work is out of date if the last of it did not fit.
    if (learner.finished && !submission.canReopen() && !submission.isHandedIn()) submission.handIn(store.clock());
    desk_.open(makeWorkPage(desk_, std::move(submission), key, &course_));
  }

  Desk& desk_;
  learn::Assignment assignment_;
  learn::CourseLink course_;
  bool enteredCourse_ = false;
  std::string name_;
  std::string secret_;
  bool resuming_ = false;
  std::string problem_;
  Host::Call normalising_;
  Json normalised_;
};

}  // namespace

std::shared_ptr<Screen> makeDoorPage(Desk& desk, Host& host, learn::Assignment assignment) {
  return std::make_shared<DoorPage>(desk, host, std::move(assignment));
}

}  // namespace shoal::teach

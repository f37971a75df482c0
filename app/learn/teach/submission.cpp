#include "app/learn/teach/submission.hpp"

#include "app/learn/teach/envelope.hpp"
#include "app/learn/teach/identity.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

int answersInAll(const std::vector<Attempt>& attempts) {
  int answers = 0;
  for (const Attempt& attempt : attempts) answers += answersIn(attempt);
  return answers;
}

}  // namespace

int answersIn(const Attempt& attempt) {
  int answers = 0;
  for (const Attempt::Part& part : attempt.parts()) answers += static_cast<int>(part.answers.size());
  return answers;
}

Submission::Submission(Assignment assignment, std::string student, std::optional<std::string> courseName)
    : assignment_(std::move(assignment)),
      edition_(assignment_.edition()),
      student_(std::move(student)),
      courseName_(std::move(courseName)) {
  for (int item = 0; item < std::ssize(assignment_.items); ++item) attempts_.push_back(freshAttempt(item));
}

Attempt Submission::freshAttempt(int item) const {
  return Attempt(assignment_.questionFor(student_, item), assignment_.rules(), assignment_.shuffleFor(student_, item));
}

std::string Submission::recordKey(std::string_view secret) const {
  return "teach.work." +
         fingerprintText(Json::array({assignment_.id, edition_, studentKey(student_), studentKey(secret)}));
}

Json Submission::work() const {
  Json work = Json::array();
  for (const Attempt& attempt : attempts_) work.push_back(attempt.record());
  return work;
}

Json Submission::record() const { return {{"version", teachingVersion}, {"handedIn", handedIn_}, {"work", work()}}; }

void Submission::resume(const Json& record) {
  requireKnownVersion(record);
  const Json handedIn = record.value("handedIn", Json());
  if (!handedIn.is_number()) refuse("It is damaged.");
  attempts_ = replayWork(assignment_, student_, record.value("work", Json()));
  handedIn_ = handedIn;
}

void Submission::catchUpWith(const Result& result) {
  if (result.assignment != assignment_.id || result.edition != edition_ || (isHandedIn() && !canReopen())) return;
  std::vector<Attempt> theirs = replayWork(assignment_, student_, result.work);
  const bool isFinal = result.handedIn > 0 && !canReopen();
  if (!isFinal && answersInAll(theirs) < answersInAll(attempts_)) return;
  attempts_ = std::move(theirs);
  handedIn_ = result.handedIn;
}

Result Submission::result() const {
  return {assignment_.id, edition_, assignment_.title, student_, courseName_.value_or(""), handedIn_, work()};
}

double Submission::points() const {
  double sum = 0;
  for (std::size_t item = 0; item < attempts_.size(); ++item)
    sum += pointsFor(assignment_.items[item], attempts_[item]);
  return sum;
}

bool Submission::canAnswerAgain(int item) const {
  const Attempt& attempt = attempts_[item];
  return !attempt.rules().feedback && !isHandedIn() && attempt.isFinished() && attempt.parts().size() == 1;
}

void Submission::answerAgain(int item) {
  const int hints = attempts_[item].parts().front().hintsTaken;
  attempts_[item] = freshAttempt(item);
  for (int hint = 0; hint < hints; ++hint) attempts_[item].takeHint();
}

bool Submission::canReopen() const {
  return assignment_.feedback == Feedback::atOnce || (assignment_.feedback == Feedback::never && !isInCourse());
}

bool Submission::showsMarks() const {
  return assignment_.feedback == Feedback::atOnce || (assignment_.feedback == Feedback::afterHandingIn && isHandedIn());
}

}  // namespace shoal::learn

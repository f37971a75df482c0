#include "app/learn/teach/marking.hpp"

#include "app/learn/teach/envelope.hpp"
#include "app/learn/teach/submission.hpp"
#include "app/model/job_codec.hpp"

namespace shoal {
namespace learn {
namespace {

Mark markOf(const Assignment::Item& item, const Attempt& attempt) {
  Mark mark{pointsFor(item, attempt), attempt.credit(), attempt.firstCredit(), answersIn(attempt)};
  for (const Attempt::Part& part : attempt.parts()) {
    mark.hints += part.hintsTaken;
    for (const Verdict& verdict : part.verdicts) {
      if (verdict.mistake.empty() || std::ranges::contains(mark.mistakes, verdict.mistake)) continue;
      mark.mistakes.push_back(verdict.mistake);
    }
  }
  return mark;
}

std::vector<Mark> marksOf(const Assignment& assignment, const Result& result) {
  std::vector<Mark> marks;
  for (const Attempt& attempt : replayWork(assignment, result.student, result.work)) {
    marks.push_back(markOf(assignment.items[marks.size()], attempt));
  }
  return marks;
}

}  // namespace

double MarkedResult::points() const {
  double sum = 0;
  for (const Mark& mark : marks) sum += mark.points;
  return sum;
}

std::vector<MarkedResult> MarkingRequest::run(const Progress& progress) const {
  const Assignment own = assignmentFrom(openEnvelope("assignment", *assignment));
  std::vector<MarkedResult> marked;
  for (const std::string& stored : *results) {
    progress.report(static_cast<double>(marked.size()) / static_cast<double>(results->size()));
    MarkedResult& result = marked.emplace_back();
    result.failure = failureOf([&] { result.marks = marksOf(own, readResult(stored)); }).value_or("");
  }
  return marked;
}

}  // namespace learn

template struct JobCodec<learn::MarkingRequest>;

}  // namespace shoal

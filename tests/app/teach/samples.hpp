#pragma once

#include "app/learn/teach/gradebook.hpp"
#include "app/learn/teach/recipe.hpp"
#include "app/learn/teach/submission.hpp"

namespace shoal::test {

/// Two written questions: a choice for 2 points, and a sum in three variants for 3.
inline learn::Assignment quiz() {
  learn::Assignment assignment{.id = "quiz", .title = "Week 1", .tries = 2};
  assignment.items.push_back({2, {Json::parse(R"({"type": "choice", "prompt": "Which is a mean?", "right": "Centre",
      "wrong": [{"text": "Medoid", "mistake": "Took a medoid"}, "Noise"], "hints": ["Not a point."]})")}});
  assignment.items.push_back({3});
  for (const int term : {1, 2, 3}) {
    assignment.items[1].pool.push_back({{"type", "number"},
                                        {"prompt", fmt::format("What is 10 + {}?", term)},
                                        {"answer", 10 + term},
                                        {"wrong", Json::array({{{"answer", 10 - term}, {"mistake", "Subtracted"}}})}});
  }
  return assignment;
}

/// `choices` are positions among Centre, Medoid and Noise. `sign` is 1 to add, −1 to subtract and 0 to leave the sum.
inline learn::Result quizResult(const learn::Assignment& assignment, const std::string& student,
                                const std::vector<double>& choices, int sign, double time = 1000) {
  learn::Submission submission(assignment, student);
  for (const double choice : choices) submission.attempts()[0].answer({{choice}});
  if (sign != 0) submission.attempts()[1].answer({{10.0 + sign * (assignment.variantFor(student, 1) + 1)}});
  submission.handIn(time);
  return submission.result();
}

/// Marks the largest batch, as the marking page does.
inline learn::Gradebook gradebookOf(const learn::Master& master, const std::vector<learn::Script>& scripts) {
  const std::vector<learn::Shelved> library{{learn::masterKey(master.draft.id), master}};
  const std::vector<learn::Batch> batches = learn::batchesIn(scripts, library, "");
  const learn::Sorting sorting = learn::sortOut(scripts, batches, &batches.at(0), library);
  return {batches[0].assignment, scripts, sorting, learn::markingOf(batches[0], scripts, sorting).run({})};
}

}  // namespace shoal::test

#include "app/learn/trying/telling.hpp"

#include <set>

#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/hierarchy/limits.hpp"

namespace shoal::learn {
namespace {

constexpr int mostAskedInFull = 12;
constexpr int tellingFew = 8;
/// The telling few are looked for among this many.
constexpr int mostSearched = 256;
/// Marking happens once for each press of Check, so it may take a few frames.
constexpr double mostMarkingWork = 50 * workPerFrame;

std::vector<int> sampleOf(const Candidates& candidates, int size) {
  std::set<int> sample(candidates.needed.begin(), candidates.needed.end());
  for (const int index : Random(1).subset(static_cast<int>(candidates.all.size()), size)) {
    sample.insert(candidates.all[index]);
  }
  return {sample.begin(), sample.end()};
}

}  // namespace

void refuseAsTooLarge() {
  refuse("This step compares too many pairs of points to be worked by hand. Try one with smaller clusters.");
}

Trial tellingTrial(exercises::Problem problem, const SharedStage& stage, const Candidates& candidates, Step after) {
  const std::size_t allSlots = exercises::formOf(problem).slots.size();
  for (int searched = mostSearched;; searched /= 4) {
    problem.asked = sampleOf(candidates, searched);
    // A round of k-means is one pass over the points, which is never too much.
    if (!problem.centres.empty() || exercises::workOf(problem) <= mostMarkingWork) break;
    if (searched == 1) refuseAsTooLarge();
  }
  if (std::ssize(problem.asked) > mostAskedInFull) problem = exercises::narrowed(std::move(problem), tellingFew);
  if (problem.asked.size() == allSlots) problem.asked.clear();
  return {questionFor(problem, stage), after, nullptr, std::make_shared<const exercises::Problem>(problem)};
}

std::vector<int> picksOf(const exercises::Problem& problem, const Answer& answer) {
  return exercises::pickedIn(exercises::formOf(problem), answer.values);
}

}  // namespace shoal::learn

#pragma once

#include <functional>
#include <optional>

#include "app/learn/question.hpp"
#include "app/model/timeline.hpp"

namespace shoal {

class KmeansRun;
class KmedoidsRun;
class MixtureRun;
class TreeRun;
class DbscanRun;
namespace exercises {
struct Problem;
}

}  // namespace shoal

/// "Let me try this step": the next thing that a run does, as a question on the learner's own data.
namespace shoal::learn {

struct Trial {
  SharedQuestion question;
  /// Where the run stands once it is done. It may be a small step, whatever the step size.
  Step after;
  /// Makes the run go on from this right answer, where there were several. May be null.
  std::function<void(Settings&, const Answer& right)> keep;
  /// What the question was made from, if it is an exercise.
  std::shared_ptr<const exercises::Problem> problem;
};

/// The first thing to do at or after a step, or nothing at the end. `inDetail` asks about one point at a time.
/// Refuses a step that is too much work to mark.
std::optional<Trial> trialOf(const KmeansRun& run, Step step, bool inDetail);
std::optional<Trial> trialOf(const KmedoidsRun& run, Step step, bool inDetail);
std::optional<Trial> trialOf(const MixtureRun& run, Step step, bool inDetail);
std::optional<Trial> trialOf(const TreeRun& run, Step step, bool inDetail);
std::optional<Trial> trialOf(const DbscanRun& run, Step step, bool inDetail);
/// The liquid's single neuron, whose steps are ticks.
std::optional<Trial> neuronTrial(const Settings& settings, int tick);

}  // namespace shoal::learn

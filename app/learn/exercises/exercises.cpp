#include "app/learn/exercises/exercises.hpp"

#include "engine/core/error.hpp"

namespace shoal::learn {

const std::vector<ExerciseKind>& exerciseKinds() {
  static const std::vector<ExerciseKind> kinds;
  return kinds;
}

Json generateExercise(std::string_view /*kind*/, int /*level*/, Seed /*seed*/) { refuse("Not built yet."); }
SharedQuestion exerciseFrom(const Json& /*stored*/) { refuse("Not built yet."); }

}  // namespace shoal::learn

#pragma once

#include <memory>

#include "engine/kmeans/assigner.hpp"
#include "engine/kmeans/kmeans.hpp"

namespace shoal {

/// Lloyd's rounds on one set of points, from any number of starts. The points are finite, not empty, and outlive it.
class Lloyd {
 public:
  Lloyd(const Points& points, const Progress& progress);

  KmeansTrace run(KmeansStart start, int maxRounds, const Progress& progress);

 private:
  const Points& points_;
  std::unique_ptr<Assigner> assigner_;
};

void requireRounds(int maxRounds);

/// How far a run has come, for a progress bar, although nobody knows how many rounds it will take.
inline double progressAfterRounds(int rounds) { return rounds / (rounds + 20.0); }

int countChanges(const Labels& before, const Labels& after);

}  // namespace shoal

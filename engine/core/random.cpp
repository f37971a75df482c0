#include "engine/core/random.hpp"

#include <cmath>

#include "engine/core/portable_math.hpp"

namespace shoal {

double Random::normal(double mean, double deviation) {
  // Box and Muller's transform.
  const double radius = std::sqrt(exponential(2));
  return mean + deviation * radius * portable::cosTurns(uniform());
}

double Random::exponential(double mean) { return -mean * portable::log(1 - uniform()); }

std::vector<int> Random::subset(int total, int count) {
  // Knuth's selection sampling.
  std::vector<int> chosen;
  for (int next = 0; next < total; ++next) {
    if (below(total - next) < count - std::ssize(chosen)) chosen.push_back(next);
  }
  return chosen;
}

}  // namespace shoal

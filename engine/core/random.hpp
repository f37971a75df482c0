#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace shoal {

using Seed = std::uint32_t;

/// Random numbers that are the same on every platform: the standard fixes its engines but not its distributions.
/// Draw one number per statement, because the order in which arguments are evaluated is not fixed either.
class Random {
 public:
  /// Streams of one seed are independent, so that drawing more from one does not disturb another.
  explicit Random(Seed seed, std::uint32_t stream = 0) : engine_((std::uint64_t{stream} << 32U) | seed) {}

  /// In [0, 1).
  double uniform() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  /// One of 0 to count - 1.
  int below(int count) { return static_cast<int>(uniform() * count); }
  bool chance(double probability) { return uniform() < probability; }
  double normal(double mean = 0, double deviation = 1);
  double exponential(double mean);
  /// `count` of the numbers from 0 to total - 1, or all of them if there are no more, in rising order.
  std::vector<int> subset(int total, int count);

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
      std::swap(items[last], items[below(last + 1)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace shoal

#pragma once

namespace shoal {

/// Knuth's two-sum, for doubles or batches of them: `low` collects what rounding takes from `high`.
template <class Number>
void addWithoutLoss(Number& high, Number& low, Number value) {
  const Number sum = high + value;
  const Number taken = sum - high;
  low += (high - (sum - taken)) + (value - taken);
  high = sum;
}

/// A sum with about twice the digits of a double. Points can join and leave it in any order and, but for the rarest
/// rounding, the mean is the double nearest to the true one, however large their common offset.
struct LongSum {
  double high = 0;
  double low = 0;

  void add(double value) { addWithoutLoss(high, low, value); }
  void add(LongSum other) {
    add(other.high);
    low += other.low;
  }
  LongSum operator-() const { return {-high, -low}; }

  double value() const { return high + low; }

  /// The sum minus `count` times `each`. Dekker's split makes the products exact for counts below 2^27.
  double excessOver(int count, double each) const {
    const double scaled = each * (0x1p27 + 1);
    const double head = scaled - (scaled - each);
    return ((high - count * head) - count * (each - head)) + low;
  }

  double mean(int count) const {
    const double rough = value() / count;
    return rough + excessOver(count, rough) / count;
  }
};

}  // namespace shoal

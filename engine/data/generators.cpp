#include "engine/data/generators.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/portable_math.hpp"

namespace shoal {
namespace {

struct Drawn {
  double x = 0;
  double y = 0;
  int group = noise;
};

/// Draws the points of a pattern one at a time.
class PatternDrawer {
 public:
  explicit PatternDrawer(const GeneratorOptions& options) : random_(options.seed), spread_(options.spread) {}

  Drawn draw(Pattern pattern, int index) {
    // The golden ratio's multiples fill [0, 1) evenly, so groups keep their shares and curves have no chance gaps.
    const double share = std::fmod(0.5 + index * 0.6180339887498949, 1.0);
    const int half = share < 0.5 ? 0 : 1;
    const double along = 2 * share - half;
    const int third = static_cast<int>(share * 3);
    switch (pattern) {
      case Pattern::blobs:
        return scatter(std::array<Drawn, 3>{{{2.8, 2.6, 0}, {9.2, 2.8, 1}, {6, 6.2, 2}}}[third], 0.65);
      case Pattern::moons:
        return scatter(onArc({4.3 + 3.4 * half, 3.2 + 1.6 * half, half}, 3.4, (along + half) / 2), 0.17);
      case Pattern::rings:
        return scatter(share < 0.3 ? onArc({6, 4, 0}, 1.3, share / 0.3) : onArc({6, 4, 1}, 3.6, (share - 0.3) / 0.7),
                       0.13);
      case Pattern::spirals: {
        const double turns = std::sqrt(0.04 + 1.4 * along);
        return scatter(onArc({6, 4, half}, 3.4 * turns, turns + 0.5 * half), 0.06);
      }
      case Pattern::bridge:
        if (share < 0.1) return scatter({3.6 + 48 * share, 4, noise}, 0.05);
        return scatter(share < 0.55 ? Drawn{2.5, 4, 0} : Drawn{9.5, 4, 1}, 0.6, 0.85);
      case Pattern::unevenSizes:
        return share < 0.88 ? inDisc({4.4, 4, 0}, 3.3) : inDisc({9.8, 4, 1}, 0.8);
      case Pattern::unevenDensities:
        return third == 2 ? inDisc({8.4, 4, 2}, 3.2) : inDisc({2.4, 3.05 + 1.9 * third, third}, 0.65);
      case Pattern::stretched: {
        const double length = 3 * share - third - 0.5;
        return scatter({3.8 + 2.2 * third + 6 * length, 4 + 6.5 * length, third}, 0.17);
      }
      case Pattern::uniform:
        return anywhere();
      case Pattern::outliers:
        if (share < 0.08) return anywhere();
        return scatter(share < 0.54 ? Drawn{4.4, 3.2, 0} : Drawn{7.4, 4.8, 1}, 0.42);
    }
    std::unreachable();
  }

 private:
  static Drawn onArc(Drawn centre, double radius, double turns) {
    return {centre.x + radius * portable::cosTurns(turns), centre.y + radius * portable::sinTurns(turns), centre.group};
  }

  Drawn scatter(Drawn point, double across, double up) {
    point.x = random_.normal(point.x, across * spread_);
    point.y = random_.normal(point.y, up * spread_);
    return point;
  }
  Drawn scatter(Drawn point, double deviation) { return scatter(point, deviation, deviation); }

  Drawn inDisc(Drawn centre, double radius) {
    const double distance = radius * spread_ * std::sqrt(random_.uniform());
    return onArc(centre, distance, random_.uniform());
  }

  Drawn anywhere() {
    const double x = random_.uniform(0, 12);
    return {x, random_.uniform(0, 8)};
  }

  Random random_;
  double spread_;
};

}  // namespace

Generated generate(Pattern pattern, const GeneratorOptions& options) {
  if (options.count < 0 || options.count > mostGeneratedPoints) {
    refuse("The number of points must be from 0 to {}, but it is {}.", mostGeneratedPoints, options.count);
  }
  if (!(options.spread >= 0 && options.spread <= 100)) {
    refuse("The spread must be from 0 to 100, but it is {}.", options.spread);
  }
  PatternDrawer drawer(options);
  Generated data{Points::zeros(options.count, 2), Labels(options.count)};
  // Small sets are rounded to hundredths, so that the arithmetic shown can be checked by hand.
  const double grain = options.count <= 2000 ? 100 : 1e6;
  for (int row = 0; row < options.count; ++row) {
    const Drawn point = drawer.draw(pattern, row);
    data.points[row][0] = std::round(point.x * grain) / grain;
    data.points[row][1] = std::round(point.y * grain) / grain;
    data.classes[row] = point.group;
  }
  return data;
}

}  // namespace shoal

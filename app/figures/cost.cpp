#include "app/figures/cost.hpp"

#include <array>

#include <fmt/format.h>

#include "app/narration/text.hpp"

namespace shoal {
namespace {

std::string powerOfTen(int exponent) {
  return exponent <= 3 ? text::number(std::pow(10, exponent)) : "10" + text::raised(exponent);
}

std::vector<Axis::Tick> powerTicks(double highest, int every) {
  std::vector<Axis::Tick> ticks;
  for (int exponent = 0; exponent <= highest; exponent += every) {
    ticks.push_back({static_cast<double>(exponent), powerOfTen(exponent)});
  }
  return ticks;
}

}  // namespace

Figure costFigure(const Cost& cost, int pointCount, const Palette& palette) {
  constexpr int samples = 40;
  const double widest = std::max(5.0, std::ceil(std::log10(pointCount)));
  Figure figure{.title = "Growth of the cost", .bounds = {{0.3, 0}, {widest + 0.25, 1}}, .x = {"Points"}};
  const auto placeOf = [](const Cost::Curve& curve, int count) {
    return Vec{std::log10(count), std::log10(std::max(1.0, curve.at(count)))};
  };
  figure.add(Rule{std::log10(pointCount), true, {palette.faint, 1, true}});
  for (int index = 0; index < std::ssize(cost.curves); ++index) {
    const Cost::Curve& curve = cost.curves[index];
    Path path{.stroke = {palette.cluster(index), 2}};
    for (int sample = 0; sample <= samples; ++sample) {
      path.points.push_back(
          placeOf(curve, static_cast<int>(std::round(std::pow(10, std::lerp(0.3, widest, 1.0 * sample / samples))))));
    }
    figure.bounds.include(path.points.back());
    const Glyph glyph = std::array{Glyph::disc, Glyph::square, Glyph::diamond}[index % 3];
    figure.add(std::move(path));
    figure.add(Mark{placeOf(curve, pointCount), glyph, 4, palette.cluster(index)});
    figure.legend.push_back({curve.name, palette.cluster(index), glyph});
    figure.description += fmt::format("{}: {} here, and {} with ten times the points. ", curve.name,
                                      text::number(curve.at(pointCount)), text::number(curve.at(10 * pointCount)));
  }
  figure.x.ticks = powerTicks(widest, 1);
  figure.y.ticks = powerTicks(figure.bounds.high.y, 1 + static_cast<int>(figure.bounds.high.y / 3.5));
  return figure;
}

}  // namespace shoal

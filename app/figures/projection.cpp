#include "app/figures/projection.hpp"

namespace shoal {

Figure emboldened(Figure figure) {
  const auto thicken = [](auto& shape) {
    if constexpr (requires { shape.stroke; }) shape.stroke.width *= 1.5;
    // Marks that hold a name are large already.
    if constexpr (requires { shape.radius; }) shape.radius = std::max(shape.radius, std::min(1.25 * shape.radius, 7.0));
  };
  for (Figure::Item& item : figure.items) std::visit(thicken, item.shape);
  return figure;
}

Figure withoutFuture(Figure figure) {
  std::erase_if(figure.items, [](const Figure::Item& item) { return item.tense == Figure::Tense::future; });
  for (Figure::Item& item : figure.items) {
    if (item.tense != Figure::Tense::veil) continue;
    for (Boxes::Box& box : std::get<Boxes>(item.shape).boxes) box.fill.alpha = 255;
  }
  return figure;
}

}  // namespace shoal

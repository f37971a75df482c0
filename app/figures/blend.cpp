#include <map>
#include <string_view>

#include "app/figures/figure.hpp"

namespace shoal {
namespace {

/// Blending more dots than this would cost more than a frame, and no eye could follow them.
constexpr std::size_t mostBlendedDots = 30'000;

Stroke mixStrokes(const Stroke& from, const Stroke& to, double share) {
  return {mix(from.colour, to.colour, share), std::lerp(from.width, to.width, share), to.dashed};
}

/// The shorter list waits at its last point, so that a trail grows from its tip.
std::vector<Vec> mixPoints(const std::vector<Vec>& from, const std::vector<Vec>& to, double share) {
  if (from.empty() || to.empty()) return to;
  std::vector<Vec> points(std::max(from.size(), to.size()));
  for (std::size_t index = 0; index < points.size(); ++index) {
    points[index] = mix(from[std::min(index, from.size() - 1)], to[std::min(index, to.size() - 1)], share);
  }
  return points;
}

/// Each overload moves `to` back towards `from`.
struct Blender {
  double share;

  void operator()(const Path& from, Path& to) const {
    to.points = mixPoints(from.points, to.points, share);
    to.stroke = mixStrokes(from.stroke, to.stroke, share);
    to.fill = mix(from.fill, to.fill, share);
  }
  void operator()(const Segments& from, Segments& to) const {
    if (from.ends.size() == to.ends.size()) to.ends = mixPoints(from.ends, to.ends, share);
    to.stroke = mixStrokes(from.stroke, to.stroke, share);
  }
  void operator()(const Blob& from, Blob& to) const {
    to.fill = mix(from.fill, to.fill, share);
    to.stroke = mixStrokes(from.stroke, to.stroke, share);
  }
  void operator()(const Cells& from, Cells& to) const {
    if (from.sites.size() == to.sites.size()) to.sites = mixPoints(from.sites, to.sites, share);
  }
  void operator()(const Rule& from, Rule& to) const { to.at = std::lerp(from.at, to.at, share); }
  void operator()(const Mark& from, Mark& to) const {
    to.at = mix(from.at, to.at, share);
    to.radius = std::lerp(from.radius, to.radius, share);
    to.fill = mix(from.fill, to.fill, share);
    to.stroke = mixStrokes(from.stroke, to.stroke, share);
  }
  void operator()(const Label& from, Label& to) const { to.at = mix(from.at, to.at, share); }
  void operator()(const Cloud& from, Cloud& to) const {
    if (from.dots == to.dots || from.dots->size() != to.dots->size() || to.dots->size() > mostBlendedDots) return;
    auto dots = std::make_shared<std::vector<Dot>>(*to.dots);
    for (std::size_t index = 0; index < dots->size(); ++index) {
      const Dot& before = (*from.dots)[index];
      Dot& dot = (*dots)[index];
      dot.colour = mix(before.colour, dot.colour, share);
      dot.size = static_cast<std::uint8_t>(std::lerp(before.size, dot.size, share));
    }
    to.dots = std::move(dots);
  }
  template <class From, class To>
  void operator()(const From& /*from*/, To& /*to*/) const {}
};

std::map<std::string_view, const Figure::Item*> keyedItems(const Figure& figure) {
  std::map<std::string_view, const Figure::Item*> items;
  for (const auto& item : figure.items) {
    if (!item.key.empty()) items[item.key] = &item;
  }
  return items;
}

}  // namespace

Figure blend(const Figure& from, const Figure& to, double share) {
  Figure result = to;
  const auto earlier = keyedItems(from);
  for (auto& item : result.items) {
    if (item.key.empty()) continue;
    const auto match = earlier.find(item.key);
    if (match != earlier.end()) std::visit(Blender{share}, match->second->shape, item.shape);
    item.opacity = std::lerp(match == earlier.end() ? 0 : match->second->opacity, item.opacity, share);
  }
  const auto staying = keyedItems(to);
  std::vector<Figure::Item> leaving;
  for (const auto& item : from.items) {
    const double opacity = item.opacity * (1 - share);
    if (!item.key.empty() && !staying.contains(item.key) && opacity > 0.02) {
      leaving.push_back({item.shape, item.key, opacity});
    }
  }
  result.items.insert(result.items.begin(), leaving.begin(), leaving.end());
  return result;
}

}  // namespace shoal

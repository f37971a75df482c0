#include "app/figures/geometry.hpp"

#include <numbers>
#include <tuple>

namespace shoal {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

double turnOf(Vec a, Vec b, Vec c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

/// Akl and Toussaint's filter: points inside the diamond of the extreme points need no sorting.
void dropInnerPoints(std::vector<Vec>& points) {
  const auto [left, right] = std::ranges::minmax(points, {}, &Vec::x);
  const auto [bottom, top] = std::ranges::minmax(points, {}, &Vec::y);
  std::erase_if(points, [&](Vec point) {
    return turnOf(left, bottom, point) > 0 && turnOf(bottom, right, point) > 0 && turnOf(right, top, point) > 0 &&
           turnOf(top, left, point) > 0;
  });
}

}  // namespace

Rect Rect::overlap(const Rect& other) const {
  const double left = std::max(x, other.x);
  const double top = std::max(y, other.y);
  return {left, top, std::max(0.0, std::min(right(), other.right()) - left),
          std::max(0.0, std::min(bottom(), other.bottom()) - top)};
}

Rect Rect::column(int index, int count, double gap) const {
  const double pitch = (width + gap) / count;
  return {x + index * pitch, y, std::max(0.0, pitch - gap), height};
}

Rect Rect::row(int index, int count, double gap) const {
  const double pitch = (height + gap) / count;
  return {x, y + index * pitch, width, std::max(0.0, pitch - gap)};
}

Rect Rect::cutTop(double size, double gap) {
  const Rect strip{x, y, width, size};
  y += size + gap;
  height = std::max(0.0, height - size - gap);
  return strip;
}

Rect Rect::cutBottom(double size, double gap) {
  const Rect strip{x, bottom() - size, width, size};
  height = std::max(0.0, height - size - gap);
  return strip;
}

Rect Rect::cutLeft(double size, double gap) {
  const Rect strip{x, y, size, height};
  x += size + gap;
  width = std::max(0.0, width - size - gap);
  return strip;
}

Rect Rect::cutRight(double size, double gap) {
  const Rect strip{right() - size, y, size, height};
  width = std::max(0.0, width - size - gap);
  return strip;
}

std::vector<Vec> convexHull(std::vector<Vec> points) {
  if (points.size() > 32) dropInnerPoints(points);
  std::ranges::sort(points, [](Vec a, Vec b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
  points.erase(std::ranges::unique(points).begin(), points.end());
  if (points.size() < 3) return points;
  // Andrew's monotone chain: the lower side, then the upper.
  std::vector<Vec> hull;
  for (int side = 0; side < 2; ++side) {
    const std::size_t start = hull.size();
    for (const Vec point : points) {
      while (hull.size() >= start + 2 && turnOf(hull[hull.size() - 2], hull.back(), point) <= 0) hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

std::vector<Vec> clipToHalfPlane(std::span<const Vec> polygon, Vec origin, Vec normal) {
  std::vector<Vec> kept;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Vec from = polygon[index];
    const Vec to = polygon[(index + 1) % polygon.size()];
    const double fromSide = dot(from - origin, normal);
    const double toSide = dot(to - origin, normal);
    if (fromSide <= 0) kept.push_back(from);
    if ((fromSide < 0 && toSide > 0) || (fromSide > 0 && toSide < 0)) {
      kept.push_back(mix(from, to, fromSide / (fromSide - toSide)));
    }
  }
  return kept;
}

std::vector<Vec> roundedOutline(std::span<const Vec> hull, double radius) {
  if (hull.size() == 1) return ellipse(hull[0], {radius, 0}, {0, radius});
  const auto outward = [&](std::size_t edge) {
    const Vec along = hull[(edge + 1) % hull.size()] - hull[edge % hull.size()];
    return std::atan2(-along.x, along.y);
  };
  std::vector<Vec> outline;
  for (std::size_t corner = 0; corner < hull.size(); ++corner) {
    const double start = outward(corner + hull.size() - 1);
    // Rounding can make a straight corner turn a hair backwards, which must not count as a full turn.
    const double sweep = std::fmod(outward(corner) - start + fullTurn + 1e-6, fullTurn);
    const int pieces = 1 + static_cast<int>(sweep / 0.2);
    for (int piece = 0; piece <= pieces; ++piece) {
      const double angle = start + sweep * piece / pieces;
      outline.push_back(hull[corner] + Vec{std::cos(angle), std::sin(angle)} * radius);
    }
  }
  return outline;
}

std::vector<Vec> ellipse(Vec centre, Vec first, Vec second) {
  constexpr int corners = 72;
  std::vector<Vec> outline;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = fullTurn * corner / corners;
    outline.push_back(centre + first * std::cos(angle) + second * std::sin(angle));
  }
  return outline;
}

}  // namespace shoal

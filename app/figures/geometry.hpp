#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

namespace shoal {

struct Vec {
  double x = 0;
  double y = 0;

  friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
  double length() const { return std::sqrt(x * x + y * y); }
  bool operator==(const Vec&) const = default;
};

inline double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
inline Vec mix(Vec from, Vec to, double share) { return from + (to - from) * share; }

/// A region in data coordinates, where y points up. It starts empty.
struct Bounds {
  Vec low{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
  Vec high{-std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};

  bool empty() const { return low.x > high.x; }
  Vec size() const { return high - low; }
  Vec centre() const { return mix(low, high, 0.5); }
  void include(Vec point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  bool operator==(const Bounds&) const = default;
};

/// A region of the screen in CSS pixels, where y points down. Layout cuts pieces off it.
struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static Rect around(Vec centre, double width, double height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }
  double right() const { return x + width; }
  double bottom() const { return y + height; }
  Vec centre() const { return {x + width / 2, y + height / 2}; }
  bool contains(Vec point) const { return point.x >= x && point.x < right() && point.y >= y && point.y < bottom(); }
  Rect inset(double across, double down) const {
    return {x + across, y + down, std::max(0.0, width - 2 * across), std::max(0.0, height - 2 * down)};
  }
  Rect inset(double margin) const { return inset(margin, margin); }
  /// Centred in this one, with the given height.
  Rect withHeight(double wanted) const { return around(centre(), width, wanted); }
  Rect overlap(const Rect& other) const;
  /// One of `count` equal columns with `gap` between them.
  Rect column(int index, int count, double gap = 0) const;
  Rect row(int index, int count, double gap = 0) const;

  /// Each returns a strip, and removes it and `gap` from this rectangle. A strip always has the size asked for.
  Rect cutTop(double size, double gap = 0);
  Rect cutBottom(double size, double gap = 0);
  Rect cutLeft(double size, double gap = 0);
  Rect cutRight(double size, double gap = 0);

  bool operator==(const Rect&) const = default;
};

/// Anticlockwise where y points up. Fewer than three corners come back for points on a line.
std::vector<Vec> convexHull(std::vector<Vec> points);

/// The part of a convex polygon where dot(point - origin, normal) <= 0.
std::vector<Vec> clipToHalfPlane(std::span<const Vec> polygon, Vec origin, Vec normal);

/// The outline at `radius` from a convex hull, with round corners.
std::vector<Vec> roundedOutline(std::span<const Vec> hull, double radius);

/// The points `centre + first cos t + second sin t`.
std::vector<Vec> ellipse(Vec centre, Vec first, Vec second);

}  // namespace shoal

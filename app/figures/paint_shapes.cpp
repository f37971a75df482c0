#include <array>

#include "app/figures/surface.hpp"

namespace shoal {
namespace {

constexpr double labelSize = 12;

std::vector<Vec> cornersOf(const Rect& rect) {
  return {{rect.x, rect.y}, {rect.right(), rect.y}, {rect.right(), rect.bottom()}, {rect.x, rect.bottom()}};
}

Vec drawnBack(Vec end, Vec towards, double distance) {
  return mix(end, towards, distance / std::max(distance, (towards - end).length()));
}

/// Where a figure's lettered points are on the screen, so that words can keep clear of them.
struct NamedPoints {
  std::vector<Vec> pixels;
  double radius = 0;

  int coveredBy(const Rect& rect) const {
    return static_cast<int>(
        std::ranges::count_if(pixels, [&](Vec pixel) { return rect.inset(3 - radius).contains(pixel); }));
  }
};

/// Paints each kind of shape.
struct ShapePainter {
  Surface& surface;
  const Viewport& viewport;
  const Palette& palette;
  const NamedPoints& named;
  double opacity;

  Colour faded(Colour colour) const { return colour.faded(opacity); }
  Stroke faded(const Stroke& stroke) const { return {faded(stroke.colour), stroke.width, stroke.dashed}; }
  bool near(Vec pixel, double reach) const { return viewport.area.inset(-reach).contains(pixel); }

  /// Far-off points are drawn in, because the GPU's floats would lose the part that is in view.
  Vec onScreen(Vec point) const {
    const Vec pixel = viewport.toScreen(point);
    return {std::clamp(pixel.x, -1e6, 1e6), std::clamp(pixel.y, -1e6, 1e6)};
  }
  std::vector<Vec> onScreen(const std::vector<Vec>& points) const {
    std::vector<Vec> pixels(points.size());
    std::ranges::transform(points, pixels.begin(), [this](Vec point) { return onScreen(point); });
    return pixels;
  }

  void arrowHead(Vec from, Vec tip, const Stroke& stroke) const {
    const double size = 5 + 2 * stroke.width;
    if ((tip - from).length() < size) return;
    const Vec back = (from - tip) * (size / (tip - from).length());
    const Vec side = Vec{-back.y, back.x} * 0.45;
    surface.fill(std::array{tip, tip + back + side, tip + back - side}, faded(stroke.colour));
  }

  void operator()(const Path& path) const {
    std::vector<Vec> pixels = onScreen(path.points);
    if (pixels.size() < 2) return;
    if (path.trim > 0) {
      pixels.front() = drawnBack(pixels.front(), pixels[1], path.trim);
      pixels.back() = drawnBack(pixels.back(), pixels[pixels.size() - 2], path.trim);
    }
    if (path.fill.visible()) surface.fill(pixels, faded(path.fill));
    surface.line(pixels, faded(path.stroke), path.closed || path.fill.visible());
    if (path.arrow) arrowHead(pixels[pixels.size() - 2], pixels.back(), path.stroke);
  }

  void operator()(const Segments& segments) const {
    const Stroke stroke = faded(segments.stroke);
    for (std::size_t index = 0; index + 1 < segments.ends.size(); index += 2) {
      surface.line(std::array{onScreen(segments.ends[index]), onScreen(segments.ends[index + 1])}, stroke, false);
    }
  }

  void operator()(const Boxes& boxes) const {
    for (const auto& [bounds, fill] : boxes.boxes) {
      const Vec low = onScreen(bounds.low);
      const Vec high = onScreen(bounds.high);
      surface.box(
          {std::min(low.x, high.x), std::min(low.y, high.y), std::abs(high.x - low.x), std::abs(high.y - low.y)}, 0,
          faded(fill), {});
    }
  }

  void operator()(const Blob& blob) const {
    if (blob.hull.empty()) return;
    const std::vector<Vec> outline = roundedOutline(convexHull(onScreen(blob.hull)), blob.padding);
    surface.fill(outline, faded(blob.fill));
    surface.line(outline, faded(blob.stroke), true);
  }

  void operator()(const Cells& cells) const {
    std::vector<Vec> sites(cells.sites.size());
    std::ranges::transform(cells.sites, sites.begin(), [this](Vec site) { return viewport.toScreen(site); });
    for (std::size_t own = 0; own < sites.size(); ++own) {
      std::vector<Vec> cell = cornersOf(viewport.area.inset(-4));
      for (std::size_t other = 0; other < sites.size(); ++other) {
        // Of sites in one place, the first owns the cell.
        if (other < own && sites[other] == sites[own]) cell.clear();
        cell = clipToHalfPlane(cell, mix(sites[own], sites[other], 0.5), sites[other] - sites[own]);
      }
      surface.fill(cell, faded(cells.fills[own]));
      surface.line(cell, faded(cells.stroke), true);
    }
  }

  void operator()(const Rule& rule) const {
    const Rect& area = viewport.area;
    const Vec at = onScreen(Vec{rule.at, rule.at});
    const Vec from = rule.vertical ? Vec{at.x, area.bottom()} : Vec{area.x, at.y};
    const Vec to = rule.vertical ? Vec{at.x, area.y} : Vec{area.right(), at.y};
    surface.line(std::array{from, to}, faded(rule.stroke), false);
    if (!rule.label.empty()) tag(to, {}, rule.label, inkOn(rule.stroke.colour), rule.stroke.colour);
  }

  void operator()(const Mark& mark) const {
    const Vec at = onScreen(mark.at);
    if (!near(at, mark.radius)) return;
    paintGlyph(surface, at, mark.glyph, mark.radius, faded(mark.fill), faded(mark.stroke), faded(palette.card));
    if (!numberIsHidden(mark)) surface.text(at, mark.text, {11, faded(inkOn(mark.fill)), true, Align::centre});
  }

  /// The first of those that hide the fewest named points, each moved inside the plot.
  Rect clearestOf(std::vector<Rect> places) const {
    const Rect& area = viewport.area;
    for (Rect& rect : places) {
      rect.x = std::max(area.x, std::min(rect.x, area.right() - rect.width));
      rect.y = std::max(area.y, std::min(rect.y, area.bottom() - rect.height));
    }
    return std::ranges::min(places, {}, [&](const Rect& rect) { return named.coveredBy(rect); });
  }

  /// It goes to the other side of its place, or farther out, rather than hide a named point.
  void tag(Vec at, Vec offset, const std::string& text, Colour colour, Colour fill) const {
    const TextStyle style{labelSize, faded(colour), true, Align::centre};
    const Vec size{surface.textWidth(text, style) + 14, 21};
    const auto placed = [&](double times) { return Rect::around(at + offset * times, size.x, size.y); };
    const Rect rect = clearestOf({placed(1), placed(-1), placed(1.8), placed(-1.8)});
    surface.box(rect, 5, faded(fill), {});
    surface.text(rect.centre(), text, style);
  }

  void operator()(const Label& label) const {
    const Vec at = onScreen(label.at) + label.offset;
    if (!near(onScreen(label.at), 12)) return;
    if (label.fill.visible()) {
      tag(onScreen(label.at), label.offset, label.text, label.colour, label.fill);
    } else {
      surface.text(at, label.text, {labelSize, faded(label.colour), label.strong, label.align});
    }
  }

  void name(Vec at, const std::string& text, const Dot& dot, double radius, std::vector<Rect>& taken) const {
    TextStyle style{11, inkOn(dot.colour), true, Align::centre};
    if (dot.glyph == Glyph::ring && text.size() == 2) style.size = 9.5;
    if (dot.glyph == Glyph::ring) style.colour = palette.ink;
    if (dot.glyph == Glyph::cross || radius < 8 || surface.textWidth(text, style) > 2 * radius - 3) {
      style.colour = palette.ink;
      // Below the ring that may go round a named point.
      at.y += radius < 6 ? radius + 9 : 22;
      // Two names on one spot could not be read. Pointing at a point still names it.
      const double width = std::min(110.0, surface.textWidth(text, style));
      if (std::ranges::any_of(taken, [&](const Rect& other) { return other.inset(-width / 2, -5).contains(at); }))
        return;
      taken.push_back(Rect::around(at, width + 4, 10));
    }
    surface.text(at, elided(surface, text, style, 110), style);
  }

  bool numberIsHidden(const Mark& mark) const {
    return !mark.text.empty() && named.coveredBy(Rect::around(onScreen(mark.at), 16, 16)) > 0;
  }

  /// Named points lie over the centres. Where they hide a centre's number, it goes on a corner that is clear.
  void moveNumber(const Mark& mark) const {
    const Vec at = onScreen(mark.at);
    const double reach = 1.25 * mark.radius + 2;
    const auto badge = [&](Vec way) { return Rect::around(at + way * reach, 17, 17); };
    const Rect clear = clearestOf({badge({0, -1}), badge({1, 0}), badge({0, 1}), badge({-1, 0})});
    surface.box(clear, 4, faded(mark.fill), faded(mark.stroke));
    surface.text(clear.centre(), mark.text, {11, faded(inkOn(mark.fill)), true, Align::centre});
  }

  void operator()(const Cloud& cloud) const {
    if (surface.bulkCloud(cloud, viewport, palette.card)) return;
    const Stroke halo{cloud.radius >= 3 ? faded(palette.card) : Colour{}, cloud.radius >= 8 ? 2.0 : 1.0};
    std::vector<Rect> namesBelow;
    for (std::size_t index = 0; index < cloud.dots->size(); ++index) {
      const Dot& dot = (*cloud.dots)[index];
      const Vec at = onScreen((*cloud.positions)[index]);
      const double radius = cloud.radius * dot.size / 100;
      if (!near(at, radius)) continue;
      paintGlyph(surface, at, dot.glyph, radius, faded(dot.colour), halo, palette.card);
      if (!cloud.names.empty()) name(at, cloud.names[index], dot, radius, namesBelow);
    }
  }
};

}  // namespace

void paintGlyph(Surface& surface, Vec at, Glyph glyph, double radius, Colour fill, const Stroke& edge, Colour paper) {
  const auto polygon = [&](const std::vector<Vec>& corners) {
    surface.fill(corners, fill);
    surface.line(corners, edge, true);
  };
  const double thickness = glyph == Glyph::ring && radius >= 8 ? 2.2 : std::clamp(radius * 0.4, 1.0, 3.0);
  switch (glyph) {
    case Glyph::disc:
      surface.circle(at, radius + edge.width / 2, {}, edge);
      surface.circle(at, radius, fill, {});
      break;
    case Glyph::ring:
      surface.circle(at, radius - thickness / 2, paper, {fill, thickness});
      break;
    case Glyph::cross:
      for (const double slope : {-1.0, 1.0}) {
        const Vec arm = Vec{1, slope} * (radius * 0.75);
        surface.line(std::array{at - arm, at + arm}, {fill, thickness}, false);
      }
      break;
    case Glyph::diamond: {
      const double reach = radius * 1.25;
      polygon({at + Vec{0, -reach}, at + Vec{reach, 0}, at + Vec{0, reach}, at + Vec{-reach, 0}});
      break;
    }
    case Glyph::square:
      polygon(cornersOf(Rect::around(at, radius * 1.8, radius * 1.8)));
      break;
  }
}

void paintShapes(Surface& surface, const Figure& figure, const Viewport& viewport, const Palette& palette) {
  // A chart's marks may sit on its very edge; a map's are cut off there.
  surface.pushClip(viewport.area.inset(figure.equalScales ? 0 : -5));
  NamedPoints named;
  for (const Figure::Item& item : figure.items) {
    const auto* cloud = std::get_if<Cloud>(&item.shape);
    if (!cloud || cloud->names.empty()) continue;
    named.radius = cloud->radius;
    for (const Vec point : *cloud->positions) named.pixels.push_back(viewport.toScreen(point));
  }
  const auto painterOf = [&](const Figure::Item& item) {
    return ShapePainter{surface, viewport, palette, named, item.opacity};
  };
  for (const Figure::Item& item : figure.items) std::visit(painterOf(item), item.shape);
  for (const Figure::Item& item : figure.items) {
    const auto* mark = std::get_if<Mark>(&item.shape);
    if (mark && painterOf(item).numberIsHidden(*mark) && viewport.area.contains(viewport.toScreen(mark->at)))
      painterOf(item).moveNumber(*mark);
  }
  surface.popClip();
}

}  // namespace shoal

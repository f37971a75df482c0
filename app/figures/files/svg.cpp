#include "app/figures/files/svg.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "app/narration/markup.hpp"

namespace shoal {
namespace {

constexpr std::size_t mostDotsInFull = 20'000;

std::string paintAttribute(std::string_view name, Colour colour) {
  if (!colour.visible()) return {};
  const std::string solid = fmt::format(R"( {}="{}")", name, cssColour(colour));
  return colour.alpha == 255 ? solid : fmt::format(R"({} {}-opacity="{:.3f}")", solid, name, colour.alpha / 255.0);
}

std::string paintAttributes(Colour fill, const Stroke& stroke) {
  if (!stroke.colour.visible()) return paintAttribute("fill", fill);
  return fmt::format(R"({}{} stroke-width="{:g}"{})", paintAttribute("fill", fill),
                     paintAttribute("stroke", stroke.colour), stroke.width,
                     stroke.dashed ? R"( stroke-dasharray="4")" : "");
}

/// A character's width is counted at its first byte. From 0xE3 on, those are mostly the wide scripts of East Asia.
double emsOf(unsigned char byte) {
  if (byte >= 0xE3) return 1;
  if (byte >= 0x80) return byte >= 0xC0 ? 0.62 : 0;
  if (std::string_view(" .,:;'()ijlftrI").contains(static_cast<char>(byte))) return 0.32;
  return byte >= 'A' && byte <= 'Z' ? 0.7 : 0.6;
}

class SvgSurface final : public Surface {
 public:
  std::string elements;

  void line(std::span<const Vec> points, const Stroke& stroke, bool closed) override {
    if (stroke.colour.visible() && points.size() >= 2) through(closed ? "polygon" : "polyline", points, {}, stroke);
  }

  void fill(std::span<const Vec> polygon, Colour colour) override {
    if (colour.visible() && polygon.size() >= 3) through("polygon", polygon, colour, {});
  }

  void circle(Vec centre, double radius, Colour fill, const Stroke& stroke) override {
    if (!fill.visible() && !stroke.colour.visible()) return;
    write(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}"{}/>)", centre.x, centre.y, radius,
          paintAttributes(fill, stroke));
  }

  void box(const Rect& rect, double rounding, Colour fill, const Stroke& stroke) override {
    // As on screen, nothing is thinner than a pixel.
    const auto seen = [](double length) { return length > 0 ? std::max(length, 1.0) : 0; };
    write(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx="{:g}"{}/>)", rect.x, rect.y,
          seen(rect.width), seen(rect.height), rounding, paintAttributes(fill, stroke));
  }

  void text(Vec at, std::string_view words, const TextStyle& style) override {
    if (words.empty()) return;
    constexpr std::array anchors{"start", "middle", "end"};
    write(R"(<text x="{:.2f}" y="{:.2f}" font-size="{:g}" text-anchor="{}"{}{}>{}</text>)", at.x,
          at.y + 0.36 * style.size, style.size, anchors[std::to_underlying(style.align)],
          style.strong ? R"( font-weight="600")" : "", paintAttribute("fill", style.colour), text::escaped(words));
  }

  /// The reader's computer chooses the typeface, so this is a guess that suits any of the usual ones.
  double textWidth(std::string_view words, const TextStyle& style) const override {
    double ems = 0;
    for (const unsigned char byte : words) ems += emsOf(byte);
    return ems * style.size * (style.strong ? 1.05 : 1);
  }

  /// An inner svg clips without an id, so that many figures can share a page.
  void pushClip(const Rect& rect) override {
    write(R"(<svg x="{0:.2f}" y="{1:.2f}" width="{2:.2f}" height="{3:.2f}" viewBox="{0:.2f} {1:.2f} {2:.2f} {3:.2f}">)",
          rect.x, rect.y, rect.width, rect.height);
  }
  void popClip() override { write("</svg>"); }

  /// Of the dots in one pixel only the last is written, as it covers the others.
  bool bulkCloud(const Cloud& cloud, const Viewport& viewport, Colour paper) override {
    if (cloud.dots->size() <= mostDotsInFull) return false;
    const Rect& area = viewport.area;
    const int across = static_cast<int>(area.width) + 1;
    std::vector<int> topmost(across * (static_cast<std::size_t>(area.height) + 1), -1);
    for (int index = 0; index < std::ssize(*cloud.dots); ++index) {
      const Vec at = viewport.toScreen((*cloud.positions)[index]);
      if (area.contains(at))
        topmost[static_cast<int>(at.y - area.y) * across + static_cast<int>(at.x - area.x)] = index;
    }
    std::erase(topmost, -1);
    std::ranges::sort(topmost);
    for (const int index : topmost) {
      const Dot& dot = (*cloud.dots)[index];
      paintGlyph(*this, viewport.toScreen((*cloud.positions)[index]), dot.glyph, cloud.radius * dot.size / 100,
                 dot.colour, {}, paper);
    }
    return true;
  }

 private:
  template <class... Args>
  void write(fmt::format_string<Args...> pattern, Args&&... args) {
    elements.append(fmt::format(pattern, std::forward<Args>(args)...)).push_back('\n');
  }

  void through(std::string_view tag, std::span<const Vec> points, Colour fill, const Stroke& stroke) {
    std::string list;
    for (const Vec point : points) list += fmt::format("{:.2f},{:.2f} ", point.x, point.y);
    list.pop_back();
    write(R"(<{} points="{}"{}/>)", tag, list, paintAttributes(fill, stroke));
  }
};

constexpr double svgMargin = 12;

Rect wholeOf(Vec size) { return {0, 0, std::round(size.x), std::round(size.y)}; }

}  // namespace

std::string cssColour(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

Viewport svgViewport(const Figure& figure, Vec size) {
  return layOut(SvgSurface(), figure, figure.bounds, wholeOf(size).inset(svgMargin));
}

std::string svgOf(const Figure& figure, Bounds view, Vec size, const Palette& palette) {
  const Rect whole = wholeOf(size);
  const Rect frame = whole.inset(svgMargin);
  SvgSurface surface;
  surface.box(whole, 0, palette.card, {});
  paint(surface, figure, layOut(surface, figure, view, frame), frame, palette);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img")"
      R"( fill="none" stroke-linejoin="round" font-family="Inter, Helvetica, Arial, sans-serif">)"
      "\n<title>{2}</title>\n<desc>{3}</desc>\n{4}</svg>\n",
      whole.width, whole.height, text::escaped(figure.title), text::escaped(figure.description), surface.elements);
}

void addClusterLegend(Figure& figure, const std::vector<Vec>& positions, const Partition& partition) {
  constexpr int mostEntries = 12;
  const Labels& labels = partition.labels;
  const int count = clusterCount(labels);
  for (const Figure::Item& item : figure.items) {
    const auto* cloud = std::get_if<Cloud>(&item.shape);
    if (!cloud || cloud->positions.get() != &positions || count > mostEntries) continue;
    for (int cluster = 0; cluster < count; ++cluster) {
      const auto member = std::ranges::find(labels, cluster);
      if (member == labels.end()) continue;
      Colour colour = (*cloud->dots)[member - labels.begin()].colour;
      colour.alpha = 255;
      figure.legend.push_back({"Cluster " + partition.nameOf(cluster), colour});
    }
    return;
  }
}

}  // namespace shoal

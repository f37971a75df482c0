#include "app/ui/key_pointer.hpp"

#include <array>

#include "app/narration/text.hpp"
#include "app/ui/paragraph.hpp"

namespace shoal::ui {
namespace {

/// The least that an arrow moves the pointer, in pixels, and with Shift.
constexpr double stride = 14;
constexpr double fineStride = 2;
/// Places that are closer than this, in pixels, are one place.
constexpr double samePlace = 0.01;
/// In a narrower plot the list of keys would hide data, so it goes once a key has been used.
constexpr double leastWidthForKeys = 460;

/// The next mark or point in view, from left to right and round again; or with `way` -1, the one before.
std::optional<Vec> nextLandmark(const Figure& figure, const Viewport& viewport, Vec from, double way) {
  const auto rank = [way](Vec pixel) {
    return std::pair{way * std::round(pixel.x / samePlace), way * std::round(pixel.y / samePlace)};
  };
  std::optional<Vec> first;
  std::optional<Vec> next;
  forEachLandmark(figure, false, [&](Vec at, std::string_view) {
    const Vec pixel = viewport.toScreen(at);
    if (!viewport.area.contains(pixel)) return;
    if (!first || rank(pixel) < rank(*first)) first = pixel;
    if (rank(pixel) > rank(from) && (!next || rank(pixel) < rank(*next))) next = pixel;
  });
  return next ? next : first;
}

/// The next multiple of a round step, so that the arrows reach the numbers that one would want to type.
double steppedOn(double value, double way, double pixels, double scale) {
  if (way == 0) return value;
  const double step = roundStep(pixels / scale);
  return (std::floor(way * value / step + 1e-6) + 1) * way * step;
}

std::optional<Vec> moveByKeys(Ui& ui, const Figure& figure, const Viewport& viewport, Vec from) {
  if (ui.takeKey("n")) return nextLandmark(figure, viewport, from, 1);
  if (ui.takeKey("p")) return nextLandmark(figure, viewport, from, -1);
  constexpr std::array<std::pair<const char*, Vec>, 4> arrows{
      {{"ArrowLeft", {-1, 0}}, {"ArrowRight", {1, 0}}, {"ArrowUp", {0, 1}}, {"ArrowDown", {0, -1}}}};
  for (const auto& [key, way] : arrows) {
    const double pixels = ui.takeKey(key) ? stride : ui.takeKey(std::string("Shift+") + key) ? fineStride : 0;
    if (pixels == 0) continue;
    const Vec at = viewport.toData(from);
    const Vec to = viewport.toScreen(
        {steppedOn(at.x, way.x, pixels, viewport.scale().x), steppedOn(at.y, way.y, pixels, viewport.scale().y)});
    return viewport.area.contains(to) ? to : from;
  }
  return std::nullopt;
}

void paintCrosshair(Ui& ui, Vec at, bool held) {
  const Palette& palette = ui.palette();
  for (const Stroke& stroke : {Stroke{palette.card, 4}, Stroke{palette.accent, 2}}) {
    for (const Vec way : {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}}) {
      ui.paint.line(std::array{at + way * 9, at + way * 21}, stroke, false);
    }
    if (held) ui.paint.circle(at, 21, {}, stroke);
  }
}

/// Keeps to the edge of the plot that the pointer is further from.
void paintKeys(Ui& ui, const Rect& area, Vec pointer, const std::string& marked) {
  const Paragraph lines(ui.paint, marked, {12, ui.palette().card}, area.width - 24);
  const double height = lines.height() + 8;
  const double middle = pointer.y < area.y + height + 30 ? area.bottom() - height / 2 - 4 : area.y + height / 2 + 4;
  const Rect rect = Rect::around({area.centre().x, middle}, lines.width() + 16, height);
  ui.paint.box(rect, 6, ui.palette().ink);
  lines.paint(ui.paint, {rect.x + 8, rect.y + 4}, ui.palette());
}

}  // namespace

void forEachLandmark(const Figure& figure, bool onlyNamed, const std::function<void(Vec, std::string_view)>& visit) {
  for (const Figure::Item& item : figure.items) {
    if (const auto* mark = std::get_if<Mark>(&item.shape); mark && !(onlyNamed && mark->text.empty())) {
      visit(mark->at, mark->glyph == Glyph::diamond && !mark->text.empty() ? "Centre " + mark->text : mark->text);
    } else if (const auto* cloud = std::get_if<Cloud>(&item.shape); cloud && !(onlyNamed && cloud->names.empty())) {
      for (std::size_t row = 0; row < cloud->positions->size(); ++row) {
        visit((*cloud->positions)[row], cloud->names.empty() ? std::string_view() : cloud->names[row]);
      }
    }
  }
}

std::string placeInWords(const Figure& figure, const Viewport& viewport, Vec pixel, std::string name) {
  const Vec at = viewport.toData(pixel);
  forEachLandmark(figure, true, [&](Vec place, std::string_view own) {
    if (name.contains(own) || (viewport.toScreen(place) - pixel).length() > fineStride) return;
    name = name.empty() ? std::string(own) : fmt::format("{}, {}", own, name);
  });
  if (figure.x.hidden && figure.y.hidden && !name.empty()) return name;
  const auto figures = [](double value, double scale) {
    const double unit = std::pow(10, std::floor(std::log10(1 / scale)));
    return text::number(std::round(value / unit) * unit + 0.0);
  };
  return fmt::format("{}{}({}, {})", name, name.empty() ? "" : " at ", figures(at.x, viewport.scale().x),
                     figures(at.y, viewport.scale().y));
}

void Crosshair::paint(Ui& ui, const Rect& area) const {
  paintCrosshair(ui, at, held);
  paintKeys(ui, area, at, caption);
}

Crosshair pointByKeys(Ui& ui, const Figure& figure, const Viewport& viewport, const Response& response,
                      const std::function<std::string(Vec pixel)>& wordsFor) {
  const bool jumps = std::ranges::any_of(figure.items, [](const Figure::Item& item) {
    return std::holds_alternative<Mark>(item.shape) || std::holds_alternative<Cloud>(item.shape);
  });
  const std::string keys =
      response.held ? "Arrows drag, Space lets go."
                    : fmt::format("Arrows move, {}Enter clicks, Space holds.", jumps ? "N and P jump, " : "");
  const bool placed = ui.pointer().byKeys && viewport.area.contains(ui.pointer().at);
  const Vec at = placed ? ui.pointer().at : viewport.area.centre();
  if (const std::optional<Vec> to = moveByKeys(ui, figure, viewport, at)) {
    ui.steerPointer(*to, response.held);
    ui.announce(wordsFor(*to));
  } else if (ui.takeKey("Enter")) {
    ui.steerPointer(at, true);
    ui.steerPointer(at, false);
  } else if (ui.takeKey(" ") || (response.held && ui.takeKey("Escape"))) {
    ui.steerPointer(at, !response.held);
    ui.announce(response.held ? fmt::format("Let go: {}.", wordsFor(at))
                              : fmt::format("Holding: {}. The arrows drag, and Space lets go.", wordsFor(at)));
  } else if (!ui.pointer().byKeys) {
    ui.announce(keys);
  }
  if (!placed) return {at, response.held, keys};
  const std::string place = text::strong(text::literal(wordsFor(at)));
  return {at, response.held, viewport.area.width < leastWidthForKeys ? place : place + " · " + keys};
}

}  // namespace shoal::ui

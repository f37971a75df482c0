#include "app/ui/painter.hpp"

#include <array>
#include <cfloat>

#include <imgui.h>
#include <imgui_internal.h>

namespace shoal::ui {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): the length of an embedded file is not known beforehand.
constexpr unsigned char regularFile[] = {
#embed "assets/regular.ttf"
};
constexpr unsigned char strongFile[] = {
#embed "assets/strong.ttf"
};
constexpr unsigned char iconFile[] = {
#embed "assets/icons.ttf"
};
// NOLINTEND(modernize-avoid-c-arrays)

/// ImGui sizes a font by its line, CSS by its em.
constexpr double interLineHeight = 1.21;
constexpr std::size_t mostDotsDrawnSingly = 400;
constexpr int framesBetweenSweeps = 600;

ImFont* loadFont(std::span<const unsigned char> file) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 3;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()),
                                                    static_cast<int>(file.size()), 0, &config);
}

/// ImGui would keep a table for every size of letter it has drawn, and buffers as large as its fullest frame.
/// Call it before anything is painted.
void sweepIdleMemory() {
  ImFontAtlasBuildDiscardBakes(ImGui::GetIO().Fonts, framesBetweenSweeps);
  for (ImDrawList* list : {ImGui::GetBackgroundDrawList(), ImGui::GetForegroundDrawList()}) {
    list->VtxBuffer.clear();
    list->IdxBuffer.clear();
  }
}

ImU32 packedColour(Colour colour) { return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha); }
ImVec2 device(Vec point, double scale) {
  return {static_cast<float>(point.x * scale), static_cast<float>(point.y * scale)};
}
ImVec2 snapped(Vec point, double scale) {
  return device({std::round(point.x * scale), std::round(point.y * scale)}, 1);
}

}  // namespace

std::span<const unsigned char> regularFontFile() { return regularFile; }

Painter::Painter(CloudRenderer cloudRenderer)
    : cloudRenderer_(std::move(cloudRenderer)),
      regular_(loadFont(regularFile)),
      strong_(loadFont(strongFile)),
      icons_(loadFont(iconFile)) {}

void Painter::beginFrame(double scale) {
  if (ImGui::GetFrameCount() % framesBetweenSweeps == 0) sweepIdleMemory();
  scale_ = scale;
  setOverlay(false);
}

void Painter::setOverlay(bool overlay) {
  list_ = overlay ? ImGui::GetForegroundDrawList() : ImGui::GetBackgroundDrawList();
}

void Painter::tracePath(std::span<const Vec> points) {
  for (const Vec point : points) {
    const ImVec2 next = device(point, scale_);
    // A side of no length has no direction, and would pinch the outline.
    const auto* last = list_->_Path.empty() ? nullptr : &list_->_Path.back();
    if (!last || std::abs(next.x - last->x) + std::abs(next.y - last->y) > 0.05F) list_->PathLineTo(next);
  }
}

void Painter::line(std::span<const Vec> points, const Stroke& stroke, bool closed) {
  if (!stroke.colour.visible() || points.size() < 2) return;
  if (stroke.dashed) {
    dashes(points, stroke, closed);
    return;
  }
  const double width = stroke.width * scale_;
  tracePath(points);
  list_->PathStroke(packedColour(stroke.colour.faded(std::min(1.0, width))), closed ? ImDrawFlags_Closed : 0,
                    static_cast<float>(width));
}

void Painter::dashes(std::span<const Vec> points, const Stroke& stroke, bool closed) {
  constexpr double dash = 4;
  constexpr double period = 8;
  const Rect view = clip();
  const double viewReach = Vec{view.width, view.height}.length() / 2;
  double travelled = 0;
  for (std::size_t index = 0; index + (closed ? 0 : 1) < points.size(); ++index) {
    const Vec from = points[index];
    const Vec to = points[(index + 1) % points.size()];
    const double length = (to - from).length();
    if (length == 0) continue;
    // Only the stretch near the view is cut into dashes: under zoom a line can be a million pixels long.
    const double nearest = dot(view.centre() - from, to - from) / length;
    const double first = std::max(0.0, nearest - viewReach);
    const double last = std::min(length, nearest + viewReach);
    const double origin = first - std::fmod(travelled + first, period);
    for (int count = 0; origin + count * period < last; ++count) {
      const double start = std::max(0.0, origin + count * period);
      const double end = std::min(length, origin + count * period + dash);
      if (start >= end) continue;
      line(std::array{mix(from, to, start / length), mix(from, to, end / length)}, {stroke.colour, stroke.width},
           false);
    }
    travelled += length;
  }
}

void Painter::fill(std::span<const Vec> polygon, Colour colour) {
  if (!colour.visible() || polygon.size() < 3) return;
  tracePath(polygon);
  // ImGui smooths an edge outwards only if the polygon runs clockwise.
  double area = 0;
  for (std::size_t index = 1; index + 1 < polygon.size(); ++index) {
    const Vec a = polygon[index] - polygon[0];
    const Vec b = polygon[index + 1] - polygon[0];
    area += a.x * b.y - a.y * b.x;
  }
  if (area < 0) std::ranges::reverse(list_->_Path);
  list_->PathFillConvex(packedColour(colour));
}

void Painter::circle(Vec centre, double radius, Colour fill, const Stroke& stroke) {
  const auto size = static_cast<float>(radius * scale_);
  const int sides = std::clamp(8 + static_cast<int>(size * 1.5F), 8, 96);
  list_->AddCircleFilled(device(centre, scale_), size, packedColour(fill), sides);
  list_->AddCircle(device(centre, scale_), size + 0.5F, packedColour(stroke.colour), sides,
                   static_cast<float>(stroke.width * scale_));
}

void Painter::box(const Rect& rect, double corner, Colour fill, const Stroke& stroke) {
  const ImVec2 low = snapped({rect.x, rect.y}, scale_);
  ImVec2 high = snapped({rect.right(), rect.bottom()}, scale_);
  if (rect.width > 0) high.x = std::max(high.x, low.x + 1);
  if (rect.height > 0) high.y = std::max(high.y, low.y + 1);
  const auto radius = static_cast<float>(corner * scale_);
  list_->AddRectFilled(low, high, packedColour(fill), radius);
  const auto width = static_cast<float>(std::max(1.0, std::round(stroke.width * scale_)));
  const float inset = (width - 1) / 2;
  list_->AddRect({low.x + inset, low.y + inset}, {high.x - inset, high.y - inset}, packedColour(stroke.colour),
                 std::max(0.0F, radius - width / 2), 0, width);
}

float Painter::fontHeight(const TextStyle& style) const {
  return static_cast<float>(std::max(1.0, std::round(style.size * interLineHeight * scale_)));
}

bool Painter::needsTypesetter(std::string_view text) const {
  while (typesetter && !text.empty()) {
    unsigned letter = static_cast<unsigned char>(text.front());
    text.remove_prefix(letter < 0x80 ? 1 : ImTextCharFromUtf8(&letter, text.data(), text.data() + text.size()));
    if (letter == IM_UNICODE_CODEPOINT_INVALID) return true;
    if (letter >= 0x80 && !regular_->IsGlyphInFont(static_cast<ImWchar>(letter))) return true;
  }
  return false;
}

double Painter::textWidth(std::string_view text, const TextStyle& style) const {
  if (text.empty()) return 0;
  if (needsTypesetter(text)) return typesetter->width(text, {style.size * scale_, {}, style.strong}) / scale_;
  ImFont* font = style.strong ? strong_ : regular_;
  return font->CalcTextSizeA(fontHeight(style), FLT_MAX, 0, text.data(), text.data() + text.size()).x / scale_;
}

void Painter::text(Vec at, std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  if (style.align != Align::left) at.x -= textWidth(text, style) / (style.align == Align::centre ? 2 : 1);
  if (needsTypesetter(text)) {
    typesetter->paint(*list_, at * scale_, text, {style.size * scale_, style.colour, style.strong});
    return;
  }
  const float height = fontHeight(style);
  // ImGui rounds the ascent up to a whole pixel. Capitals are 0.6 of a line tall, and are what the eye centres.
  const double top = at.y * scale_ + 0.3 * height - std::ceil(0.8 * height);
  list_->AddText(style.strong ? strong_ : regular_, height, snapped({at.x * scale_, top}, 1),
                 packedColour(style.colour), text.data(), text.data() + text.size());
}

void Painter::textIn(const Rect& rect, std::string_view text, const TextStyle& style) {
  const double x = style.align == Align::left ? rect.x : style.align == Align::right ? rect.right() : rect.centre().x;
  this->text({x, rect.centre().y}, elided(*this, text, style, rect.width), style);
}

void Painter::icon(Vec centre, const char* glyph, double size, Colour colour) {
  const double side = std::round(size * scale_);
  list_->AddText(icons_, static_cast<float>(side), snapped(centre * scale_ - Vec{side, side} * 0.5, 1),
                 packedColour(colour), glyph);
}

void Painter::pushClip(const Rect& rect) {
  list_->PushClipRect(snapped({rect.x, rect.y}, scale_), snapped({rect.right(), rect.bottom()}, scale_), true);
}

void Painter::popClip() { list_->PopClipRect(); }

Rect Painter::clip() const {
  const ImVec2 low = list_->GetClipRectMin();
  const ImVec2 high = list_->GetClipRectMax();
  return {low.x / scale_, low.y / scale_, (high.x - low.x) / scale_, (high.y - low.y) / scale_};
}

bool Painter::bulkCloud(const Cloud& cloud, const Viewport& viewport, Colour paper) {
  if (cloud.dots->size() <= mostDotsDrawnSingly) return false;
  cloudRenderer_(*list_, cloud, viewport, paper, scale_);
  return true;
}

}  // namespace shoal::ui

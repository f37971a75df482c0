#pragma once

#include <functional>
#include <span>

#include "app/figures/surface.hpp"

struct ImDrawList;
struct ImFont;

namespace shoal::ui {

/// Adds a large cloud to a draw list, through the GPU's own buffers. `scale` is device pixels per CSS pixel.
using CloudRenderer = std::function<void(ImDrawList&, const Cloud&, const Viewport&, Colour paper, double scale)>;

/// Sets the lines that the embedded typeface lacks letters for. Sizes are in device pixels.
class Typesetter {
 public:
  virtual ~Typesetter() = default;
  virtual double width(std::string_view text, const TextStyle& style) = 0;
  /// `at` is the left end of the line's middle.
  virtual void paint(ImDrawList& list, Vec at, std::string_view text, const TextStyle& style) = 0;
};

/// The typeface, for the browser to use in text fields.
std::span<const unsigned char> regularFontFile();

/// The screen as a `Surface`. It takes CSS pixels and gives Dear ImGui device pixels, so that edges and letters are
/// sharp at any pixel ratio.
class Painter final : public Surface {
 public:
  /// Needs an ImGui context.
  explicit Painter(CloudRenderer cloudRenderer);

  void beginFrame(double scale);
  /// Dialogs and tooltips are painted over the page, whenever they are declared.
  void setOverlay(bool overlay);

  void line(std::span<const Vec> points, const Stroke& stroke, bool closed) override;
  void fill(std::span<const Vec> polygon, Colour colour) override;
  void circle(Vec centre, double radius, Colour fill, const Stroke& stroke) override;
  void box(const Rect& rect, double corner, Colour fill, const Stroke& stroke = {}) override;
  void text(Vec at, std::string_view text, const TextStyle& style) override;
  double textWidth(std::string_view text, const TextStyle& style) const override;
  void pushClip(const Rect& rect) override;
  void popClip() override;
  bool bulkCloud(const Cloud& cloud, const Viewport& viewport, Colour paper) override;

  /// One line, aligned in the rectangle and cut short to fit it.
  void textIn(const Rect& rect, std::string_view text, const TextStyle& style);
  /// One of the constants in assets/icons.hpp.
  void icon(Vec centre, const char* glyph, double size, Colour colour);
  Rect clip() const;

  /// Without one, such letters are painted as question marks.
  Typesetter* typesetter = nullptr;

 private:
  bool needsTypesetter(std::string_view text) const;
  float fontHeight(const TextStyle& style) const;
  void dashes(std::span<const Vec> points, const Stroke& stroke, bool closed);
  void tracePath(std::span<const Vec> points);

  CloudRenderer cloudRenderer_;
  ImFont* regular_;
  ImFont* strong_;
  ImFont* icons_;
  ImDrawList* list_ = nullptr;
  double scale_ = 1;
};

}  // namespace shoal::ui

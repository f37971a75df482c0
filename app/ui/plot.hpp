#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "app/model/memo.hpp"
#include "app/ui/key_pointer.hpp"

namespace shoal::ui {

using SharedFigure = std::shared_ptr<const Figure>;

/// Builds a figure again only when its keys change.
template <class... Keys>
class FigureMemo {
 public:
  template <class Make>
  const SharedFigure& get(const Keys&... keys, Make make) {
    return memo_.get(keys..., [&] { return std::make_shared<const Figure>(make()); });
  }

 private:
  Memo<SharedFigure, Keys...> memo_;
};

/// Shows a figure. It remembers the view, and the last picture so that it can glide to the next.
class Plot {
 public:
  enum class Zoom { none, horizontal, both };
  struct Options {
    /// The picture glides when this changes, and changes at once otherwise. Use the position in the run.
    std::int64_t moment = 0;
    /// Whether it takes drags, which on a touch screen then do not scroll the page.
    bool draggable = false;
    Zoom zoom = Zoom::none;
    /// Keeps the view where it is as the figure's bounds change, until `fit`.
    bool holdsView = false;
    std::string cursor;
    /// The keys move and press a pointer on a figure that takes drags or has a `cursor`, unless its screen has keys of
    /// its own.
    bool ownKeys = false;
    /// Names what lies at a place, for those who cannot see it. The figure's own marks name themselves.
    std::function<std::string(Vec at)> nameAt;
    /// Says all about a place, for a chart whose coordinates would mean little.
    std::function<std::string(Vec at)> describeAt;
  };
  struct Pointed : Response {
    /// The pointer in data coordinates.
    Vec at;
    bool clicked = false;
  };

  Pointed show(Ui& ui, const Rect& rect, const SharedFigure& figure, const Options& options);
  Pointed show(Ui& ui, const Rect& rect, const SharedFigure& figure) { return show(ui, rect, figure, {}); }
  /// Paints shapes that change every frame, such as a hover ring, over the figure just shown.
  void overlay(Ui& ui, const Figure& shapes) const;

  const Viewport& viewport() const { return viewport_; }
  void fit() { view_.reset(); }
  void pan(Vec pixels);
  void zoom(double factor, Vec aboutPixel);

 private:
  SharedFigure animated(Ui& ui, const SharedFigure& figure, std::int64_t moment);

  Viewport viewport_;
  std::optional<Bounds> view_;
  std::optional<Crosshair> crosshair_;
  Zoom zoom_ = Zoom::none;
  FigureMemo<SharedFigure, bool> projected_;
  SharedFigure from_;
  SharedFigure shown_;
  std::int64_t moment_ = 0;
  double changedAt_ = -1;
  double duration_ = 0;
};

}  // namespace shoal::ui

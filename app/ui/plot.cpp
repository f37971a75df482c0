#include "app/ui/plot.hpp"

#include "app/figures/projection.hpp"
#include "app/narration/text.hpp"

namespace shoal::ui {
namespace {

constexpr double glideSeconds = 0.42;

double eased(double share) { return 1 - (1 - share) * (1 - share) * (1 - share); }

Figure projected(const Ui& ui, const Figure& figure) {
  Figure shown = ui.embedding.shows("future") ? figure : withoutFuture(figure);
  return ui.embedding.remote ? emboldened(std::move(shown)) : shown;
}

/// Named points and centres with their coordinates, for screen readers alone.
void addTableOfPlaces(Ui& ui, const Figure& figure, const Rect& rect) {
  if (!figure.equalScales || figure.x.hidden) return;
  Node table{.role = Role::table, .name = "Places in the figure", .rect = {rect.x, rect.y, 0, 0}, .columns = 3};
  table.items = {"Name", figure.x.title.empty() ? "x" : figure.x.title, figure.y.title.empty() ? "y" : figure.y.title};
  forEachLandmark(figure, true, [&](Vec at, std::string_view name) {
    table.items.insert(table.items.end(), {std::string(name), text::number(at.x, 4), text::number(at.y, 4)});
  });
  if (std::ssize(table.items) > table.columns) ui.add(std::move(table));
}

}  // namespace

SharedFigure Plot::animated(Ui& ui, const SharedFigure& figure, std::int64_t moment) {
  if (moment != moment_) {
    // When steps come quickly, each glide must be over before the next.
    duration_ = std::min(glideSeconds, 0.9 * (ui.now() - changedAt_));
    from_ = ui.environment.reducedMotion || duration_ < 0.04 ? nullptr : shown_;
    changedAt_ = ui.now();
    moment_ = moment;
  }
  if (ui.now() - changedAt_ >= duration_) from_.reset();
  shown_ = figure;
  if (from_) {
    shown_ = std::make_shared<const Figure>(blend(*from_, *figure, eased((ui.now() - changedAt_) / duration_)));
    ui.wakeIn(0);
  }
  return shown_;
}

Plot::Pointed Plot::show(Ui& ui, const Rect& rect, const SharedFigure& figure, const Options& options) {
  zoom_ = options.zoom;
  const bool isCanvas = options.draggable || zoom_ != Zoom::none;
  Pointed pointed{ui.add({.role = isCanvas ? Role::canvas : Role::image,
                          .name = figure->title,
                          .rect = rect,
                          .key = "plot",
                          .hint = figure->description,
                          .cursor = options.cursor,
                          .zoomable = zoom_ != Zoom::none})};
  const Pointer& pointer = ui.pointer();
  if (pointed.hovered && zoom_ != Zoom::none && (pointer.zoom != 1 || pointer.pan != Vec{})) {
    zoom(pointer.zoom, pointer.at);
    pan(pointer.pan);
  }

  if (options.holdsView && !view_) view_ = figure->bounds;
  if (view_ && zoom_ == Zoom::horizontal) {
    const Bounds& whole = figure->bounds;
    const double width = std::min(view_->size().x, whole.size().x);
    const double left = std::max(whole.low.x, std::min(view_->low.x, whole.high.x - width));
    view_ = width < whole.size().x ? std::optional(Bounds{{left, whole.low.y}, {left + width, whole.high.y}})
                                   : std::nullopt;
  }
  viewport_ = layOut(ui.paint, *figure, view_.value_or(figure->bounds), rect);
  ui.figures.push_back({figure, view_.value_or(figure->bounds), {rect.width, rect.height}});
  const bool hidesFuture = !ui.embedding.shows("future");
  const bool bold = ui.embedding.remote != nullptr;
  const SharedFigure& painted =
      hidesFuture || bold ? projected_.get(figure, hidesFuture, [&] { return projected(ui, *figure); }) : figure;
  addTableOfPlaces(ui, *figure, rect);
  paint(ui.paint, *animated(ui, painted, options.moment), viewport_, rect, ui.palette());

  crosshair_.reset();
  if (pointed.focused && !options.ownKeys) {
    crosshair_ = pointByKeys(ui, *figure, viewport_, pointed, [&](Vec pixel) {
      const Vec at = viewport_.toData(pixel);
      if (options.describeAt) return options.describeAt(at);
      return placeInWords(*figure, viewport_, pixel, options.nameAt ? options.nameAt(at) : "");
    });
    crosshair_->paint(ui, viewport_.area);
  }

  pointed.at = viewport_.toData(pointer.at);
  pointed.clicked = pointed.released && !pointer.dragged;
  return pointed;
}

void Plot::overlay(Ui& ui, const Figure& shapes) const {
  // These are not emboldened, as the liquid's spikes must stay too small to flash.
  if (ui.embedding.shows("future")) {
    paintShapes(ui.paint, shapes, viewport_, ui.palette());
  } else {
    paintShapes(ui.paint, withoutFuture(shapes), viewport_, ui.palette());
  }
  if (crosshair_) crosshair_->paint(ui, viewport_.area);
}

void Plot::pan(Vec pixels) {
  const Bounds view = view_.value_or(viewport_.visible);
  const Vec shift{-pixels.x / viewport_.scale().x, pixels.y / viewport_.scale().y};
  view_ = {view.low + shift, view.high + shift};
}

void Plot::zoom(double factor, Vec aboutPixel) {
  const Bounds view = view_.value_or(viewport_.visible);
  const Vec about = viewport_.toData(aboutPixel);
  const Bounds zoomed{mix(about, view.low, 1 / factor), mix(about, view.high, 1 / factor)};
  // Past these, doubles could no longer tell pixels apart.
  const double span = zoomed.size().length();
  if (span < 1e150 && span > std::max(1e-9 * about.length(), 1e-150)) view_ = zoomed;
}

}  // namespace shoal::ui

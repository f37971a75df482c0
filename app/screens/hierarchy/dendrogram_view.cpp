#include "app/screens/hierarchy/dendrogram_view.hpp"

#include <fmt/format.h>

#include "app/model/parameters.hpp"
#include "app/model/suggestions.hpp"
#include "app/narration/text.hpp"

namespace shoal {
namespace {

constexpr double fewestLeavesInView = 5;
constexpr double heightAxisWidth = 32;

}  // namespace

void DendrogramView::show(Scene& scene, const TreeRun& run, Rect rect) {
  ui::Ui& ui = scene.ui;
  const Palette& palette = ui.palette();
  if (!ui.embedding.shows("future") && scene.step.phase < run.lastPhase()) return showRevealed(scene, run, rect);
  const bool zooms = run.tree().leaves > mostNamedPoints;
  if (zooms) showZoom(scene, run, rect.cutBottom(ui.controlSize(24)));
  if (!zooms && zoomed_) plot_.fit();

  const auto [low, high] = zoomed_.value_or(std::pair(-0.5, run.tree().leaves - 0.5));
  const LeafWindow window{low, high, std::max(1.0, rect.width - heightAxisWidth)};
  const TreeOutline& outline = outline_.get(run.done, window, [&] { return outlineOf(run.grown(), window); });
  const double cutHeight = heldAt_.value_or(run.cutHeight());
  const auto& figure = figure_.get(scene.replay, window, scene.step, cutHeight, palette.isDark,
                                   [&] { return dendrogramFigure(run, outline, scene.step, cutHeight, palette); });
  const auto describeAt = [&](Vec at) {
    const double height = tidied(std::clamp(at.y, 0.0, run.ceiling()));
    return fmt::format("Height {}, with {}", text::number(height), text::count(run.countAt(height), "cluster"));
  };
  const auto pointer = plot_.show(ui, rect, figure,
                                  {.moment = scene.moment,
                                   .draggable = true,
                                   .zoom = zooms ? ui::Plot::Zoom::horizontal : ui::Plot::Zoom::none,
                                   .cursor = cursor_,
                                   .describeAt = describeAt});
  followWindow(scene, run, figure->bounds);

  const Vec hand = pointer.held ? ui.pointer().origin : ui.pointer().at;
  const double reach = ui.environment.coarsePointer ? 16 : 7;
  const bool onCut = std::abs(plot_.viewport().toScreen({0, std::min(cutHeight, run.ceiling())}).y - hand.y) <= reach;
  const bool dragging = pointer.held && ui.pointer().dragged;
  const auto node = (pointer.hovered || pointer.clicked) && !dragging
                        ? nodeAt(run, outline, plot_.viewport(), ui.pointer().at)
                        : std::nullopt;
  drag(scene, run, pointer, onCut);
  point(scene, run, node, pointer.clicked);
  if (pointer.hovered && onCut && !node && !dragging) {
    Figure hint;
    hint.add(Label{{pointer.at.x, cutHeight}, "Drag to cut", palette.onAccent, palette.accent, {0, -15}});
    plot_.overlay(ui, hint);
  }

  const char* cursor = drag_ == Drag::pan ? "grabbing" : node ? "pointer" : "ns-resize";
  if (std::exchange(cursor_, cursor) != cursor) ui.wakeIn(0);
}

void DendrogramView::showRevealed(Scene& scene, const TreeRun& run, const Rect& rect) {
  const Palette& palette = scene.ui.palette();
  const LeafWindow window{-0.5, run.tree().leaves - 0.5, std::max(1.0, rect.width - heightAxisWidth)};
  const auto& figure = revealed_.get(scene.replay, window, scene.step, palette.isDark,
                                     [&] { return revealedDendrogram(run, window, scene.step, palette); });
  plot_.fit();
  zoomed_.reset();
  plot_.show(scene.ui, rect, figure, {scene.moment});
}

void DendrogramView::showZoom(Scene& scene, const TreeRun& run, Rect row) {
  ui::Ui& ui = scene.ui;
  const Viewport& viewport = plot_.viewport();
  // From the keyboard there is no pointer to zoom about, so it closes in on the selected point or the present step.
  const int subject = scene.focus.selected >= 0 ? scene.focus.selected : run.momentAt(scene.step).node;
  const auto zoom = [&](double factor) {
    const Vec centre = viewport.area.centre();
    plot_.zoom(factor, centre);
    if (subject >= 0) plot_.pan({centre.x - viewport.toScreen({run.placeOf(subject).position, 0}).x, 0});
  };
  const Rect all = row.cutRight(ui.controlSize(26));
  const Rect in = row.cutRight(ui.controlSize(26));
  const Rect out = row.cutRight(ui.controlSize(26), 4);
  const int leaves = run.tree().leaves;
  const auto inView = zoomed_ ? std::min<std::int64_t>(leaves, std::llround(zoomed_->second - zoomed_->first)) : leaves;
  ui::label(
      ui, row,
      zoomed_ ? fmt::format("{} of {}; drag to pan", text::count(inView), text::count(leaves, "point"))
              : text::count(leaves, "point") + (ui.environment.coarsePointer ? "; pinch to zoom" : "; scroll to zoom"),
      {11, ui.palette().muted});
  if (ui::iconButton(ui, out, icon::zoomOut, "Show more of the tree", !zoomed_)) zoom(1.0 / 3);
  if (ui::iconButton(ui, in, icon::zoomIn, "Zoom into the tree", inView <= fewestLeavesInView)) zoom(3);
  if (ui::iconButton(ui, all, icon::scan, "Show the whole tree", !zoomed_)) plot_.fit();
}

void DendrogramView::followWindow(Scene& scene, const TreeRun& run, const Bounds& whole) {
  const Viewport& viewport = plot_.viewport();
  const double width = viewport.visible.size().x;
  if (run.tree().leaves > mostNamedPoints && width < 0.99 * fewestLeavesInView) {
    plot_.zoom(width / fewestLeavesInView, viewport.area.centre());
  }
  const auto zoomed =
      width < whole.size().x ? std::optional(std::pair(viewport.visible.low.x, viewport.visible.high.x)) : std::nullopt;
  if (std::exchange(zoomed_, zoomed) != zoomed) scene.ui.wakeIn(0);
}

void DendrogramView::drag(Scene& scene, const TreeRun& run, const ui::Plot::Pointed& pointer, bool onCut) {
  Workspace& workspace = scene.context.workspace;
  const ui::Pointer& hand = scene.ui.pointer();
  if (!pointer.held) {
    if (drag_ == Drag::cut) {
      workspace.endGesture();
      scene.ui.wakeIn(0);
    }
    drag_ = Drag::undecided;
    heldAt_.reset();
    return;
  }
  if (!hand.dragged || hand.at == hand.previous) return;
  if (drag_ == Drag::undecided) {
    const Vec travel = hand.at - hand.origin;
    drag_ = zoomed_ && !onCut && std::abs(travel.x) > std::abs(travel.y) ? Drag::pan : Drag::cut;
  }
  scene.ui.wakeIn(0);
  if (drag_ == Drag::pan) {
    plot_.pan({hand.at.x - hand.previous.x, 0});
    return;
  }
  heldAt_ = tidied(std::clamp(pointer.at.y, 0.0, run.ceiling()));
  if (run.choice.byHeight) {
    workspace.set(parameters::cutHeight, *heldAt_, "cut");
  } else {
    workspace.set(parameters::cutK, run.countAt(*heldAt_), "cut");
  }
  workspace.goTo(Step::end());
}

void DendrogramView::point(Scene& scene, const TreeRun& run, std::optional<int> node, bool clicked) {
  constexpr std::size_t mostMarked = 60;
  const Palette& palette = scene.ui.palette();
  Focus& focus = scene.focus;
  const int merges = run.momentAt(scene.step).merges;
  Figure marks;
  if (focus.selected >= 0) addLeafTrace(marks, run, focus.selected, merges, palette.ink);
  if (node && !run.tree().isLeaf(*node)) {
    addJunctionMark(marks, run, *node, palette);
  } else if (focus.hovered().size() <= mostMarked) {
    for (const int row : focus.hovered()) {
      if (row >= run.tree().leaves) continue;
      if (focus.hovered().size() == 1) {
        addLeafTrace(marks, run, row, merges, palette.accent);
      } else {
        marks.add(Mark{{run.placeOf(row).position, 0}, Glyph::disc, 3, palette.accent});
      }
    }
  }
  plot_.overlay(scene.ui, marks);
  if (!node) return;
  focus.hover({std::from_range, run.grown().rowsOf(*node)});
  if (clicked && run.tree().isLeaf(*node)) {
    focus.select(*node);
  } else if (clicked) {
    scene.context.workspace.goTo({run.phaseOf(*node)});
  }
}

}  // namespace shoal

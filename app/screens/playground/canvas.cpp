#include "app/screens/playground/canvas.hpp"

#include "app/figures/scatter.hpp"
#include "app/model/parameters.hpp"

namespace shoal {
namespace {

using Tool = Toolbar::Tool;

constexpr double brushRadius = 26;
constexpr double eraserRadius = 14;
constexpr std::size_t mostRings = 300;

double roundedTo(double value, double step) {
  // Dividing by a whole number gives the double nearest to 0.3, where multiplying by 0.1 would not.
  return step < 1 ? std::round(value / step) / std::round(1 / step) + 0.0 : std::round(value / step) * step + 0.0;
}

double distanceToSegment(Vec point, Vec from, Vec to) {
  const Vec along = to - from;
  const double share = along == Vec{} ? 0 : std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
  return (point - mix(from, to, share)).length();
}

/// A stage can lag behind the document while a worker catches up, and then its rows may not be the document's.
bool rowsMatch(const Scene& scene) { return scene.stage->size() == scene.context.workspace.document().data->size(); }

bool isFinger(const ui::Ui& ui) { return ui.environment.coarsePointer && !ui.pointer().byKeys; }

/// How near to a point, in the data's units, the pointer must be to have it.
double reachFor(const Scene& scene, const Viewport& viewport) {
  return std::max(dotRadius(scene.stage->size()) + 2, isFinger(scene.ui) ? 16.0 : 7.0) / viewport.scale().x;
}

std::string pointInWords(const Scene& scene, int row) {
  const int label = scene.partition ? scene.partition->labels[row] : noise;
  return scene.stage->nameOf(row) + (label == noise ? "" : fmt::format(" in cluster {}", label + 1));
}

}  // namespace

Vec settled(Vec place, const Viewport& viewport, const Settings& settings) {
  const double step = settings.isOn(parameters::snap) ? gridStep(viewport)
                                                      : std::pow(10, std::floor(std::log10(2 / viewport.scale().x)));
  return {roundedTo(place.x, step), roundedTo(place.y, step)};
}

void Canvas::keepInView(const Stage& stage) {
  // Editing points leaves the view alone; other data, or other axes, need it fitted afresh.
  std::string key = fmt::format("{} {} {} {} {}", stage.dataEpoch, std::to_underlying(stage.view), stage.xColumn,
                                stage.yColumn, stage.standardisation.has_value());
  if (key != viewKey_) plot_ = {};
  viewKey_ = std::move(key);
}

std::optional<Narration> Canvas::show(Scene& scene, const Rect& rect, const ui::SharedFigure& picture,
                                      const Toolbar& toolbar, Clustering* clustering) {
  keepInView(*scene.stage);
  if (toolbar.viewChange().fit) plot_.fit();
  if (toolbar.viewChange().zoom != 1) plot_.zoom(toolbar.viewChange().zoom, plot_.viewport().area.centre());
  const auto nameAt = [&](Vec at) {
    const std::optional<int> row = scene.stage->rowNear(at, reachFor(scene, plot_.viewport()));
    return row ? pointInWords(scene, *row) : "";
  };
  const ui::Plot::Pointed pointer = plot_.show(scene.ui, rect, picture,
                                               {.moment = scene.moment,
                                                .draggable = true,
                                                .zoom = ui::Plot::Zoom::both,
                                                .holdsView = true,
                                                .cursor = cursor_,
                                                .nameAt = nameAt});
  showFocus(scene);
  if (!mayEditPoints(scene)) offerFit(scene.ui, rect, picture->bounds);

  const std::string cursor = cursor_;
  Clustering::Interaction interaction;
  if (pointer.held && scene.ui.pointer().secondary) {
    plot_.pan(scene.ui.pointer().at - scene.ui.pointer().previous);
    cursor_ = "grabbing";
  }
  const bool panning = (pointer.held || pointer.released) && scene.ui.pointer().secondary;
  const ui::Plot::Pointed unused;
  if (clustering) interaction = clustering->interact(scene, panning ? unused : pointer, plot_.viewport());
  plot_.overlay(scene.ui, interaction.overlay);
  if (interaction.tookPointer) {
    cursor_ = interaction.cursor;
  } else if (!panning && scene.stage->dataEpoch == scene.context.document.dataEpoch) {
    useTool(scene, pointer, toolbar);
  }
  if (pointer.released) scene.context.workspace.endGesture();
  // A pan or a new cursor shows only in the frame after this one.
  if (cursor != cursor_ || (pointer.held && scene.ui.pointer().at != scene.ui.pointer().previous)) scene.ui.wakeIn(0);
  return interaction.narration;
}

void Canvas::offerFit(ui::Ui& ui, Rect rect, const Bounds& whole) {
  const Viewport& viewport = plot_.viewport();
  const Rect room = viewport.area.inset(-2);
  if (room.contains(viewport.toScreen(whole.low)) && room.contains(viewport.toScreen(whole.high))) return;
  const Rect corner = rect.cutTop(ui.controlSize()).cutRight(ui.controlSize());
  if (ui::button(ui, corner, {"Fit", icon::scan, true, ui::Button::Look::outlined, "Fit the points in view (F)"})) {
    plot_.fit();
  }
}

void Canvas::showFocus(Scene& scene) {
  const Palette& palette = scene.ui.palette();
  const Stage& stage = *scene.stage;
  const Focus& focus = scene.focus;
  if (scene.replay && focus.selected >= 0) {
    plot_.overlay(scene.ui, illustration_.get(scene.replay, scene.step, focus.selected, focus.earlier, palette,
                                              [&] { return scene.replay->illustrate(scene.step, focus, palette); }));
  }
  Figure rings;
  std::vector<int> hovered = focus.hovered();
  std::erase_if(hovered, [&](int row) { return row >= stage.size(); });
  if (hovered.size() > mostRings) {
    Blob outline = blobAround(stage, hovered, palette.accent);
    outline.stroke = {palette.accent, 1.5};
    rings.add(std::move(outline));
  } else {
    for (const int row : hovered) rings.add(ringAround(stage, row, palette.accent.faded(0.75)));
  }
  if (hovered.size() == 1 && stage.size() > mostNamedPoints) {
    rings.add(Label{stage.position(hovered[0]), pointInWords(scene, hovered[0]), palette.card, palette.ink, {0, -22}});
  }
  if (focus.selected >= 0) rings.add(ringAround(stage, focus.selected, palette.ink));
  plot_.overlay(scene.ui, rings);
}

void Canvas::useTool(Scene& scene, const ui::Plot::Pointed& pointer, const Toolbar& toolbar) {
  const Tool tool = toolbar.toolFor(scene);
  if (pointer.grabbed) grabbedStage_ = scene.stage;
  // Undo, in the middle of a drag, can take away the data or the point that was grabbed.
  if (pointer.held && !grabbedStage_) return;
  if (!pointer.grabbed && grabbedStage_ && grabbedStage_->size() != scene.stage->size()) grabbedRow_.reset();
  if (!pointer.hovered && !pointer.held && !pointer.released) return;
  if (tool == Tool::brush || tool == Tool::erase) {
    cursor_ = "crosshair";
    scene.ui.paint.circle(scene.ui.pointer().at, tool == Tool::brush ? brushRadius : eraserRadius, {},
                          {scene.ui.palette().muted});
    const bool moved = pointer.grabbed || (pointer.held && scene.ui.pointer().at != scene.ui.pointer().previous);
    if (moved && tool == Tool::brush) brush(scene, pointer, toolbar.brushFlow());
    if (moved && tool == Tool::erase) erase(scene, pointer);
    return;
  }
  if (pointer.grabbed || (!pointer.held && !pointer.released)) {
    const double reach = reachFor(scene, plot_.viewport());
    grabbedRow_ =
        rowUnder_.get(scene.stage, pointer.at, reach, [&] { return scene.stage->rowNear(pointer.at, reach); });
  }
  if (grabbedRow_) scene.focus.hover({*grabbedRow_});
  dragOrClick(scene, pointer, tool, grabbedRow_);
}

void Canvas::dragOrClick(Scene& scene, const ui::Plot::Pointed& pointer, Tool tool, std::optional<int> under) {
  Workspace& workspace = scene.context.workspace;
  const ui::Pointer& hand = scene.ui.pointer();
  const Vec place = settled(pointer.at, plot_.viewport(), scene.context.document.settings);
  // In a crowd there is no empty space left to pan by, and one point among so many hardly matters.
  const bool movable = under && mayEditPoints(scene) && scene.stage->view == Stage::View::columns && rowsMatch(scene) &&
                       scene.stage->size() <= 50'000;
  const bool dragging = pointer.held && hand.dragged;
  cursor_ = dragging ? "grabbing" : under ? "pointer" : tool == Tool::add ? "crosshair" : "grab";

  if (dragging && !movable) {
    // A finger that adds points and slips would otherwise lose them from view. Two fingers still pan.
    if (tool != Tool::add || !isFinger(scene.ui)) plot_.pan(hand.at - hand.previous);
  } else if (dragging && hand.at != hand.previous) {
    const auto move = [&](Dataset& data) {
      std::ranges::copy(grabbedStage_->placed(place, data.points[*under]), data.points[*under].begin());
    };
    workspace.editData(move, "move");
  } else if (pointer.clicked && under) {
    scene.focus.select(*under);
  } else if (pointer.clicked && tool == Tool::add && plot_.viewport().area.contains(hand.at)) {
    workspace.editData([&](Dataset& data) { data.add(scene.stage->placed(place, {})); });
  } else if (pointer.clicked) {
    scene.focus.clear();
  }
}

void Canvas::brush(Scene& scene, const ui::Plot::Pointed& pointer, double flow) {
  const ui::Pointer& hand = scene.ui.pointer();
  const Viewport& viewport = plot_.viewport();
  // Points that are drawn small need a heavier flow to be seen.
  const double perPixel = std::max(flow, 0.6 / (dotRadius(scene.stage->size()) * dotRadius(scene.stage->size())));
  const int count =
      pointer.grabbed ? 4 : static_cast<int>((hand.at - hand.previous).length() * perPixel + random_.uniform());
  if (count == 0) return;
  const Settings& settings = scene.context.document.settings;
  // Rounded to the pixel, a dense spray would pile up in the same few places.
  const bool rounds = perPixel < 0.5 || settings.isOn(parameters::snap);
  const auto spray = [&](Dataset& data) {
    for (int index = 0; index < count; ++index) {
      Vec pixel = mix(hand.previous, hand.at, random_.uniform());
      pixel.x += random_.normal(0, brushRadius / 2.2);
      pixel.y += random_.normal(0, brushRadius / 2.2);
      const Vec place = viewport.toData(pixel);
      data.add(grabbedStage_->placed(rounds ? settled(place, viewport, settings) : place, {}));
    }
  };
  scene.context.workspace.editData(spray, "brush");
}

void Canvas::erase(Scene& scene, const ui::Plot::Pointed& pointer) {
  if (!rowsMatch(scene)) return;
  const Vec from = plot_.viewport().toData(scene.ui.pointer().previous);
  const double reach = eraserRadius / plot_.viewport().scale().x;
  std::vector<int> rows;
  for (int row = 0; row < scene.stage->size(); ++row) {
    if (distanceToSegment(scene.stage->position(row), from, pointer.at) <= reach) rows.push_back(row);
  }
  if (rows.empty()) return;
  scene.context.workspace.editData([&](Dataset& data) { data.erase(rows); }, "erase");
  scene.focus.clear();
}

}  // namespace shoal

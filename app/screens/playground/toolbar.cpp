#include "app/screens/playground/toolbar.hpp"

#include <array>

#include "app/model/catalogue.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/text.hpp"

namespace shoal {
namespace {

constexpr double flowWidth = 88;
constexpr double zoomStep = 1.4;

/// Says what the picture leaves out, and lets the learner choose the view.
void showProjection(Scene& scene, Rect row) {
  ui::Ui& ui = scene.ui;
  Workspace& workspace = scene.context.workspace;
  const Stage& stage = *scene.stage;
  const TextStyle quiet{12, ui.palette().muted};
  if (stage.view == Stage::View::distanceMap) {
    ui::label(ui, row,
              fmt::format("Only a sketch: its distances are {} off the table's.",
                          text::percent(std::round(stage.stress * 1000) / 1000)),
              quiet);
    return;
  }
  const bool columns = stage.view == Stage::View::columns;
  const double width = std::min(columns ? 180.0 : 186.0, columns ? (row.width - 12) / 3 : row.width);
  const auto choose = [&](const Parameter& parameter, const std::vector<std::string>& labels, int chosen) {
    const auto choice = ui::dropdown(ui, row.cutLeft(width, 6), std::string(parameter.label), labels, chosen,
                                     std::string(parameter.help));
    if (choice) workspace.set(parameter, *choice);
  };
  std::vector<std::string> projections;
  for (const Choice& choice : parameters::projection.choices) projections.emplace_back(choice.label);
  choose(parameters::projection, projections, columns ? 1 : 0);
  if (columns) {
    choose(parameters::xColumn, stage.data->columns, stage.xColumn);
    choose(parameters::yColumn, stage.data->columns, stage.yColumn);
  }
  const std::string all = fmt::format("Clustered in all {} columns", stage.points->dims);
  const std::string caveat = all + ": points that look close may not be.";
  const std::string& fitting = ui.paint.textWidth(caveat, quiet) < row.width - 4 ? caveat : all;
  if (ui.paint.textWidth(fitting, quiet) < row.width - 4) ui::label(ui, row.inset(2, 0), fitting, quiet);
}

void useSelectionKeys(Scene& scene) {
  const int count = scene.stage->size();
  const int selected = scene.focus.selected;
  if (count == 0) return;
  if (scene.ui.takeKey("]")) scene.focus.select((selected + 1) % count);
  if (scene.ui.takeKey("[")) scene.focus.select((std::max(selected, 0) + count - 1) % count);
  if (selected < 0 || !mayEditPoints(scene) || scene.stage->data != scene.context.document.data) return;
  if (scene.ui.takeKey("Delete") || scene.ui.takeKey("Backspace")) {
    scene.context.workspace.editData([&](Dataset& data) { data.erase(std::array{selected}); });
    scene.focus.clear();
  }
}

}  // namespace

Toolbar::Tool Toolbar::toolFor(const Scene& scene) const {
  if (!mayEditPoints(scene)) return Tool::move;
  return scene.stage->showsEverything() || tool_ == Tool::erase ? tool_ : Tool::move;
}

double Toolbar::brushFlow() const { return std::array{0.14, 6.0, 250.0}[flow_]; }

void Toolbar::showTools(Scene& scene, const Rect& rect) {
  const bool flat = scene.stage->showsEverything();
  const std::string needsPlane =
      "A click gives only two coordinates, so points can be added only to data with one or two columns";
  const ui::Options tools{{"Add", flat ? "Click to add a point (A)" : needsPlane, !flat},
                          {"Brush", flat ? "Drag to spray points (B)" : needsPlane, !flat},
                          {"Move", "Drag a point or the view, or click a point to ask why (M)"},
                          {"Erase", "Click or drag over points (E)"}};
  if (const auto chosen = ui::segmented(scene.ui, rect, "Tool", tools, static_cast<int>(toolFor(scene)))) {
    tool_ = static_cast<Tool>(*chosen);
  }
  for (const auto& [key, tool] :
       {std::pair{"a", Tool::add}, {"b", Tool::brush}, {"m", Tool::move}, {"e", Tool::erase}}) {
    if (scene.ui.takeKey(key)) tool_ = tool;
  }
}

void Toolbar::showViewButtons(Scene& scene, Rect row, bool withZoom) {
  ui::Ui& ui = scene.ui;
  Context& context = scene.context;
  const auto pressed = [&](const char* icon, const std::string& name, const std::string& hint,
                           std::optional<bool> on = {}) {
    return ui::button(ui, row.cutLeft(row.height), {name, icon, true, ui::Button::Look::quiet, hint, false, on});
  };
  if (withZoom && pressed(icon::zoomOut, "Zoom out", "Zoom out (−)")) viewChange_.zoom = 1 / zoomStep;
  if (withZoom && pressed(icon::zoomIn, "Zoom in", "Zoom in (+)")) viewChange_.zoom = zoomStep;
  viewChange_.fit |= pressed(icon::scan, "Fit", "Fit the points in view (F)");
  const bool snapping = context.document.settings.isOn(parameters::snap);
  if (pressed(icon::grid3x3, "Snap to grid", "Snap to grid (G)", snapping) || ui.takeKey("g")) {
    context.workspace.set(parameters::snap, !snapping);
  }
  if (pressed(icon::trash2, "Clear", "Clear all the points")) {
    context.workspace.open(withData(context.document, {}));
    tool_ = tool_ == Tool::brush ? Tool::brush : Tool::add;
  }
}

void Toolbar::showRow(Scene& scene, Rect row) {
  showTools(scene, row.cutLeft(std::min(214.0, row.width - 3 * row.height), 12));
  const bool withZoom = row.width >= 5 * row.height;
  const Rect buttons = row.cutRight(row.height * (withZoom ? 5 : 3), 8);
  const Dataset& data = *scene.context.document.data;
  if (toolFor(scene) == Tool::brush && row.width >= flowWidth) {
    flow_ = ui::dropdown(scene.ui, row.cutLeft(flowWidth, 12), "Brush flow", {"Light", "Heavy", "Flood"}, flow_,
                         "A stroke sprays dozens of points, thousands, or a hundred thousand")
                .value_or(flow_);
  }
  if (row.width > 80) {
    const std::string size = text::count(data.size(), data.distances ? "object" : "point");
    const std::string caption = fmt::format("{} · {}", data.title, size);
    const TextStyle style{12, scene.ui.palette().muted};
    ui::label(scene.ui, row, scene.ui.paint.textWidth(caption, style) <= row.width ? caption : size, style);
  }
  showViewButtons(scene, buttons, withZoom);
}

void Toolbar::show(Scene& scene, Rect& rect) {
  ui::Ui& ui = scene.ui;
  viewChange_ = {ui.takeKey("f"), ui.takeKey("-") ? 1 / zoomStep : ui.takeKey("+") || ui.takeKey("=") ? zoomStep : 1};
  const double height = ui.controlSize(ui::compactControl);
  if (mayEditPoints(scene)) showRow(scene, rect.cutTop(height, 6));
  const bool isMap = scene.stage->view == Stage::View::distanceMap;
  if (!scene.stage->showsEverything() && (isMap || ui.embedding.offers(parameters::projection.key))) {
    showProjection(scene, rect.cutTop(scene.stage->points ? height : 20, 6));
  }
  useSelectionKeys(scene);
}

}  // namespace shoal

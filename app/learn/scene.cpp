#include "app/learn/scene.hpp"

#include "app/model/catalogue.hpp"
#include "app/model/files/names.hpp"
#include "app/model/files/project.hpp"
#include "app/model/files/project_parts.hpp"
#include "app/model/keys.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

using Rows = std::vector<std::vector<double>>;

std::vector<std::string> namesIn(const Json& json) {
  std::vector<std::string> names;
  for (const std::string& name : json.get<std::vector<std::string>>()) names.push_back(asName(name));
  return names;
}

Dataset ownDataOf(const Json& scene) {
  Dataset data;
  if (scene.contains("distances")) {
    Points square = Points::fromRows(scene["distances"].get<Rows>());
    if (square.size() != square.dims) refuse("A scene's distances are not a square table.");
    data.distances = {std::move(square.values), square.dims};
    requireDistances(*data.distances);
  } else if (const auto rows = scene["points"].get<Rows>(); !rows.empty()) {
    data.points = Points::fromRows(rows);
    requireFinite(data.points);
  }
  data.title = asName(scene.value("title", "Points"));
  data.rowNames = namesIn(scene.value("names", Json::array()));
  if (!data.rowNames.empty() && std::ssize(data.rowNames) != data.size()) refuse("A scene needs a name for each row.");
  data.columns = namesIn(scene.value("columns", data.points.dims == 2 ? Json{"x", "y"} : Json::array()));
  while (std::ssize(data.columns) < data.points.dims)
    data.columns.push_back(fmt::format("x{}", data.columns.size() + 1));
  data.columns.resize(data.points.dims);
  return data;
}

Json storedStep(const Json& step) {
  if (step == "end") return {Step::end().phase, 0};
  return step.is_array() ? step : Json{step, 0};
}

Document readWhole(const Json& stored) {
  OpenedProject read = project::readScene(stored);
  if (!read.remark.empty()) refuse("A scene cannot be used. {}", read.remark);
  return std::move(read.document);
}

Document documentOf(const Json& scene) {
  const std::string screen = scene.at("screen");
  if (!std::ranges::contains(playgroundKeys, screen, &Titled::key)) {
    refuse("A scene cannot be used. The playground has no screen named \"{}\".", asName(screen));
  }
  Json panes = scene.value("panes", Json::array());
  for (Json& pane : panes) pane.emplace("settings", Json::object());
  const Json written{{"screen", screen},
                     {"settings", scene.value("settings", Json::object())},
                     {"panes", panes},
                     {"steps", {{screen, storedStep(scene.value("step", Json(0)))}}}};
  Document document = readWhole(written);
  if (scene.contains("points") || scene.contains("distances")) {
    document.data = std::make_shared<const Dataset>(ownDataOf(scene));
    return document;
  }
  const std::string key = scene.value("data", "example");
  const BuiltIn* builtIn = findBuiltIn(key);
  if (!builtIn) refuse("There is no data named \"{}\".", asName(key));
  // The data brings settings that suit it, and the written ones go over those.
  const Document suited = withBuiltIn(document, *builtIn);
  Json merged = project::sceneJson(suited);
  for (std::size_t pane = 0; pane < document.panes.size(); ++pane) {
    merged["panes"][pane].update(written["panes"][pane], true);
  }
  merged["settings"].update(written["settings"]);
  merged["screen"] = screen;
  merged["steps"] = written["steps"];
  document = readWhole(merged);
  document.data = suited.data;
  return document;
}

Rows rowsOf(const std::vector<double>& values, int width) {
  Rows rows;
  for (auto first = values.begin(); first != values.end(); first += width) rows.emplace_back(first, first + width);
  return rows;
}

}  // namespace

Exhibit exhibitFrom(const Json& scene) {
  static constexpr std::array<std::string_view, 12> parts{"screen", "data",    "points", "distances",
                                                          "names",  "columns", "title",  "settings",
                                                          "panes",  "step",    "view",   "controls"};
  try {
    for (const auto& [key, value] : scene.get_ref<const Json::object_t&>()) {
      if (!std::ranges::contains(parts, key)) refuse("A scene has no part named \"{}\".", asName(key));
    }
    Exhibit exhibit{documentOf(scene), scene.value("view", "")};
    if (scene.contains("controls")) exhibit.controls = scene["controls"].get<std::vector<std::string>>();
    return exhibit;
  } catch (const Json::exception&) {
    refuse("A part of a scene is missing or of the wrong kind.");
  }
}

Json sceneJson(const Document& document) {
  Json scene = project::sceneJson(document);
  scene.erase("steps");
  if (document.panes.empty()) scene.erase("panes");
  scene["step"] = {document.step().phase, document.step().detail};
  const Dataset& data = *document.data;
  if (data.distances) {
    scene["distances"] = rowsOf(data.distances->values, data.size());
  } else {
    scene["points"] = rowsOf(data.points.values, data.points.dims);
    scene["columns"] = data.columns;
  }
  scene["title"] = data.title;
  if (!data.rowNames.empty()) scene["names"] = data.rowNames;
  return scene;
}

}  // namespace shoal::learn

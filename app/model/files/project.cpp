#include "app/model/files/project.hpp"

#include <charconv>
#include <limits>

#include <fmt/format.h>

#include "app/model/catalogue.hpp"
#include "app/model/comparisons.hpp"
#include "app/model/files/names.hpp"
#include "app/model/files/project_parts.hpp"
#include "app/model/keys.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"

namespace shoal {
namespace project {

void refuseAsDamaged(std::string_view why) { refuse("It is damaged: {}.", why); }

std::string lineOf(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"; }

Json takeLine(std::string_view& bytes) {
  constexpr std::size_t longestLine = 64'000'000;
  constexpr int mostBrackets = 4000;
  const std::size_t end = bytes.substr(0, longestLine).find('\n');
  if (end == std::string_view::npos) refuseAsDamaged("a line has no end");
  const std::string_view line = bytes.substr(0, end);
  bytes.remove_prefix(end + 1);
  // Parsed, a line of nothing but brackets or keys would take a hundred times its length.
  const auto nests = [](char letter) { return letter == '[' || letter == '{' || letter == ':'; };
  if (std::ranges::count_if(line, nests) > mostBrackets) refuseAsDamaged("a line has too many parts");
  Json json = Json::parse(line, nullptr, false);
  if (!json.is_object()) refuseAsDamaged("a line is not a JSON object");
  return json;
}

int wholeNumber(const Json& json, int least, int most) {
  const bool fits = json.is_number_integer() && json.get<double>() >= least && json.get<double>() <= most;
  if (!fits) refuseAsDamaged("a count is out of range");
  return json.get<int>();
}

}  // namespace project

namespace {

constexpr std::string_view projectSignature = "shoal-project ";
constexpr int largestInt = std::numeric_limits<int>::max();

Json settingsJson(const Settings& settings) {
  Json json = Json::object();
  for (const auto& [key, value] : settings.values())
    json[key] = std::visit([](const auto& v) { return Json(v); }, value);
  return json;
}

/// False if the parameter does not allow the value.
bool restoreSetting(Settings& settings, const Parameter& parameter, const Json& value) {
  using enum Parameter::Kind;
  if (parameter.kind == list) {
    const auto usable = [](const Json& item) {
      return item.is_number() && std::abs(item.get<double>()) <= largestCoordinate;
    };
    if (!value.is_array() || !std::ranges::all_of(value.get_ref<const Json::array_t&>(), usable)) return false;
    settings.setList(parameter, value.get<std::vector<double>>());
    return true;
  }
  double number = NAN;
  if (parameter.kind == toggle && value.is_boolean()) number = value.get<bool>() ? 1 : 0;
  if ((parameter.kind == whole || parameter.kind == real) && value.is_number()) number = value.get<double>();
  if (parameter.kind == choice && value.is_string()) {
    const auto chosen = std::ranges::find(parameter.choices, value.get<std::string_view>(), &Choice::key);
    number = static_cast<double>(chosen - parameter.choices.begin());
  }
  try {
    settings.set(parameter, number);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

bool isScreen(std::string_view key) {
  return std::ranges::contains(playgroundKeys, key, &Titled::key) ||
         std::ranges::contains(classroomKeys, key, &Titled::key);
}

/// Reads the scene's line. What this release does not know is passed over, and listed in `unused`.
struct SceneReader {
  std::vector<std::string> unused;

  Settings settings(const Json& json) {
    Settings read;
    for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
      const Parameter* parameter = findParameter(key);
      if (!parameter || !restoreSetting(read, *parameter, value)) unused.push_back(key);
    }
    return read;
  }

  std::vector<Pane> panes(const Json& json) {
    std::vector<Pane> read;
    for (const Json& pane : json.get_ref<const Json::array_t&>()) {
      read.push_back({pane.at("algorithm").get<std::string>(), settings(pane.at("settings"))});
    }
    const auto known = [&](const Pane& pane) {
      return std::ranges::contains(algorithmKeys, pane.algorithm, &Titled::key);
    };
    const bool fit = std::ssize(read) >= fewestPanes && std::ssize(read) <= mostPanes;
    if (read.empty() || (fit && std::ranges::all_of(read, known))) return read;
    unused.emplace_back("panes");
    return {};
  }

  Document document(const Json& json) {
    Document read{.screen = json.at("screen").get<std::string>(), .settings = settings(json.at("settings"))};
    if (!isScreen(read.screen)) {
      unused.emplace_back("screen");
      read.screen = playgroundKeys.front().key;
    }
    read.panes = panes(json.at("panes"));
    for (const auto& [screen, step] : json.at("steps").get_ref<const Json::object_t&>()) {
      if (!isScreen(screen)) continue;
      read.steps[screen] = {project::wholeNumber(step.at(0), 0, largestInt),
                            project::wholeNumber(step.at(1), 0, largestInt)};
    }
    return read;
  }

  std::string remark() const {
    if (unused.empty()) return {};
    std::vector<std::string> named;
    for (const std::string& key : unused | std::views::take(3)) named.push_back("\"" + asName(key) + "\"");
    return fmt::format("This Shoal cannot use what it says for {}, and has used its defaults instead.",
                       text::list(named, std::ssize(unused)));
  }
};

void takeSignature(std::string_view& bytes) {
  if (!bytes.starts_with(projectSignature)) refuse("It is not a Shoal project.");
  bytes.remove_prefix(projectSignature.size());
  int version = 0;
  bytes.remove_prefix(std::from_chars(bytes.data(), bytes.data() + bytes.size(), version).ptr - bytes.data());
  if (version > projectVersion) {
    refuse("It was made by a newer Shoal, in format {}, and this one reads up to format {}.", version, projectVersion);
  }
  if (version < 1 || !bytes.starts_with('\n')) project::refuseAsDamaged("it does not say which format it is in");
  bytes.remove_prefix(1);
}

SharedDataset builtInData(const std::string& key, const Settings& settings) {
  const BuiltIn* builtIn = findBuiltIn(key);
  if (!builtIn) refuse("It uses the data \"{}\", which only a newer Shoal has.", asName(key));
  return withBuiltIn({.settings = settings}, *builtIn).data;
}

bool isAsBuiltIn(const Document& document) {
  const Dataset& data = *document.data;
  return findBuiltIn(data.source) && builtInData(data.source, document.settings)->points == data.points;
}

}  // namespace

Json project::sceneJson(const Document& document) {
  Json scene{{"screen", document.screen}, {"settings", settingsJson(document.settings)}};
  scene["panes"] = Json::array();
  for (const Pane& pane : document.panes) {
    scene["panes"].push_back({{"algorithm", pane.algorithm}, {"settings", settingsJson(pane.settings)}});
  }
  scene["steps"] = Json::object();
  for (const auto& [screen, step] : document.steps) scene["steps"][screen] = {step.phase, step.detail};
  return scene;
}

OpenedProject project::readScene(const Json& scene) {
  SceneReader reader;
  Document document = reader.document(scene);
  return {std::move(document), reader.remark()};
}

std::string storedScene(const Document& document) {
  return fmt::format("{}{}\n{}", projectSignature, projectVersion, project::lineOf(project::sceneJson(document)));
}

Parcel storedProject(const Document& document) {
  Parcel stored(storedScene(document));
  stored.append(project::writeData(document.data, true));
  return stored;
}

Parcel storedForSharing(const Document& document) {
  Parcel stored(storedScene(document));
  stored.append(isAsBuiltIn(document) ? project::lineOf({{"builtIn", document.data->source}})
                                      : project::writeData(document.data, false));
  return stored;
}

double sharedSize(const Dataset& data) {
  return static_cast<double>(sizeof(double) * (data.distances ? data.distances->values : data.points.values).size());
}

bool looksLikeProject(std::string_view bytes) {
  return bytes.starts_with(projectSignature) || bytes.starts_with("\x1f\x8b");
}

OpenedProject readProject(std::string_view bytes) {
  takeSignature(bytes);
  try {
    OpenedProject opened = project::readScene(project::takeLine(bytes));
    Document& document = opened.document;
    const Json header = project::takeLine(bytes);
    document.data = header.contains("builtIn") ? builtInData(header["builtIn"].get<std::string>(), document.settings)
                                               : std::make_shared<const Dataset>(project::readData(header, bytes));
    return opened;
  } catch (const Json::exception&) {
    project::refuseAsDamaged("a part is missing or of the wrong kind");
  }
}

}  // namespace shoal

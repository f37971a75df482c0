#include "app/learn/exercises/exercises.hpp"

#include "app/learn/exercises/exercise.hpp"
#include "engine/core/error.hpp"
#include "engine/exercises/kinds.hpp"
#include "engine/exercises/record.hpp"
#include "engine/metrics/classical_scaling.hpp"

namespace shoal::learn {
namespace {

static_assert(exerciseLevels == exercises::levels);

constexpr std::size_t longestPointName = 200;

Json compactNumber(double number) {
  return number == std::floor(number) && std::abs(number) < 1e15 ? Json(static_cast<std::int64_t>(number))
                                                                 : Json(number);
}

Json jsonOfField(const exercises::Field& field) {
  if (const auto* word = std::get_if<std::string>(&field)) return *word;
  if (const auto* number = std::get_if<double>(&field)) return compactNumber(*number);
  Json list = Json::array();
  for (const double number : std::get<std::vector<double>>(field)) list.push_back(compactNumber(number));
  return list;
}

exercises::Field fieldOfJson(const std::string& name, const Json& json) {
  if (json.is_string()) return json.get<std::string>();
  if (json.is_number()) return json.get<double>();
  if (!json.is_array() || !std::ranges::all_of(json, &Json::is_number)) {
    refuse("An exercise's \"{:.40}\" must be a word, a number or a list of numbers.", text::literal(name));
  }
  return json.get<std::vector<double>>();
}

std::vector<std::string> pointNamesIn(const Json& stored, int count) {
  const Json names = stored.value("names", Json::array());
  const auto isName = [](const Json& name) {
    return name.is_string() && !name.get_ref<const std::string&>().empty() &&
           name.get_ref<const std::string&>().size() <= longestPointName;
  };
  if (!names.is_array() || (!names.empty() && std::ssize(names) != count) || !std::ranges::all_of(names, isName)) {
    refuse("An exercise's \"names\" must be a short name for each of its {}.", text::count(count, "point"));
  }
  return names;
}

/// The distances from which every linkage builds this very tree.
DistanceTable meetingHeights(const Tree& tree) {
  DistanceTable table{.count = tree.leaves};
  for (int a = 0; a < tree.leaves; ++a) {
    for (int b = 0; b < tree.leaves; ++b) table.values.push_back(tree.heightOf(exercises::meetingOf(tree, a, b)));
  }
  return table;
}

SharedStage stageOfProblem(const exercises::Problem& problem, std::vector<std::string> names) {
  Dataset data{.title = "The exercise's points", .rowNames = std::move(names)};
  Stage stage{.points = problem.points};
  std::vector<Vec> positions;
  if (problem.points) {
    data.points = *problem.points;
    data.columns = {"x", "y", "z", "u", "v", "w", "s", "t"};
    data.columns.resize(data.points.dims);
    for (int row = 0; row < data.size(); ++row) positions.push_back(stage.project(data.points[row]));
  } else if (problem.table) {
    data.distances = *problem.table;
    stage.view = Stage::View::distanceMap;
    const Points map = classicalScaling(*problem.table).points;
    for (int row = 0; row < data.size(); ++row) positions.push_back({map[row][0], map[row][1]});
  } else if (problem.tree) {
    data.distances = meetingHeights(*problem.tree);
  }
  for (const Vec position : positions) stage.bounds.include(position);
  stage.positions = std::make_shared<const std::vector<Vec>>(std::move(positions));
  stage.data = std::make_shared<const Dataset>(std::move(data));
  return std::make_shared<const Stage>(std::move(stage));
}

}  // namespace

const std::vector<ExerciseKind>& exerciseKinds() {
  static const std::vector<ExerciseKind> kinds = [] {
    std::vector<ExerciseKind> all;
    for (const exercises::Kind& kind : exercises::kinds()) {
      const Json& words = posing::wordsOfKind(kind.key);
      all.push_back({kind.key, words.at("title").get_ref<const std::string&>(),
                     words.at("summary").get_ref<const std::string&>(), words.at("topics"), kind.isWholeRun});
    }
    return all;
  }();
  return kinds;
}

Json posing::jsonOf(const Problem& problem) {
  Json stored{{"type", "exercise"}};
  for (const auto& [name, field] : recordOf(problem)) stored[name] = jsonOfField(field);
  return stored;
}

Json generateExercise(std::string_view kind, int level, Seed seed) {
  return posing::jsonOf(generate(exercises::kindNamed(kind), level, seed));
}

SharedQuestion exerciseFrom(const Json& stored) {
  exercises::Record record;
  for (const auto& [name, value] : stored.items()) {
    if (name != "type" && name != "names") record[name] = fieldOfJson(name, value);
  }
  exercises::Problem problem = exercises::problemFrom(std::move(record));
  const bool movesCentres = problem.task == exercises::Task::move || (problem.wholeRun && !problem.centres.empty());
  if (movesCentres && problem.points->dims != 2)
    refuse("Centres are placed on a picture, so this exercise needs two columns.");
  SharedStage stage = stageOfProblem(problem, pointNamesIn(stored, problem.size()));
  return posing::pose({std::move(problem), std::move(stage)});
}

}  // namespace shoal::learn

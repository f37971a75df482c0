#include "engine/core/error.hpp"
#include "engine/exercises/finding.hpp"
#include "engine/exercises/kinds.hpp"
#include "engine/exercises/record.hpp"
#include "web/bindings/expose.hpp"
#include "web/bindings/values.hpp"

namespace shoal::js {
namespace {

val plainArray(const std::vector<double>& numbers) {
  return arrayOf(numbers, [](double number) { return val(number); });
}

val fromProblem(const exercises::Problem& problem) {
  val exercise = object({{"type", val("exercise")}});
  for (const auto& [name, field] : recordOf(problem)) {
    if (const auto* list = std::get_if<std::vector<double>>(&field)) exercise.set(name, plainArray(*list));
    if (const auto* number = std::get_if<double>(&field)) exercise.set(name, *number);
    if (const auto* word = std::get_if<std::string>(&field)) exercise.set(name, *word);
  }
  return exercise;
}

exercises::Problem toProblem(const val& exercise) {
  if (isAbsent(exercise) || exercise.typeOf().as<std::string>() != "object") refuse("The exercise must be an object.");
  exercises::Record record;
  for (const std::string& name :
       emscripten::vecFromJSArray<std::string>(val::global("Object").call<val>("keys", exercise))) {
    const val field = exercise[name];
    // These two are for the page.
    if (name == "type" || name == "names" || isAbsent(field)) continue;
    if (field.isString()) {
      record[name] = toText(field, name);
    } else if (field.isNumber()) {
      record[name] = toNumber(field, name);
    } else {
      record[name] = toNumbers(field, name);
    }
  }
  return exercises::problemFrom(std::move(record));
}

exercises::Values toAnswer(const val& answer) {
  constexpr int mostValues = exercises::mostRecordedRows * exercises::mostRecordedColumns;
  if (isAbsent(answer) || answer.isString() || !answer["length"].isNumber()) refuse("The answer must be an array.");
  const int length = toInteger(answer["length"], "The answer's length");
  if (length > mostValues) refuse("An answer has at most {} values, not {}.", mostValues, length);
  exercises::Values values;
  for (int index = 0; index < length; ++index) {
    values.push_back(isAbsent(answer[index]) ? std::nullopt
                                             : std::optional(toNumber(answer[index], "Each value of the answer")));
  }
  return values;
}

val fromAnswer(const exercises::Values& answer) {
  return arrayOf(answer, [](std::optional<double> value) { return val(value.value_or(0)); });
}

val exerciseKindsCall() {
  return arrayOf(std::vector(std::from_range, exercises::kinds()), [](const exercises::Kind& kind) {
    return object({{"key", val(std::string(kind.key))}, {"wholeRun", val(kind.isWholeRun)}});
  });
}

val generateExerciseCall(const val& kind, const val& settings) {
  const Options options(settings, {"level", "seed"});
  const exercises::Kind& named = exercises::kindNamed(toText(kind, "The kind"));
  const int level = options.get("level", toInteger, 1);
  return fromProblem(generate(named, level, options.get("seed", toSeed, Seed{1})));
}

val exerciseFormCall(const val& exercise) {
  constexpr std::array styles{"numbers", "labels", "picks", "places", "level"};
  const exercises::Form form = formOf(toProblem(exercise));
  return object({{"style", val(styles[std::to_underlying(form.style)])},
                 {"slots", typedArray(form.slots)},
                 {"options", val(form.options)},
                 {"picks", val(form.picks)},
                 {"tolerance", val(form.tolerance)}});
}

val markExerciseCall(const val& exercise, const val& answer) {
  const exercises::Problem problem = toProblem(exercise);
  const exercises::Values given = toAnswer(answer);
  const exercises::Marks marks = mark(problem, given);
  val result = object({{"credit", val(marks.credit)},
                       {"right", typedArray(std::vector<std::uint8_t>(marks.right.begin(), marks.right.end()))},
                       {"solution", fromAnswer(solve(problem, given))}});
  if (marks.mistake) result.set("mistake", std::string(keyOf(*marks.mistake)));
  if (const auto next = stepAfter(problem, given)) result.set("next", fromProblem(*next));
  return result;
}

val exerciseMistakesCall(const val& exercise) {
  const exercises::Problem problem = toProblem(exercise);
  const exercises::Form form = formOf(problem);
  val mistakes = val::array();
  for (const exercises::Method method : wrongMethods(problem)) {
    const exercises::Values answer = answerFrom(form, find(problem, form, method));
    if (mark(problem, answer).mistake != method) continue;
    mistakes.call<void>("push", object({{"mistake", val(std::string(keyOf(method)))}, {"answer", fromAnswer(answer)}}));
  }
  return mistakes;
}

}  // namespace

EMSCRIPTEN_BINDINGS(exercises) {
  expose<exerciseKindsCall>("exerciseKinds");
  expose<generateExerciseCall>("generateExercise");
  expose<exerciseFormCall>("exerciseForm");
  expose<markExerciseCall>("markExercise");
  expose<exerciseMistakesCall>("exerciseMistakes");
}

}  // namespace shoal::js

#include "web/bindings/values.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include <fmt/ranges.h>

#include "engine/core/error.hpp"

namespace shoal::js {
namespace {

std::string describe(const val& value) {
  if (isAbsent(value)) return "missing";
  if (value.isString()) return fmt::format("\"{}\"", value.as<std::string>());
  if (value.isNumber()) return val::global("String")(value).as<std::string>();
  return value.isArray() ? "an array" : "of type " + value.typeOf().as<std::string>();
}

bool isObject(const val& value) { return !value.isNull() && value.typeOf().strictlyEquals(interned("object")); }

double wholeNumber(double number, std::string_view name, double least, double most) {
  if (number != std::floor(number)) refuse("{} must be a whole number, but it is {}.", name, number);
  if (number < least || number > most) refuse("{} must be from {} to {}, but it is {}.", name, least, most, number);
  return number;
}

int narrowToInteger(double number, std::string_view name) {
  return static_cast<int>(wholeNumber(number, name, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

/// Walking arrays is far quicker in JavaScript: see web/engine/arrays.ts.
val arrayHelper(std::string_view name) {
  static const val helpers = val::module_property("arrays");
  return field(helpers, name);
}

/// A helper refuses with a sentence.
val checkedBy(std::string_view helper, const val& value, std::string_view name) {
  val result = arrayHelper(helper)(value, interned(name));
  if (result.isString()) refuse("{}", result.as<std::string>());
  return result;
}

}  // namespace

const val& interned(std::string_view name) {
  static std::map<std::string, val, std::less<>> strings;
  const auto found = strings.find(name);
  return found != strings.end() ? found->second : strings.emplace(name, std::string(name)).first->second;
}

double toNumber(const val& value, std::string_view name) {
  if (!value.isNumber()) refuse("{} must be a number, but it is {}.", name, describe(value));
  return value.as<double>();
}

int toInteger(const val& value, std::string_view name) { return narrowToInteger(toNumber(value, name), name); }

bool toBoolean(const val& value, std::string_view name) {
  if (!value.isTrue() && !value.isFalse()) refuse("{} must be true or false, but it is {}.", name, describe(value));
  return value.isTrue();
}

std::string toText(const val& value, std::string_view name) {
  if (!value.isString()) refuse("{} must be a string, but it is {}.", name, describe(value));
  return value.as<std::string>();
}

Seed toSeed(const val& value, std::string_view name) {
  return static_cast<Seed>(wholeNumber(toNumber(value, name), name, 0, std::numeric_limits<Seed>::max()));
}

std::vector<double> toNumbers(const val& value, std::string_view name) {
  std::vector<double> numbers(checkedBy("countNumbers", value, name).as<std::size_t>());
  arrayHelper("copyInto")(emscripten::typed_memory_view(numbers.size(), numbers.data()), value);
  return numbers;
}

std::vector<int> toIntegers(const val& value, std::string_view name) {
  const std::string each = fmt::format("Each of {}", name);
  const std::vector<double> numbers = toNumbers(value, name);
  std::vector<int> integers(numbers.size());
  std::ranges::transform(numbers, integers.begin(), [&](double number) { return narrowToInteger(number, each); });
  return integers;
}

Points toPoints(const val& value, std::string_view name) {
  const val flat = value.isArray() ? checkedBy("flattenRows", value, name) : value;
  if (isObject(flat) && !isAbsent(field(flat, "distances"))) refuse("This needs coordinates, not a distance table.");
  if (!isObject(flat) || isAbsent(field(flat, "points"))) {
    refuse("{} must be rows of numbers or {{ points, dims }}, but it is {}.", name, describe(value));
  }
  Points points{toNumbers(field(flat, "points"), "points"), toInteger(field(flat, "dims"), "dims")};
  if (points.dims < 1) refuse("dims must be at least 1, but it is {}.", points.dims);
  if (points.values.size() % points.dims != 0) {
    refuse("{} numbers do not make whole rows of {} columns.", points.values.size(), points.dims);
  }
  return points;
}

int toChoice(const val& value, std::string_view name, std::initializer_list<std::string_view> choices) {
  const auto* found = value.isString() ? std::ranges::find(choices, value.as<std::string>()) : choices.end();
  if (found == choices.end()) {
    refuse("{} must be one of {}, but it is {}.", name, fmt::join(std::span(choices), ", "), describe(value));
  }
  return static_cast<int>(found - choices.begin());
}

Metric toMetric(const val& value, std::string_view name) {
  return static_cast<Metric>(toChoice(value, name, {"euclidean", "manhattan", "cosine"}));
}

Options::Options(const val& object, std::initializer_list<std::string_view> known)
    : object_(isAbsent(object) ? val::object() : object) {
  if (!isObject(object_)) refuse("The options must be an object, but they are {}.", describe(object));
  static const val keysOf = val::global("Object")["keys"];
  const val keys = keysOf(object_);
  for (int index = 0, count = field(keys, "length").as<int>(); index < count; ++index) {
    const val key = keys[index];
    if (std::ranges::any_of(known, [&](std::string_view name) { return key.strictlyEquals(interned(name)); })) continue;
    refuse("There is no option named \"{}\". The options are {}.", key.as<std::string>(),
           fmt::join(std::span(known), ", "));
  }
}

Data toData(const val& value) {
  if (!isObject(value) || isAbsent(field(value, "distances"))) return {.points = toPoints(value, "data")};
  Points rows = toPoints(field(value, "distances"), "distances");
  const int count = rows.size();
  if (count > 0 && count != rows.dims) {
    refuse("A distance table is square, but this one has {} rows and {} columns.", count, rows.dims);
  }
  return {.table = DistanceTable{std::move(rows.values), count}};
}

val copyOf(const val& view) { return arrayHelper("copyOf")(view); }

val object(std::initializer_list<std::pair<const char*, val>> fields) {
  val result = val::object();
  for (const auto& [key, value] : fields) result.set(interned(key), value);
  return result;
}

}  // namespace shoal::js

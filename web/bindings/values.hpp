#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <emscripten/val.h>

#include "engine/core/distance.hpp"
#include "engine/core/random.hpp"

/// Checked conversions between JavaScript values and the engine's. `name` is what a refusal calls the value.
namespace shoal::js {

using emscripten::val;

inline bool isAbsent(const val& value) { return value.isUndefined() || value.isNull(); }

double toNumber(const val& value, std::string_view name);
int toInteger(const val& value, std::string_view name);
bool toBoolean(const val& value, std::string_view name);
std::string toText(const val& value, std::string_view name);
Seed toSeed(const val& value, std::string_view name);
/// From an array or a typed array.
std::vector<double> toNumbers(const val& value, std::string_view name);
std::vector<int> toIntegers(const val& value, std::string_view name);
/// From rows of numbers, or `{ points, dims }`.
Points toPoints(const val& value, std::string_view name);

/// The position of a string in `choices`.
int toChoice(const val& value, std::string_view name, std::initializer_list<std::string_view> choices);
Metric toMetric(const val& value, std::string_view name);

/// An options object. A key that is not in `known` is refused, so that a misspelt one is not ignored.
class Options {
 public:
  Options(const val& object, std::initializer_list<std::string_view> known);

  val operator[](const char* key) const { return object_[key]; }
  bool has(const char* key) const { return !isAbsent(object_[key]); }

  template <class Convert>
  auto get(const char* key, Convert convert) const {
    return convert(object_[key], key);
  }
  template <class Convert, class T>
  T get(const char* key, Convert convert, T fallback) const {
    return has(key) ? T(convert(object_[key], key)) : std::move(fallback);
  }

 private:
  val object_;
};

/// The `Data` of the public API: points, or `{ distances }`.
struct Data {
  Points points;
  std::optional<DistanceTable> table;

  Space space(Metric metric) const { return table ? Space(*table) : Space(points, metric); }
};
Data toData(const val& value);

/// A typed array that owns a copy, and so survives the growth of WebAssembly memory.
template <class T>
val typedArray(const std::vector<T>& values) {
  return val(emscripten::typed_memory_view(values.size(), values.data())).template call<val>("slice");
}

/// An ordinary array of `convert(item)`.
template <class T, class Convert>
val arrayOf(const std::vector<T>& items, Convert convert) {
  val array = val::array();
  for (const T& item : items) array.call<void>("push", convert(item));
  return array;
}

val object(std::initializer_list<std::pair<const char*, val>> fields);

}  // namespace shoal::js

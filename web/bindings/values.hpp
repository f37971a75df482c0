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

/// One of the API's own names as a JavaScript string. Making it anew for every call would cost more than a small run.
const val& interned(std::string_view name);
inline val field(const val& object, std::string_view name) { return object[interned(name)]; }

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

  val operator[](const char* key) const { return field(object_, key); }
  bool has(const char* key) const { return !isAbsent((*this)[key]); }

  template <class Convert>
  auto get(const char* key, Convert convert) const {
    return convert((*this)[key], key);
  }
  template <class Convert, class T>
  T get(const char* key, Convert convert, T fallback) const {
    const val value = (*this)[key];
    return isAbsent(value) ? std::move(fallback) : T(convert(value, key));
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
val copyOf(const val& view);

template <class T>
val typedArray(const std::vector<T>& values) {
  return copyOf(val(emscripten::typed_memory_view(values.size(), values.data())));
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

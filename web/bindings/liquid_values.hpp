#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>

#include "engine/core/error.hpp"
#include "engine/lsm/readout/readout.hpp"
#include "engine/lsm/reservoir.hpp"
#include "engine/lsm/tasks/tracking.hpp"
#include "web/bindings/values.hpp"

/// The liquid's values are plain aggregates, and cross to JavaScript as objects with the same field names.
namespace shoal::js::liquid {

/// An enum crosses as a string. These are in the order of its constants.
template <class Use>
auto withNames(lsm::InputStyle, Use use) {
  return use({"paper", "memory", "speech"});
}
template <class Use>
auto withNames(lsm::Preset, Use use) {
  return use({"silent", "useful", "runaway"});
}
template <class Use>
auto withNames(lsm::Health, Use use) {
  return use({"silent", "useful", "saturated"});
}
template <class Use>
auto withNames(lsm::ReservoirKind, Use use) {
  return use({"liquid", "echoState", "unconnected", "filter", "filterBank"});
}
template <class Use>
auto withNames(lsm::ReadoutKind, Use use) {
  return use({"ridge", "softmax", "pDelta"});
}
template <class Use>
auto withNames(lsm::Feature, Use use) {
  return use({"state", "average"});
}
template <class Use>
auto withNames(lsm::Measure, Use use) {
  return use({"accuracy", "correlation", "distance"});
}
template <class Use>
auto withNames(lsm::Motion, Use use) {
  return use({"crossing", "wandering"});
}

using Names = std::initializer_list<std::string_view>;

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept Vector = std::same_as<T, std::vector<typename T::value_type>>;

template <class T>
val toValue(const T& value);

/// Long lists of small records become one typed array for each field.
template <class Record>
val toColumns(const std::vector<Record>& records) {
  val columns = val::object();
  [&]<std::size_t... Field>(std::index_sequence<Field...>) {
    const auto addColumn = [&]<std::size_t Index> {
      using Cell = boost::pfr::tuple_element_t<Index, Record>;
      std::vector<std::conditional_t<std::same_as<Cell, bool>, std::uint8_t, Cell>> cells;
      cells.reserve(records.size());
      for (const Record& record : records) cells.push_back(boost::pfr::get<Index>(record));
      columns.set(std::string(boost::pfr::get_name<Index, Record>()), typedArray(cells));
    };
    (addColumn.template operator()<Field>(), ...);
  }(std::make_index_sequence<boost::pfr::tuple_size_v<Record>>{});
  return columns;
}

template <class Item>
val listToValue(const std::vector<Item>& items) {
  if constexpr (std::is_arithmetic_v<Item>) {
    return typedArray(items);
  } else if constexpr (std::same_as<Item, lsm::Spike> || std::same_as<Item, lsm::Synapse> ||
                       std::same_as<Item, lsm::Neuron>) {
    return toColumns(items);
  } else {
    val list = val::array();
    for (const Item& item : items) list.call<void>("push", toValue(item));
    return list;
  }
}

template <class T>
val toValue(const T& value) {
  if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string>) {
    return val(value);
  } else if constexpr (std::is_enum_v<T>) {
    return withNames(value, [&](Names names) { return val(std::string(names.begin()[static_cast<int>(value)])); });
  } else if constexpr (std::same_as<T, Points>) {
    return object({{"points", typedArray(value.values)}, {"dims", val(value.dims)}});
  } else if constexpr (Optional<T>) {
    return value ? toValue(*value) : val::undefined();
  } else if constexpr (Vector<T>) {
    return listToValue(value);
  } else {
    static constexpr auto names = boost::pfr::names_as_array<T>();
    val fields = val::object();
    boost::pfr::for_each_field(
        value, [&](const auto& field, std::size_t index) { fields.set(std::string(names[index]), toValue(field)); });
    return fields;
  }
}

/// Overwrites `into` with what `value` holds. Fields that it leaves out keep their values.
template <class T>
void read(const val& value, std::string_view name, T& into);

inline void readSpikes(const val& value, std::vector<lsm::Spike>& spikes) {
  const Options columns(value, {"time", "channel"});
  const std::vector<double> times = columns.get("time", toNumbers);
  const std::vector<int> channels = columns.get("channel", toIntegers);
  if (times.size() != channels.size()) {
    refuse("Each spike needs a time and a channel, but there are {} times and {} channels.", times.size(),
           channels.size());
  }
  spikes.resize(times.size());
  for (std::size_t index = 0; index < times.size(); ++index) spikes[index] = {times[index], channels[index]};
}

template <class Item>
void readList(const val& value, std::string_view name, std::vector<Item>& items) {
  if constexpr (std::same_as<Item, int>) {
    items = toIntegers(value, name);
  } else if constexpr (std::is_floating_point_v<Item>) {
    items.assign_range(toNumbers(value, name));
  } else if constexpr (std::same_as<Item, lsm::Spike>) {
    readSpikes(value, items);
  } else {
    if (!value.isArray()) refuse("{} must be an array.", name);
    items.assign(value["length"].as<std::size_t>(), {});
    for (std::size_t index = 0; index < items.size(); ++index) read(value[index], name, items[index]);
  }
}

template <class T>
void readFields(const val& value, T& into) {
  static constexpr auto names = boost::pfr::names_as_array<T>();
  const Options fields = std::apply([&](auto... known) { return Options(value, {known...}); }, names);
  boost::pfr::for_each_field(into, [&](auto& field, std::size_t index) {
    const val given = fields[std::string(names[index]).c_str()];
    if (!isAbsent(given)) read(given, names[index], field);
  });
}

template <class T>
void read(const val& value, std::string_view name, T& into) {
  if constexpr (std::same_as<T, bool>) {
    into = toBoolean(value, name);
  } else if constexpr (std::same_as<T, int>) {
    into = toInteger(value, name);
  } else if constexpr (std::same_as<T, Seed>) {
    into = toSeed(value, name);
  } else if constexpr (std::same_as<T, double>) {
    into = toNumber(value, name);
  } else if constexpr (std::same_as<T, std::string>) {
    into = toText(value, name);
  } else if constexpr (std::is_enum_v<T>) {
    into = static_cast<T>(withNames(into, [&](Names names) { return toChoice(value, name, names); }));
  } else if constexpr (std::same_as<T, Points>) {
    into = toPoints(value, name);
  } else if constexpr (Optional<T>) {
    read(value, name, into.emplace());
  } else if constexpr (Vector<T>) {
    readList(value, name, into);
  } else {
    readFields(value, into);
  }
}

template <class T>
T from(const val& value, std::string_view name, T defaults = {}) {
  read(value, name, defaults);
  return defaults;
}

inline Seed seedOrZero(const val& value, std::string_view name) { return isAbsent(value) ? 0 : toSeed(value, name); }

}  // namespace shoal::js::liquid

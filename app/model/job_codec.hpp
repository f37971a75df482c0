#pragma once

#include <sstream>
#include <type_traits>

#include <boost/pfr/core.hpp>
#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include "app/model/job.hpp"

namespace cereal {

/// Any of Shoal's aggregates travels field by field. The bytes go only to a worker and are never stored.
template <class Archive, class T>
  requires(std::is_class_v<T> && std::is_aggregate_v<T> && !std::ranges::range<T> && !std::is_same_v<T, std::monostate>)
void serialize(Archive& archive, T& value) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    archive(binary_data(&value, sizeof value));
  } else {
    boost::pfr::for_each_field(value, [&](auto& field) { archive(field); });
  }
}

template <class T>
concept PlainRecord = std::is_class_v<T> && std::is_trivially_copyable_v<T>;

/// A list of plain records travels as one block, where cereal would take them one by one.
template <PlainRecord T>
void save(BinaryOutputArchive& archive, const std::vector<T>& records) {
  archive(records.size(), binary_data(records.data(), records.size() * sizeof(T)));
}

template <PlainRecord T>
void load(BinaryInputArchive& archive, std::vector<T>& records) {
  std::size_t size = 0;
  archive(size);
  records.resize(size);
  archive(binary_data(records.data(), size * sizeof(T)));
}

template <class Archive, class T>
void serialize(Archive& /*archive*/, shoal::Local<T>& /*value*/) {}

}  // namespace cereal

namespace shoal {

/// `write` takes all that it writes from `owner`.
Parcel parcelOf(const Parcel::Owner& owner, const std::function<void(std::ostream&)>& write);

/// A string travels as it is.
inline Parcel packed(std::string bytes) { return bytes; }

template <class T>
Parcel packed(T value) {
  const auto kept = std::make_shared<const T>(std::move(value));
  return parcelOf(kept, [&](std::ostream& stream) { cereal::BinaryOutputArchive{stream}(*kept); });
}

template <class T>
T unpacked(std::string bytes) {
  std::istringstream stream(std::move(bytes));
  T value{};
  cereal::BinaryInputArchive{stream}(value);
  return value;
}

template <>
inline std::string unpacked(std::string bytes) {
  return bytes;
}

template <class Request>
Parcel JobCodec<Request>::pack(const Request& request) {
  return packed(request);
}

template <class Request>
Parcel JobCodec<Request>::work(std::string request, const Progress& progress) {
  const auto asked = unpacked<Request>(std::move(request));
  return packed(asked.run(progress));
}

template <class Request>
auto JobCodec<Request>::unpack(std::string result) -> Result {
  return unpacked<Result>(std::move(result));
}

}  // namespace shoal

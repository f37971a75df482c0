#include "app/learn/cards/records.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

namespace shoal::learn {
namespace {

constexpr std::string_view progressPrefix = "progress.";
/// About the year 5000, which keeps sums of times well inside what a browser's dates can hold.
constexpr double latestStamp = 1e14;

std::string recordKey(RecordKind kind, std::string_view id) {
  return fmt::format("{}{}.{}", progressPrefix, nameOf(kind), id);
}

const Json& fieldOf(const Json& record, const char* name) {
  static const Json none;
  return record.contains(name) ? record[name] : none;
}

bool liesIn(const Json& value, double least, double most) {
  return value.is_number() && value.get<double>() >= least && value.get<double>() <= most;
}

bool isStamp(const Json& value) { return liesIn(value, 0, latestStamp); }
bool isNewer(const Json& record) { return liesIn(fieldOf(record, "version"), progressVersion + 1, INFINITY); }

bool isListOf(const Json& list, bool (*isItem)(const Json&)) {
  return list.is_array() && std::ranges::all_of(list.get_ref<const Json::array_t&>(), isItem);
}

bool isStampedCredit(const Json& pair) {
  return pair.is_array() && pair.size() == 2 && isStamp(pair[0]) && liesIn(pair[1], 0, 1);
}

}  // namespace

std::string_view nameOf(RecordKind kind) {
  constexpr std::array<std::string_view, 4> names{"topic", "place", "card", "own"};
  return names[static_cast<int>(kind)];
}

bool isSound(RecordKind kind, const Json& record) {
  const auto field = [&](const char* name) -> const Json& { return fieldOf(record, name); };
  if (field("version") != progressVersion) return false;
  switch (kind) {
    case RecordKind::topic:
      return isListOf(field("answers"), isStampedCredit);
    case RecordKind::place:
      return isStamp(field("changed")) && !field("place").is_null();
    case RecordKind::card:
      return isStamp(field("last")) && isStamp(field("due")) && liesIn(field("stability"), 0.001, 1e6) &&
             liesIn(field("difficulty"), 1, 10) && liesIn(field("state"), 1, 3) && liesIn(field("step"), 0, 100) &&
             liesIn(field("reviews"), 1, 1e6) && liesIn(field("lapses"), 0, 1e6);
    case RecordKind::own:
      return field("front").is_string() && field("back").is_string() && field("topic").is_string() &&
             isListOf(field("edits"), isStamp) && !field("edits").empty();
  }
  return false;
}

const Json& readRecord(const Store& store, RecordKind kind, std::string_view id) {
  static const Json none;
  const Json& record = store.get(recordKey(kind, id));
  return isSound(kind, record) ? record : none;
}

void writeRecord(Store& store, RecordKind kind, std::string_view id, Json record) {
  const std::string key = recordKey(kind, id);
  if (isNewer(store.get(key))) return;
  if (!record.is_null()) record["version"] = progressVersion;
  store.set(key, std::move(record));
}

std::vector<std::string> recordIds(const Store& store, RecordKind kind) {
  const std::string prefix = recordKey(kind, "");
  std::vector<std::string> ids;
  for (const std::string& key : store.keys(prefix)) {
    if (isSound(kind, store.get(key))) ids.push_back(key.substr(prefix.size()));
  }
  return ids;
}

bool holdsNewerProgress(const Store& store) {
  return std::ranges::any_of(store.keys(progressPrefix), [&](const auto& key) { return isNewer(store.get(key)); });
}

void eraseProgress(Store& store) {
  for (const std::string& key : store.keys(progressPrefix)) store.set(key, nullptr);
}

double stampAfter(const Store& store, double earlier) {
  return std::max(std::floor(store.clock() * 1000), earlier + 1);
}

}  // namespace shoal::learn

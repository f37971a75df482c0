#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/model/store.hpp"

/// The learner's progress, as records in the store. docs/formats.md describes them.
namespace shoal::learn {

inline constexpr int progressVersion = 1;
/// Older answers say little about what is known today.
inline constexpr int answersKeptPerTopic = 20;

/// A record's key is "progress.", its kind, a dot, and the id of what it is about.
enum class RecordKind { topic, place, card, own };
std::string_view nameOf(RecordKind kind);

/// Whether a record is of this version and has all that its kind needs.
bool isSound(RecordKind kind, const Json& record);

/// Null if there is none, or none that this Shoal can read.
const Json& readRecord(const Store& store, RecordKind kind, std::string_view id);
/// Adds the version. Null erases. A record that a newer Shoal wrote is left as it is.
void writeRecord(Store& store, RecordKind kind, std::string_view id, Json record);
/// The ids of the records that can be read.
std::vector<std::string> recordIds(const Store& store, RecordKind kind);

bool holdsNewerProgress(const Store& store);
void eraseProgress(Store& store);

/// The time in whole milliseconds since 1970; or, if the clock has not passed `earlier`, just after that.
double stampAfter(const Store& store, double earlier = 0);

}  // namespace shoal::learn

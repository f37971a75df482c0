#include "app/learn/cards/progress_file.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "app/learn/cards/own_cards.hpp"
#include "app/learn/cards/records.hpp"
#include "app/learn/cards/wording.hpp"
#include "app/model/files/names.hpp"
#include "app/model/files/project_parts.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

constexpr const char* progressFormat = "shoal-progress";
constexpr std::size_t longestRecordId = 100;
constexpr std::size_t largestRecord = 100'000;

struct Section {
  RecordKind kind;
  /// More than Shoal's own content can make, with room for that of later releases.
  int most;
  const char* noun;
  const char* plural;
};

constexpr std::array progressSections{Section{RecordKind::card, 2000, "card's reviews", "cards' reviews"},
                                      Section{RecordKind::own, mostOwnCards, "card of your own", "cards of your own"},
                                      Section{RecordKind::topic, 200, "topic's answers", "topics' answers"},
                                      Section{RecordKind::place, 200, "lesson or challenge", "lessons and challenges"}};

Json parsedProgress(std::string_view bytes) {
  constexpr int deepest = 32;
  if (std::ssize(bytes) > mostProgressBytes) refuse("This file is too large to be Shoal progress.");
  const auto limitDepth = [](int depth, Json::parse_event_t /*event*/, Json& /*part*/) {
    if (depth > deepest) refuse("This is not a file of Shoal progress.");
    return true;
  };
  Json file = Json::parse(bytes, limitDepth, false);
  if (file.is_discarded() && bytes.contains(progressFormat)) refuse("This file of progress is cut short or damaged.");
  if (!file.is_object() || file["format"] != progressFormat) refuse("This is not a file of Shoal progress.");
  if (file["version"].is_number() && file["version"] > progressVersion) {
    refuse("This progress comes from a newer Shoal. Import it there.");
  }
  if (file["version"] != progressVersion || !file["records"].is_object()) refuse("This file of progress is damaged.");
  return file;
}

bool fitsStore(RecordKind kind, const std::string& id, const Json& record) {
  if (id.size() > longestRecordId || !isSound(kind, record) || project::lineOf(record).size() > largestRecord) {
    return false;
  }
  const auto fits = [&](const char* side) {
    return characterCount(record[side].get<std::string>()) <= longestCardSide;
  };
  return kind != RecordKind::own || (id.starts_with(ownIdPrefix) && fits("front") && fits("back"));
}

Json mergedAnswers(const Json& held, Json record) {
  std::set<std::pair<double, double>> all;
  for (const Json* each : {&held, &std::as_const(record)}) {
    if (each->is_null()) continue;
    for (const Json& answer : (*each)["answers"]) all.emplace(answer[0], answer[1]);
  }
  while (all.size() > answersKeptPerTopic) all.erase(all.begin());
  record["answers"] = Json::array();
  for (const auto& [stamp, credit] : all) record["answers"].push_back({stamp, credit});
  return record;
}

Json mergedPlace(const Json& held, const Json& record) {
  const auto isDone = [](const Json& each) { return each["place"].contains("done") && each["place"]["done"] == true; };
  Json later = record["changed"] > held["changed"] ? record : held;
  if ((isDone(held) || isDone(record)) && later["place"].is_object()) later["place"]["done"] = true;
  return later;
}

/// The id and the record to write, or nothing if the store has all of it already.
std::optional<std::pair<std::string, Json>> mergeOf(const Store& store, RecordKind kind, const std::string& id,
                                                    Json record) {
  if (kind == RecordKind::own) {
    const auto home = homeOfVersion(store, id, record);
    return home ? std::optional(std::pair(*home, record)) : std::nullopt;
  }
  const Json& held = readRecord(store, kind, id);
  if (kind == RecordKind::topic) record = mergedAnswers(held, record);
  if (kind == RecordKind::place && !held.is_null()) record = mergedPlace(held, record);
  if (kind == RecordKind::card && !held.is_null() && record["last"] <= held["last"]) return std::nullopt;
  return record == held ? std::nullopt : std::optional(std::pair(id, record));
}

void requireUsable(const Store& store, const Section& section, const Json& records) {
  if (!records.is_object()) refuse("This file of progress is damaged.");
  auto total = std::ssize(recordIds(store, section.kind));
  for (const auto& [id, record] : records.items()) {
    if (!fitsStore(section.kind, id, record)) refuse("This file of progress is damaged at \"{}\".", asName(id));
    const auto merged = mergeOf(store, section.kind, id, record);
    if (merged && readRecord(store, section.kind, merged->first).is_null() && ++total > section.most) {
      refuse("With this file there would be more than {}.", text::count(section.most, section.noun, section.plural));
    }
  }
}

}  // namespace

std::string progressFile(const Store& store) {
  Json file{{"format", progressFormat}, {"version", progressVersion}};
  for (const Section& section : progressSections) {
    Json& records = file["records"][nameOf(section.kind)] = Json::object();
    for (const std::string& id : recordIds(store, section.kind)) records[id] = readRecord(store, section.kind, id);
  }
  return project::lineOf(file);
}

std::string importProgress(Store& store, std::string_view bytes) {
  Json file = parsedProgress(bytes);
  for (const Section& section : progressSections) requireUsable(store, section, file["records"][nameOf(section.kind)]);
  std::vector<std::string> brought;
  for (const Section& section : progressSections) {
    int count = 0;
    for (const auto& [id, record] : file["records"][nameOf(section.kind)].items()) {
      // Worked out afresh, as two versions of one card must not take the same new id.
      if (auto merged = mergeOf(store, section.kind, id, record)) {
        writeRecord(store, section.kind, merged->first, std::move(merged->second));
        ++count;
      }
    }
    if (count > 0) brought.push_back(text::count(count, section.noun, section.plural));
  }
  return brought.empty() ? "Everything in that file is here already."
                         : fmt::format("Brought in {}.", text::list(brought));
}

}  // namespace shoal::learn

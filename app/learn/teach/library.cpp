#include "app/learn/teach/library.hpp"

#include "app/learn/teach/envelope.hpp"
#include "app/model/job.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

constexpr std::string_view setPrefix = "teach.set.";
constexpr std::string_view givenPrefix = "teach.given.";

void addEdition(std::vector<Assignment>& editions, const Assignment& assignment) {
  if (!std::ranges::contains(editions, assignment.edition(), &Assignment::edition)) editions.push_back(assignment);
}

Json masterJson(const Master& master) {
  Json record = assignmentJson(master.draft);
  record["handedOut"] = Json::array();
  for (const Assignment& edition : master.handedOut) record["handedOut"].push_back(assignmentJson(edition));
  return record;
}

void keepUnder(Store& store, const std::string& key, Json record) {
  record["savedAt"] = store.clock();
  store.set(key, std::move(record));
}

Master keptOr(const Store& store, const Assignment& assignment) {
  const Json& record = store.get(masterKey(assignment.id));
  return record.is_null() ? Master{assignment} : masterFrom(record);
}

}  // namespace

void Master::handOut() { addEdition(handedOut, draft); }

std::vector<Assignment> Master::editions() const {
  std::vector<Assignment> all = handedOut;
  addEdition(all, draft);
  return all;
}

std::string storedHandout(Assignment assignment) {
  for (Assignment::Item& item : assignment.items) item.recipe = nullptr;
  return storedAssignment(assignment);
}

std::string storedMaster(const Master& master) { return enveloped("assignment", masterJson(master)); }

std::optional<Master> readMaster(std::string_view bytes) {
  const Json record = openEnvelope("assignment", bytes);
  if (!record.contains("handedOut")) return std::nullopt;
  Master master = masterFrom(record);
  for (const Assignment& edition : master.editions()) requireUsable(edition);
  return master;
}

std::string masterKey(std::string_view id) { return fmt::format("{}{}", setPrefix, id); }

Master masterFrom(const Json& record) {
  Master master{assignmentFrom(record)};
  for (const Json& edition : record.value("handedOut", Json::array())) {
    master.handedOut.push_back(assignmentFrom(edition));
    if (master.handedOut.back().id != master.draft.id) refuse("It is damaged: it mixes two assignments.");
  }
  return master;
}

std::vector<Shelved> shelved(const Store& store, Shelf shelf) {
  std::vector<Shelved> all;
  for (const std::string& key : store.keys(shelf == Shelf::set ? setPrefix : givenPrefix)) {
    Shelved entry{key};
    const auto read = [&] {
      entry.master = masterFrom(store.get(key));
      entry.savedAt = store.get(key).value("savedAt", 0.0);
    };
    entry.problem = failureOf(read).value_or("");
    const auto older = std::ranges::find_if(all, [&](const Shelved& other) { return other.savedAt < entry.savedAt; });
    all.insert(older, std::move(entry));
  }
  return all;
}

void keepMaster(Store& store, const Master& master) {
  keepUnder(store, masterKey(master.draft.id), masterJson(master));
}

void keepGiven(Store& store, const Assignment& assignment) {
  keepUnder(store, fmt::format("{}{}.{}", givenPrefix, assignment.id, assignment.edition()),
            assignmentJson(assignment));
}

Master adoptMaster(Store& store, const Master& arrived) {
  Master kept = keptOr(store, arrived.draft);
  for (const Assignment& edition : arrived.handedOut) addEdition(kept.handedOut, edition);
  if (kept.draft.edition() != arrived.draft.edition()) kept.handOut();
  kept.draft = arrived.draft;
  keepMaster(store, kept);
  return kept;
}

Master adoptHandout(Store& store, const Assignment& handout) {
  Master kept = keptOr(store, handout);
  addEdition(kept.handedOut, handout);
  keepMaster(store, kept);
  return kept;
}

}  // namespace shoal::learn

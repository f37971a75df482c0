#include "app/learn/teach/pile.hpp"

#include <map>

#include "app/learn/teach/identity.hpp"
#include "app/model/files/names.hpp"
#include "app/model/job.hpp"
#include "app/narration/text.hpp"

namespace shoal::learn {
namespace {

Remark notOfThisBatch(int script, const Result& result, const std::vector<Batch>& batches, const Batch* chosen,
                      const std::vector<Shelved>& library) {
  const auto own = std::ranges::find_if(batches, [&](const Batch& batch) { return batch.isFor(result); });
  if (own != batches.end()) {
    const char* what = own->assignment.id != chosen->assignment.id ? "another assignment"
                       : own->number < chosen->number              ? "an earlier edit of this assignment"
                                                                   : "a later edit of this assignment";
    return {script, fmt::format("It is for {}. To mark it, choose “{}” above.", what, own->label())};
  }
  const bool known = std::ranges::contains(library, masterKey(result.assignment), &Shelved::key);
  return {script,
          fmt::format("It is for {} “{}”, which this browser does not have.",
                      known ? "another edit of" : "another assignment,", asName(result.title)),
          true};
}

/// `same` holds the scripts that have one name.
void sortOutName(const std::vector<Script>& scripts, const std::vector<int>& same, Sorting& sorting) {
  std::vector<int> different;
  for (const int script : same) {
    const Result& result = *scripts[script].result;
    const auto twin =
        std::ranges::find_if(different, [&](int other) { return scripts[other].result->work == result.work; });
    if (twin != different.end()) {
      sorting.setAside.push_back(
          {script, fmt::format("It is a duplicate of {}, so it counts once.", scripts[*twin].source)});
      continue;
    }
    const auto isLater = [&](int other) { return scripts[other].result->handedIn > result.handedIn; };
    different.insert(std::ranges::find_if(different, isLater), script);
  }
  for (std::size_t place = 0; place < different.size(); ++place) {
    sorting.toMark.push_back(different[place]);
    if (different.size() == 1) break;
    sorting.namesakes.push_back(
        {different[place], fmt::format("Duplicate name: result {} of {}, by the time of handing in. All are marked.",
                                       place + 1, different.size())});
  }
}

}  // namespace

Script Script::from(std::string_view source, std::string_view bytes, std::string_view error) {
  Script script{.source = asName(source), .failure = text::literal(error)};
  if (!error.empty()) return script;
  // An assignment among the results could be a student's own making, so it is never used to mark them.
  if (looksLikeAssignment(bytes)) {
    script.failure = "It is an assignment, not a result.";
  } else {
    script.failure = failureOf([&] { script.result = readResult(bytes); }).value_or("");
  }
  return script;
}

std::string Batch::label() const {
  const std::string title = asName(assignment.title);
  return editions == 1 ? title : fmt::format("{}, edition {} of {}", title, number, editions);
}

std::vector<Batch> batchesIn(const std::vector<Script>& scripts, const std::vector<Shelved>& library,
                             std::string_view preferredId) {
  const auto rank = [&](const Batch& batch) { return std::pair(batch.assignment.id == preferredId, batch.scripts); };
  std::vector<Batch> batches;
  for (const Shelved& entry : library) {
    if (!entry.problem.empty()) continue;
    const std::vector<Assignment> editions = entry.master.editions();
    for (auto number = static_cast<int>(editions.size()); number > 0; --number) {
      const Assignment& edition = editions[number - 1];
      Batch batch{edition, edition.edition(), number, static_cast<int>(editions.size())};
      for (const Script& script : scripts) batch.scripts += script.result && batch.isFor(*script.result) ? 1 : 0;
      if (batch.scripts == 0) continue;
      const auto lesser = std::ranges::find_if(batches, [&](const Batch& other) { return rank(other) < rank(batch); });
      batches.insert(lesser, std::move(batch));
    }
  }
  return batches;
}

Sorting sortOut(const std::vector<Script>& scripts, const std::vector<Batch>& batches, const Batch* chosen,
                const std::vector<Shelved>& library) {
  Sorting sorting;
  std::map<std::string, std::vector<int>> byName;
  for (int index = 0; index < std::ssize(scripts); ++index) {
    const Script& script = scripts[index];
    if (!script.result) {
      sorting.setAside.push_back({index, script.failure});
    } else if (!chosen || !chosen->isFor(*script.result)) {
      sorting.setAside.push_back(notOfThisBatch(index, *script.result, batches, chosen, library));
    } else if (script.leftOut) {
      sorting.setAside.push_back({index, "You left it out."});
    } else {
      byName[studentKey(script.result->student)].push_back(index);
    }
  }
  for (const auto& [name, same] : byName) sortOutName(scripts, same, sorting);
  return sorting;
}

MarkingRequest markingOf(const Batch& batch, const std::vector<Script>& scripts, const Sorting& sorting) {
  std::vector<std::string> results;
  results.reserve(sorting.toMark.size());
  for (const int script : sorting.toMark) results.push_back(storedResult(*scripts[script].result));
  return {std::make_shared<const std::string>(storedAssignment(batch.assignment)),
          std::make_shared<const std::vector<std::string>>(std::move(results))};
}

}  // namespace shoal::learn

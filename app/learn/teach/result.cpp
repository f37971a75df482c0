#include "app/learn/teach/result.hpp"

#include <cmath>

#include "app/learn/teach/envelope.hpp"
#include "app/learn/teach/identity.hpp"
#include "app/model/files/names.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {

std::string Result::who() const { return asName(name.empty() ? student : fmt::format("{} ({})", name, student)); }

std::string storedResult(const Result& result) {
  Json stored{{"version", teachingVersion}, {"assignment", result.assignment}, {"edition", result.edition},
              {"title", result.title},      {"student", result.student},       {"handedIn", result.handedIn},
              {"work", result.work}};
  if (!result.name.empty()) stored["name"] = result.name;
  return enveloped("result", stored);
}

Result readResult(std::string_view bytes) {
  const Json stored = openEnvelope("result", bytes);
  requireKnownVersion(stored);
  try {
    Result result{stored.at("assignment"),  stored.at("edition"),  stored.at("title"), stored.at("student"),
                  stored.value("name", ""), stored.at("handedIn"), stored.at("work")};
    if (studentKey(result.student).empty()) refuse("It does not say whose work it is.");
    return result;
  } catch (const Json::exception&) {
    refuse("It is damaged: a part is missing or of the wrong kind.");
  }
}

std::vector<Attempt> replayWork(const Assignment& assignment, std::string_view student, const Json& work) {
  if (!work.is_array() || work.size() != assignment.items.size()) {
    refuse("It is damaged: its answers do not match the assignment's questions.");
  }
  std::vector<Attempt> attempts;
  attempts.reserve(work.size());
  for (int item = 0; item < std::ssize(work); ++item) {
    attempts.push_back(Attempt::replayed(assignment.questionFor(student, item), work[item], assignment.rules(),
                                         assignment.shuffleFor(student, item)));
  }
  return attempts;
}

double pointsFor(const Assignment::Item& item, const Attempt& attempt) {
  return std::round(100 * item.points * attempt.credit()) / 100;
}

std::string pointsText(double points) { return fmt::format("{:g}", std::round(100 * points) / 100); }

}  // namespace shoal::learn

#include "app/learn/cards/mastery.hpp"

#include <array>
#include <map>

#include "app/learn/cards/records.hpp"
#include "app/learn/cards/schedule.hpp"

namespace shoal::learn {
namespace {

/// What an answer's weight is multiplied by when another follows it.
constexpr double weightKept = 0.8;
constexpr double weakBelow = 0.6;
constexpr double secureFrom = 0.85;
constexpr int answersToBeSecure = 4;
constexpr int daysToFade = 30;

}  // namespace

Mastery masteryOf(const Store& store, std::string_view topic) {
  using enum Mastery::Level;
  const Json& record = readRecord(store, RecordKind::topic, topic);
  if (record.is_null() || record["answers"].empty()) return {};
  double total = 0;
  double earned = 0;
  double weight = 0;
  for (const Json& answer : record["answers"]) {
    total += answer[1].get<double>();
    earned = earned * weightKept + answer[1].get<double>();
    weight = weight * weightKept + 1;
  }
  const double recent = earned / weight;
  const auto answers = static_cast<int>(record["answers"].size());
  Mastery mastery{recent < weakBelow ? weak : growing, answers, total / answers,
                  recent * std::min(answers, answersToBeSecure) / answersToBeSecure};
  if (mastery.strength >= secureFrom) {
    mastery.level = studyDayNow(store) - studyDayOf(record["answers"].back()[0]) > daysToFade ? faded : secure;
  }
  return mastery;
}

std::string_view nameOf(Mastery::Level level) {
  constexpr std::array<std::string_view, 5> names{"Not started", "Needs work", "On the way", "Fading", "Secure"};
  return names[static_cast<int>(level)];
}

std::vector<const Topic*> topicsToWorkOn(const Store& store) {
  std::multimap<double, const Topic*> byStrength;
  for (const Subject& subject : subjects()) {
    for (const Topic& topic : subject.topics) {
      const Mastery mastery = masteryOf(store, topic.id);
      if (mastery.level == Mastery::Level::weak || mastery.level == Mastery::Level::faded) {
        byStrength.emplace(mastery.strength, &topic);
      }
    }
  }
  std::vector<const Topic*> topics;
  for (const auto& entry : byStrength) topics.push_back(entry.second);
  return topics;
}

}  // namespace shoal::learn

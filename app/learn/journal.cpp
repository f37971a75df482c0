#include "app/learn/journal.hpp"

#include <algorithm>
#include <cmath>

#include "app/learn/cards/records.hpp"
#include "app/learn/topics.hpp"

namespace shoal::learn {

void recordAnswer(Store& store, const std::vector<std::string>& topics, double credit) {
  for (const std::string& topic : topics) {
    if (!findTopic(topic)) continue;
    const Json& record = readRecord(store, RecordKind::topic, topic);
    Json answers = record.is_null() ? Json::array() : record["answers"];
    const double stamp = stampAfter(store, answers.empty() ? 0 : answers.back()[0].get<double>());
    answers.push_back({stamp, std::round(100 * std::clamp(credit, 0.0, 1.0)) / 100});
    while (answers.size() > answersKeptPerTopic) answers.erase(0);
    writeRecord(store, RecordKind::topic, topic, {{"answers", std::move(answers)}});
  }
}

bool hasMark(const Attempt& attempt) {
  const Attempt::Part& first = attempt.parts().front();
  return attempt.isFinished() || (!first.answers.empty() && !first.question->following({}));
}

Json placeIn(const Store& store, std::string_view activity) {
  const Json& record = readRecord(store, RecordKind::place, activity);
  return record.is_null() ? Json() : record["place"];
}

void recordPlace(Store& store, std::string_view activity, Json place) {
  if (place == placeIn(store, activity)) return;
  writeRecord(store, RecordKind::place, activity,
              place.is_null() ? Json() : Json{{"changed", stampAfter(store)}, {"place", std::move(place)}});
}

}  // namespace shoal::learn

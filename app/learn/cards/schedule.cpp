#include "app/learn/cards/schedule.hpp"

#include <cmath>
#include <ctime>

#include "app/learn/cards/records.hpp"
#include "app/narration/text.hpp"

namespace shoal::learn {
namespace {

constexpr double minuteLength = 60'000;
constexpr double hourLength = 60 * minuteLength;
constexpr double dayLength = 24 * hourLength;
/// FSRS's state for a card that is neither new nor being learned.
constexpr int stateOfReview = 2;

/// Shifted so that the learner's days begin at midnight in UTC, which is where FSRS counts them from.
double studyTimeOf(double stamp) {
  const auto seconds = static_cast<std::time_t>(stamp / 1000);
  std::tm local{};
  localtime_r(&seconds, &local);
  return stamp + 1000 * static_cast<double>(local.tm_gmtoff) - 4 * hourLength;
}

}  // namespace

int studyDayOf(double stamp) { return static_cast<int>(std::floor(studyTimeOf(stamp) / dayLength)); }
int studyDayNow(const Store& store) { return studyDayOf(stampAfter(store)); }

std::optional<int> dueDayOf(const Store& store, std::string_view card) {
  const Json& record = readRecord(store, RecordKind::card, card);
  if (record.is_null()) return std::nullopt;
  return studyDayOf(record[record["state"] == stateOfReview ? "due" : "last"]);
}

std::string spanInWords(double milliseconds) {
  const auto in = [&](double unit) { return std::llround(milliseconds / unit); };
  if (in(minuteLength) < 60) return text::count(in(minuteLength), "min", "min");
  if (in(hourLength) < 24) return text::count(in(hourLength), "hour");
  if (in(dayLength) < 60) return text::count(in(dayLength), "day");
  return text::count(in(30.4 * dayLength), "month");
}

void Forecast::update(Host& host, const Store& store, const std::string& card) {
  const Json& record = readRecord(store, RecordKind::card, card);
  const int day = studyDayNow(store);
  if (card == card_ && record == record_ && day == day_) return;
  card_ = card;
  record_ = record;
  day_ = day;
  outcomes_ = nullptr;
  failure_.clear();
  const double now = studyTimeOf(stampAfter(store));
  Json memory = record;
  // A clock that was put back, or a journey west, can leave the last review in the future.
  if (!memory.is_null()) memory["last"] = std::min(studyTimeOf(record["last"]), now);
  call_ = host.request("forecastReview", {{{"now", now}, {"memory", memory}}}, [this](const Message& reply) {
    outcomes_ = reply.data.value("outcomes", Json());
    failure_ = reply.data.value("error", "");
  });
}

double Forecast::interval(Rating rating) const { return outcomes_[static_cast<int>(rating)]["interval"]; }

void Forecast::commit(Store& store, Rating rating) const {
  Json record = outcomes_[static_cast<int>(rating)];
  record.erase("interval");
  record["last"] = stampAfter(store);
  record["due"] = record["last"].get<double>() + interval(rating);
  writeRecord(store, RecordKind::card, card_, std::move(record));
}

}  // namespace shoal::learn

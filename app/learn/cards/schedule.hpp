#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "app/model/store.hpp"

/// When each card comes back. Times are stamps: milliseconds since 1970, in UTC.
namespace shoal::learn {

enum class Rating { again, hard, good, easy };
inline constexpr std::array ratings{Rating::again, Rating::hard, Rating::good, Rating::easy};

/// The learner's own day. It begins at four in the morning, so that a late night counts as one day.
int studyDayOf(double stamp);
int studyDayNow(const Store& store);

/// The day from which a card is due, which for one still being learned is at once. Nothing for a new card.
std::optional<int> dueDayOf(const Store& store, std::string_view card);

/// As in "5 min", "3 days" or "2 months".
std::string spanInWords(double milliseconds);

/// What each rating would make of one card. FSRS works that out, in web/services/reviews.ts.
class Forecast {
 public:
  Forecast() = default;
  Forecast(const Forecast&) = delete;
  Forecast& operator=(const Forecast&) = delete;

  /// Call it in every frame. It asks again if the card, its record or the day has changed.
  void update(Host& host, const Store& store, const std::string& card);
  bool isReady() const { return outcomes_.size() == ratings.size(); }
  const std::string& failure() const { return failure_; }

  /// These two need it to be ready. The interval is in milliseconds.
  double interval(Rating rating) const;
  void commit(Store& store, Rating rating) const;

 private:
  std::string card_;
  Json record_;
  int day_ = 0;
  Host::Call call_;
  Json outcomes_;
  std::string failure_;
};

}  // namespace shoal::learn

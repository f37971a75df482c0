#pragma once

#include <iterator>

#include "app/learn/cards/sitting.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {

inline constexpr double secondsInDay = 86'400;

/// Stands in for FSRS, which the browser tests use: Again is 5 minutes, and the others 1, 3 and 8 days.
inline void answerForecasts(FakeHost& host) {
  for (const FakeHost::Sent& sent : std::deque(host.pending)) {
    if (sent.topic != "forecastReview") continue;
    std::erase_if(host.pending, [&](const FakeHost::Sent& each) { return each.id == sent.id; });
    Json outcomes = Json::array();
    for (const double seconds : {300.0, secondsInDay, 3 * secondsInDay, 8 * secondsInDay}) {
      outcomes.push_back({{"stability", 2},
                          {"difficulty", 5},
                          {"state", outcomes.empty() ? 1 : 2},
                          {"step", 0},
                          {"reviews", 1},
                          {"lapses", 0},
                          {"interval", 1000 * seconds}});
    }
    host.deliver(sent.id, {{{"outcomes", outcomes}}});
  }
}

/// One browser's store, with no page.
struct Learner {
  void review(const std::string& card, learn::Rating rating) {
    learn::Forecast forecast;
    forecast.update(host, store, card);
    answerForecasts(host);
    forecast.commit(store, rating);
  }

  FakeHost host;
  Store store{host};
};

inline std::string frozenProgress() {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): the length of an embedded file is not known beforehand.
  static constexpr unsigned char file[] = {
#embed "../../fixtures/progress-1/progress.json"
  };
  return {std::begin(file), std::end(file)};
}

}  // namespace shoal::test

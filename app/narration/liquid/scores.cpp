#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/narration/liquid/sentences.hpp"
#include "app/narration/text.hpp"

namespace shoal::lab {
namespace {

constexpr int fewTrials = 30;

bool hasAverages(const Fitted& fitted) { return fitted.liquid().readouts.back().feature == lsm::Feature::average; }

}  // namespace

std::string nameOf(lsm::ReadoutKind kind, bool classifies) {
  if (kind == lsm::ReadoutKind::ridge) return "Ridge";
  if (kind == lsm::ReadoutKind::pDelta) return "Pool";
  return classifies ? "Softmax" : "Delta rule";
}

std::string nameOfRow(const Fitted& fitted, int readout) {
  const lsm::Readout& row = fitted.liquid().readouts[readout];
  if (!hasAverages(fitted)) return row.target.name;
  return row.feature == lsm::Feature::state ? "Final state" : "Average";
}

std::string scoreText(lsm::Measure measure, double value) {
  const auto hundredths = std::lround(100 * value);
  if (measure == lsm::Measure::accuracy) return fmt::format("{}%", hundredths);
  return fmt::format("{}{:.2f}", hundredths < 0 ? "−" : "", static_cast<double>(std::abs(hundredths)) / 100);
}

std::string scoreCaption(const Fitted& fitted) {
  const std::string trials = text::count(fitted.testTrials, "held-out trial");
  switch (fitted.liquid().readouts.front().score.measure) {
    case lsm::Measure::accuracy:
      return fmt::format("Right answers on {}.{}", trials,
                         hasAverages(fitted) ? " Averaging over the whole input is memory outside the liquid." : "");
    case lsm::Measure::correlation:
      return fmt::format("Correlation on {}; 1 is perfect.", trials);
    case lsm::Measure::distance:
      return fmt::format("Error in cells on {}; lower is better.", trials);
  }
  std::unreachable();
}

std::string verdict(const Fitted& fitted) {
  const auto rows = std::ssize(fitted.liquid().readouts);
  std::map<std::vector<int>, std::vector<std::string>> rowsLedBy;
  for (int row = 0; row < rows; ++row) rowsLedBy[fitted.leaders(row)].push_back("“" + nameOfRow(fitted, row) + "”");
  std::vector<std::string> sentences;
  for (const auto& [leaders, led] : rowsLedBy) {
    std::vector<std::string> names;
    for (const int leader : leaders) names.push_back(text::strong(nameOf(fitted.each[leader].reservoir.kind)));
    sentences.push_back(fmt::format("{} {}{}.", leaders.size() == fitted.each.size() ? "All four" : text::list(names),
                                    leaders.size() > 1 ? "tie" : "wins",
                                    std::ssize(led) == rows ? "" : " on " + text::list(led)));
  }
  if (fitted.task == TaskKind::patterns && fitted.leaders(0).size() == fitted.each.size()) {
    sentences.emplace_back("This task is easy; others are harder.");
  } else if (fitted.testTrials < fewTrials) {
    sentences.emplace_back("With so few trials, much of that is luck.");
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace shoal::lab

#include "app/narration/comparison.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "app/narration/text.hpp"

namespace shoal {
namespace {

using Score = std::optional<double> PaneScores::*;

/// Scores run up to 1, so they are compared as they are shown: in hundredths. Only a true 1 is shown as 1.
double shownScore(double score) { return score > 1 - 1e-12 ? 1 : std::min(0.99, std::round(score * 100) / 100); }

std::string scoreText(double score) { return text::strong(text::number(shownScore(score), 2)); }

/// The panes that share the best score. Empty unless every pane has one.
std::vector<const PaneScores*> bestBy(std::span<const PaneScores> panes, Score score) {
  if (!std::ranges::all_of(panes, [&](const PaneScores& pane) { return (pane.*score).has_value(); })) return {};
  const double best = shownScore(*(std::ranges::max(panes, {}, score).*score));
  std::vector<const PaneScores*> winners;
  for (const PaneScores& pane : panes) {
    if (shownScore(*(pane.*score)) == best) winners.push_back(&pane);
  }
  return winners;
}

std::string titlesOf(const std::vector<const PaneScores*>& panes) {
  std::vector<std::string> titles(panes.size());
  std::ranges::transform(panes, titles.begin(), [](const PaneScores* pane) { return text::strong(pane->title); });
  return text::list(titles);
}

std::string agreementSentence(std::span<const PaneScores> panes) {
  const PaneScores& least = *std::ranges::min_element(panes.subspan(1), {}, &PaneScores::matchToFirst);
  if (!least.matchToFirst) return "Not every pane has a result yet.";
  if (shownScore(*least.matchToFirst) == 1)
    return panes.size() == 2 ? "The two group the points in exactly the same way."
                             : "They all group the points in exactly the same way.";
  return fmt::format(
      "{} and {} group the points differently: their adjusted Rand index (ARI) is {}, where 1 is the same and 0 is "
      "chance.",
      text::strong(panes[0].title), text::strong(least.title), scoreText(*least.matchToFirst));
}

std::string judgement(std::span<const PaneScores> panes) {
  auto bySilhouette = bestBy(panes, &PaneScores::silhouette);
  if (!std::ranges::all_of(panes, &PaneScores::measuredAsFirst)) bySilhouette.clear();
  const auto byClasses = bestBy(panes, &PaneScores::matchToClasses);
  const auto decides = [&](const auto& winners) { return !winners.empty() && winners.size() < panes.size(); };
  std::string words;
  if (decides(bySilhouette))
    words = fmt::format("The silhouette prefers {} ({}{}). ", titlesOf(bySilhouette),
                        scoreText(*bySilhouette[0]->silhouette),
                        bySilhouette[0]->unclustered > 0 ? ", leaving its noise out" : "");
  if (decides(byClasses)) {
    words += fmt::format("The known classes are matched best by {} (adjusted Rand index {}).", titlesOf(byClasses),
                         scoreText(*byClasses[0]->matchToClasses));
    if (decides(bySilhouette) && std::ranges::find_first_of(byClasses, bySilhouette) == byClasses.end())
      words += " A score is not the truth.";
  }
  if (words.ends_with(' ')) words.pop_back();
  return words.empty() ? "Each pane has its own settings. The buttons above the panes give ready comparisons." : words;
}

}  // namespace

std::string scoreLine(const PaneScores& scores, bool finished) {
  std::string line = text::count(scores.clusters, "cluster");
  if (finished && scores.unclustered > 0) line += fmt::format(" · {} noise", text::count(scores.unclustered));
  if (scores.silhouette) line += " · silhouette " + scoreText(*scores.silhouette);
  if (scores.matchToClasses) line += " · ARI with classes " + scoreText(*scores.matchToClasses);
  return line;
}

Narration narrateComparison(std::span<const PaneScores> panes) { return {agreementSentence(panes), judgement(panes)}; }

}  // namespace shoal

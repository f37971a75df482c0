#include <fmt/format.h>

#include "app/narration/arithmetic.hpp"
#include "app/narration/kmeans/methods.hpp"
#include "app/narration/text.hpp"
#include "engine/core/up_to.hpp"
#include "engine/metrics/costs.hpp"

namespace shoal {

const CentreWords mixtureWords{"A Gaussian mixture",
                               "bell",
                               "log-likelihood",
                               "how well the bells explain the points",
                               {"share the points (E)", "Which bell will take the largest share of each point?"},
                               {"refit the bells (M)", "How will each bell move and stretch?"},
                               {"Start with k round bells", "E: share each point among the bells",
                                "M: refit each bell to its shares", "Repeat until the fit stops improving"}};

namespace {

constexpr double decisiveShare = 0.9;

std::vector<int> bellsByShare(Point shares) {
  std::vector<int> bells = upTo(static_cast<int>(shares.size()));
  std::ranges::stable_sort(bells, std::greater{}, [&](int bell) { return shares[bell]; });
  return bells;
}

std::string sharesSentence(const MixtureRun& run, int round, int row) {
  const Point shares = run.shares(round)[row];
  std::vector<std::string> parts;
  for (const int bell : bellsByShare(shares) | std::views::take(3)) {
    if (parts.empty() || shares[bell] >= 0.001)
      parts.push_back(fmt::format("{} to {}", text::percent(shares[bell]), centreName(mixtureWords, bell)));
  }
  return fmt::format("{} belongs {}.", text::capitalised(text::pointName(*run.stage, row)), text::list(parts));
}

/// "0.33 × 0.05 / 0.02 = 82%": the bell's weight, its height at the point, and the sum of that product over all bells.
std::string shareWorking(const MixtureRun& run, int round, int row, int bell) {
  const Mixture& mixture = run.trace().mixtures[round];
  const std::vector<double> logHeights = logDensities((*run.stage->points)[row], mixture);
  double total = 0;
  for (int other = 0; other < run.outline.k; ++other)
    total += mixture.components[other].weight * std::exp(logHeights[other]);
  const std::string share = text::strong(text::percent(run.shares(round)[row][bell]));
  if (run.shares(round)[row][bell] < 1e-4) return "next to nothing";
  if (!std::isnormal(total)) return share + ", from heights too extreme to write out";
  return fmt::format("{} × {} / {} = {}", text::number(mixture.components[bell].weight),
                     text::number(std::exp(logHeights[bell])), text::number(total), share);
}

void narrateSharing(const MixtureRun& run, int round, Narration& narration) {
  const Points& shares = run.shares(round);
  int torn = 0;
  for (int row = 0; row < shares.size(); ++row) torn += std::ranges::max(shares[row]) < decisiveShare ? 1 : 0;
  const std::string doubt = torn == 0
                                ? "Every point gives one bell at least 90%."
                                : fmt::format("{} no bell as much as 90%, and show{} as a blend.",
                                              text::count(torn, "point gives", "points give"), torn == 1 ? "s" : "");
  const std::string score = text::strong(text::number(run.scoreAfter(CentreRun::assignPhase(round)), 4));
  if (round + 1 < run.outline.rounds) {
    narration.sentence = "Each point is shared among the bells, by how likely each is to have made it.";
    narration.working = fmt::format("{} The log-likelihood, {}, is {}.", doubt, mixtureWords.scoreMeaning, score);
    return;
  }
  narration.sentence = fmt::format("{} after {}, at a log-likelihood of {}.",
                                   run.outline.converged ? "The fit has stopped improving" : "EM is cut short",
                                   text::count(round, "refit"), score);
  narration.working = doubt + (2 * torn > shares.size() ? " With so much in doubt, try another start."
                                                        : " k-means would give every point wholly to one cluster.");
}

void narrateOneBell(const MixtureRun& run, int round, int bell, Narration& narration) {
  const Gaussian& fitted = run.trace().mixtures[round + 1].components[bell];
  const std::string name = text::capitalised(centreName(mixtureWords, bell));
  if (fitted.weight == 0) {
    narration.sentence = name + " has no share of any point, so it keeps its shape and its weight is 0.";
    return;
  }
  narration.sentence = fmt::format("{} moves to the mean of the points, each counted by its share: {}.", name,
                                   text::strong(text::coordinates(fitted.mean)));
  narration.working =
      fmt::format("Its shares add up to {0}, so its weight is {0} / {1} = {2}. Its shape follows their spread.",
                  text::number(fitted.weight * run.stage->size()), text::count(run.stage->size()),
                  text::strong(text::number(fitted.weight)));
}

}  // namespace

Narration narrate(const MixtureRun& run, Step step, bool inDetail) {
  using enum Moment::Kind;
  const Moment moment = run.momentAt(step);
  Narration narration = narrateOutline(run, mixtureWords, step, inDetail);
  if (moment.kind == assigning) {
    const int bell = run.assignment(moment.round)[moment.index];
    narration.sentence = sharesSentence(run, moment.round, moment.index);
    narration.working = fmt::format("Weight × height there, over the sum for all bells: {}.",
                                    shareWorking(run, moment.round, moment.index, bell));
  }
  if (moment.kind == assigned) narrateSharing(run, moment.round, narration);
  if (moment.kind == moving) narrateOneBell(run, moment.round, moment.index, narration);
  if (moment.kind == moved) {
    narration.sentence = "Each bell takes the mean, the spread and the weight of its shares of the points.";
    narration.working =
        scoreChange(run, mixtureWords, step.phase) + " The ellipses are at 1 and 2 standard deviations.";
  }
  return narration;
}

std::string explain(const MixtureRun& run, Step step, const Focus& focus) {
  const int row = focus.selected;
  const std::optional<int> round = run.roundThatLabelled(step, row);
  if (!round) return text::capitalised(text::pointName(*run.stage, row)) + " has not been shared among the bells yet.";
  std::string why = sharesSentence(run, *round, row) + " A share is weight × height, over the sum for all bells.";
  for (const int bell : bellsByShare(run.shares(*round)[row]) | std::views::take(8)) {
    why +=
        fmt::format("\n{}: {}", text::inCluster(std::to_string(bell + 1), bell), shareWorking(run, *round, row, bell));
  }
  return why;
}

Cost costOf(const MixtureRun& run) {
  const int k = run.outline.k;
  const double perRound = cost::kmeansRound(run.stage->size(), k);
  return {
      fmt::format("{} × {} = {} heights a round, each a stretched distance, so {} in {}.",
                  text::count(run.stage->size(), "point"), text::count(k, "bell"), text::number(perRound),
                  text::strong(text::number(perRound * run.outline.rounds)), text::count(run.outline.rounds, "round")),
      {{"One round", [k](int count) { return cost::kmeansRound(count, k); }},
       {"All pairs, for comparison", cost::singleLinkageBySpanningTree}}};
}

}  // namespace shoal

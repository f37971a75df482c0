#include <fmt/format.h>

#include "app/narration/arithmetic.hpp"
#include "app/narration/kmeans/centres.hpp"
#include "app/narration/text.hpp"
#include "engine/core/up_to.hpp"

namespace shoal {
namespace {

using text::number;

/// Looking for ties asks every point for all its distances, which is affordable only up to here.
constexpr int mostDistancesForTies = 30'000;

int digitsFor(const CentreChoice& choice) {
  if (choice.runnerUp < 0 || choice.tiedCentres.size() > 1) return 3;
  return text::digitsToTellApart(choice.distances[choice.nearest], choice.distances[choice.runnerUp]);
}

std::string tieSentence(const HardRun& run, const CentreWords& words, int round, int row, const CentreChoice& choice) {
  std::vector<std::string> numbers;
  for (const int centre : choice.tiedCentres | std::views::take(4))
    numbers.push_back(text::inCluster(std::to_string(centre + 1), centre));
  const bool chosen = std::ranges::contains(run.ties(), CentreTie{round, row, choice.nearest});
  const std::string rule = chosen ? fmt::format("you chose {}", choice.nearest + 1)
                           : choice.nearest == choice.tiedCentres.front() ? "the lowest number takes it"
                                                                          : "the last digit of rounding decides";
  return fmt::format("{} is equally near {}s {}: a tie, so either is right, and {}.",
                     text::capitalised(text::pointName(*run.stage, row)), words.centre,
                     text::list(numbers, std::ssize(choice.tiedCentres)), rule);
}

/// A remark on an empty cluster or a tie, if the round has one.
std::string peculiarity(const HardRun& run, const CentreWords& words, int round) {
  const std::vector<int>& sizes = run.sizes(round);
  if (const auto empty = std::ranges::find(sizes, 0); empty != sizes.end()) {
    return fmt::format(" {} is nearest to no point, so its cluster is empty and it stays where it is.",
                       text::capitalised(centreName(words, static_cast<int>(empty - sizes.begin()))));
  }
  for (int row = 0; row < run.stage->size() && run.stage->size() <= mostDistancesForTies / run.outline.k; ++row) {
    const CentreChoice choice = run.choiceOf(row, round);
    if (choice.tiedCentres.size() > 1) return " " + tieSentence(run, words, round, row, choice);
  }
  return {};
}

std::string sizesOfClusters(const std::vector<int>& sizes) {
  if (sizes.size() > 6)
    return fmt::format("clusters of {} to {}", text::count(std::ranges::min(sizes)),
                       text::count(std::ranges::max(sizes), "point"));
  std::vector<std::string> counts;
  for (int cluster = 0; cluster < std::ssize(sizes); ++cluster)
    counts.push_back(text::inCluster(text::count(sizes[cluster]), cluster));
  return fmt::format("{} of {} points", sizes.size() == 1 ? "a cluster" : "clusters", text::list(counts));
}

void narrateWholeAssignment(const HardRun& run, const CentreWords& words, int round, Narration& narration) {
  const int phase = CentreRun::assignPhase(round);
  const std::string score = text::strong(number(run.scoreAfter(phase)));
  const Labels before = run.labelsBefore(round);
  const Labels& after = run.assignment(round);
  std::vector<int> changed;
  for (int row = 0; row < run.stage->size(); ++row) {
    if (before[row] != after[row]) changed.push_back(row);
  }
  const std::string remark = peculiarity(run, words, round);
  if (changed.empty()) {
    narration.sentence =
        fmt::format("No point changes cluster, so {} stops after {}, with {} {} of {}.", words.method,
                    text::count(round + 1, "round"), words.score == "error" ? "an" : "a", words.score, score);
    narration.working = fmt::format("The {} is {}. No step lowers it, though another start might: this is a {}.",
                                    words.score, words.scoreMeaning, text::strong("local optimum"));
    if (!remark.empty()) narration.working = remark.substr(1);
  } else if (round == 0) {
    narration.sentence =
        fmt::format("Each point joins its nearest {}, making {}.", words.centre, sizesOfClusters(run.sizes(round)));
    narration.working = fmt::format("The {}, {}, is {}.{}", words.score, words.scoreMeaning, score, remark);
  } else {
    const bool one = changed.size() == 1;
    const std::string who = run.stage->size() <= mostNamedPoints
                                ? text::strong(text::names(*run.stage, changed))
                                : text::strong(text::count(std::ssize(changed), "point"));
    narration.sentence = fmt::format("{} {} now nearer another {}, and change{} cluster.", who, one ? "is" : "are",
                                     words.centre, one ? "s" : "");
    narration.working = scoreChange(run, words, phase) + remark;
  }
}

void narrateOnePoint(const HardRun& run, const CentreWords& words, const Moment& moment, const CentreDistance& working,
                     Narration& narration) {
  const int row = moment.index;
  const CentreChoice choice = run.choiceOf(row, moment.round);
  const int before = run.labelsBefore(moment.round)[row];
  const int digits = digitsFor(choice);
  const std::string outcome = before == choice.nearest ? "stays with it"
                              : before == noise        ? "joins it"
                                                       : fmt::format("leaves {} to join it", centreName(words, before));
  narration.sentence = choice.tiedCentres.size() > 1 ? tieSentence(run, words, moment.round, row, choice)
                                                     : fmt::format("{} is nearest to {}, and {}.",
                                                                   text::capitalised(text::pointName(*run.stage, row)),
                                                                   centreName(words, choice.nearest), outcome);
  narration.working = working(row, choice.nearest, moment.round, digits) + ".";
  if (choice.runnerUp >= 0) {
    narration.working += fmt::format(" The runner-up is {}, at {}.", centreName(words, choice.runnerUp),
                                     number(choice.distances[choice.runnerUp], digits));
  }
}

}  // namespace

std::vector<int> rowsIn(const Labels& labels, int cluster) {
  std::vector<int> rows;
  for (int row = 0; row < std::ssize(labels); ++row) {
    if (labels[row] == cluster) rows.push_back(row);
  }
  return rows;
}

std::string scoreChange(const CentreRun& run, const CentreWords& words, int phase) {
  const double before = run.scoreAfter(phase - 1);
  const double after = run.scoreAfter(phase);
  if (tied(before, after)) return fmt::format("The {} stays at {}.", words.score, text::strong(number(after)));
  const int digits = text::digitsToTellApart(before, after);
  return fmt::format("The {} {} from {} to {}.", words.score, after < before ? "falls" : "rises",
                     number(before, digits), text::strong(number(after, digits)));
}

void narrateAssignment(const HardRun& run, const CentreWords& words, const Moment& moment,
                       const CentreDistance& working, Narration& narration) {
  if (moment.kind == Moment::Kind::assigning) {
    narrateOnePoint(run, words, moment, working, narration);
  } else {
    narrateWholeAssignment(run, words, moment.round, narration);
  }
}

std::string explainAssignment(const HardRun& run, const CentreWords& words, Step step, int row,
                              const CentreDistance& working) {
  const std::string name = text::capitalised(text::pointName(*run.stage, row));
  const std::optional<int> round = run.roundThatLabelled(step, row);
  if (!round) {
    const int dealt = run.labelsAt(step)[row];
    if (dealt == noise)
      return fmt::format("{} has no label yet. It gets one when it is assigned to its nearest {}.", name, words.centre);
    return fmt::format("{} is in group {} only because of how the start was made.", name,
                       text::inCluster(std::to_string(dealt + 1), dealt));
  }
  const CentreChoice choice = run.choiceOf(row, *round);
  const int digits = digitsFor(choice);
  const bool stale = run.sitesAt(step) != run.sitesBefore(*round);
  std::string why =
      choice.tiedCentres.size() > 1
          ? tieSentence(run, words, *round, row, choice)
          : fmt::format("{} {} nearest to {}{}.", name, stale ? "was" : "is", centreName(words, choice.nearest),
                        stale ? fmt::format(" before the {}s moved, and keeps its label until the next assignment",
                                            words.centre)
                              : "");
  std::vector<int> nearestFirst = upTo(run.outline.k);
  std::ranges::stable_sort(nearestFirst, {}, [&](int centre) { return choice.distances[centre]; });
  for (const int centre : nearestFirst | std::views::take(8)) {
    why += fmt::format("\n{}: {}", text::inCluster(std::to_string(centre + 1), centre),
                       working(row, centre, *round, digits));
  }
  return why;
}

}  // namespace shoal

#include "app/learn/challenges/goals.hpp"

#include <set>

#include "app/model/liquid/bench.hpp"
#include "app/model/liquid/experiments.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"
#include "engine/dbscan/explain.hpp"
#include "engine/hierarchy/agnes.hpp"
#include "engine/hierarchy/diana.hpp"
#include "engine/kmeans/assignment.hpp"
#include "engine/kmeans/restarts.hpp"

namespace shoal::learn {
namespace {

constexpr int startsForBest = 30;

template <class... Args>
Verdict judged(bool met, fmt::format_string<Args...> sentence, Args&&... args) {
  return {.credit = met ? 1.0 : 0.0, .feedback = fmt::format(sentence, std::forward<Args>(args)...)};
}

const Points& pointsOf(const Entry& entry) { return entry.made.data->points; }

/// For a challenge in which points may only be added.
const Points& extendedPoints(const Entry& entry) {
  const Points& given = entry.start.data->points;
  const Points& points = pointsOf(entry);
  if (!std::ranges::equal(given.values, points.values | std::views::take(given.values.size()))) {
    refuse("The points that were given must stay where they are. Undo brings them back.");
  }
  if (const int added = points.size() - given.size(), most = entry.limits["added"]; added > most) {
    refuse("You have added {}, and may add only {}.", text::count(added, "point"), most);
  }
  return points;
}

KmeansTrace runFromHand(const Entry& entry) {
  const Settings& settings = entry.made.settings;
  const int k = settings.whole(parameters::k);
  const Points centres{settings.list(parameters::handCentres)};
  if (std::ssize(centres.values) != 2 * k) refuse("Place all {} centres first.", k);
  return kmeans(pointsOf(entry), {.k = k, .centres = centres});
}

KmeansTrace bestRun(const Entry& entry) {
  return kmeansRestarts(pointsOf(entry), {.k = entry.made.settings.whole(parameters::k)}, startsForBest).best;
}

bool hasEmptyCluster(const KmeansRound& round) { return std::ranges::contains(round.sizes, 0); }

Verdict trapKmeans(const Entry& entry) {
  const KmeansTrace run = runFromHand(entry);
  if (hasEmptyCluster(run.rounds.back())) refuse("One centre ends with no points, and that does not count.");
  const double best = bestRun(entry).error();
  return judged(run.error() >= entry.limits["times"].get<double>() * best,
                "From your start, k-means stops with an error of {}. The best is {}.",
                text::strong(text::number(run.error())), text::number(best));
}

Verdict emptyCluster(const Entry& entry) {
  const KmeansTrace run = runFromHand(entry);
  const auto round = std::ranges::find_if(run.rounds, hasEmptyCluster);
  if (round == run.rounds.end()) return judged(false, "Every centre keeps some points in every round.");
  const auto centre = static_cast<int>(std::ranges::find(round->sizes, 0) - round->sizes.begin());
  const std::string name = text::inCluster(text::count(centre + 1), centre);
  if (round == run.rounds.begin()) return judged(false, "Centre {} wins no point even in the first round.", name);
  return judged(true, "Centre {} loses its last point in round {}.", name, round - run.rounds.begin() + 1);
}

Verdict slowKmeans(const Entry& entry) {
  const auto rounds = std::ssize(runFromHand(entry).rounds);
  return judged(rounds >= entry.limits["rounds"].get<int>(), "From your start, k-means takes {}.",
                text::strong(text::count(rounds, "round")));
}

bool allTogether(const Labels& labels, int count) {
  return std::ranges::count(labels | std::views::take(count), labels[0]) == count;
}

Verdict foolKmeans(const Entry& entry) {
  extendedPoints(entry);
  const bool met = allTogether(bestRun(entry).labels, entry.start.data->size());
  return judged(met, "The best of {} starts {}.", startsForBest,
                met ? "puts both groups in one cluster" : "still keeps the two groups apart");
}

Verdict buildChain(const Entry& entry) {
  const Tree tree = agnes(extendedPoints(entry), Linkage::single);
  const bool met = allTogether(cutByCount(tree, 2).labels, 2 * entry.limits["group"].get<int>());
  const RowPair link = tree.edges.back();
  return judged(met, "The cut breaks the longest link, from {} to {}, which is {} long. The two groups are {}.",
                entry.made.data->nameOf(link.a), entry.made.data->nameOf(link.b),
                text::number(tree.merges.back().height), met ? "now one cluster" : "still apart");
}

const Points& threeOrMorePoints(const Entry& entry) {
  if (pointsOf(entry).size() < 3) refuse("This needs at least three points.");
  return pointsOf(entry);
}

Verdict invertTree(const Entry& entry) {
  const Tree tree = agnes(threeOrMorePoints(entry), Linkage::centroid);
  const std::vector<int> found = inversions(tree);
  if (found.empty()) return judged(false, "Every merge is at least as high as those below it.");
  const Merge& merge = tree.merges[found[0]];
  const double below = std::max(tree.heightOf(merge.left), tree.heightOf(merge.right));
  const int digits = text::digitsToTellApart(below, merge.height);
  return judged(true, "A merge at height {} is followed by one at {}.", text::number(below, digits),
                text::strong(text::number(merge.height, digits)));
}

Verdict splitOpinion(const Entry& entry) {
  const Points& points = threeOrMorePoints(entry);
  const Labels merged = cutByCount(agnes(points, entry.made.settings.choice<Linkage>(parameters::linkage)), 2).labels;
  const Labels split = cutByCount(diana(points), 2).labels;
  const auto row = static_cast<int>(std::ranges::mismatch(merged, split).in1 - merged.begin());
  if (row == points.size()) return judged(false, "AGNES and DIANA give the same two clusters.");
  const bool byAgnes = merged[row] == merged[0];
  return judged(true, "{} puts {} with {}, and {} does not.", byAgnes ? "AGNES" : "DIANA", entry.made.data->nameOf(row),
                entry.made.data->nameOf(0), byAgnes ? "DIANA" : "AGNES");
}

DbscanOptions dbscanOptionsOf(const Entry& entry) {
  return {entry.made.settings.number(parameters::eps), entry.made.settings.whole(parameters::minPts)};
}

Verdict findRings(const Entry& entry) {
  const Labels labels = dbscan(pointsOf(entry), dbscanOptionsOf(entry)).labels;
  return judged(numberedByFirstRow(labels) == numberedByFirstRow(entry.start.data->classes), "DBSCAN finds {} and {}.",
                text::count(clusterCount(labels), "cluster"),
                text::count(std::ranges::count(labels, noise), "noise point"));
}

Verdict shareBorder(const Entry& entry) {
  const Points& points = extendedPoints(entry);
  const DbscanTrace run = dbscan(points, dbscanOptionsOf(entry));
  if (clusterCount(run.labels) == 1) return judged(false, "Your point is core, so the two clusters join through it.");
  const bool met = !sharedBorders(points, dbscanOptionsOf(entry), run).empty();
  return judged(met, "{} within eps of core points of both clusters.", met ? "Your point is" : "No point is");
}

Verdict defeatEps(const Entry& entry) {
  const Points& points = pointsOf(entry);
  const int count = entry.start.data->size();
  if (points.size() != count) refuse("Keep all {} points, and add none. Undo takes a change back.", count);
  Labels groups(count);
  for (int row = 0; row < count; ++row) groups[row] = row / entry.limits["group"].get<int>();
  const Labels nearest = nearestCentres(points, movedToMeans(points, groups, Points::zeros(clusterCount(groups), 2)));
  if (const auto stray = static_cast<int>(std::ranges::mismatch(groups, nearest).in1 - groups.begin()); stray < count) {
    refuse("{} is nearer to another group's mean than to its own.", entry.made.data->nameOf(stray));
  }
  // The clusters change only where eps passes the distance between two points.
  std::set<double> distances;
  for (int a = 0; a < count; ++a) {
    for (int b = 0; b < a; ++b) distances.insert(distance(points[a], points[b]));
  }
  DbscanOptions options = dbscanOptionsOf(entry);
  for (const double eps : distances) {
    options.eps = eps;
    if (numberedByFirstRow(dbscan(points, options).labels) == groups) {
      return judged(false, "An eps just over {} still finds all three groups.", text::strong(text::number(eps)));
    }
  }
  return judged(true, "Shoal tried every eps that makes a difference, and none finds the three groups.");
}

Verdict fireNeuron(const Entry& entry) {
  const Settings& settings = entry.made.settings;
  const std::vector<double> spikes = lab::benchSpikesOf(settings);
  if (const int most = entry.limits["spikes"]; std::ranges::count_if(spikes, std::identity()) > most) {
    refuse("You may use at most {} spikes. Click or tap one to take it away.", most);
  }
  const lsm::Probe probe =
      lab::runBench(spikes, settings.number(lab::setting::benchWeight), settings.number(lab::setting::benchBackground))
          .probe;
  if (!probe.spikeTimes.empty()) return judged(true, "The neuron fires at {} ms.", text::number(probe.spikeTimes[0]));
  return judged(false, "The voltage peaks at {} mV, short of the threshold.",
                text::strong(text::number(std::ranges::max(probe.voltage), 4)));
}

Verdict tuneMemory(const Entry& entry) {
  const lab::Curve curve = lab::fadingCurve(lab::reservoirOf(entry.made.settings));
  const auto limit = [&](const char* name) { return entry.limits[name].get<double>(); };
  // In whole percent, so that the verdict agrees with the numbers that it gives.
  const auto leftAt = [&](double time) {
    return std::round(100 * std::ranges::lower_bound(curve.points, time, {}, &Vec::x)->y) / 100;
  };
  const double soon = leftAt(limit("soon"));
  const double late = leftAt(limit("late"));
  const bool keeps = soon >= limit("kept");
  const bool fades = late <= limit("faded");
  return judged(keeps && fades, "{} of the difference is left at {} ms, and {} at {} ms.{}{}",
                text::strong(text::percent(soon)), limit("soon"), text::strong(text::percent(late)), limit("late"),
                keeps ? "" : " It forgets too soon.", fades ? "" : " It holds on too long.");
}

}  // namespace

Goal goalOf(std::string_view key) {
  static const std::map<std::string_view, Goal> goals{
      {"trap", trapKmeans},    {"empty", emptyCluster},   {"slow", slowKmeans},       {"outlier", foolKmeans},
      {"chain", buildChain},   {"inversion", invertTree}, {"disagree", splitOpinion}, {"rings", findRings},
      {"border", shareBorder}, {"densities", defeatEps},  {"fire", fireNeuron},       {"remember", tuneMemory}};
  return goals.at(key);
}

}  // namespace shoal::learn

#include "tests/engine/exercises/by_hand.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "engine/exercises/finding.hpp"

namespace shoal::exercises::by_hand {
namespace {

using Rows = std::vector<int>;
using enum Method;

constexpr double never = 1e18;

double total(const Numbers& values) { return std::accumulate(values.begin(), values.end(), 0.0); }
double meanOf(const Numbers& values) { return total(values) / static_cast<double>(values.size()); }
Numbers mapped(const Rows& rows, const auto& valueOf) {
  Numbers values;
  values.reserve(rows.size());
  for (const int row : rows) values.push_back(valueOf(row));
  return values;
}
Rows where(int count, const auto& holds) {
  Rows rows;
  rows.reserve(count);
  for (int row = 0; row < count; ++row) {
    if (holds(row)) rows.push_back(row);
  }
  return rows;
}

struct Pupil {
  const Problem& p;
  const Rows& slots;
  Method method;
  Work work;
  int n = p.size();
  Rows all = where(n, [](int) { return true; });

  double between(Point a, Point b) const {
    const bool blocks = method == manhattan || (p.metric == Metric::manhattan && method != euclidean);
    double sum = 0;
    for (std::size_t c = 0; c < (method == twoColumns ? 2 : a.size()); ++c)
      sum += blocks ? std::abs(a[c] - b[c]) : (a[c] - b[c]) * (a[c] - b[c]);
    return blocks || method == squared ? sum : std::sqrt(sum);
  }
  Point at(int row) const { return (*p.points)[row]; }
  double d(int a, int b) const { return p.table ? (*p.table)[a, b] : between(at(a), at(b)); }
  Numbers from(int row, const Rows& others) const {
    return mapped(others, [&](int other) { return d(row, other); });
  }
  Rows cluster(int label) const {
    if (p.labels.empty()) return p.task == Task::medoid || p.task == Task::splinter ? all : Rows{label};
    return where(n, [&](int row) { return p.labels[row] == label; });
  }
  Numbers column(const Rows& rows, int c) const {
    return mapped(rows, [&](int row) { return at(row)[c]; });
  }
  Numbers centroidOf(const Rows& rows) const { return {meanOf(column(rows, 0)), meanOf(column(rows, 1))}; }

  void give(const auto& valueOf) { work.answers = {mapped(slots, valueOf)}; }
  /// The positions of the least scores.
  Rows best(const Numbers& scores) {
    const double least = std::ranges::min(scores);
    for (const double score : scores) {
      if (score - least > 1e-9) work.margin = std::min(work.margin, score - least);
    }
    return where(static_cast<int>(scores.size()), [&](int index) { return scores[index] - least <= 1e-9; });
  }
  void pickLeast(const auto& scoreOf) {
    for (const int index : best(mapped(slots, scoreOf)))
      work.answers.push_back(mapped(slots, [&](int slot) { return slot == slots[index]; }));
  }
  void pickPair(const std::function<double(int, int)>& scoreOf) {
    Numbers scores;
    const auto count = static_cast<int>(slots.size());
    for (int cell = 0; cell < count * count; ++cell)
      scores.push_back(cell / count < cell % count ? scoreOf(slots[cell / count], slots[cell % count]) : never);
    for (const int cell : best(scores))
      work.answers.push_back(
          mapped(slots, [&](int slot) { return slot == slots[cell / count] || slot == slots[cell % count]; }));
  }
  /// Every way to give each slot one of its options.
  void combine(const std::function<Rows(int)>& optionsOf) {
    work.answers = {{}};
    for (const int slot : slots) {
      const Rows options = optionsOf(slot);
      const std::size_t before = work.answers.size();
      for (std::size_t copy = 0; copy < before * (options.size() - 1); ++copy)
        work.answers.push_back(work.answers[copy]);
      for (std::size_t index = 0; index < work.answers.size(); ++index)
        work.answers[index].push_back(options[index / before]);
    }
  }
  /// Both ends of the range that has `count` of the heights at or below it.
  void level(Numbers heights, int count) {
    std::ranges::sort(heights);
    heights.insert(heights.begin(), 0);
    heights.push_back(heights.back() + 100);
    if (count < 0 || count + 1 >= std::ssize(heights) || heights[count + 1] - heights[count] < 1e-6) return;
    work.answers = {{heights[count] + 1e-7}, {heights[count + 1] - 1e-7}};
    work.margin = heights[count + 1] - heights[count];
  }

  void basics() {
    if (p.task == Task::distance) return give([&](int row) { return d(p.subject[0], row); });
    if (p.task == Task::nearest) return pickLeast([&](int row) { return d(p.subject[0], row); });
    if (p.task == Task::standardise) {
      const double mean = meanOf(column(all, 0));
      const double variance = total(mapped(all, [&](int row) { return std::pow(at(row)[0] - mean, 2); })) /
                              (n - (method == sampleDeviation));
      const double unit = method == notScaled ? 1 : method == byVariance ? variance : std::sqrt(variance);
      return give([&](int row) { return (at(row)[0] - mean) / (method == swapped ? -unit : unit); });
    }
    const int row = p.subject[0];
    const Rows own = cluster(p.labels[row]);
    const double a = total(from(row, own)) / static_cast<double>(own.size() - (method != countsItself));
    double b = never;
    for (const int other : all) {
      if (p.labels[other] != p.labels[row]) b = std::min(b, meanOf(from(row, cluster(p.labels[other]))));
    }
    if (method == allOtherClusters)
      b = meanOf(from(row, where(n, [&](int other) { return p.labels[other] != p.labels[row]; })));
    work.answers = {{a, b, (method == swapped ? a - b : b - a) / std::max(a, b)}};
  }

  Rows nearestTo(int row) {
    if (method == unchanged) return {p.labels[row]};
    return best(mapped(where(p.centres.size(), [](int) { return true; }),
                       [&](int centre) { return between(at(row), p.centres[centre]); }));
  }
  double middleOf(Numbers values, double old) const {
    if (method == unchanged || values.empty()) return old;
    std::ranges::sort(values);
    while (values.size() > 2 && method == median) values = {values.begin() + 1, values.end() - 1};
    if (method == midrange) values = {values.front(), values.back()};
    if (method == withOldCentre) values.push_back(old);
    return method == sum ? total(values) : meanOf(values);
  }
  void round() {
    if (p.task == Task::assign) return combine([&](int row) { return nearestTo(row); });
    if (p.task == Task::changes) {
      return combine([&](int row) {
        Rows options = nearestTo(row);
        for (int& centre : options) centre = centre != p.labels[row];
        return options;
      });
    }
    if (p.task == Task::move) {
      work.answers = {{}};
      for (const int centre : slots) {
        for (const int c : {0, 1})
          work.answers[0].push_back(middleOf(column(cluster(centre), c), p.centres[centre][c]));
      }
    } else if (p.task == Task::error) {
      const Numbers terms = mapped(all, [&](int row) {
        return std::pow(between(at(row), p.centres[p.labels[row]]),
                        method == notSquared || method == manhattan ? 1 : 2);
      });
      work.answers = {{method == averaged ? meanOf(terms) : total(terms)}};
    } else if (method == farthest) {
      pickLeast([&](int centre) { return -between(p.centres[centre], centroidOf(all)); });
    } else {
      const Numbers taken = mapped(all, [&](int row) { return nearestTo(row)[0]; });
      pickLeast([&](int centre) { return static_cast<double>(std::ranges::count(taken, centre)); });
    }
  }

  void centres() {
    const auto gap = [&](int row) {
      const Numbers gaps = from(row, p.chosen);
      return method == lastCentreOnly ? gaps.back() : method == summedDistances ? total(gaps) : std::ranges::min(gaps);
    };
    const Numbers& v = p.numbers;
    if (p.task == Task::farthest) return pickLeast([&](int row) { return -gap(row); });
    if (p.task == Task::odds) {
      const Numbers weights = mapped(all, [&](int row) {
        return method == evenOdds ? gap(row) > 0 : std::pow(gap(row), method == notSquared ? 1 : 2);
      });
      return give([&](int row) { return 100 * weights[row] / total(weights); });
    }
    if (p.task == Task::medoid)
      return pickLeast([&](int row) {
        return method == nearestToMean ? std::hypot(at(row)[0] - centroidOf(all)[0], at(row)[1] - centroidOf(all)[1])
                                       : total(from(row, all));
      });
    if (p.task == Task::elbow) {
      return pickLeast([&](int k) {
        if (method == leastError) return v[k - 1];
        if (k == 1 || (k == std::ssize(v) && method != biggestDrop)) return 0.0;
        return (v[k - 1] - v[k - 2]) / (method == biggestDrop ? 1 : v[k - 1] - v[k]);
      });
    }
    if (p.task == Task::roundCost) {
      const double once = v[0] * (method == allPairs ? (v[0] - 1) / 2 : v[1]);
      return give([&](int part) {
        return part == 2 ? (method == swapped ? std::pow(v[0], v[1]) : std::pow(v[1], v[0]))
                         : once * (part == 0 || method == oneRound ? 1 : v[2]);
      });
    }
    const Numbers claims = mapped(slots, [&](int bell) {
      const double deviation = v[2 * bell + 1];
      return (method == withoutWeights ? 1 : v[2UL * bell]) *
             std::exp(-std::pow((at(0)[0] - p.centres[bell][0]) / deviation, 2) / 2) / deviation;
    });
    give([&](int bell) {
      return 100 * (method == hardShares ? claims[bell] == std::ranges::max(claims) : claims[bell] / total(claims));
    });
  }

  double errorOf(const Rows& rows) const {
    const Numbers mean = centroidOf(rows);
    return total(
        mapped(rows, [&](int row) { return std::pow(at(row)[0] - mean[0], 2) + std::pow(at(row)[1] - mean[1], 2); }));
  }
  static Rows both(Rows a, const Rows& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
  }
  double link(const Rows& a, const Rows& b) const {
    const auto is = [&](Method named, Linkage linkage) {
      return method >= single && method <= ward ? method == named : p.linkage == linkage;
    };
    if (is(centroid, Linkage::centroid)) return between(centroidOf(a), centroidOf(b));
    if (is(ward, Linkage::ward)) {
      const double rise = errorOf(both(a, b)) - errorOf(a) - errorOf(b);
      return method == errorRise ? rise : method == squared ? 2 * rise : std::sqrt(2 * rise);
    }
    Numbers pairs;
    pairs.reserve(a.size() * b.size());
    for (const int x : a) {
      for (const int y : b) pairs.push_back(method == squared ? std::sqrt(d(x, y)) : d(x, y));
    }
    const double gap = is(single, Linkage::single)       ? std::ranges::min(pairs)
                       : is(complete, Linkage::complete) ? std::ranges::max(pairs)
                                                         : meanOf(pairs);
    return method == squared ? gap * gap : gap;
  }
  void mergeAll(std::vector<Rows> groups, const Numbers& heights) {
    if (groups.size() == 1) return work.answers.push_back(heights);
    Numbers gaps;
    const auto count = static_cast<int>(groups.size());
    for (int cell = 0; cell < count * count; ++cell)
      gaps.push_back(cell / count < cell % count ? link(groups[cell / count], groups[cell % count]) : never);
    for (const int cell : best(gaps)) {
      std::vector<Rows> next = groups;
      next[cell / count] = both(next[cell / count], next[cell % count]);
      next.erase(next.begin() + cell % count);
      Numbers longer = heights;
      longer.push_back(gaps[cell]);
      mergeAll(next, longer);
    }
  }
  void merging() {
    if (p.task == Task::linkage) return give([&](int) { return link(cluster(p.subject[0]), cluster(p.subject[1])); });
    if (p.task == Task::merge) return pickPair([&](int a, int b) { return link(cluster(a), cluster(b)); });
    if (p.task == Task::row) {
      const Rows a = cluster(p.subject[0]);
      const Rows b = cluster(p.subject[1]);
      return give([&](int other) {
        return method == meanOfTwo ? (link(a, cluster(other)) + link(b, cluster(other))) / 2
                                   : link(both(a, b), cluster(other));
      });
    }
    std::vector<Rows> groups;
    for (const int row : all) groups.push_back({row});
    mergeAll(groups, {});
    // Where another linkage meets a tie, the engine knows only of one way to go on.
    if (method != right && std::ranges::count(work.answers, work.answers[0]) < std::ssize(work.answers))
      work.answers.clear();
  }

  void trees() {
    Numbers heights;
    std::vector<Rows> under;
    for (const int row : all) under.push_back({row});
    for (const Merge& merge : p.tree->merges) {
      heights.push_back(merge.height);
      under.push_back(both(under[merge.left], under[merge.right]));
    }
    if (p.task == Task::cut) return level(heights, n - p.k + (method == oneTooFew) - (method == oneTooMany));
    give([&](int row) {
      int node = n;
      while (!std::ranges::contains(under[node], row) ||
             (method == right && !std::ranges::contains(under[node], p.subject[0])))
        ++node;
      return heights[node - n];
    });
  }

  void splitting() {
    const Numbers& v = p.numbers;
    if (p.task == Task::edge) {
      // The edges so far are a part of the question.
      const std::vector<RowPair> given = edgesSoFar(p);
      const auto isGiven = [&](int a, int b) {
        return std::ranges::contains(given, RowPair{a, b}) || std::ranges::contains(given, RowPair{b, a});
      };
      return pickPair([&](int a, int b) {
        return p.labels[a] != p.labels[b] || (method == closesLoop && !isGiven(a, b)) ? d(a, b) : never;
      });
    }
    if (p.task == Task::treeCost) {
      const auto pairsAmong = [&](int count) { return count * (count - 1.0) / (method == bothWays ? 1 : 2); };
      const Numbers tables = mapped(where(static_cast<int>(v[0]) + 1, [](int) { return true; }), pairsAmong);
      return give([&](int part) {
        return part == 0 ? tables.back() : part == 1 ? v[0] - (method == allMerges ? 1 : v[1]) : total(tables);
      });
    }
    if (p.task == Task::widest) {
      return pickLeast([&](int label) {
        const Rows rows = cluster(label);
        return method == mostPoints
                   ? -static_cast<double>(rows.size())
                   : -std::ranges::max(mapped(rows, [&](int row) { return std::ranges::max(from(row, rows)); }));
      });
    }
    Rows rest = cluster(p.subject.empty() ? 0 : p.subject[0]);
    std::erase_if(rest, [&](int row) { return std::ranges::contains(p.chosen, row); });
    pickLeast([&](int row) {
      if (row == nobody) return method == right ? 0 : never;
      const double toRest = total(from(row, rest)) / static_cast<double>(rest.size() - 1);
      if (p.chosen.empty()) return method == farthestPair ? -std::ranges::max(from(row, rest)) : -toRest;
      const double toGroup = meanOf(from(row, p.chosen));
      return (method == ignoresSplinter ? 0 : toGroup) - (method == nearestToSplinter ? 0 : toRest);
    });
  }

  bool near(int a, int b) {
    const double beyond = d(a, b) - p.density.eps / (method == epsAsDiameter ? 2 : 1);
    if (std::abs(beyond) > 1e-9) work.margin = std::min(work.margin, std::abs(beyond));
    return beyond < (method == strictlyInside ? -1e-9 : 1e-9);
  }
  void density() {
    const int minPts = p.density.minPts + (method == withoutItself);
    if (p.task == Task::neighbours)
      return give([&](int row) { return near(p.subject[0], row) && (method != withoutItself || row != p.subject[0]); });
    if (p.task == Task::reach || p.task == Task::eps) {
      const auto needed = [&](int row) {
        Numbers gaps = from(row, all);
        std::ranges::sort(gaps);
        return gaps[minPts - 1];
      };
      return p.task == Task::reach ? give(needed)
                                   : level(mapped(all, needed), p.k + (method == oneTooMany) - (method == oneTooFew));
    }
    const Numbers core = mapped(all, [&](int row) {
      return std::ranges::count_if(all, [&](int other) { return near(row, other); }) >= minPts;
    });
    Rows reached = p.task == Task::grow ? p.subject : where(n, [&](int row) { return core[row] == 1; });
    for (std::size_t next = 0; next < reached.size() && (next == 0 || method != neighboursOnly); ++next) {
      if (core[reached[next]] == 0 && method != borderGrows) continue;
      for (const int row : all) {
        if (near(reached[next], row) && !std::ranges::contains(reached, row)) reached.push_back(row);
      }
    }
    give([&](int row) {
      const bool joins = std::ranges::contains(reached, row) && (core[row] == 1 || method != borderAsNoise);
      if (p.task == Task::roles) return core[row] == 1 ? 0 : joins ? 1 : 2;
      return static_cast<int>(joins && (p.labels.empty() || p.labels[row] == noise || method == takesClaimed));
    });
  }

  /// The textbook solution of 30 dv/dt = -v + current, for a current that fades.
  double riseAfter(double spike, double elapsed) const {
    const double fade = spike < 0 ? 6 : 3;
    return std::copysign(p.neuron.weight, spike) * fade / (30 - fade) *
           (std::exp(-elapsed / 30) - std::exp(-elapsed / fade));
  }
  bool firesIn(int trial) {
    double highest = 0;
    double kept = 0;
    Numbers heard;
    for (const double spike : p.spikes) {
      if (std::abs(spike) >= p.numbers[trial] && std::abs(spike) < p.numbers[trial + 1] &&
          (spike > 0 || method != noInhibition))
        heard.push_back(spike);
    }
    for (const double last : heard) {
      kept = (method == noLeak ? kept : 0) + riseAfter(last, last < 0 ? 12 : 7.7);
      if (method == noLeak || method == noMemory) highest = std::max(highest, kept);
      for (int wait = 0; wait <= 8 && (method == right || method == noInhibition); wait += 2) {
        const double now = std::abs(last) + wait;
        double rise = 0;
        for (const double spike : heard) rise += now > std::abs(spike) ? riseAfter(spike, now - std::abs(spike)) : 0;
        highest = std::max(highest, rise);
      }
    }
    work.margin = std::min(work.margin, std::abs(highest - 1.5));
    return highest > 1.5;
  }
  void liquid() {
    const Numbers& v = p.numbers;
    if (p.task == Task::fires) return give([&](int trial) { return !firesIn(trial); });
    if (p.task == Task::rate) {
      const auto climb = static_cast<int>(30 * std::log((p.neuron.background - 13.5) / (p.neuron.background - 15)));
      int count = 0;
      for (int time = climb; time < v[0]; time += (method == noRest ? 0 : 3) + (method == noReset ? 0 : climb)) ++count;
      return give([&](int) { return count; });
    }
    if (p.task == Task::state) {
      return give([&](int moment) {
        double state = 0;
        for (const double time : p.spikes) {
          if (time <= v[moment])
            state = (method == lastSpikeOnly ? 0 : state) + (method == noLeak ? 1 : std::exp((time - v[moment]) / 30));
        }
        return state;
      });
    }
    double output = 0;
    give([&](int moment) {
      output = (method == remembers ? output : 0) + (method == noBias ? 0 : v.back());
      for (int c = 0; c < p.points->dims; ++c) output += (method == noSigns ? std::abs(v[c]) : v[c]) * at(moment)[c];
      return output;
    });
  }
};

}  // namespace

Work solve(const Problem& problem, const std::vector<int>& slots, Method method) {
  using Family = std::pair<Task, void (Pupil::*)()>;
  constexpr std::array lastTasks{Family{Task::silhouette, &Pupil::basics}, Family{Task::empty, &Pupil::round},
                                 Family{Task::shares, &Pupil::centres},    Family{Task::heights, &Pupil::merging},
                                 Family{Task::join, &Pupil::trees},        Family{Task::treeCost, &Pupil::splitting},
                                 Family{Task::eps, &Pupil::density},       Family{Task::readout, &Pupil::liquid}};
  Pupil pupil{problem, slots, method};
  (pupil.*std::ranges::lower_bound(lastTasks, problem.task, {}, &Family::first)->second)();
  return pupil.work;
}

}  // namespace shoal::exercises::by_hand

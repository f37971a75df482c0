// What is said as AGNES finds the closest pair and merges it.
#include <algorithm>

#include <fmt/format.h>

#include "app/narration/arithmetic.hpp"
#include "app/narration/hierarchy/tree_words.hpp"
#include "app/narration/text.hpp"
#include "engine/hierarchy/limits.hpp"

namespace shoal {
namespace {

using text::number;

std::string averageWorking(const TreeRun& run, NodePair parts, const PairComparison& pairs, int digits) {
  constexpr int mostTerms = 6;
  std::string total = number(pairs.sum, digits + 1);
  if (pairs.pairCount <= mostTerms) {
    std::vector<double> terms;
    for (const int a : members(run.tree(), parts.a)) {
      for (const int b : members(run.tree(), parts.b)) terms.push_back(run.input().space().distance(a, b));
    }
    total = fmt::format("({})", text::sum(terms));
  }
  return fmt::format("{} / {} = {}", total, number(pairs.pairCount), text::strong(number(pairs.average, digits)));
}

/// What the linkage measures, and the arithmetic that gives the height.
Narration measurement(const TreeRun& run, int node, int digits) {
  const MergeEvidence& evidence = run.evidenceFor(node);
  const auto& [pairs, means] = evidence.gap;
  const NodePair parts = run.partsOf(node);
  const Stage& stage = *run.stage;
  const Linkage linkage = run.linkage();
  const std::string height = text::strong(number(run.tree().heightOf(node), digits));
  const std::string name = text::capitalised(std::string(nameOf(linkage)));
  if (linkage == Linkage::ward) {
    const char* rule = "No merge adds less error, the sum of squared distances to the means.";
    if (!means) return {rule, "Their Ward distance is " + height};
    return {rule, fmt::format("It rises from {} + {} to {}, so the height is √(2 × {}) = {}", number(means->errorA),
                              number(means->errorB), number(means->errorMerged), number(means->rise, digits), height)};
  }
  if (run.tree().sizeOf(node) == 2) {
    return {"", text::distanceWorking(stage, parts.a, parts.b, run.metric, digits)};
  }
  if (evidence.witness) {
    const auto [a, b] = *evidence.witness;
    return {fmt::format("{} linkage measures their {} pair, {} and {}.", name,
                        linkage == Linkage::single ? "nearest" : "farthest", stage.nameOf(a), stage.nameOf(b)),
            text::distanceWorking(stage, a, b, run.metric, digits)};
  }
  if (linkage == Linkage::average && pairs) {
    return {fmt::format("Average linkage takes the mean of the {} distances between them.", number(pairs->pairCount)),
            averageWorking(run, parts, *pairs, digits)};
  }
  if (linkage == Linkage::centroid && means) {
    return {"Centroid linkage measures between their means.",
            text::distanceWorking(means->meanA, means->meanB, Metric::euclidean, digits)};
  }
  return {"", fmt::format("{} linkage puts them {} apart", name, height)};
}

std::string rivalsNote(const TreeRun& run, const Rivals& rivals, int digits) {
  const auto pairName = [&](const ClusterPair& pair) {
    const auto [first, second] =
        std::ranges::minmax({pair.a, pair.b}, {}, [&](int node) { return run.grown().firstRows[node]; });
    return fmt::format("{} with {}", run.nameOf(first), run.nameOf(second));
  };
  if (rivals.tieCount == 1) return fmt::format(" It is a tie: {} would be just as right.", pairName(rivals.ties[0]));
  if (rivals.tieCount > 1) {
    return fmt::format(" It is a tie with {} other pairs, such as {}. Any would be right.", number(rivals.tieCount),
                       pairName(rivals.ties[0]));
  }
  if (!rivals.runnerUp) return {};
  return fmt::format(" The runner-up is {}, at {}.", pairName(*rivals.runnerUp),
                     number(rivals.runnerUp->distance, digits));
}

/// An inversion or a chain, which matters more than the runner-up does.
std::string surpriseNote(const TreeRun& run, int node) {
  const Tree& tree = run.tree();
  const auto [a, b] = run.partsOf(node);
  if (std::ranges::binary_search(run.grown().inverted, node)) {
    const double earlier = std::max(tree.heightOf(a), tree.heightOf(b));
    return fmt::format(" That is below the earlier merge at {}, an {}: the new mean lay closer than either part did.",
                       number(earlier, text::digitsToTellApart(earlier, tree.heightOf(node))),
                       text::strong("inversion"));
  }
  const auto& pairs = run.evidenceFor(node).gap.pairs;
  const bool bothSizeable = std::min(tree.sizeOf(a), tree.sizeOf(b)) >= std::max(3, tree.leaves / 10);
  if (run.linkage() != Linkage::single || !bothSizeable || !pairs || pairs->complete <= 4 * pairs->single) return {};
  return fmt::format(" One close pair is enough, though others are {} apart: this is {}.", number(pairs->complete),
                     text::strong("chaining"));
}

Narration narrateUpdate(const TreeRun& run, const TreeMoment& moment) {
  const auto [a, b] = run.partsOf(moment.node);
  const int left = run.tree().leaves - moment.merges;
  Narration said{fmt::format("{} and {} merge at height {}, which leaves {}.", mention(run, a), mention(run, b),
                             text::strong(number(run.tree().heightOf(moment.node))), text::count(left, "cluster")),
                 "The tree is complete.", 3};
  if (left == 1) return said;
  said.line = 2;
  said.working = "Their two rows of the table become one.";
  if (const TableExcerpt excerpt(run, moment, 2); excerpt.request.work() <= workPerFrame / 2) {
    said.working = fmt::format("Their rows of the table become one: {}.",
                               updateWorking(run, moment.node, excerpt.updates(run, excerpt.request.run({})).front()));
  }
  return said;
}

}  // namespace

std::string updateWorking(const TreeRun& run, int merged, const DistanceUpdate& update) {
  const int sizeA = run.tree().sizeOf(run.partsOf(merged).a);
  const int sizeB = run.tree().sizeOf(run.partsOf(merged).b);
  const int sizeOther = run.tree().sizeOf(update.other);
  const std::string a = number(update.fromA);
  const std::string b = number(update.fromB);
  std::string formula;
  switch (run.linkage()) {
    case Linkage::single:
      formula = fmt::format("min({}, {})", a, b);
      break;
    case Linkage::complete:
      formula = fmt::format("max({}, {})", a, b);
      break;
    case Linkage::average:
      formula = fmt::format("({} × {} + {} × {}) / {}", sizeA, a, sizeB, b, sizeA + sizeB);
      break;
    case Linkage::centroid:
      formula = fmt::format("√({} × {}² + {} × {}² − {} × {}²)", number(update.formula.alphaA), a,
                            number(update.formula.alphaB), b, number(-update.formula.beta), number(update.between));
      break;
    case Linkage::ward:
      formula = fmt::format("√(({} × {}² + {} × {}² − {} × {}²) / {})", sizeA + sizeOther, a, sizeB + sizeOther, b,
                            sizeOther, number(update.between), sizeA + sizeB + sizeOther);
      break;
  }
  return fmt::format("d({}, {}) = {} = {}", run.nameOf(merged), run.nameOf(update.other), formula,
                     text::strong(number(update.result)));
}

Narration narrateMerge(const TreeRun& run, const TreeMoment& moment, bool inDetail) {
  const bool made = moment.kind == TreeMoment::Kind::made;
  if (made && inDetail) return narrateUpdate(run, moment);

  const int node = moment.node;
  const auto [a, b] = run.partsOf(node);
  const double height = run.tree().heightOf(node);
  const std::optional<Rivals>& rivals = run.evidenceFor(node).rivals;
  const int digits = rivals && rivals->runnerUp ? text::digitsToTellApart(height, rivals->runnerUp->distance) : 3;
  Narration said = measurement(run, node, digits);
  const char* standing = node == run.tree().root() ? "the last two clusters"
                         : height == 0             ? "no distance apart"
                         : made                    ? "closest"
                                                   : "the closest clusters";
  said.sentence = fmt::format("{} and {} are {}{}.{}{}", mention(run, a), mention(run, b), standing,
                              made ? ", and merge" : "", said.sentence.empty() ? "" : " ", said.sentence);
  const std::string surprise = surpriseNote(run, node);
  said.working += "." + surprise;
  if (rivals && (surprise.empty() || rivals->tieCount > 0)) said.working += rivalsNote(run, *rivals, digits);
  said.line = !made ? 1 : node == run.tree().root() ? 3 : 2;
  return said;
}

}  // namespace shoal

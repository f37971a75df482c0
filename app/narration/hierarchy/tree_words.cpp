#include "app/narration/hierarchy/tree_words.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"
#include "engine/metrics/costs.hpp"

namespace shoal {
namespace {

Narration narrateTreeStart(const TreeRun& run) {
  const int count = run.tree().leaves;
  if (count == 1) {
    return {fmt::format("One point is one cluster, with nothing to {}.", run.divides() ? "split" : "merge"),
            "Add more points to grow a tree.", 0};
  }
  const bool flat = run.placeOf(run.tree().root()).highest == 0;
  if (run.divides()) {
    return {fmt::format("All {} points start in one cluster.", text::count(count)),
            flat ? "They are no distance apart, so every split is a tie at height 0."
                 : "DIANA splits the widest cluster, again and again, until every point is alone.",
            0};
  }
  return {fmt::format("Each of the {} points starts as a cluster of its own.", text::count(count)),
          flat ? "They are no distance apart, so every merge is a tie at height 0."
          : run.linkage() == Linkage::single
              ? "AGNES joins the two closest, again and again. The pairs that single linkage picks form the minimum "
                "spanning tree, with no luck involved."
              : "AGNES joins the two closest clusters, again and again, until one is left.",
          0};
}

std::string cutOutcome(const TreeRun& run, int merges) {
  constexpr int mostListed = 5;
  std::string outcome = text::strong(text::count(run.cutCount(), "cluster"));
  if (run.cutCount() > mostListed) return outcome;
  const bool named = run.stage->size() <= mostNamedPoints;
  std::vector<std::string> parts;
  for (const int node : run.clustersAfter(merges).nodes) {
    parts.push_back(named ? mention(run, node)
                          : text::inCluster(text::count(run.tree().sizeOf(node)), run.colourOf(node)));
  }
  return outcome + (named ? ": " : parts.size() > 1 ? ", of sizes " : ", of size ") + text::list(parts);
}

std::string cutWorking(const TreeRun& run, int merges) {
  const Tree& tree = run.tree();
  if (!run.choice.byHeight && run.choice.k > tree.leaves) {
    return fmt::format("{} cannot make {} clusters.", text::count(tree.leaves, "point"), text::count(run.choice.k));
  }
  if (tree.leaves == 1) return {};
  if (run.cutCount() == 1) return "The cut is above the whole tree.";
  const double next = tree.merges[merges].height;
  const char* event = run.divides() ? "split" : "merge";
  if (!run.cutIsLevel()) {
    return tied(next, run.cutHeight())
               ? fmt::format("No level line gives this many, as {}s tie at {}. Their order decides.", event,
                             text::number(next))
               : fmt::format(
                     "No level line gives this many: an inversion puts the next merge, at {}, below one at {}. "
                     "So the merges are undone in order, the last first.",
                     text::number(next), text::number(run.cutHeight()));
  }
  const std::string count =
      run.divides() ? fmt::format("The first {} 1 + {} = {}.", run.cutCount() == 2 ? "split makes" : "splits make",
                                  text::count(run.cutCount() - 1), text::count(run.cutCount()))
                    : fmt::format("{} − {} = {}.", text::count(tree.leaves, "point"), text::count(merges, "merge"),
                                  text::count(run.cutCount()));
  const auto sunk = [&](int node) { return node >= tree.leaves + merges && tree.heightOf(node) <= run.cutHeight(); };
  if (std::ranges::any_of(run.grown().inverted, sunk)) {
    return count + " An inversion below the line is undone too, as it builds on a merge above the line.";
  }
  double below = 0;
  for (const Merge& merge : std::span(tree.merges).first(merges)) below = std::max(below, merge.height);
  const int digits = text::digitsToTellApart(below, next);
  return fmt::format("{} Any cut between the merges at {} and {} gives the same.", count, text::number(below, digits),
                     text::number(next, digits));
}

Narration narrateCut(const TreeRun& run, const TreeMoment& moment) {
  const std::string where = run.choice.byHeight ? "Cutting at height " + text::number(run.choice.height, 6) : "The cut";
  Narration said{fmt::format("{} leaves {}.", where, cutOutcome(run, moment.merges)), cutWorking(run, moment.merges),
                 run.divides() ? 4 : 3};
  if (run.tree().leaves > 1) said.invitation = "Drag the line on the dendrogram to move it.";
  return said;
}

NextStep nextSplit(const TreeRun& run, Step step, bool inDetail) {
  if (!inDetail) return {"split the widest", "Which cluster will split, and into which two parts?"};
  if (step.detail == 0)
    return {"find the widest",
            step.phase == 0 ? "Which two points are farthest apart?" : "Which cluster is the widest?"};
  if (step.detail == run.detailsAfter(step.phase)) return {"split it"};
  if (step.detail == 1) return {"start a splinter group", "Which point will leave first?"};
  return {"see who follows", "Will another point follow? Which?"};
}

NextStep nextTreeStep(const TreeRun& run, Step step, bool inDetail) {
  if (step.phase >= run.lastPhase()) return {};
  if (step.phase + 1 == run.lastPhase()) return {"cut the tree", "Which clusters will the cut leave?"};
  if (run.divides()) return nextSplit(run, step, inDetail);
  if (!inDetail) return {"merge the closest", "Which two clusters will merge, and at what height?"};
  if (step.detail == 0) return {"find the closest pair", "Which two clusters are the closest?"};
  return {"merge them", "How far will the new cluster be from each of the others?"};
}

std::string heightOfNode(const TreeRun& run, int node) { return text::strong(text::number(run.tree().heightOf(node))); }

std::string explainMerged(const TreeRun& run, const TreeMoment& moment, int row, int cluster) {
  const GrownTree& grown = run.grown();
  std::string why;
  if (cluster != row) {
    const int first = run.placeOf(row).parent;
    why += fmt::format(" It joined {} at {}, in merge {}.", mention(run, grown.otherChild(first, row)),
                       heightOfNode(run, first), text::count(run.phaseOf(first)));
    if (first != cluster) {
      const auto [a, b] = run.partsOf(cluster);
      why += fmt::format(" Its cluster last took in {}, at {}.", mention(run, run.holds(a, row) ? b : a),
                         heightOfNode(run, cluster));
    }
  }
  if (const int next = run.placeOf(cluster).parent; next >= 0) {
    const std::string other = mention(run, grown.otherChild(next, cluster));
    why += moment.kind == TreeMoment::Kind::cut
               ? fmt::format(" The cut undoes the merge with {}, at {}.", other, heightOfNode(run, next))
               : fmt::format(" It meets {} at {}, in merge {}.", other, heightOfNode(run, next),
                             text::count(run.phaseOf(next)));
  }
  return why;
}

/// The averages that put a row on its side of a split, once `moves` of its moves are made.
std::string sideTaken(const Split& split, int row, std::ptrdiff_t moves) {
  const auto own = std::ranges::find(split.moves, row, [](const SplinterRound& round) { return round.best.row; });
  if (own == split.moves.begin()) {
    return fmt::format(" It started the splinter group, averaging {} to the others.",
                       text::strong(text::number(own->best.toRest)));
  }
  if (own - split.moves.begin() < moves)
    return fmt::format(" It followed the splinter group. {}.", gainWorking(own->best));
  const bool over = moves == std::ssize(split.moves);
  if (over && !split.stop) return " It was the last one left.";
  const std::string stayed = over ? " It stayed." : " It has not left so far.";
  const auto& candidates = (over ? *split.stop : split.moves[moves]).candidates;
  const auto asked = std::ranges::find(candidates, row, &SplinterCandidate::row);
  return asked == candidates.end() ? stayed : fmt::format("{} {}.", stayed, gainWorking(*asked));
}

std::string explainDivided(const TreeRun& run, const TreeMoment& moment, int row, int cluster) {
  if (moment.splintering() && cluster == moment.node) {
    const Split& split = *run.splitOf(cluster);
    return " That is being split." +
           sideTaken(split, row, moment.kind == TreeMoment::Kind::leaving ? moment.move + 1 : std::ssize(split.moves));
  }
  const int parent = run.placeOf(cluster).parent;
  if (parent < 0) return " Nothing has been split off.";
  std::string why =
      fmt::format(" It parted from {} in split {}, at {}.", mention(run, run.grown().otherChild(parent, cluster)),
                  text::count(run.phaseOf(parent)), heightOfNode(run, parent));
  if (const auto& split = run.splitOf(parent)) why += sideTaken(*split, row, std::ssize(split->moves));
  return why;
}

std::string fiveDistances(const TreeRun& run, NodePair clusters) {
  const auto [pairs, means] = run.gapBetween(clusters);
  std::vector<std::string> figures;
  const auto add = [&](Linkage linkage, double distance) {
    figures.push_back(fmt::format("{} {}", nameOf(linkage), text::strong(text::number(distance))));
  };
  if (pairs) {
    add(Linkage::single, pairs->single);
    add(Linkage::complete, pairs->complete);
    add(Linkage::average, pairs->average);
  }
  if (means) {
    add(Linkage::centroid, means->centroid);
    add(Linkage::ward, means->ward);
  }
  if (figures.empty()) return {};
  return fmt::format("From {} to {}: {}. ", mention(run, clusters.a), mention(run, clusters.b), text::list(figures));
}

}  // namespace

Pseudocode treePseudocode(bool divides) {
  if (divides) {
    return {"All points start in one cluster", "Find the widest cluster", "Its most remote point breaks away",
            "Points nearer the leavers follow", "Repeat until all are alone, then cut"};
  }
  return {"Every point starts as a cluster", "Find the closest two clusters", "Merge them, update the distances",
          "Repeat until one is left, then cut"};
}

std::string mention(const TreeRun& run, int node) {
  const std::string name = run.nameOf(node);
  std::string coloured = text::inCluster(name, run.colourOf(node));
  if (run.tree().isLeaf(node))
    return run.stage->size() > mostNamedPoints && run.stage->data->rowNames.empty() ? "point " + coloured : coloured;
  if (!name.contains("…")) return coloured;
  return fmt::format("{} ({} points)", coloured, text::count(run.tree().sizeOf(node)));
}

Narration narrate(const TreeRun& run, Step step, bool inDetail) {
  const TreeMoment moment = run.momentAt(step);
  Narration said;
  if (moment.kind == TreeMoment::Kind::start) {
    said = narrateTreeStart(run);
    said.position = "Start";
  } else if (moment.kind == TreeMoment::Kind::cut) {
    said = narrateCut(run, moment);
    said.position = "The cut";
  } else {
    said = run.divides() ? narrateSplit(run, moment, inDetail) : narrateMerge(run, moment, inDetail);
    said.position = fmt::format("{} {} of {}", run.divides() ? "Split" : "Merge", text::count(run.phaseOf(moment.node)),
                                text::count(run.tree().leaves - 1));
  }
  said.sentence = text::capitalised(std::move(said.sentence));
  said.next = nextTreeStep(run, step, inDetail);
  return said;
}

std::string explain(const TreeRun& run, Step step, const Focus& focus) {
  const TreeMoment moment = run.momentAt(step);
  const int row = focus.selected;
  const int cluster = run.clusterOf(row, moment.merges);
  const auto picked = run.pickedClusters(focus, moment.merges);
  std::string why = picked ? fiveDistances(run, *picked) : "";
  why += text::capitalised(text::pointName(*run.stage, row));
  why += cluster == row ? " is alone." : fmt::format(" is in {}.", mention(run, cluster));
  why += run.divides() ? explainDivided(run, moment, row, cluster) : explainMerged(run, moment, row, cluster);
  if (focus.earlier >= 0 && !picked) {
    why += fmt::format(" Its branch and that of {} meet at {}.", text::pointName(*run.stage, focus.earlier),
                       heightOfNode(run, run.meetingOf(row, focus.earlier)));
  }
  return why;
}

Cost costOf(const TreeRun& run) {
  const Tree& tree = run.tree();
  const auto figure = [](double count) { return text::strong(text::number(count)); };
  if (run.divides()) {
    double total = 0;
    for (int node = tree.leaves; node < tree.nodeCount(); ++node) {
      total += cost::dianaSplit(tree.sizeOf(node), run.departuresFrom(node));
    }
    return {fmt::format("By the book these splits look at {}{} distances, as every departure asks every point again.",
                        run.grown().splinters.size() == tree.merges.size() ? "" : "about ", figure(total)),
            {{"Even splits", cost::dianaWithEvenSplits}, {"Each pair once", cost::singleLinkageBySpanningTree}}};
  }
  const int n = tree.leaves;
  const bool queuePays = cost::singleLinkageByPriorityQueue(n) < cost::singleLinkageByRescanning(n);
  return {fmt::format("Single linkage compares distances {} times by rescanning, {} by queue{}, and {} by spanning "
                      "tree, which sees each pair just once.",
                      figure(cost::singleLinkageByRescanning(n)), figure(cost::singleLinkageByPriorityQueue(n)),
                      queuePays ? "" : " (its upkeep pays off past 100 points)",
                      figure(cost::singleLinkageBySpanningTree(n))),
          {{"Rescan n³", cost::singleLinkageByRescanning},
           {"Queue n² log n", cost::singleLinkageByPriorityQueue},
           {"Tree n²", cost::singleLinkageBySpanningTree}}};
}

}  // namespace shoal

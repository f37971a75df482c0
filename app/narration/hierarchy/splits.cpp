// What is said as DIANA finds the widest cluster and a splinter group leaves it.
#include <fmt/format.h>

#include "app/narration/arithmetic.hpp"
#include "app/narration/hierarchy/tree_words.hpp"
#include "app/narration/text.hpp"

namespace shoal {
namespace {

Narration narrateWidest(const TreeRun& run, const TreeMoment& moment) {
  const Stage& stage = *run.stage;
  const double diameter = run.tree().heightOf(moment.node);
  const std::vector<int> widest = run.widestClusters(moment.merges, 2);
  const double next = run.tree().heightOf(widest.back());
  const int digits = tied(diameter, next) ? 3 : text::digitsToTellApart(diameter, next);
  Narration said{.sentence = fmt::format("{} is the {}.", mention(run, moment.node),
                                         widest.size() > 1 ? "widest cluster" : "only cluster that can be split"),
                 .line = 1};
  if (const auto& split = run.splitOf(moment.node)) {
    const auto [a, b] = split->farthest;
    said.sentence += fmt::format(" Its diameter spans its farthest pair, {} and {}.", stage.nameOf(a), stage.nameOf(b));
    said.working = text::distanceWorking(stage, a, b, run.metric, digits) + ".";
  } else {
    said.working = fmt::format("Its diameter is {}. It is too large to follow point by point.",
                               text::strong(text::number(diameter, digits)));
  }
  if (widest.size() > 1) {
    said.working += tied(diameter, next) ? fmt::format(" It is a tie: {} is just as wide.", run.nameOf(widest[1]))
                                         : fmt::format(" The next widest is {}, at {}.", run.nameOf(widest[1]),
                                                       text::number(next, digits));
  }
  return said;
}

std::string founderWorking(const TreeRun& run, int node, const SplinterCandidate& founder, int digits) {
  constexpr int mostTerms = 6;
  const int others = run.tree().sizeOf(node) - 1;
  std::string total = text::number(founder.toRest * others, digits + 1);
  if (others <= mostTerms) {
    std::vector<double> terms;
    for (const int row : members(run.tree(), node)) {
      if (row != founder.row) terms.push_back(run.input().space().distance(founder.row, row));
    }
    total = fmt::format("({})", text::sum(terms));
  }
  return fmt::format("{} / {} = {}.", total, others, text::strong(text::number(founder.toRest, digits)));
}

Narration narrateLeaving(const TreeRun& run, const TreeMoment& moment) {
  const SplinterRound& round = run.splitOf(moment.node)->moves[moment.move];
  const std::string name = text::capitalised(text::pointName(*run.stage, round.best.row));
  const bool isTie = tied(round.best.gain(), round.runnerUp.gain());
  const int digits = isTie ? 3 : text::digitsToTellApart(round.best.gain(), round.runnerUp.gain());
  Narration said =
      moment.move == 0
          ? Narration{name + " is farthest from the others on average, so it starts a splinter group.",
                      founderWorking(run, moment.node, round.best, digits), 2}
          : Narration{name + " leans most towards the splinter group, and joins it.", gainWorking(round.best) + ".", 3};
  const std::string rival = run.stage->nameOf(round.runnerUp.row);
  said.working +=
      isTie ? fmt::format(" It is a tie with {}, and {}.", rival,
                          round.best.row < round.runnerUp.row ? "the earlier point goes" : "this was your choice")
            : fmt::format(" The runner-up is {}, at {}.", rival, text::number(round.runnerUp.gain(), digits));
  return said;
}

Narration narrateStop(const TreeRun& run, const TreeMoment& moment) {
  const Split& split = *run.splitOf(moment.node);
  const auto untold = std::ssize(split.moves) - moment.move;
  const std::string opening =
      untold > 0 ? fmt::format("After {}, nobody", text::count(untold, "more departure")) : "Nobody";
  if (!split.stop) {
    return {opening + " else can leave.",
            fmt::format("Only {} is left, and a split needs two sides.", mention(run, split.restNode)), 3};
  }
  return {fmt::format("{} else is nearer the splinter group than the rest. Even {} stays.", opening,
                      text::pointName(*run.stage, split.stop->best.row)),
          gainWorking(split.stop->best) + ", which is not above 0.", 3};
}

Narration narrateParting(const TreeRun& run, const TreeMoment& moment, bool inDetail) {
  const int node = moment.node;
  const std::string diameter = text::strong(text::number(run.tree().heightOf(node)));
  const std::optional<Split>& split = run.splitOf(node);
  const auto [a, b] = split ? NodePair{split->splinterNode, split->restNode} : run.partsOf(node);
  Narration said{
      fmt::format("The widest cluster, {} across, splits into {} and {}.", diameter, mention(run, a), mention(run, b)),
      fmt::format("That makes {}. The height of a split is the diameter of the cluster that was split.",
                  text::count(run.tree().leaves - moment.merges, "cluster")),
      moment.merges == 0 ? 4 : 3};
  if (inDetail || !split) return said;
  if (run.tree().sizeOf(node) == 2) {
    said.working =
        fmt::format("Two points can part in only one way. {}.", text::distanceWorking(*run.stage, a, b, run.metric));
    return said;
  }
  std::vector<int> followers;
  for (const SplinterRound& round : std::span(split->moves).subspan(1)) followers.push_back(round.best.row);
  const SplinterCandidate& founder = split->moves.front().best;
  said.working = fmt::format(
      "{} left first, averaging {} to the others. {}", text::capitalised(text::pointName(*run.stage, founder.row)),
      text::number(founder.toRest),
      followers.empty() ? "Nobody was nearer to it than to the rest."
                        : text::names(*run.stage, followers) + " followed, being nearer the leavers than the rest.");
  return said;
}

}  // namespace

std::string gainWorking(const SplinterCandidate& candidate) {
  const bool level = tied(candidate.toRest, candidate.toSplinter);
  const int digits = level ? 3 : text::digitsToTellApart(candidate.toRest, candidate.toSplinter);
  return fmt::format("It averages {0} to the rest and {1} to the splinter group: {0} − {1} = {2}",
                     text::number(candidate.toRest, digits), text::number(candidate.toSplinter, digits),
                     text::strong(text::number(level ? 0 : candidate.gain())));
}

Narration narrateSplit(const TreeRun& run, const TreeMoment& moment, bool inDetail) {
  using enum TreeMoment::Kind;
  if (moment.kind == choosing) return narrateWidest(run, moment);
  if (moment.kind == leaving) return narrateLeaving(run, moment);
  return moment.kind == stopping ? narrateStop(run, moment) : narrateParting(run, moment, inDetail);
}

}  // namespace shoal

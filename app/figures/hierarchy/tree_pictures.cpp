#include "app/figures/hierarchy/tree_pictures.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/figures/scatter.hpp"
#include "app/narration/text.hpp"

namespace shoal {
namespace {

constexpr int mostWashes = 100;
/// In a denser crowd a wash would be hidden by its own points.
constexpr int mostPointsWashed = 20'000;
/// The longest edges are drawn. Any others are hidden by the points.
constexpr int mostEdgesDrawn = 3000;

/// Up to `most` of the rows, evenly spaced.
std::vector<int> someOf(std::span<const int> rows, int most) {
  std::vector<int> some;
  for (std::size_t index = 0; index < rows.size(); index += (rows.size() + most - 1) / most)
    some.push_back(rows[index]);
  return some;
}

class TreePainter {
 public:
  TreePainter(const TreeRun& run, const TreeMoment& moment, const Palette& palette, Figure& figure)
      : run_(run), stage_(*run.stage), moment_(moment), palette_(palette), figure_(figure) {}

  void paintStep() {
    const TreeCut& clusters = run_.clustersAfter(moment_.merges);
    std::vector<Dot> byCluster(clusters.nodes.size());
    std::ranges::transform(clusters.nodes, byCluster.begin(), [&](int node) { return Dot{hueOf(node)}; });
    dots_.resize(clusters.labels.size());
    std::ranges::transform(clusters.labels, dots_.begin(), [&](int label) { return byCluster[label]; });

    addWashes(clusters.nodes);
    if (!run_.tree().edges.empty()) addSpanningTree();
    if (moment_.splintering()) {
      addSplinter();
    } else if (moment_.node >= 0 && run_.divides()) {
      addDiameter();
    } else if (moment_.node >= 0) {
      if (moment_.kind == TreeMoment::Kind::made) addAbsorbed();
      addLinkage();
    }
    addPoints(figure_, stage_, std::move(dots_));
    std::ranges::move(onTop_.items, std::back_inserter(figure_.items));
  }

  void paintFocus(const Focus& focus) {
    const auto picked = run_.pickedClusters(focus, moment_.merges);
    addOutline(run_.clusterOf(focus.selected, moment_.merges));
    if (!picked) return;
    addOutline(picked->a);
    const auto [pairs, means] = run_.gapBetween(*picked);
    if (!pairs) return;
    const auto middle = [&](RowPair pair) { return mix(stage_.position(pair.a), stage_.position(pair.b), 0.5); };
    const auto measure = [&](RowPair pair, const char* name, double distance, bool dashed, bool above) {
      figure_.add(Path{.points = {stage_.position(pair.a), stage_.position(pair.b)},
                       .stroke = {palette_.accent, 1.5, dashed},
                       .trim = radius() + 2});
      onTop_.add(Label{
          middle(pair), name + text::number(distance), palette_.onAccent, palette_.accent, {0, above ? -20.0 : 20.0}});
    };
    const bool nearestAbove = middle(pairs->nearest).y >= middle(pairs->farthest).y;
    measure(pairs->nearest, pairs->pairCount > 1 ? "nearest " : "", pairs->single, false, nearestAbove);
    if (pairs->pairCount > 1) measure(pairs->farthest, "farthest ", pairs->complete, true, !nearestAbove);
    std::ranges::move(onTop_.items, std::back_inserter(figure_.items));
  }

 private:
  Colour hueOf(int node) const { return palette_.cluster(run_.colourOf(node)); }
  double radius() const { return dotRadius(stage_.size()); }
  std::string keyFor(std::string_view what) const { return fmt::format("{} {}", what, moment_.node); }

  /// Lines run under large dots, but a crowd of small ones would hide them.
  Figure& lineLayer() { return radius() < 3 ? onTop_ : figure_; }

  Blob washOf(int node) const { return blobAround(stage_, run_.grown().rowsOf(node), hueOf(node)); }

  void addOutline(int node) {
    Blob outline = washOf(node);
    outline.fill = {};
    outline.stroke = {hueOf(node), 1.5};
    figure_.add(std::move(outline));
  }

  /// The part that has just lost its colour keeps an outline in it, as the sentence names it by that colour.
  void addAbsorbed() {
    if (stage_.size() > mostPointsWashed) return;
    const int absorbed = run_.grown().otherChild(moment_.node, run_.grown().largerChild(moment_.node));
    Blob outline = washOf(absorbed);
    outline.padding = radius() + 5;
    outline.fill = {};
    outline.stroke = {hueOf(absorbed), 1.5, true};
    figure_.add(std::move(outline), keyFor("absorbed"));
  }

  void addWashes(const std::vector<int>& clusters) {
    if (stage_.size() > mostPointsWashed) return;
    const auto inPlay = [&](int node) {
      return moment_.node >= 0 && (node == moment_.node || run_.placeOf(node).parent == moment_.node);
    };
    const bool washLoners = moment_.kind == TreeMoment::Kind::cut && std::ssize(clusters) <= mostNamedPoints;
    std::vector<int> washed;
    for (const int node : clusters) {
      if (moment_.splintering() && node == moment_.node) continue;
      if (!run_.tree().isLeaf(node) || inPlay(node) || washLoners) washed.push_back(node);
    }
    const auto last = washed.begin() + std::min<std::ptrdiff_t>(mostWashes, std::ssize(washed));
    std::ranges::partial_sort(washed, last, std::greater{},
                              [&](int node) { return std::tuple(inPlay(node), run_.tree().sizeOf(node), node); });
    for (const int node : std::span(washed.begin(), last)) figure_.add(washOf(node), fmt::format("wash {}", node));
  }

  void addSpanningTree() {
    const auto add = [&](int first, int last, const Stroke& stroke) {
      Segments edges{.stroke = stroke};
      for (const RowPair edge : std::span(run_.tree().edges).subspan(first, last - first)) {
        edges.ends.insert(edges.ends.end(), {stage_.position(edge.a), stage_.position(edge.b)});
      }
      figure_.add(std::move(edges));
    };
    add(std::max(0, moment_.merges - mostEdgesDrawn), moment_.merges, {palette_.muted, radius() > 6 ? 1.5 : 1});
    if (moment_.kind == TreeMoment::Kind::cut) {
      const int all = stage_.size() - 1;
      add(std::max(moment_.merges, all - mostWashes), all, {palette_.faint, 1, true});
    }
  }

  /// The heavy line whose length is the height, with that number beside it.
  void addMeasure(Vec from, Vec to, bool dashed = false) {
    lineLayer().add(Path{.points = {from, to}, .stroke = {palette_.ink, dashed ? 1.5 : 2.5, dashed}},
                    keyFor("measure"));
    addTag(from, to, text::number(run_.tree().heightOf(moment_.node)));
  }

  void addTag(Vec from, Vec to, std::string words) {
    onTop_.add(tagBetween(from, to, std::move(words), palette_), keyFor("tag"));
  }

  void addRays(Vec from, std::span<const int> rows, int most, const Stroke& stroke) {
    Segments rays{.stroke = stroke};
    for (const int row : someOf(rows, most)) rays.ends.insert(rays.ends.end(), {from, stage_.position(row)});
    lineLayer().add(std::move(rays));
  }

  void addMean(Vec at, Colour colour, std::string_view key) {
    onTop_.add(Mark{at, Glyph::diamond, 5, colour, {palette_.card, 1.5}}, keyFor(key));
  }

  void addMeans(const MeanComparison& means, NodePair parts) {
    const Vec a = stage_.project(means.meanA);
    const Vec b = stage_.project(means.meanB);
    if (run_.linkage() == Linkage::centroid) {
      addRays(a, run_.grown().rowsOf(parts.a), 30, {palette_.faint, 1, true});
      addRays(b, run_.grown().rowsOf(parts.b), 30, {palette_.faint, 1, true});
      addMeasure(a, b);
    } else {
      const Vec merged = stage_.project(means.meanMerged);
      const bool few = run_.tree().sizeOf(moment_.node) <= mostNamedPoints;
      addRays(merged, run_.grown().rowsOf(moment_.node), 80, {palette_.ink.faded(few ? 0.8 : 0.3), few ? 1.5 : 1});
      addMean(merged, palette_.ink, "new mean");
      addTag(merged, merged, "error + " + text::number(means.rise));
    }
    // The mean of one point is that point.
    if (!run_.tree().isLeaf(parts.a)) addMean(a, hueOf(parts.a), "first mean");
    if (!run_.tree().isLeaf(parts.b)) addMean(b, hueOf(parts.b), "second mean");
  }

  Vec middleOf(int node) const {
    Vec sum;
    for (const int row : run_.grown().rowsOf(node)) sum = sum + stage_.position(row);
    return sum * (1.0 / run_.tree().sizeOf(node));
  }

  void addLinkage() {
    const MergeEvidence& evidence = run_.evidenceFor(moment_.node);
    const NodePair parts = run_.partsOf(moment_.node);
    const auto rowsA = run_.grown().rowsOf(parts.a);
    const auto rowsB = run_.grown().rowsOf(parts.b);
    const bool fewPairs = static_cast<double>(rowsA.size()) * static_cast<double>(rowsB.size()) <= 16;
    const auto addPairs = [&](const Stroke& stroke) {
      for (const int row : someOf(rowsA, 12)) addRays(stage_.position(row), rowsB, 12, stroke);
    };
    if (usesMeans(run_.linkage()) && evidence.gap.means) {
      addMeans(*evidence.gap.means, parts);
    } else if (evidence.witness) {
      if (fewPairs) addPairs({palette_.faint, 1, true});
      addMeasure(stage_.position(evidence.witness->a), stage_.position(evidence.witness->b));
    } else {
      if (run_.linkage() == Linkage::average) addPairs({palette_.ink.faded(fewPairs ? 0.7 : 0.2), fewPairs ? 1.5 : 1});
      addTag(middleOf(parts.a), middleOf(parts.b), text::number(run_.tree().heightOf(moment_.node)));
    }
  }

  void addDiameter() {
    if (const auto& split = run_.splitOf(moment_.node)) {
      addMeasure(stage_.position(split->farthest.a), stage_.position(split->farthest.b),
                 moment_.kind == TreeMoment::Kind::made);
    }
  }

  void addSplinter() {
    const Split& split = *run_.splitOf(moment_.node);
    const bool leaving = moment_.kind == TreeMoment::Kind::leaving;
    std::vector<int> gone;
    for (const SplinterRound& round : std::span(split.moves).first(leaving ? moment_.move + 1 : split.moves.size())) {
      gone.push_back(round.best.row);
    }
    std::ranges::sort(gone);
    std::vector<int> rest;
    std::ranges::set_difference(members(run_.tree(), moment_.node), gone, std::back_inserter(rest));
    for (const auto& [rows, node] : {std::pair(&rest, split.restNode), std::pair(&gone, split.splinterNode)}) {
      for (const int row : *rows) dots_[row].colour = hueOf(node);
      figure_.add(blobAround(stage_, *rows, hueOf(node)), fmt::format("part {} of {}", node, rows->size()));
    }
    if (!leaving && !split.stop) return;

    const SplinterCandidate& asked = (leaving ? split.moves[moment_.move] : *split.stop).best;
    const Vec at = stage_.position(asked.row);
    addRays(at, rest, 30, {hueOf(split.restNode).faded(0.7), 1, true});
    addRays(at, gone, 30, {hueOf(split.splinterNode), rest.size() + gone.size() <= mostNamedPoints ? 1.5 : 1});
    onTop_.add(ringAround(stage_, asked.row, palette_.ink), "asked");
    const std::string averages =
        leaving && moment_.move == 0
            ? "average " + text::number(asked.toRest)
            : fmt::format("rest {} · splinter {}", text::number(asked.toRest), text::number(asked.toSplinter));
    onTop_.add(Label{at, averages, palette_.card, palette_.ink, {0, -radius() - 19}}, "averages");
  }

  const TreeRun& run_;
  const Stage& stage_;
  TreeMoment moment_;
  const Palette& palette_;
  Figure& figure_;
  std::vector<Dot> dots_;
  /// What goes over the points.
  Figure onTop_;
};

}  // namespace

Figure pictureOf(const TreeRun& run, Step step, const Palette& palette) {
  Figure figure = scatterFrame(*run.stage);
  TreePainter(run, run.momentAt(step), palette, figure).paintStep();
  // Clusters of a few points go by their letters.
  if (step.phase == run.lastPhase() && run.stage->size() > mostNamedPoints) {
    addClusterNumbers(figure, *run.stage, run.partitionAt(step), palette);
  }
  return figure;
}

Figure illustrationOf(const TreeRun& run, Step step, const Focus& focus, const Palette& palette) {
  Figure figure;
  TreePainter(run, run.momentAt(step), palette, figure).paintFocus(focus);
  return figure;
}

}  // namespace shoal

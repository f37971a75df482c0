#include "app/learn/exercises/exercise.hpp"
#include "app/learn/exercises/given_tables.hpp"
#include "engine/hierarchy/comparison.hpp"

namespace shoal::learn::posing {
namespace {

using Rows = std::span<const int>;

class BetweenClusters : public Exercise {
 public:
  using Exercise::Exercise;

 protected:
  static constexpr std::size_t mostPairsShown = 12;

  std::string linkageWords() const { return text::strong(linkageName(problem.linkage)); }
  std::string strongName(int cluster) const { return text::strong(nameOfCluster(cluster)); }
  double gap(int a, int b) const {
    return linkageDistance(problem.space(), problem.linkage, clusters()[a], clusters()[b]);
  }
  Sentences firstHints() const override { return {linkageRule(problem.linkage)}; }

  std::string gapWorking(Rows a, Rows b) const {
    if (a.size() + b.size() == 2) {
      return problem.table ? strongNumber((*problem.table)[a[0], b[0]])
                           : text::distanceWorking(stage, a[0], b[0], problem.metric);
    }
    if (usesMeans(problem.linkage)) {
      const MeanComparison means = compareMeans(*problem.points, a, b);
      if (problem.linkage == Linkage::centroid)
        return "between the means, " + text::distanceWorking(means.meanA, means.meanB, Metric::euclidean);
      return fmt::format("the error rises from {} + {} to {}, so √(2 × {}) = {}", text::number(means.errorA),
                         text::number(means.errorB), text::number(means.errorMerged), text::number(means.rise),
                         strongNumber(means.ward));
    }
    const PairComparison pairs = comparePairs(problem.space(), a, b);
    if (problem.linkage == Linkage::average) {
      std::vector<double> terms;
      for (const int row : a.size() * b.size() <= mostPairsShown ? a : Rows{})
        terms.append_range(distancesFrom(row, b));
      return fmt::format("{} / {} = {}", terms.empty() ? text::number(pairs.sum) : "(" + text::sum(terms) + ")",
                         text::number(pairs.pairCount), strongNumber(pairs.average));
    }
    const bool nearest = problem.linkage == Linkage::single;
    const RowPair ends = nearest ? pairs.nearest : pairs.farthest;
    return fmt::format("the {} pair is {} and {}, and {}", nearest ? "nearest" : "farthest", stage.nameOf(ends.a),
                       stage.nameOf(ends.b), text::distanceWorking(stage, ends.a, ends.b, problem.metric));
  }

  void drawClusters(Sketch& sketch, const std::vector<int>& shown) const {
    int colour = 0;
    for (const int cluster : shown) {
      if (clusters()[cluster].size() > 1) sketch.group(clusters()[cluster], colour++);
    }
  }

  /// What the sketch's method measures between two clusters.
  void drawGap(Sketch& sketch, Rows a, Rows b) const {
    const Method method = sketch.method.value_or(Method::right);
    const Linkage linkage = linkageUnder(problem, method);
    const Metric metric = metricUnder(problem, method);
    const Space space = stage.space(metric);
    const double value = linkageDistance(space, linkage, a, b);
    const bool isPlain = sketch.solved() || linkage != problem.linkage || metric != problem.metric;
    const std::string tag = isPlain ? text::number(value) : "";
    if (linkage == Linkage::single || linkage == Linkage::complete || a.size() + b.size() == 2) {
      const PairComparison pairs = comparePairs(space, a, b);
      const RowPair ends = linkage == Linkage::single ? pairs.nearest : pairs.farthest;
      return sketch.measure(at(ends.a), at(ends.b), tag, metric);
    }
    const Vec from = sketch.middleOf(a);
    const Vec to = sketch.middleOf(b);
    if (linkage == Linkage::average && a.size() * b.size() <= mostPairsShown) {
      for (const int row : a) {
        for (const int other : b) sketch.line(at(row), at(other), {sketch.methodColour(), 1, !sketch.solved()});
      }
      if (isPlain)
        sketch.above.add(Label{mix(from, to, 0.5), "Mean " + tag, sketch.palette.card, sketch.methodColour()});
      return;
    }
    sketch.measure(from, to, tag);
    for (const Vec mean : {from, to}) sketch.figure.add(Mark{mean, Glyph::cross, 6, sketch.methodColour()});
  }

  Grid clusterDistances(const std::vector<int>& shown, std::string title) const {
    Sentences names;
    for (const int cluster : shown) names.push_back(nameOfCluster(cluster));
    return squareOf(std::move(title), names, [&](int a, int b) { return gap(shown[a], shown[b]); });
  }
};

class LinkageExercise final : public BetweenClusters {
 public:
  using BetweenClusters::BetweenClusters;
  std::string prompt() const override {
    return fmt::format("Under {}, how far apart are the clusters {} and {}?{}{}", linkageWords(),
                       strongName(problem.subject[0]), strongName(problem.subject[1]), metricRule(problem),
                       problem.linkage == Linkage::ward ? " Give the square root of twice the rise in error." : "");
  }

 private:
  Rows side(int which) const { return clusters()[problem.subject[which]]; }
  std::string slotName(int /*slot*/) const override { return "Distance"; }
  Sentences opening() const override {
    if (usesMeans(problem.linkage)) {
      const MeanComparison means = compareMeans(*problem.points, side(0), side(1));
      const std::string merged =
          fmt::format(" Merged, the mean would be {}. An error is the sum of the squared distances to a mean.",
                      text::coordinates(means.meanMerged));
      return {fmt::format("The means are {} and {}.{}", text::coordinates(means.meanA), text::coordinates(means.meanB),
                          problem.linkage == Linkage::ward ? merged : "")};
    }
    Sentences lines;
    for (const int row : side(0) | std::views::take(4)) {
      Sentences gaps;
      for (const int other : side(1) | std::views::take(4))
        gaps.push_back(
            fmt::format("{} from {}", text::number(problem.space().distance(row, other)), stage.nameOf(other)));
      lines.push_back(fmt::format("{} is {}.", nameOf(row), text::list(gaps)));
    }
    return lines;
  }
  std::string lineAt(int /*position*/) const override { return gapWorking(side(0), side(1)) + "."; }
  void draw(Sketch& sketch) const override {
    drawClusters(sketch, problem.subject);
    if (sketch.method) drawGap(sketch, side(0), side(1));
  }
};

class MergeExercise final : public BetweenClusters {
 public:
  using BetweenClusters::BetweenClusters;
  std::string prompt() const override {
    const std::string state = std::ssize(clusters()) == problem.size() ? "Every point starts as a cluster of its own"
                                                                       : "It has reached " + clustersSoFar();
    return fmt::format("AGNES is running with {}. {}. Which two{} merge next?{}", linkageWords(), state,
                       problem.asked.empty() ? "" : " of those named", metricRule(problem));
  }
  std::vector<Grid> tables(const Palette& palette) const override {
    // In a whole run the learner has just worked this table out.
    if (problem.wholeRun && !problem.labels.empty())
      return {clusterDistances(shape.slots, "Distances between clusters")};
    return Exercise::tables(palette);
  }

 private:
  std::string lineFor(const Candidate& pair) const override {
    return fmt::format("{} with {}: {}.", strongName(pair.a), strongName(pair.b),
                       gapWorking(clusters()[pair.a], clusters()[pair.b]));
  }
  void draw(Sketch& sketch) const override {
    drawClusters(sketch, shape.slots);
    const std::vector<int> picked = picksIn(sketch);
    if (sketch.method && picked.size() == 2) drawGap(sketch, clusters()[picked[0]], clusters()[picked[1]]);
  }
};

class RowExercise final : public BetweenClusters {
 public:
  using BetweenClusters::BetweenClusters;
  std::string prompt() const override {
    return fmt::format("{} and {} merge. Under {}, how far is the new cluster from each of the others?",
                       strongName(problem.subject[0]), strongName(problem.subject[1]), linkageWords());
  }
  std::vector<Grid> tables(const Palette& palette) const override {
    std::vector<int> shown = shape.slots;
    shown.append_range(problem.subject);
    std::ranges::sort(shown);
    std::vector<Grid> grids{clusterDistances(shown, "Distances before the merge")};
    for (int line = 0; line < std::ssize(shown); ++line) {
      if (!std::ranges::contains(problem.subject, shown[line])) continue;
      for (int column = 0; column < grids[0].columns; ++column)
        grids[0].cells[(line + 1) * grids[0].columns + column].fill = palette.highlight;
    }
    if (inPlayground && problem.linkage >= Linkage::average) {
      std::vector<Sentences> sizes{{"Cluster", "Points"}};
      for (const int cluster : shown) sizes.push_back({nameOfCluster(cluster), text::count(sizeOf(cluster))});
      grids.push_back(listOf("Sizes", sizes));
    }
    return grids;
  }

 private:
  int sizeOf(int cluster) const { return static_cast<int>(clusters()[cluster].size()); }
  std::string slotName(int slot) const override { return "To " + nameOfCluster(slot); }
  Sentences firstHints() const override {
    constexpr std::array shortcuts{
        "So each new entry is the smaller of the two old entries in its column.",
        "So each new entry is the larger of the two old entries in its column.",
        "So each new entry is the mean of the two old entries, each counted once for every point of its cluster.",
        "Clusters of a and b points merge at distance d, and were p and q from another. The new entry is √((a p² + b "
        "q²) / (a + b) − a b d² / (a + b)²).",
        "Clusters of a and b points merge at distance d, and were p and q from one of c points. The new entry is √(((a "
        "+ c) p² + (b + c) q² − c d²) / (a + b + c))."};
    return {linkageRule(problem.linkage), shortcuts[std::to_underlying(problem.linkage)]};
  }
  std::string lineAt(int position) const override {
    const int a = problem.subject[0];
    const int b = problem.subject[1];
    const int other = slotAt(position);
    const std::string fromA = text::number(gap(a, other));
    const std::string fromB = text::number(gap(b, other));
    std::string sum =
        fmt::format("the {} of {} and {} is", problem.linkage == Linkage::single ? "smaller" : "larger", fromA, fromB);
    if (problem.linkage == Linkage::average) {
      sum = fmt::format("({} × {} + {} × {}) / {} =", sizeOf(a), fromA, sizeOf(b), fromB, sizeOf(a) + sizeOf(b));
    } else if (usesMeans(problem.linkage)) {
      const LanceWilliams formula = lanceWilliams(problem.linkage, sizeOf(a), sizeOf(b), sizeOf(other));
      sum = fmt::format("√({} × {}² + {} × {}² − {} × {}²) =", text::number(formula.alphaA), fromA,
                        text::number(formula.alphaB), fromB, text::number(-formula.beta), text::number(gap(a, b)));
    }
    return fmt::format("To {}: {} {}.", strongName(other), sum, strongNumber(rightValue(position)));
  }
  void draw(Sketch& sketch) const override {
    std::vector<int> shown = problem.subject;
    shown.append_range(shape.slots);
    drawClusters(sketch, shown);
    const std::vector<int> merged = mergedRows(problem);
    sketch.outline(merged, {sketch.palette.ink, 1.5, true});
    if (!sketch.method) return;
    const bool tangled = linkageUnder(problem, *sketch.method) == Linkage::average;
    for (const int position : sketch.focus | std::views::take(tangled ? 1 : 6))
      drawGap(sketch, merged, clusters()[slotAt(position)]);
  }
};

class EdgeExercise final : public Exercise {
 public:
  using Exercise::Exercise;
  std::string prompt() const override {
    Sentences edges;
    const std::vector<RowPair> drawn = edgesSoFar(problem);
    for (const auto [a, b] : drawn | std::views::take(8))
      edges.push_back(text::strong(stage.nameOf(std::min(a, b)) + "–" + stage.nameOf(std::max(a, b))));
    return fmt::format(
        "A minimum spanning tree is being built, shortest edge first. So far it has {}. Which two points does the next "
        "edge join?{}",
        edges.empty() ? "no edges" : text::list(edges, std::ssize(drawn)), metricRule(problem));
  }

 private:
  Sentences opening() const override { return {"These are the shortest edges that join two different pieces."}; }
  std::string lineFor(const Candidate& edge) const override {
    return fmt::format("{} with {}: {}", nameOf(edge.a), nameOf(edge.b),
                       text::distanceWorking(stage, edge.a, edge.b, problem.metric));
  }
  void draw(Sketch& sketch) const override {
    const Labels pieces = problem.clusterLabels();
    for (const auto [a, b] : edgesSoFar(problem)) {
      sketch.dots[a].colour = sketch.dots[b].colour = sketch.palette.cluster(pieces[a]);
      sketch.line(at(a), at(b), {sketch.palette.cluster(pieces[a]), 3});
    }
    const std::vector<int> ends = picksIn(sketch);
    if (ends.size() != 2) return;
    if (!sketch.method) return sketch.line(at(ends[0]), at(ends[1]), {sketch.palette.accent, 2, true});
    const Metric metric = metricUnder(problem, *sketch.method);
    sketch.measure(at(ends[0]), at(ends[1]), text::number(stage.space(metric).distance(ends[0], ends[1])), metric);
  }
};

}  // namespace

SharedQuestion poseMerging(Setting& setting) {
  switch (setting.problem.task) {
    case Task::linkage:
      return poseAs<LinkageExercise>(setting);
    case Task::merge:
      return poseAs<MergeExercise>(setting);
    case Task::row:
      return poseAs<RowExercise>(setting);
    case Task::edge:
      return poseAs<EdgeExercise>(setting);
    default:
      return nullptr;
  }
}

}  // namespace shoal::learn::posing

#include "app/figures/hierarchy/dendrogram_figure.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/narration/text.hpp"

namespace shoal {
namespace {

/// With fewer pixels than this for each leaf, dashes would be a blur.
constexpr double roomForDashes = 6;

Vec topOf(const TreeRun& run, int node) { return {run.placeOf(node).position, run.tree().heightOf(node)}; }

std::vector<Vec> bracketOf(const TreeRun& run, int node) {
  const Merge& merge = run.tree().mergeOf(node);
  const Vec left = topOf(run, merge.left);
  const Vec right = topOf(run, merge.right);
  return {left, {left.x, merge.height}, {right.x, merge.height}, right};
}

std::string describeTree(const TreeRun& run, const TreeMoment& moment) {
  const Tree& tree = run.tree();
  std::string words = fmt::format("A tree of {}, {} high.", text::count(tree.leaves, "point"),
                                  text::number(run.placeOf(tree.root()).highest));
  if (moment.node >= 0) {
    const auto [a, b] = run.partsOf(moment.node);
    words += fmt::format(" This step is where {} and {} meet, at {}.", run.nameOf(a), run.nameOf(b),
                         text::number(tree.heightOf(moment.node)));
  }
  if (const auto count = std::ssize(run.grown().inverted))
    words += fmt::format(" It has {}.", text::count(count, "inversion"));
  return words + fmt::format(" The cut at {} leaves {}.", text::number(run.cutHeight()),
                             text::count(run.cutCount(), "cluster"));
}

class BranchPainter {
 public:
  BranchPainter(const TreeRun& run, const TreeMoment& moment, const LeafWindow& window, const Palette& palette)
      : run_(run),
        moment_(moment),
        palette_(palette),
        roomy_(window.pixelsPerLeaf() >= roomForDashes),
        level_(moment.merges > 0 ? run.tree().merges[moment.merges - 1].height : 0) {}

  /// Of the branches inside the present clusters, or of those above them.
  Figure::Tense tenseOfSide(bool inside) const {
    const bool toCome = moment_.kind != TreeMoment::Kind::cut && inside == run_.divides();
    return toCome ? Figure::Tense::future : Figure::Tense::present;
  }
  Figure::Tense tenseOf(int node) const { return tenseOfSide(isInside(node)); }

  /// Inside a cluster a branch has its colour. What the run has yet to reach is dashed.
  Stroke strokeOf(int node) const {
    const bool toCome = tenseOf(node) == Figure::Tense::future;
    const Colour colour = isInside(node) ? hueOf(node) : toCome ? palette_.faint : palette_.muted;
    if (toCome) return {colour.faded(isInside(node) ? 0.85 : 0.7), roomy_ ? 1.5 : 1, roomy_};
    return {colour, roomy_ ? (isInside(node) ? 2 : 1.5) : 1};
  }

  void addBundle(Boxes& reachedBars, Boxes& barsAbove, const TreeOutline::Bundle& bundle) const {
    const double top = run_.tree().heightOf(bundle.node);
    const auto add = [&](Boxes& bars, double low, double high, Colour colour) {
      bars.boxes.push_back({{{bundle.begin - 0.5, low}, {bundle.end - 0.5, high}}, colour});
    };
    const double reached = isInside(bundle.node) ? top : std::min(top, level_);
    if (reached > 0) add(reachedBars, 0, reached, hueAt(bundle.begin).faded(0.6));
    if (reached < top) add(barsAbove, reached, top, palette_.faint.faded(0.35));
  }

 private:
  bool isInside(int node) const { return node < run_.tree().leaves + moment_.merges; }
  Colour hueAt(int position) const {
    return palette_.cluster(run_.colourOf(run_.clusterOf(run_.grown().layout.leafOrder[position], moment_.merges)));
  }
  Colour hueOf(int node) const { return hueAt(run_.placeOf(node).begin); }

  const TreeRun& run_;
  TreeMoment moment_;
  const Palette& palette_;
  bool roomy_;
  double level_;
};

Axis leafAxis(const TreeRun& run, const LeafWindow& window, std::span<const int> order, int merges,
              const Palette& palette) {
  const int leaves = run.tree().leaves;
  Axis axis{.grid = false};
  if (window.pixelsPerLeaf() >= (leaves <= mostNamedPoints ? 8 : 20)) {
    constexpr std::size_t longestName = 12;
    const int last = std::min(leaves - 1, static_cast<int>(window.high));
    for (int position = std::max(0, static_cast<int>(window.low)); position <= last; ++position) {
      const int row = order[position];
      std::string name = run.stage->nameOf(row);
      // A label that does not fit is left out, so a long name gives way to its row's number.
      if (name.size() > longestName) name = std::to_string(row + 1);
      axis.ticks.push_back(
          {static_cast<double>(position), name, palette.clusterInk(run.colourOf(run.clusterOf(row, merges)))});
    }
  }
  axis.hidden = axis.ticks.empty();
  return axis;
}

/// Zoomed in, the heights fit the junctions in view, which would otherwise lie flat along the floor.
double ceilingOf(const TreeRun& run, const TreeOutline& outline) {
  const auto inView = [&](int node) {
    return run.placeOf(node).position >= outline.window.low && run.placeOf(node).position <= outline.window.high;
  };
  if (outline.window.high - outline.window.low >= run.tree().leaves) return run.ceiling();
  double highest = 0;
  for (const int node : outline.junctions) {
    const Merge& merge = run.tree().mergeOf(node);
    if (inView(merge.left) && inView(merge.right)) highest = std::max(highest, merge.height);
  }
  for (const TreeOutline::Bundle& bundle : outline.bundles) {
    if (inView(bundle.node)) highest = std::max(highest, run.tree().heightOf(bundle.node));
  }
  return highest > 0 ? std::min(run.ceiling(), 1.3 * highest) : run.ceiling();
}

void addInversions(Figure& figure, const TreeRun& run, const TreeOutline& outline, const BranchPainter& painter,
                   const Palette& palette) {
  if (run.grown().inverted.empty()) return;
  const double radius = outline.window.pixelsPerLeaf() >= roomForDashes ? 4 : 2;
  for (const int node : outline.junctions) {
    if (!std::ranges::binary_search(run.grown().inverted, node)) continue;
    figure.add(Mark{topOf(run, node), Glyph::diamond, radius, palette.problem}, {}, painter.tenseOf(node));
  }
  figure.legend.push_back({"Inversion: lower than a merge before it", palette.problem, Glyph::diamond});
}

}  // namespace

Figure dendrogramFrame(const TreeRun& run, const LeafWindow& window, std::span<const int> order, int merges,
                       const Palette& palette) {
  const int leaves = run.tree().leaves;
  const double margin = std::max(0.6, 0.01 * leaves);
  return {.title = "Dendrogram",
          .bounds = {{-margin, 0}, {leaves - 1 + margin, run.ceiling()}},
          .x = leafAxis(run, window, order, merges, palette)};
}

Figure dendrogramFigure(const TreeRun& run, const TreeOutline& outline, Step step, double cutHeight,
                        const Palette& palette) {
  const TreeMoment moment = run.momentAt(step);
  const int leaves = run.tree().leaves;
  const BranchPainter painter(run, moment, outline.window, palette);
  Figure figure = dendrogramFrame(run, outline.window, run.grown().layout.leafOrder, moment.merges, palette);
  figure.description = describeTree(run, moment);
  figure.bounds.high.y = ceilingOf(run, outline);

  Boxes bars;
  Boxes barsAbove;
  for (const TreeOutline::Bundle& bundle : outline.bundles) {
    painter.addBundle(bars, barsAbove, bundle);
    if (bundle.rest < 0) continue;
    const Vec from = topOf(run, bundle.node);
    const Vec to = topOf(run, bundle.rest);
    figure.add(Path{{from, {to.x, from.y}, to}, painter.strokeOf(bundle.node)}, {}, painter.tenseOf(bundle.node));
  }
  figure.add(std::move(bars), {}, painter.tenseOfSide(true));
  figure.add(std::move(barsAbove), {}, painter.tenseOfSide(false));
  for (const int node : outline.junctions) {
    figure.add(Path{bracketOf(run, node), painter.strokeOf(node)},
               leaves <= mostNamedPoints ? fmt::format("branch {}", node) : "", painter.tenseOf(node));
  }
  if (moment.node >= 0) {
    const bool roomy = outline.window.pixelsPerLeaf() >= roomForDashes;
    figure.add(Path{bracketOf(run, moment.node), {palette.ink, roomy ? 3 : 2.0}}, fmt::format("now {}", moment.node));
    if (!roomy) figure.add(Mark{topOf(run, moment.node), Glyph::disc, 3, palette.ink, {palette.card, 1}});
  }
  addInversions(figure, run, outline, painter, palette);

  const double at = std::min(cutHeight, run.ceiling());
  if (moment.kind == TreeMoment::Kind::cut) {
    figure.add(Rule{at, false, {palette.accent, 1.5, !run.cutIsLevel()}, "k = " + text::count(run.cutCount())}, "cut");
  } else {
    figure.add(Rule{at, false, {palette.accent.faded(0.3), 1}}, "cut", Figure::Tense::future);
  }
  return figure;
}

std::optional<int> nodeAt(const TreeRun& run, const TreeOutline& outline, const Viewport& viewport, Vec pixel) {
  constexpr double reach = 8;
  std::optional<int> found;
  double nearest = reach;
  const auto consider = [&](int node, Vec low, Vec high) {
    const Vec from = viewport.toScreen(low);
    const Vec to = viewport.toScreen(high);
    const Vec closest{std::clamp(pixel.x, std::min(from.x, to.x), std::max(from.x, to.x)),
                      std::clamp(pixel.y, to.y, from.y)};
    if (const double distance = (pixel - closest).length(); distance < nearest) {
      nearest = distance;
      found = node;
    }
  };
  if (pixel.y <= viewport.area.bottom() + 2) {
    for (const int node : outline.junctions) {
      const std::vector<Vec> bracket = bracketOf(run, node);
      consider(node, bracket[1], bracket[2]);
    }
    for (const TreeOutline::Bundle& bundle : outline.bundles) {
      if (bundle.rest >= 0) continue;
      consider(bundle.node, {bundle.begin - 0.5, 0}, {bundle.end - 0.5, run.tree().heightOf(bundle.node)});
    }
  }
  const auto position = std::llround(viewport.toData(pixel).x);
  if (!found && pixel.y > viewport.area.bottom() - reach && position >= 0 && position < run.tree().leaves) {
    found = run.grown().layout.leafOrder[position];
  }
  return found;
}

void addJunctionMark(Figure& figure, const TreeRun& run, int node, const Palette& palette) {
  const auto [a, b] = run.partsOf(node);
  const Vec top = topOf(run, node);
  figure.add(Path{bracketOf(run, node), {palette.accent, 3}});
  figure.add(Label{top,
                   fmt::format("{} + {} at {}", run.nameOf(a), run.nameOf(b), text::number(top.y)),
                   palette.card,
                   palette.ink,
                   {0, 18}});
}

void addLeafTrace(Figure& figure, const TreeRun& run, int row, int merges, Colour colour) {
  constexpr std::size_t mostCorners = 400;
  const int cluster = run.clusterOf(row, merges);
  Path trace{{topOf(run, row)}, {colour.faded(0.35), 6}};
  for (int node = row; node != cluster;) {
    node = trace.points.size() < mostCorners ? run.placeOf(node).parent : cluster;
    const Vec top = topOf(run, node);
    trace.points.insert(trace.points.end(), {{trace.points.back().x, top.y}, top});
  }
  figure.add(std::move(trace));
  figure.add(Mark{topOf(run, row), Glyph::ring, 4.5, colour});
}

}  // namespace shoal

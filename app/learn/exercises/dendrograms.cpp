#include "app/learn/exercises/exercise.hpp"
#include "app/learn/exercises/given_tables.hpp"
#include "engine/hierarchy/agnes.hpp"
#include "engine/hierarchy/dendrogram.hpp"

namespace shoal::learn::posing {
namespace {

/// Of a large tree, only the top is drawn: each branch below it is one leaf.
class TreePicture {
 public:
  TreePicture(Sketch& sketch, const Tree& tree, int mostLeaves)
      : sketch_(sketch),
        tree_(tree),
        layout_(layOut(tree)),
        first_(tree.nodeCount() - std::min(tree.leaves, mostLeaves) + 1) {
    std::vector<int> tips = partitionAfter(tree, first_ - tree.leaves).nodes;
    std::ranges::sort(tips, {}, [&](int node) { return layout_.places[node].begin; });
    const double highest = layout_.places.back().highest;
    Figure& figure = sketch.figure;
    figure = {
        .title = "Dendrogram",
        .description = fmt::format("A tree of {}. The table lists its merges.", text::count(tree.leaves, "point")),
        .bounds = {{-0.6, 0}, {static_cast<double>(tips.size()) - 0.4, highest > 0 ? 1.15 * highest : 1}},
        .x = {.grid = false},
        .y = {"Height"}};
    for (const int tip : tips) {
      const auto x = static_cast<double>(figure.x.ticks.size());
      across_[tip] = x;
      figure.x.ticks.push_back(
          {x, tree.isLeaf(tip) ? sketch.stage.nameOf(tip) : fmt::format("({})", text::count(tree.sizeOf(tip))),
           sketch.palette.ink});
      if (!tree.isLeaf(tip))
        figure.add(Path{.points = {{x - 0.35, 0}, {x + 0.35, 0}, topOf(tip)}, .fill = sketch.palette.faint});
    }
    for (int node = first_; node < tree.nodeCount(); ++node)
      across_[node] = (across_[tree.mergeOf(node).left] + across_[tree.mergeOf(node).right]) / 2;
    if (first_ > tree.leaves) figure.x.title = "A wedge is a branch with that many points";
    const bool whole =
        std::ranges::all_of(tree.merges, [](const Merge& merge) { return merge.height == std::floor(merge.height); });
    for (int height = 0; whole && highest <= 16 && height <= highest + 1; ++height)
      figure.y.ticks.push_back({1.0 * height, std::to_string(height)});
  }

  Vec topOf(int node) const { return {across_.at(node), tree_.heightOf(node)}; }
  /// Calls `visit(child, parent, path)` for the line from each drawn node up and across to its parent.
  void eachBranch(const std::function<void(int, int, std::vector<Vec>)>& visit) const {
    for (int node = first_; node < tree_.nodeCount(); ++node) {
      for (const int child : {tree_.mergeOf(node).left, tree_.mergeOf(node).right})
        visit(child, node, {topOf(child), {topOf(child).x, tree_.heightOf(node)}, topOf(node)});
    }
  }
  void drawPlain(Colour colour) const {
    eachBranch([&](int, int, std::vector<Vec> path) { sketch_.figure.add(Path{std::move(path), {colour, 2}}); });
  }
  int firstRowUnder(int node) const { return layout_.leafOrder[layout_.places[node].begin]; }
  int parentOf(int node) const { return layout_.places[node].parent; }
  double highestUnder(int node) const { return layout_.places[node].highest; }

 private:
  Sketch& sketch_;
  const Tree& tree_;
  Dendrogram layout_;
  /// The lowest merge that is drawn.
  int first_;
  std::map<int, double> across_;
};

class OnTree : public Exercise {
 public:
  using Exercise::Exercise;

 protected:
  bool isScatter() const override { return false; }
  std::string nameOfNode(const Tree& tree, int node) const { return clusterName(stage, members(tree, node)); }
  std::string partsOf(const Tree& tree, int node) const {
    return fmt::format("{} and {}", nameOfNode(tree, tree.mergeOf(node).left),
                       nameOfNode(tree, tree.mergeOf(node).right));
  }
  std::vector<Grid> lastMerges(int most) const {
    const Tree& tree = *problem.tree;
    std::vector<Sentences> rows{{"Clusters joined", "Height"}};
    for (int node = std::max(tree.leaves, tree.nodeCount() - most); node < tree.nodeCount(); ++node)
      rows.push_back({partsOf(tree, node), text::number(tree.heightOf(node), 4)});
    return {gridOf(most < tree.leaves - 1 ? "The last merges" : "Merges", rows)};
  }
};

class CutExercise final : public OnTree {
 public:
  using OnTree::OnTree;
  std::string prompt() const override {
    return fmt::format("At what height could you cut this tree to leave exactly {}?",
                       text::strong(text::count(problem.k, "cluster")));
  }
  std::vector<Grid> tables(const Palette& /*palette*/) const override {
    return lastMerges(std::clamp(problem.k + 4, 12, 60));
  }

 private:
  std::string slotName(int /*slot*/) const override { return "Height"; }
  std::string lineAt(int /*position*/) const override {
    const double low = rightValue(0);
    const double high = rightValue(1);
    if (problem.k == 1)
      return fmt::format("One cluster keeps every merge, so any height from {} up will do.", strongNumber(low));
    const int digits = text::digitsToTellApart(low, high);
    Sentences names;
    for (const int node : cutByCount(*problem.tree, problem.k).nodes | std::views::take(8))
      names.push_back(nameOfNode(*problem.tree, node));
    return fmt::format(
        "Undoing the highest {} leaves {}. So the cut must be below {}, but not below {}. The clusters are {}.",
        problem.k == 2 ? "merge" : text::count(problem.k - 1, "merge"), text::count(problem.k, "cluster"),
        text::strong(text::number(high, digits)), text::strong(text::number(low, digits)),
        text::list(names, problem.k));
  }
  void draw(Sketch& sketch) const override {
    const Palette& palette = sketch.palette;
    const TreePicture picture(sketch, *problem.tree, std::clamp(problem.k + 12, 30, 400));
    picture.drawPlain(palette.ink);
    // Room for the cut's tag.
    sketch.figure.bounds.high.x += 0.22 * sketch.figure.bounds.size().x;
    if (!sketch.answer[0]) return;
    const double height = sketch.answer[0].value_or(0);
    std::string label = text::number(height);
    // The clusters are counted for the learner only once the answer has been marked.
    if (!sketch.focus.empty()) {
      const TreeCut cut = cutByHeight(*problem.tree, std::max(0.0, height));
      label += ": " + text::count(std::ssize(cut.nodes), "cluster");
      picture.eachBranch([&](int child, int parent, std::vector<Vec> path) {
        if (picture.highestUnder(child) > height) return;
        const Colour colour = palette.cluster(cut.labels[picture.firstRowUnder(child)]);
        if (picture.highestUnder(parent) > height) {
          path = {path[0], {path[0].x, height}};
          sketch.above.add(Mark{path[1], Glyph::disc, 5, colour, {palette.card, 1}});
        }
        sketch.figure.add(Path{std::move(path), {colour, 3}});
      });
    }
    sketch.figure.items.append_range(sketch.above.items);
    sketch.figure.add(
        Rule{height, false, {sketch.focus.empty() || sketch.solved() ? palette.accent : palette.problem, 2}, label});
  }
};

class JoinExercise final : public OnTree {
 public:
  using OnTree::OnTree;
  std::string prompt() const override {
    const Sentences names = namesOf(shape.slots);
    return fmt::format("At what height does {} first share a cluster with {}?", nameOf(leaf()),
                       joined(names, "? And with "));
  }
  std::vector<Grid> tables(const Palette& /*palette*/) const override { return lastMerges(mostNamedPoints); }

 private:
  int leaf() const { return problem.subject[0]; }
  std::string slotName(int slot) const override { return "With " + stage.nameOf(slot); }
  std::string lineAt(int position) const override {
    return fmt::format("{} meets {} where {} merge, at {}.", nameOf(leaf()), nameOf(slotAt(position)),
                       partsOf(*problem.tree, exercises::meetingOf(*problem.tree, leaf(), slotAt(position))),
                       strongNumber(rightValue(position)));
  }
  void draw(Sketch& sketch) const override {
    const TreePicture picture(sketch, *problem.tree, problem.size());
    picture.drawPlain(sketch.method ? sketch.palette.faint : sketch.palette.ink);
    sketch.figure.add(Mark{picture.topOf(leaf()), Glyph::square, 5, sketch.palette.ink});
    if (!sketch.method) return;
    std::vector<int> climbed;
    for (const int position : sketch.focus) {
      const int other = slotAt(position);
      const int top = sketch.solved() ? exercises::meetingOf(*problem.tree, leaf(), other) : picture.parentOf(other);
      for (const int start : {other, sketch.solved() ? leaf() : other}) {
        for (int node = start; node != top; node = picture.parentOf(node)) climbed.push_back(node);
      }
      sketch.above.add(Label{picture.topOf(top),
                             fmt::format("{}: {}", stage.nameOf(other), text::number(problem.tree->heightOf(top))),
                             sketch.palette.card, sketch.methodColour()});
    }
    picture.eachBranch([&](int child, int, std::vector<Vec> path) {
      if (std::ranges::contains(climbed, child)) sketch.figure.add(Path{std::move(path), {sketch.methodColour(), 3}});
    });
    sketch.figure.items.append_range(sketch.above.items);
  }
};

class HeightsExercise final : public OnTree {
 public:
  using OnTree::OnTree;
  std::string prompt() const override {
    return fmt::format("Run AGNES with {} on these {} points. At what height is each merge made?{}",
                       text::strong(linkageName(problem.linkage)), problem.size(), metricRule(problem));
  }

 private:
  std::string slotName(int slot) const override { return fmt::format("Merge {}", slot + 1); }
  Sentences firstHints() const override { return {linkageRule(problem.linkage)}; }
  std::string lineAt(int position) const override {
    const Tree tree = agnes(problem.space(), problem.linkage);
    const int node = tree.leaves + slotAt(position);
    std::vector<double> gaps;
    for (const int row : members(tree, tree.mergeOf(node).left))
      gaps.append_range(distancesFrom(row, members(tree, tree.mergeOf(node).right)));
    std::string reason;
    if (gaps.size() > 1 && problem.linkage == Linkage::average) {
      reason = ", the mean over their pairs: " + meanWorking(gaps);
    } else if (gaps.size() > 1 && !usesMeans(problem.linkage)) {
      Sentences listed;
      for (const double gap : gaps | std::views::take(8)) listed.push_back(text::number(gap));
      reason = fmt::format(", the {} of {}", problem.linkage == Linkage::single ? "smallest" : "largest",
                           text::list(listed, std::ssize(gaps)));
    }
    return fmt::format("Merge {} joins {} at {}{}.", slotAt(position) + 1, partsOf(tree, node),
                       strongNumber(rightValue(position)), reason);
  }
  /// Until there is a tree to show, the points. They are drawn here, as the picture is not always a scatter plot.
  void draw(Sketch& sketch) const override {
    if (!sketch.method) {
      sketch.beginScatter(!inPlayground);
      return sketch.finishScatter();
    }
    const Tree tree = agnes(problem.space(), linkageUnder(problem, *sketch.method));
    const TreePicture picture(sketch, tree, tree.leaves);
    picture.drawPlain(sketch.methodColour());
    sketch.figure.description = "The tree that these heights make.";
    for (int node = tree.leaves; node < tree.nodeCount(); ++node)
      sketch.figure.add(
          Label{picture.topOf(node), text::number(tree.heightOf(node)), sketch.palette.card, sketch.methodColour()});
  }
};

}  // namespace

SharedQuestion poseDendrogram(Setting& setting) {
  switch (setting.problem.task) {
    case Task::cut:
      return poseAs<CutExercise>(setting);
    case Task::join:
      return poseAs<JoinExercise>(setting);
    case Task::heights:
      return poseAs<HeightsExercise>(setting);
    default:
      return nullptr;
  }
}

}  // namespace shoal::learn::posing

#include "app/learn/exercises/exercise.hpp"
#include "engine/hierarchy/comparison.hpp"

namespace shoal::learn::posing {
namespace {

class WidestExercise final : public Exercise {
 public:
  using Exercise::Exercise;
  std::string prompt() const override {
    return fmt::format("DIANA has made {}. Which{} does it split next?{}", clustersSoFar(),
                       problem.asked.empty() ? "" : " of those named", metricRule(problem));
  }

 private:
  RowPair endsOf(int cluster) const {
    return comparePairs(problem.space(), clusters()[cluster], clusters()[cluster]).farthest;
  }
  std::string lineFor(const Candidate& cluster) const override {
    const std::string name = text::strong(nameOfCluster(cluster.a));
    if (clusters()[cluster.a].size() == 1) return name + " is one point, which cannot be split.";
    const auto [a, b] = endsOf(cluster.a);
    return fmt::format("In {} the farthest pair is {} and {}: {}.", name, stage.nameOf(a), stage.nameOf(b),
                       text::distanceWorking(stage, a, b, problem.metric));
  }
  void draw(Sketch& sketch) const override {
    for (const int cluster : shape.slots) sketch.group(clusters()[cluster], cluster);
    for (const int position : sketch.focus) {
      const auto [a, b] = endsOf(slotAt(position));
      if (a != b) sketch.measure(at(a), at(b), text::number(problem.space().distance(a, b)), problem.metric);
    }
  }
};

class SplinterExercise final : public Exercise {
 public:
  using Exercise::Exercise;
  std::string prompt() const override {
    const std::string start =
        problem.labels.empty()
            ? "DIANA is splitting these points in two."
            : fmt::format("DIANA is splitting {} in two.", text::strong(nameOfCluster(problem.subjectCluster())));
    if (isFounding())
      return fmt::format("{} Which point leaves first, and starts the splinter group?{}", start, metricRule(problem));
    return fmt::format("{} The splinter group has {}. Which point joins it next, if any does?{}", start,
                       text::strong(text::names(stage, problem.chosen)), metricRule(problem));
  }

 private:
  bool isFounding() const { return problem.chosen.empty(); }
  std::vector<int> rest() const {
    std::vector<int> rows = clusters()[problem.subjectCluster()];
    std::erase_if(rows, [&](int row) { return std::ranges::contains(problem.chosen, row); });
    return rows;
  }
  std::string slotName(int slot) const override { return slot == exercises::nobody ? "Nobody" : stage.nameOf(slot); }
  std::vector<Vec> slotMarks(int slot) const override {
    return slot == exercises::nobody ? std::vector<Vec>{} : std::vector{at(slot)};
  }
  std::string scoreName() const override { return isFounding() ? "average distance" : "gain"; }
  Sentences firstHints() const override {
    if (isFounding())
      return {"The point that fits in worst leaves first.",
              "For each point, take its average distance to all the others in the cluster."};
    return {"A point wants to leave if, on average, it is nearer to the splinter group than to the rest.",
            "A point's gain is its average distance to the rest, minus its average distance to the group. The largest "
            "gain goes, if it is above 0."};
  }
  std::string lineFor(const Candidate& candidate) const override {
    if (candidate.a == exercises::nobody) return {};
    const std::string toRest = meanWorking(distancesFrom(candidate.a, rest()));
    if (isFounding()) return fmt::format("{} to the others: {}.", nameOf(candidate.a), toRest);
    const SplinterCandidate sums = splinterCandidates(problem, {&candidate.a, 1})[0];
    return fmt::format("{} to the rest: {}. To the group: {}. Its gain is {}.", nameOf(candidate.a), toRest,
                       meanWorking(distancesFrom(candidate.a, problem.chosen)), strongNumber(sums.gain()));
  }
  void tagScores(Sketch& sketch) const {
    for (const SplinterCandidate& each : splinterCandidates(problem, shape.slots))
      sketch.tag(at(each.row), text::number(each.gain()));
    sketch.note(fmt::format("Tags give each {}", scoreName()));
  }
  void draw(Sketch& sketch) const override {
    const std::vector<int> staying = rest();
    sketch.group(staying, 0);
    if (!isFounding()) {
      sketch.group(problem.chosen, 1);
      for (const int row : problem.chosen) sketch.dots[row].glyph = Glyph::square;
      sketch.figure.legend.push_back({"Splinter group", sketch.palette.cluster(1), Glyph::square});
    }
    const std::vector<int> picked = picksIn(sketch);
    if (sketch.solved()) return tagScores(sketch);
    if (!sketch.method) return;
    const int leaver = picked[0];
    std::vector<int> others;
    if (sketch.method == Method::farthestPair) {
      others = {comparePairs(problem.space(), picked, staying).farthest.b};
    } else {
      if (sketch.method != Method::nearestToSplinter) others = staying;
      if (sketch.method != Method::ignoresSplinter) others.append_range(problem.chosen);
    }
    if (std::ssize(others) > mostNamedPoints) return;
    for (const int row : others) {
      if (row != leaver)
        sketch.measure(at(leaver), at(row),
                       others.size() <= 8 ? text::number(problem.space().distance(leaver, row)) : "");
    }
  }
};

}  // namespace

SharedQuestion poseSplitting(Setting& setting) {
  if (setting.problem.task == Task::widest) return poseAs<WidestExercise>(setting);
  return setting.problem.task == Task::splinter ? poseAs<SplinterExercise>(setting) : nullptr;
}

}  // namespace shoal::learn::posing

#include "app/learn/exercises/exercise.hpp"
#include "engine/exercises/tasks.hpp"
#include "engine/metrics/silhouette.hpp"
#include "engine/metrics/standardise.hpp"

namespace shoal::learn::posing {
namespace {

/// Distances from one point to others.
class FromOnePoint : public Exercise {
 public:
  using Exercise::Exercise;

 protected:
  int origin() const { return problem.subject[0]; }
  std::string measureWords() const {
    if (!problem.points) return "distance";
    const int dims = problem.points->dims;
    return text::strong(metricName(problem.metric)) + (dims > 2 ? fmt::format(", in all {} columns,", dims) : "");
  }
  std::string workingTo(int row) const {
    return fmt::format("To {}: {}", nameOf(row), text::distanceWorking(stage, origin(), row, problem.metric));
  }

  void draw(Sketch& sketch) const override {
    sketch.dots[origin()] = {sketch.palette.ink, Glyph::square};
    if (!inPlayground && problem.points && problem.points->dims == 3) {
      for (int row = 0; row < problem.size(); ++row) {
        sketch.above.add(Label{.at = at(row),
                               .text = "z = " + text::number((*problem.points)[row][2]),
                               .colour = sketch.palette.ink,
                               .offset = {0, 23}});
      }
    }
    if (!sketch.method) return;
    for (const int position : sketch.focus) {
      const int row = slotAt(position);
      sketch.measure(at(origin()), at(row), text::number(exercises::measure(problem, *sketch.method, origin(), row)),
                     metricUnder(problem, *sketch.method));
    }
  }
};

class DistanceExercise final : public FromOnePoint {
 public:
  using FromOnePoint::FromOnePoint;
  std::string prompt() const override {
    return fmt::format("What is the {} from {} to each of the others?", measureWords(), nameOf(origin()));
  }

 private:
  std::string slotName(int slot) const override { return "To " + stage.nameOf(slot); }
  Sentences firstHints() const override {
    if (problem.metric == Metric::cosine) return {"Cosine distance is 1 minus the cosine of the angle at the origin."};
    return {problem.metric == Metric::manhattan
                ? "Manhattan distance adds up the differences, ignoring their signs."
                : "Euclidean distance is the square root of the sum of the squared differences."};
  }
  std::string lineAt(int position) const override { return workingTo(slotAt(position)); }
};

class NearestExercise final : public FromOnePoint {
 public:
  using FromOnePoint::FromOnePoint;
  std::string prompt() const override {
    return fmt::format("Which point has the smallest {} from {}?", measureWords(), nameOf(origin()));
  }

 private:
  std::string lineFor(const Candidate& candidate) const override { return workingTo(candidate.a); }
};

class StandardiseExercise final : public Exercise {
 public:
  using Exercise::Exercise;
  std::string prompt() const override {
    const Sentences names = namesOf(shape.slots);
    return fmt::format(
        "Standardise these {} values, so that their mean is 0 and their standard deviation is 1. What {} {} become? "
        "For the deviation, divide by n, not by n\u00a0−\u00a01.",
        problem.size(), names.size() > 1 ? "do" : "does", text::list(names));
  }

 private:
  double valueOf(int row) const { return (*problem.points)[row][0]; }
  Sentences opening() const override {
    const Standardisation units = standardisationOf(*problem.points);
    std::vector<double> values;
    std::vector<double> squares;
    for (int row = 0; row < problem.size(); ++row) {
      values.push_back(valueOf(row));
      squares.push_back(std::pow(valueOf(row) - units.means[0], 2));
    }
    return {
        fmt::format("The mean is {}.", meanWorking(values)),
        fmt::format("The squared differences from it have the mean {}. Its square root, {}, is the standard deviation.",
                    meanWorking(squares), text::number(units.scales[0]))};
  }
  std::string lineAt(int position) const override {
    const Standardisation units = standardisationOf(*problem.points);
    return fmt::format("{}: ({} − {}) / {} = {}", nameOf(slotAt(position)), text::number(valueOf(slotAt(position))),
                       text::number(units.means[0]), text::number(units.scales[0]), strongNumber(rightValue(position)));
  }
  void draw(Sketch& sketch) const override {
    for (const int row : shape.slots) sketch.dots[row] = {sketch.palette.ink, Glyph::square};
    if (!sketch.method) return;
    const Standardisation units = standardisationOf(*problem.points);
    const double mean = units.means[0];
    sketch.figure.add(Rule{mean, true, {sketch.methodColour(), 1.5}, "Mean " + text::number(mean)});
    const std::vector<double> scores = find(problem, shape, *sketch.method).values;
    for (const int position : sketch.focus) sketch.tag(at(slotAt(position)), text::number(scores[position], 2));
    if (!sketch.solved()) return;
    for (const double side : {-1, 1}) {
      sketch.figure.add(
          Rule{mean + side * units.scales[0], true, {sketch.palette.muted, 1, true}, side < 0 ? "−1" : "+1"});
    }
  }
};

class SilhouetteExercise final : public Exercise {
 public:
  using Exercise::Exercise;
  std::string prompt() const override {
    Sentences names;
    for (const auto& rows : clusters() | std::views::take(6)) {
      if (!rows.empty()) names.push_back(text::strong(clusterName(stage, rows)));
    }
    return fmt::format(
        "The clusters are {}. Work out the silhouette of {}. First find {}, its mean distance to the others in its "
        "cluster, and {}, its mean distance to the points of the nearest other cluster.{}",
        text::list(names), nameOf(row()), text::strong("a"), text::strong("b"), metricRule(problem));
  }

 private:
  int row() const { return problem.subject[0]; }
  int own() const { return problem.labels[row()]; }
  std::string slotName(int slot) const override { return std::array{"a", "b", "Silhouette"}[slot]; }
  std::string lineAt(int position) const override {
    if (slotAt(position) == 0)
      return fmt::format("Within its own cluster, a = {}.", meanWorking(distancesFrom(row(), clusters()[own()])));
    const Silhouette scored = silhouetteOfRows(problem.space(), problem.labels, problem.subject);
    const double a = scored.within[0];
    const double b = scored.between[0];
    if (slotAt(position) == 2) {
      return fmt::format("The silhouette is (b − a) / max(a, b) = ({} − {}) / {} = {}.", text::number(b),
                         text::number(a), text::number(std::max(a, b)), strongNumber(scored.values[0]));
    }
    Sentences means;
    for (int cluster = 0; cluster < std::ssize(clusters()); ++cluster) {
      if (cluster == own() || clusters()[cluster].empty()) continue;
      means.push_back(fmt::format("To {}, the mean is {}.", nameOfCluster(cluster),
                                  meanWorking(distancesFrom(row(), clusters()[cluster]))));
    }
    return fmt::format("{} So b = {}.", joined(means, " "), text::number(b));
  }
  void draw(Sketch& sketch) const override {
    for (int cluster = 0; cluster < std::ssize(clusters()); ++cluster) sketch.group(clusters()[cluster], cluster);
    sketch.dots[row()].glyph = Glyph::square;
    if (!sketch.method) return;
    const int nearest = silhouetteOfRows(problem.space(), problem.labels, problem.subject).neighbour[0];
    for (int other = 0; other < std::min(problem.size(), mostNamedPoints); ++other) {
      const int label = problem.labels[other];
      const bool counts = sketch.method == Method::allOtherClusters
                              ? label != own()
                              : label == own() || (sketch.solved() && label == nearest);
      if (!counts || other == row()) continue;
      sketch.line(at(row()), at(other), {sketch.methodColour(), 1, label != own()});
      sketch.tag(at(other), text::number(problem.space().distance(row(), other)));
    }
  }
};

}  // namespace

SharedQuestion poseBasics(Setting& setting) {
  switch (setting.problem.task) {
    case Task::distance:
      return poseAs<DistanceExercise>(setting);
    case Task::nearest:
      return poseAs<NearestExercise>(setting);
    case Task::standardise:
      return poseAs<StandardiseExercise>(setting);
    case Task::silhouette:
      return poseAs<SilhouetteExercise>(setting);
    default:
      return nullptr;
  }
}

}  // namespace shoal::learn::posing

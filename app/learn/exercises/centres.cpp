#include "app/learn/exercises/exercise.hpp"
#include "app/learn/exercises/given_tables.hpp"

namespace shoal::learn::posing {
namespace {

class SeedingExercise : public Exercise {
 public:
  using Exercise::Exercise;

 protected:
  std::string centresSoFar() const {
    const Sentences names = namesOf(problem.chosen);
    return fmt::format("has chosen {}{} as {}", text::list(names), names.size() > 1 ? ", in that order," : "",
                       names.size() > 1 ? "centres" : "its first centre");
  }
  PickOdds odds() const {
    return oddsOfPick(problem.space(), Seeding::kmeansPlusPlus, {problem.chosen},
                      static_cast<int>(problem.chosen.size()));
  }
  /// `tagOf` takes the distance.
  void drawSeeding(Sketch& sketch, const std::vector<int>& rows,
                   const std::function<std::string(double)>& tagOf) const {
    for (int pick = 0; pick < std::ssize(problem.chosen); ++pick) {
      sketch.centre(at(problem.chosen[pick]), pick);
      sketch.dots[problem.chosen[pick]].colour = sketch.palette.cluster(pick);
    }
    sketch.figure.legend.push_back({"Centre", sketch.palette.muted, Glyph::diamond});
    if (!sketch.method) return;
    const Labels nearest = odds().nearest;
    const Metric metric = metricUnder(problem, *sketch.method);
    for (const int row : rows) {
      for (int pick = 0; pick < std::ssize(problem.chosen); ++pick) {
        const int centre = problem.chosen[pick];
        const bool counts =
            sketch.method == Method::summedDistances ||
            (sketch.method == Method::lastCentreOnly ? centre == problem.chosen.back() : pick == nearest[row]);
        if (!counts) continue;
        // Many lines meet at a centre, so their tags are clearer at the points.
        const std::string tag = tagOf(stage.space(metric).distance(row, centre));
        sketch.measure(at(centre), at(row), rows.size() > 1 ? "" : tag, metric);
        if (rows.size() > 1) sketch.tag(at(row), tag);
      }
    }
  }
};

class FarthestExercise final : public SeedingExercise {
 public:
  using SeedingExercise::SeedingExercise;
  std::string prompt() const override {
    return fmt::format("Farthest-first seeding {}. Which point becomes the next centre?{}", centresSoFar(),
                       metricRule(problem));
  }

 private:
  std::string lineFor(const Candidate& candidate) const override {
    const int centre = problem.chosen[odds().nearest[candidate.a]];
    return fmt::format("{} to its nearest centre, {}: {}", nameOf(candidate.a), stage.nameOf(centre),
                       text::distanceWorking(stage, candidate.a, centre, problem.metric));
  }
  void draw(Sketch& sketch) const override {
    drawSeeding(sketch, sketch.solved() ? shape.slots : picksIn(sketch), [](double gap) { return text::number(gap); });
  }
};

class OddsExercise final : public SeedingExercise {
 public:
  using SeedingExercise::SeedingExercise;
  std::string prompt() const override {
    const Sentences names = namesOf(shape.slots);
    return fmt::format("k-means++ {}. As a percentage, what is the chance that the next centre is {}?{}",
                       centresSoFar(), joined(names, "? And "), metricRule(problem));
  }

 private:
  std::string slotName(int slot) const override { return stage.nameOf(slot) + " (%)"; }
  std::vector<int> candidates() const {
    std::vector<int> rows = upTo(std::min(problem.size(), mostNamedPoints));
    std::erase_if(rows, [&](int row) { return std::ranges::contains(problem.chosen, row); });
    return rows;
  }
  static double totalOf(const PickOdds& next) {
    return std::inner_product(next.distances.begin(), next.distances.end(), next.distances.begin(), 0.0);
  }
  Sentences opening() const override {
    const PickOdds next = odds();
    Sentences weights;
    for (const int row : candidates())
      weights.push_back(fmt::format("{} for {}", text::number(std::pow(next.distances[row], 2)), stage.nameOf(row)));
    return {fmt::format("The squared distance to the nearest centre is {}.",
                        text::list(weights, problem.size() - std::ssize(problem.chosen))),
            fmt::format("These add up to {}.", text::number(totalOf(next)))};
  }
  std::string lineAt(int position) const override {
    const PickOdds next = odds();
    return fmt::format("{}: {} / {} = {}", nameOf(slotAt(position)),
                       text::number(std::pow(next.distances[slotAt(position)], 2)), text::number(totalOf(next)),
                       text::strong(text::number(rightValue(position)) + "%"));
  }
  void draw(Sketch& sketch) const override {
    for (const int row : shape.slots) sketch.dots[row] = {sketch.palette.ink, Glyph::square};
    const bool squares = sketch.method != Method::notSquared;
    drawSeeding(sketch, sketch.method == Method::evenOdds ? std::vector<int>{} : candidates(),
                [&](double gap) { return text::number(squares ? gap * gap : gap); });
    if (sketch.solved()) sketch.note("Tags are squared distances");
  }
};

class MedoidExercise final : public Exercise {
 public:
  using Exercise::Exercise;
  std::string prompt() const override {
    return fmt::format("{} Which is its medoid: the point with the smallest total distance to the others?{}",
                       problem.labels.empty() ? "These points are one cluster."
                                              : fmt::format("Take cluster {}.", problem.subjectCluster() + 1),
                       metricRule(problem));
  }

 private:
  const std::vector<int>& members() const { return clusters()[problem.subjectCluster()]; }
  std::string lineFor(const Candidate& candidate) const override {
    if (members().size() == 1) return "It has only one point.";
    return fmt::format("From {}: {} = {}", nameOf(candidate.a), text::sum(distancesFrom(candidate.a, members())),
                       strongNumber(candidate.score));
  }
  void draw(Sketch& sketch) const override {
    sketch.group(members(), problem.subjectCluster());
    if (sketch.method == Method::nearestToMean) {
      sketch.above.add(Mark{sketch.middleOf(members()), Glyph::cross, 7, sketch.palette.problem});
      sketch.tag(sketch.middleOf(members()), "Mean");
    } else if (sketch.method && std::ssize(members()) <= mostNamedPoints) {
      const int medoid = picksIn(sketch).front();
      const Metric metric = metricUnder(problem, *sketch.method);
      for (const int row : members()) {
        if (row != medoid)
          sketch.measure(at(medoid), at(row), text::number(stage.space(metric).distance(medoid, row)), metric);
      }
    }
  }
};

class ElbowExercise final : public Exercise {
 public:
  using Exercise::Exercise;
  std::string prompt() const override {
    return fmt::format(
        "k-means was run on the same points for every k from 1 to {}, and the error of each run was noted. Which k do "
        "these errors suggest?",
        problem.numbers.size());
  }
  std::vector<Grid> tables(const Palette& /*palette*/) const override {
    std::vector<Sentences> rows{{"k", "Error"}};
    for (int k = 1; k <= std::ssize(problem.numbers); ++k)
      rows.push_back({std::to_string(k), text::number(errorAt(k))});
    return {listOf("The error for each k", rows)};
  }

 private:
  double errorAt(int k) const { return problem.numbers[k - 1]; }
  std::string slotName(int slot) const override { return fmt::format("k = {}", slot); }
  std::vector<Vec> slotMarks(int slot) const override { return {{1.0 * slot, errorAt(slot)}}; }
  Sentences opening() const override {
    Sentences savings;
    for (int k = 2; k <= std::ssize(problem.numbers); ++k) savings.push_back(text::number(errorAt(k - 1) - errorAt(k)));
    const int bend = finding().contests[0].winners()[0].a;
    return {fmt::format("From the second centre on, each new one saves {}.", text::list(savings)),
            fmt::format("The savings fall away most sharply after centre {}. That is the bend.", bend)};
  }
  void draw(Sketch& sketch) const override {
    const Palette& palette = sketch.palette;
    const auto last = static_cast<int>(problem.numbers.size());
    Figure& figure = sketch.figure;
    figure = {.title = "Error against k",
              .description = "A falling curve. The table gives its values.",
              .bounds = {{0.6, 0}, {last + 0.4, 1.1 * errorAt(1)}},
              .x = {.title = "k", .wholeNumbers = true},
              .y = {"Error"}};
    Path curve{.stroke = {palette.ink, 2}};
    for (int k = 1; k <= last; ++k) curve.points.push_back(slotMarks(k)[0]);
    figure.add(curve);
    for (const Vec point : curve.points) figure.add(Mark{point, Glyph::disc, 5, palette.ink});
    for (const int k : picksIn(sketch)) figure.add(Mark{curve.points[k - 1], Glyph::disc, 11, {}, {palette.accent, 3}});
    for (int k = 2; k <= last && sketch.method; ++k) {
      figure.add(Label{mix(curve.points[k - 2], curve.points[k - 1], 0.5),
                       "−" + text::number(errorAt(k - 1) - errorAt(k)),
                       palette.card,
                       sketch.methodColour(),
                       {10, -18}});
    }
  }
};

class SharesExercise final : public Exercise {
 public:
  using Exercise::Exercise;
  std::string prompt() const override {
    return fmt::format("A Gaussian mixture has {} bells. What percentage of the point at x = {} belongs to each?",
                       problem.centres.size(), strongNumber(place()));
  }
  std::vector<Grid> tables(const Palette& /*palette*/) const override {
    std::vector<Sentences> rows{{"Bell", "Weight", "Height at the point"}};
    for (int bell = 0; bell < problem.centres.size(); ++bell)
      rows.push_back({std::to_string(bell + 1), text::number(weightOf(bell)), text::number(heightsAt(place())[bell])});
    return {gridOf("The bells", rows)};
  }

 private:
  bool isScatter() const override { return false; }
  double place() const { return (*problem.points)[0][0]; }
  double weightOf(int bell) const { return mixtureOf(problem).components[bell].weight; }
  std::vector<double> heightsAt(double x) const {
    std::vector<double> heights = logDensities({&x, 1}, mixtureOf(problem));
    for (double& height : heights) height = std::exp(height);
    return heights;
  }
  std::vector<double> claims() const {
    std::vector<double> all = heightsAt(place());
    for (int bell = 0; bell < std::ssize(all); ++bell) all[bell] *= weightOf(bell);
    return all;
  }
  std::string slotName(int slot) const override { return fmt::format("Bell {} (%)", slot + 1); }
  Sentences opening() const override {
    const std::vector<double> all = claims();
    Sentences products;
    for (int bell = 0; bell < std::ssize(all); ++bell)
      products.push_back(
          fmt::format("{} = {}", product(weightOf(bell), heightsAt(place())[bell]), text::number(all[bell])));
    return {fmt::format("Weight times height gives {}.", text::list(products)),
            fmt::format("These add up to {}.", text::number(std::reduce(all.begin(), all.end())))};
  }
  std::string lineAt(int position) const override {
    const std::vector<double> all = claims();
    return fmt::format("Bell {}: {} / {} = {}", slotAt(position) + 1, text::number(all[slotAt(position)]),
                       text::number(std::reduce(all.begin(), all.end())),
                       text::strong(text::number(rightValue(position)) + "%"));
  }
  void draw(Sketch& sketch) const override {
    constexpr int samples = 90;
    const Palette& palette = sketch.palette;
    const auto [least, most] = std::ranges::minmax(problem.centres.values);
    const double low = std::min(least, place()) - 4;
    const double high = std::max(most, place()) + 4;
    Figure& figure = sketch.figure;
    figure = {.title = "Bell curves",
              .description = "The table gives their heights at the point.",
              .bounds = {{low, 0}, {high, 0}},
              .x = {.title = "x", .wholeNumbers = true},
              .y = {"Height, before weighting"}};
    std::vector<Path> curves(problem.centres.size());
    for (int sample = 0; sample <= samples; ++sample) {
      const double x = std::lerp(low, high, 1.0 * sample / samples);
      const std::vector<double> heights = heightsAt(x);
      for (std::size_t bell = 0; bell < curves.size(); ++bell) curves[bell].points.push_back({x, heights[bell]});
    }
    figure.add(Rule{place(), true, {palette.ink, 1.5, true}, "The point"});
    for (int bell = 0; bell < std::ssize(curves); ++bell) {
      const Vec peak{problem.centres[bell][0], heightsAt(problem.centres[bell][0])[bell]};
      figure.bounds.high.y = std::max(figure.bounds.high.y, 1.25 * peak.y);
      curves[bell].stroke = {palette.cluster(bell), 2};
      figure.add(std::move(curves[bell]));
      figure.add(Mark{{place(), heightsAt(place())[bell]}, Glyph::disc, 5, palette.cluster(bell)});
      figure.add(Label{peak, std::to_string(bell + 1), inkOn(palette.cluster(bell)), palette.cluster(bell), {0, -15}});
    }
    if (!sketch.method) return;
    const std::vector<double> shares = find(problem, shape, *sketch.method).values;
    for (int position = 0; position < slotCount(); ++position) {
      const int bell = slotAt(position);
      figure.legend.push_back(
          {fmt::format("Bell {}: {}", bell + 1, text::percent(shares[position] / 100)), palette.cluster(bell)});
    }
  }
};

}  // namespace

SharedQuestion poseCentres(Setting& setting) {
  switch (setting.problem.task) {
    case Task::farthest:
      return poseAs<FarthestExercise>(setting);
    case Task::odds:
      return poseAs<OddsExercise>(setting);
    case Task::medoid:
      return poseAs<MedoidExercise>(setting);
    case Task::elbow:
      return poseAs<ElbowExercise>(setting);
    case Task::shares:
      return poseAs<SharesExercise>(setting);
    default:
      return nullptr;
  }
}

}  // namespace shoal::learn::posing

#include "app/learn/exercises/exercise.hpp"
#include "app/learn/exercises/given_tables.hpp"
#include "engine/dbscan/explain.hpp"
#include "engine/dbscan/k_distances.hpp"

namespace shoal::learn::posing {
namespace {

class ByDensity : public Exercise {
 public:
  using Exercise::Exercise;

 protected:
  std::string settingWords() const {
    return fmt::format("{} and {}", text::strong("eps = " + text::number(problem.density.eps)),
                       text::strong(fmt::format("minPts = {}", problem.density.minPts)));
  }
  std::vector<int> neighbours(int row) const { return neighboursOf(problem.space(), problem.density, row); }
  const DbscanTrace& trace() const {
    if (!trace_) trace_ = dbscan(problem.space(), problem.density);
    return *trace_;
  }
  bool isCore(int row) const { return trace().core[row] != 0; }
  std::string countWords(int row) const {
    const std::vector<int> near = neighbours(row);
    return fmt::format("{} within eps ({})", text::count(std::ssize(near), "point"), text::names(stage, near, 7));
  }

  /// The outline of what is within a distance of a place, where the picture can show that truly.
  void drawReach(Sketch& sketch, int row, double radius, Metric metric, Stroke stroke, Colour fill = {}) const {
    if (!stage.showsEverything() || metric == Metric::cosine) return;
    const Vec across{radius, 0};
    const Vec up{0, radius};
    const Vec middle = at(row);
    sketch.figure.add(Path{metric == Metric::euclidean
                               ? ellipse(middle, across, up)
                               : std::vector{middle + across, middle + up, middle - across, middle - up},
                           stroke, fill, true});
  }
  /// The reach of a row as the sketch's method takes it.
  void drawReach(Sketch& sketch, int row) const {
    const Method method = sketch.method.value_or(Method::right);
    drawReach(sketch, row, densityUnder(problem, method).eps, metricUnder(problem, method),
              {sketch.methodColour(), 1.5, !sketch.solved()});
  }
  void drawTerritory(Sketch& sketch, int row, int cluster) const {
    drawReach(sketch, row, problem.density.eps, problem.metric, {sketch.palette.cluster(cluster).faded(0.45)},
              sketch.palette.cluster(cluster).faded(0.07));
  }
  /// A ruler, without which eps could not be judged by eye on data that has no whole-number grid.
  void drawRuler(Sketch& sketch) const {
    if (!inPlayground || !stage.showsEverything() || problem.metric == Metric::cosine) return;
    const Vec start =
        mix(Vec{stage.bounds.low.x, stage.bounds.high.y}, Vec{stage.bounds.low.x, sketch.figure.bounds.high.y}, 0.6);
    const Vec end = start + Vec{problem.density.eps, 0};
    sketch.above.add(Path{{start, end}, {sketch.palette.ink, 3}});
    sketch.above.add(Label{end, "eps", sketch.palette.ink, {}, {6, 0}, Align::left, true});
  }

 private:
  mutable std::optional<DbscanTrace> trace_;
};

class NeighboursExercise final : public ByDensity {
 public:
  using ByDensity::ByDensity;
  std::string prompt() const override {
    return fmt::format(
        "DBSCAN is deciding whether {} is a core point, with {}. Which{} points count towards its minPts?{}",
        nameOf(row()), text::strong("eps = " + text::number(problem.density.eps)),
        problem.asked.empty() ? "" : " of the named", metricRule(problem));
  }

 private:
  int row() const { return problem.subject[0]; }
  std::string lineAt(int position) const override {
    const int other = slotAt(position);
    if (other == row()) return nameOf(other) + " counts, since a point is its own neighbour.";
    const bool onEdge = tied(problem.space().distance(row(), other), problem.density.eps);
    return fmt::format("{} {}: {}{}.", nameOf(other), rightValue(position) == 1 ? "counts" : "is too far",
                       text::distanceWorking(stage, row(), other, problem.metric),
                       onEdge ? ", which is exactly eps" : "");
  }
  void draw(Sketch& sketch) const override {
    sketch.dots[row()] = {sketch.palette.ink, Glyph::square};
    for (const double side : {-1, 1})
      sketch.makeRoomFor(at(row()) + Vec{side, side} * (inPlayground ? 0 : problem.density.eps - 0.8));
    drawRuler(sketch);
    if (sketch.method) drawReach(sketch, row());
  }
};

class RolesExercise final : public ByDensity {
 public:
  using ByDensity::ByDensity;
  std::string prompt() const override {
    return fmt::format("{} {}. Is each {}point core, border or noise?{}",
                       problem.wholeRun ? "Run DBSCAN, one step at a time, with" : "DBSCAN runs with", settingWords(),
                       problem.asked.empty() ? "" : "named ", metricRule(problem));
  }

 private:
  std::vector<AnswerForm::Option> options() const override { return {{"Core"}, {"Border"}, {"Noise"}}; }
  std::string lineAt(int position) const override {
    const int row = slotAt(position);
    if (isCore(row)) return fmt::format("{} is {}: it has {}.", nameOf(row), text::strong("core"), countWords(row));
    std::vector<int> cores = neighbours(row);
    std::erase_if(cores, [&](int other) { return !isCore(other); });
    return fmt::format(
        "{} is {}: it has only {}, {}.", nameOf(row), text::strong(cores.empty() ? "noise" : "border"), countWords(row),
        cores.empty() ? "and no core point among them" : fmt::format("but {} is core", stage.nameOf(cores[0])));
  }
  void draw(Sketch& sketch) const override {
    const Palette& palette = sketch.palette;
    const std::array<Dot, 3> looks{
        Dot{palette.cluster(0)}, {palette.cluster(0), Glyph::ring, 110}, {palette.ink, Glyph::cross, 75}};
    for (int role = 0; role < shape.options; ++role)
      sketch.figure.legend.push_back({options()[role].label, looks[role].colour, looks[role].glyph});
    for (int position = 0; position < slotCount(); ++position) {
      if (const auto role = sketch.option(position, shape.options)) sketch.dots[slotAt(position)] = looks[*role];
    }
    drawRuler(sketch);
    for (const int position : sketch.focus | std::views::take(sketch.solved() ? mostNamedPoints : 3)) {
      const int row = slotAt(position);
      if (!sketch.solved()) {
        drawReach(sketch, row);
        continue;
      }
      if (isCore(row)) drawTerritory(sketch, row, 0);
      sketch.above.add(
          Label{at(row), text::count(std::ssize(neighbours(row))), palette.ink, {}, {17, -13}, Align::centre, true});
    }
    if (sketch.solved()) sketch.note("Numbers count the points within eps");
  }
};

class GrowExercise final : public ByDensity {
 public:
  using ByDensity::ByDensity;
  std::string prompt() const override {
    std::string earlier = cluster() == 0 ? "No cluster is finished yet."
                                         : fmt::format("It has finished {}.", text::count(cluster(), "cluster"));
    if (problem.wholeRun) {
      // The first step of the run has found these.
      std::vector<int> cores = upTo(problem.size());
      std::erase_if(cores, [&](int row) { return !isCore(row); });
      earlier =
          fmt::format("The core points are {}. {}", text::strong(text::names(stage, cores, mostNamedPoints)), earlier);
    }
    return fmt::format(
        "DBSCAN runs with {}. {} The next one grows from the core point {}. Which {} points end up in that cluster?{}",
        settingWords(), earlier, nameOf(first()), problem.asked.empty() ? "other" : "of the named",
        metricRule(problem));
  }

 private:
  int first() const { return problem.subject[0]; }
  int cluster() const { return clusterCount(problem.labels); }
  bool isTaken(int row) const { return !problem.labels.empty() && problem.labels[row] != noise; }
  bool spreads(int row) const { return isCore(row) && trace().labels[row] == trace().labels[first()]; }
  Sentences opening() const override {
    return {fmt::format("The cluster starts at {}, which has {}.", nameOf(first()), countWords(first()))};
  }
  std::string lineAt(int position) const override {
    const int row = slotAt(position);
    std::vector<int> sources = neighbours(row);
    std::erase_if(sources, [&](int other) { return other == row || !spreads(other); });
    if (isTaken(row))
      return sources.empty()
                 ? ""
                 : fmt::format("{} is within eps of {}, but it stays with the cluster that reached it first.",
                               nameOf(row), stage.nameOf(sources[0]));
    if (sources.empty()) return fmt::format("{} stays out: no core point of this cluster is within eps.", nameOf(row));
    const std::vector<int> chain = coreChain(problem.space(), problem.density, trace(), row, first());
    const std::string source = stage.nameOf(chain.size() > 1 ? chain[1] : sources[0]);
    return fmt::format("{} {} through {}. It has {}, so it {}.", nameOf(row), text::strong("joins"), source,
                       text::count(std::ssize(neighbours(row)), "point") + " within eps",
                       isCore(row) ? "is core and passes the cluster on" : "is a border point and passes nothing on");
  }
  void draw(Sketch& sketch) const override {
    const Palette& palette = sketch.palette;
    for (int earlier = 0; earlier < cluster(); ++earlier) sketch.group(clusters()[earlier], earlier);
    const std::vector<int> picked = picksIn(sketch);
    for (const int row : picked) sketch.dots[row].colour = palette.cluster(cluster());
    sketch.dots[first()] = {palette.cluster(cluster()), Glyph::square};
    drawRuler(sketch);
    if (sketch.solved()) {
      constexpr int mostTerritories = 400;
      for (int row = 0; row < problem.size() && problem.size() <= mostTerritories; ++row) {
        if (spreads(row)) drawTerritory(sketch, row, cluster());
      }
      for (const int row : picked) {
        if (!isCore(row)) sketch.dots[row].glyph = Glyph::ring;
      }
      sketch.figure.legend.push_back({"Border", palette.cluster(cluster()), Glyph::ring});
    } else if (sketch.method == Method::borderGrows) {
      // The reach of each border point that the cluster was let through.
      for (const int position : sketch.focus) {
        for (const int row : neighbours(slotAt(position))) {
          if (!isCore(row) && trace().labels[row] == trace().labels[first()]) drawReach(sketch, row);
        }
      }
    } else if (sketch.method) {
      drawReach(sketch, first());
    }
  }
};

class ReachExercise final : public ByDensity {
 public:
  using ByDensity::ByDensity;
  std::string prompt() const override {
    const Sentences names = namesOf(shape.slots);
    return fmt::format("With {}, what is the smallest eps that makes {} a core point?{}{}",
                       text::strong(fmt::format("minPts = {}", problem.density.minPts)), names[0],
                       names.size() > 1 ? fmt::format(" And {}?", text::list({names.begin() + 1, names.end()})) : "",
                       metricRule(problem));
  }

 private:
  std::string slotName(int slot) const override { return "For " + stage.nameOf(slot); }
  /// The nearest first, from the row itself.
  std::vector<int> within(int row, double radius, Metric metric) const {
    const Space space = stage.space(metric);
    std::vector<int> rows = neighboursOf(space, {radius}, row);
    std::ranges::stable_sort(rows, {}, [&](int other) { return other == row ? -1 : space.distance(row, other); });
    return rows;
  }
  std::string lineAt(int position) const override {
    const int row = slotAt(position);
    std::vector<int> rows = within(row, rightValue(position), problem.metric);
    rows.resize(problem.density.minPts);
    return fmt::format("Counting itself, the nearest {} to {} are {}. The last of them sets eps: {}.", rows.size(),
                       nameOf(row), text::names(stage, rows, 6),
                       text::distanceWorking(stage, row, rows.back(), problem.metric));
  }
  void draw(Sketch& sketch) const override {
    for (const int row : shape.slots) sketch.dots[row] = {sketch.palette.ink, Glyph::square};
    if (!sketch.method || sketch.method == Method::squared) return;
    const Metric metric = metricUnder(problem, *sketch.method);
    const std::vector<double> radii = find(problem, shape, *sketch.method).values;
    for (const int position : sketch.focus) {
      const int row = slotAt(position);
      drawReach(sketch, row, radii[position], metric, {sketch.methodColour().faded(0.6), 1, true});
      sketch.measure(at(row), at(within(row, radii[position], metric).back()), text::number(radii[position]), metric);
    }
  }
};

class EpsExercise final : public ByDensity {
 public:
  using ByDensity::ByDensity;
  std::string prompt() const override {
    return fmt::format(
        "With minPts = {}, this k-distance plot shows the eps that each of {} points needs to be core. Choose an eps "
        "that makes exactly {} of them core.",
        problem.density.minPts, problem.size(), strongNumber(problem.k));
  }
  std::vector<Grid> tables(const Palette& /*palette*/) const override {
    const KDistances all = sorted();
    std::vector<Sentences> rows{{"Point", "Needs"}};
    for (int rank = 0; rank < std::min(problem.size(), mostNamedPoints); ++rank)
      rows.push_back({stage.nameOf(all.rows[rank]), text::number(all.distances[rank])});
    return {listOf("The eps that each point needs", rows)};
  }

 private:
  bool isScatter() const override { return false; }
  std::string slotName(int /*slot*/) const override { return "eps"; }
  KDistances sorted() const { return kDistances(problem.space(), problem.density.minPts); }
  std::string lineAt(int /*position*/) const override {
    const std::string reached =
        fmt::format("From the left, point number {} needs {}.", problem.k, strongNumber(rightValue(0)));
    if (problem.k == problem.size()) return reached + " Any eps from there up makes every point core.";
    return fmt::format("{} The next needs {}. So any eps from the first of these up to just below the second will do.",
                       reached, strongNumber(rightValue(1)));
  }
  void draw(Sketch& sketch) const override {
    const Palette& palette = sketch.palette;
    const KDistances all = sorted();
    Figure& figure = sketch.figure;
    figure = {.title = "k-distance plot",
              .description = "A rising curve. The table gives its values.",
              .bounds = {{0.4, 0}, {problem.size() + 0.6, 1.15 * all.distances.back()}},
              .x = {.title = "Points, by the eps they need", .wholeNumbers = true, .grid = false},
              .y = {"eps"}};
    Path curve{.stroke = {palette.muted, 1.5}};
    for (int rank = 0; rank < problem.size(); ++rank) curve.points.push_back({rank + 1.0, all.distances[rank]});
    figure.add(curve);
    const double eps = sketch.answer[0].value_or(0);
    int cores = 0;
    for (const Vec point : curve.points) {
      const bool shownAsCore = !sketch.focus.empty() && point.y <= DbscanOptions{eps}.reach();
      cores += shownAsCore;
      if (problem.size() <= mostNamedPoints)
        figure.add(
            Mark{point, shownAsCore ? Glyph::disc : Glyph::ring, 6, shownAsCore ? palette.cluster(0) : palette.ink});
    }
    if (!sketch.answer[0]) return;
    figure.add(Rule{
        eps,
        false,
        {sketch.focus.empty() || sketch.solved() ? palette.accent : palette.problem, 2},
        "eps = " + text::number(eps) + (sketch.focus.empty() ? "" : " makes " + text::count(cores, "core point"))});
  }
};

}  // namespace

SharedQuestion poseDensity(Setting& setting) {
  switch (setting.problem.task) {
    case Task::neighbours:
      return poseAs<NeighboursExercise>(setting);
    case Task::roles:
      return poseAs<RolesExercise>(setting);
    case Task::grow:
      return poseAs<GrowExercise>(setting);
    case Task::reach:
      return poseAs<ReachExercise>(setting);
    case Task::eps:
      return poseAs<EpsExercise>(setting);
    default:
      return nullptr;
  }
}

}  // namespace shoal::learn::posing

#include "app/learn/exercises/exercise.hpp"
#include "engine/kmeans/assignment.hpp"

namespace shoal::learn::posing {
namespace {

/// The steps of a round of k-means or k-medoids.
class AroundCentres : public Exercise {
 public:
  using Exercise::Exercise;

 protected:
  const char* noun() const { return problem.centres.empty() ? "medoid" : "centre"; }
  static std::string numberOf(int centre) { return text::inCluster(std::to_string(centre + 1), centre); }

  Vec siteOf(int centre) const {
    if (problem.centres.empty()) return at(problem.chosen[centre]);
    // For a move, the problem is already in the picture's coordinates.
    return problem.points == stage.points ? stage.project(problem.centres[centre])
                                          : Vec{problem.centres[centre][0], problem.centres[centre][1]};
  }
  std::vector<Vec> sites() const {
    std::vector<Vec> all(problem.centreCount());
    for (int centre = 0; centre < problem.centreCount(); ++centre) all[centre] = siteOf(centre);
    return all;
  }
  void drawCentres(Sketch& sketch, const Labels& labels, const std::vector<Vec>& places) const {
    if (!labels.empty()) sketch.spokes(labels, places);
    for (int centre = 0; centre < std::ssize(places); ++centre) {
      sketch.makeRoomFor(siteOf(centre));
      sketch.centre(places[centre], centre);
    }
    sketch.figure.legend.push_back({text::capitalised(noun()), sketch.palette.muted, Glyph::diamond});
  }
  void drawCells(Sketch& sketch) const {
    if (!stage.showsEverything() || problem.metric != Metric::euclidean) return;
    Cells cells{.sites = sites(), .stroke = {sketch.palette.faint}};
    for (int centre = 0; centre < problem.centreCount(); ++centre)
      cells.fills.push_back(sketch.palette.cluster(centre).faded(0.07));
    sketch.figure.add(std::move(cells));
  }

  std::string workingTo(int row, int centre) const {
    return fmt::format(
        "to {} {}, {}", noun(), numberOf(centre),
        text::plain(problem.centres.empty()
                        ? text::distanceWorking(stage, row, problem.chosen[centre], problem.metric)
                        : text::distanceWorking((*problem.points)[row], problem.centres[centre], problem.metric)));
  }
};

class AssignExercise final : public AroundCentres {
 public:
  using AroundCentres::AroundCentres;
  std::string prompt() const override {
    const Sentences medoids = namesOf(problem.chosen);
    const std::string start = !medoids.empty() ? fmt::format("The medoids, in order, are {}. ", text::list(medoids))
                              : !problem.labels.empty() ? "The centres have moved. "
                              : problem.wholeRun        ? "Run k-means from these centres, one step at a time. "
                                                        : "";
    return fmt::format("{}Assign each {}point to its nearest {}.{}", start, problem.asked.empty() ? "" : "named ",
                       noun(), metricRule(problem));
  }

 private:
  std::vector<AnswerForm::Option> options() const override {
    std::vector<AnswerForm::Option> all(shape.options);
    for (int centre = 0; centre < shape.options; ++centre) all[centre] = {std::to_string(centre + 1), centre};
    return all;
  }
  std::string lineAt(int position) const override {
    const exercises::Contest& contest = finding().contests[position];
    const int row = slotAt(position);
    Sentences parts;
    for (const Candidate& centre : contest.ranked() | std::views::take(2)) parts.push_back(workingTo(row, centre.a));
    Sentences winners;
    for (const Candidate& centre : contest.winners()) winners.push_back(numberOf(centre.a));
    return fmt::format("{} goes to {}{}: {}.", nameOf(row), joined(winners, " or "),
                       winners.size() > 1 ? ", as it is a tie" : "", joined(parts, "; "));
  }
  void draw(Sketch& sketch) const override {
    Labels given(problem.size(), noise);
    for (int position = 0; position < slotCount(); ++position)
      given[slotAt(position)] = sketch.option(position, shape.options).value_or(noise);
    if (sketch.solved()) drawCells(sketch);
    if (sketch.method && !sketch.solved() && sketch.method != Method::unchanged) {
      const exercises::Finding mistaken = find(problem, shape, *sketch.method);
      for (const int position : sketch.focus) {
        const Candidate taken = mistaken.contests[position].winners()[0];
        sketch.measure(at(slotAt(position)), siteOf(taken.a), text::number(taken.score),
                       metricUnder(problem, *sketch.method));
      }
    }
    drawCentres(sketch, given, sites());
  }
};

class MoveExercise final : public AroundCentres {
 public:
  using AroundCentres::AroundCentres;
  std::string prompt() const override {
    return fmt::format("The points have been assigned. Move {} to the mean of its points.{}",
                       problem.asked.empty() ? "each centre" : "each of the listed centres",
                       problem.points == stage.points ? "" : " Go by the two directions of the picture.");
  }

 private:
  std::string slotName(int slot) const override { return fmt::format("Centre {}", slot + 1); }
  std::vector<Vec> slotMarks(int slot) const override { return {siteOf(slot)}; }
  std::string lineAt(int position) const override {
    const int centre = slotAt(position);
    const std::vector<int>& rows = clusters()[centre];
    if (rows.empty()) return fmt::format("Centre {} has no points, so it stays where it is.", numberOf(centre));
    std::array<std::vector<double>, 2> columns;
    for (const int row : rows) {
      for (const int column : {0, 1}) columns[column].push_back((*problem.points)[row][column]);
    }
    return fmt::format("Centre {} has {}. Its x is {} and its y is {}, so it goes to {}.", numberOf(centre),
                       text::names(stage, rows), meanWorking(columns[0]), meanWorking(columns[1]),
                       text::strong(text::coordinates(
                           std::span(finding().values).subspan(2 * static_cast<std::size_t>(position), 2))));
  }
  void draw(Sketch& sketch) const override {
    std::vector<Vec> places = sites();
    for (int position = 0; position < slotCount(); ++position) {
      Vec& place = places[slotAt(position)];
      const Vec from = place;
      place = {sketch.answer[2 * static_cast<std::size_t>(position)].value_or(from.x),
               sketch.answer[2 * static_cast<std::size_t>(position) + 1].value_or(from.y)};
      if (place != from) {
        sketch.figure.add(Path{{from, place}, {sketch.palette.ink, 1, true}});
        sketch.figure.add(Mark{from, Glyph::diamond, 4, sketch.palette.ink});
      }
      if (!std::ranges::contains(sketch.focus, position)) continue;
      if (!sketch.solved())
        sketch.above.add(Label{place, "×", inkOn(sketch.palette.problem), sketch.palette.problem, {22, -20}});
      if (sketch.method == Method::median || sketch.method == Method::midrange) {
        for (const bool vertical : {false, true})
          sketch.figure.add(Rule{vertical ? place.x : place.y, vertical, {sketch.palette.problem, 1, true}});
      }
    }
    drawCentres(sketch, problem.labels, places);
  }
};

class ChangesExercise final : public AroundCentres {
 public:
  using AroundCentres::AroundCentres;
  std::string prompt() const override {
    return "Each centre has just moved to the mean of its points. Which points change cluster in the next round? If "
           "none does, k-means stops.";
  }

 private:
  std::string lineAt(int position) const override {
    const int row = slotAt(position);
    const int own = problem.labels[row];
    const CentreChoice choice = chooseCentre((*problem.points)[row], problem.centres);
    const int rival = choice.nearest == own ? choice.runnerUp : choice.nearest;
    if (rival < 0) return nameOf(row) + " stays, as there is only one centre.";
    const char* outcome = !std::ranges::contains(choice.tiedCentres, own) ? "changes"
                          : choice.tiedCentres.size() > 1                 ? "may stay or change"
                                                                          : "stays";
    return fmt::format("{} {}: it is {} from its centre {}, and {} from centre {}.", nameOf(row), text::strong(outcome),
                       text::number(choice.distances[own]), numberOf(own), text::number(choice.distances[rival]),
                       numberOf(rival));
  }
  void draw(Sketch& sketch) const override {
    if (sketch.solved()) drawCells(sketch);
    if (sketch.method && sketch.method != Method::unchanged) {
      const exercises::Finding found = find(problem, shape, *sketch.method);
      for (const int position : sketch.focus) {
        if (sketch.answer[position] != 1) continue;
        const Candidate taken = found.contests[position].winners()[0];
        sketch.measure(at(slotAt(position)), siteOf(taken.b), text::number(taken.score),
                       metricUnder(problem, *sketch.method));
      }
    }
    drawCentres(sketch, problem.labels, sites());
  }
};

class ErrorExercise final : public AroundCentres {
 public:
  using AroundCentres::AroundCentres;
  std::string prompt() const override {
    return "What is the error of this clustering: the sum of the squared distances from each point to its own centre?";
  }

 private:
  std::string slotName(int /*slot*/) const override { return "Error"; }
  double squareOf(int row) const {
    return squaredDistance((*problem.points)[row], problem.centres[problem.labels[row]]);
  }
  std::vector<double> squaresIn(int cluster) const {
    std::vector<double> squares;
    for (const int row : clusters()[cluster]) squares.push_back(squareOf(row));
    return squares;
  }
  Sentences opening() const override {
    Sentences lines;
    for (int cluster = 0; cluster < problem.centreCount(); ++cluster) {
      if (clusters()[cluster].empty()) continue;
      const std::vector<double> squares = squaresIn(cluster);
      lines.push_back(fmt::format("From centre {}, the squared distances to {} are {} = {}.", numberOf(cluster),
                                  text::names(stage, clusters()[cluster]), text::sum(squares),
                                  text::number(std::reduce(squares.begin(), squares.end()))));
    }
    return lines;
  }
  std::string lineAt(int /*position*/) const override {
    return fmt::format("Together they make {}.", strongNumber(rightValue(0)));
  }
  void draw(Sketch& sketch) const override {
    drawCentres(sketch, problem.labels, sites());
    if (!sketch.method || problem.size() > mostNamedPoints) return;
    for (int row = 0; row < problem.size(); ++row) {
      const Point centre = problem.centres[problem.labels[row]];
      const bool squares = sketch.solved() || sketch.method == Method::averaged;
      sketch.tag(at(row), text::number(squares ? squareOf(row)
                                               : distance((*problem.points)[row], centre,
                                                          metricUnder(problem, *sketch.method))));
    }
  }
};

class EmptyExercise final : public AroundCentres {
 public:
  using AroundCentres::AroundCentres;
  std::string prompt() const override {
    return "Each point is about to be assigned to its nearest centre. Which centre gets no points at all?";
  }

 private:
  std::string slotName(int slot) const override { return fmt::format("Centre {}", slot + 1); }
  std::vector<Vec> slotMarks(int slot) const override { return {siteOf(slot)}; }
  std::string lineFor(const Candidate& candidate) const override {
    const Labels labels = nearestCentres(*problem.points, problem.centres);
    std::vector<int> rows;
    for (int row = 0; row < problem.size(); ++row) {
      if (labels[row] == candidate.a) rows.push_back(row);
    }
    return fmt::format("Centre {} is the nearest for {}.", numberOf(candidate.a),
                       rows.empty() ? "no point" : text::names(stage, rows));
  }
  void draw(Sketch& sketch) const override {
    Labels shown = nearestCentres(*problem.points, problem.centres);
    // A wrong pick is answered with the points that it does get.
    for (int& label : shown) {
      const bool inFocus = std::ranges::any_of(sketch.focus, [&](int position) { return slotAt(position) == label; });
      if (!inFocus) label = noise;
    }
    if (sketch.solved()) drawCells(sketch);
    drawCentres(sketch, shown, sites());
  }
};

}  // namespace

SharedQuestion poseRound(Setting& setting) {
  switch (setting.problem.task) {
    case Task::assign:
      return poseAs<AssignExercise>(setting);
    case Task::move:
      return poseAs<MoveExercise>(setting);
    case Task::changes:
      return poseAs<ChangesExercise>(setting);
    case Task::error:
      return poseAs<ErrorExercise>(setting);
    case Task::empty:
      return poseAs<EmptyExercise>(setting);
    default:
      return nullptr;
  }
}

}  // namespace shoal::learn::posing

#include "app/learn/exercises/exercise.hpp"

#include "app/figures/scatter.hpp"
#include "app/learn/exercises/exhibits.hpp"
#include "app/learn/exercises/given_tables.hpp"
#include "app/learn/exercises/run_table.hpp"
#include "app/learn/exercises/tie_choices.hpp"
#include "engine/exercises/kinds.hpp"
#include "engine/exercises/tasks.hpp"

namespace shoal::learn::posing {
namespace {

AnswerForm::Style formStyleOf(Style style) {
  using enum AnswerForm::Style;
  return std::array{numbers, labels, picks, places, level}[std::to_underlying(style)];
}

double powerOfTenBelow(double value) { return value > 0 ? std::pow(10, std::floor(std::log10(value))) : 0.1; }

/// How far the right heights of a level reach.
double roomFor(const exercises::Finding& level) {
  return std::isfinite(level.values[1]) ? level.values[1] - level.values[0] : level.values[0];
}

}  // namespace

SharedQuestion pose(Setting setting) {
  for (const auto family : {poseBasics, poseRound, poseCentres, poseCost, poseMerging, poseSplitting, poseDendrogram,
                            poseDensity, poseNeuron}) {
    if (SharedQuestion question = family(setting)) return question;
  }
  return poseReading(setting);
}

Exercise::Exercise(Setting setting)
    : problem(std::move(setting.problem)),
      stage(*setting.stage),
      shape(exercises::formOf(problem)),
      inPlayground(setting.inPlayground),
      sharedStage_(std::move(setting.stage)),
      choices_(std::move(setting.choices)) {}

const Json& Exercise::stepWords() const { return wordsOfKind(exercises::rulesOf(problem.task).key); }

const Json& Exercise::kindWords() const {
  return problem.wholeRun ? wordsOfKind(exercises::runThatHas(problem.task).key) : stepWords();
}

const exercises::Finding& Exercise::finding() const {
  if (!finding_) finding_ = exercises::find(problem, shape);
  return *finding_;
}

const std::vector<std::vector<int>>& Exercise::clusters() const {
  if (!clusters_) clusters_ = problem.clusters();
  return *clusters_;
}

Sentences Exercise::namesOf(std::span<const int> rows) const {
  Sentences names;
  for (const int row : rows) names.push_back(nameOf(row));
  return names;
}

std::string Exercise::clustersSoFar() const {
  constexpr std::size_t mostListed = 6;
  if (clusters().size() > mostListed) return text::count(std::ssize(clusters()), "cluster");
  Sentences names;
  for (const std::vector<int>& rows : clusters()) names.push_back(text::strong(clusterName(stage, rows)));
  return "the clusters " + text::list(names);
}

std::vector<double> Exercise::distancesFrom(int row, std::span<const int> others) const {
  std::vector<double> distances;
  for (const int other : others) {
    if (other != row) distances.push_back(problem.space().distance(row, other));
  }
  return distances;
}

bool Exercise::slotsAreRows() const { return exercises::rulesOf(problem.task).subjects == exercises::Subjects::rows; }

std::string Exercise::slotName(int slot) const { return slotsAreRows() ? stage.nameOf(slot) : nameOfCluster(slot); }

std::vector<Vec> Exercise::slotMarks(int slot) const {
  if (!isScatter() || exercises::rulesOf(problem.task).subjects == exercises::Subjects::parts) return {};
  if (slotsAreRows()) return {at(slot)};
  constexpr int mostMarks = 200;
  std::vector<Vec> marks;
  const std::vector<int>& rows = clusters()[slot];
  for (std::size_t index = 0; index < rows.size(); index += 1 + rows.size() / mostMarks)
    marks.push_back(at(rows[index]));
  return marks;
}

std::string Exercise::title() const { return kindWords().at("title"); }
std::vector<std::string> Exercise::topics() const { return kindWords().at("topics"); }

AnswerForm Exercise::form() const {
  AnswerForm form{.style = formStyleOf(shape.style), .options = options(), .picks = shape.picks};
  for (const int slot : shape.slots) {
    std::string name = slotName(slot);
    if (std::ranges::contains(form.slots, name, &AnswerForm::Slot::name)) name += fmt::format(" ({})", slot + 1);
    form.slots.push_back({std::move(name), slotMarks(slot)});
  }
  if (inPlayground) {
    form.grain = powerOfTenBelow(shape.style == Style::level ? roomFor(finding()) / 10 : shape.tolerance / 2);
  }
  if (shape.tolerance > 0) form.note = fmt::format("Within {} is close enough.", text::number(shape.tolerance));
  return form;
}

std::vector<Grid> Exercise::tables(const Palette& palette) const { return givenData(problem, stage, palette); }

Answer Exercise::solution(const Answer& near) const { return {answerFrom(shape, finding(), near.values)}; }

std::vector<Answer> Exercise::foreseen() const {
  std::vector<Answer> answers;
  const auto addAllOf = [&](const exercises::Finding& found) {
    for (Values& values : tiedAnswers(shape, found)) {
      Answer answer{std::move(values)};
      if (answer.values.front() && answer != solution() && !std::ranges::contains(answers, answer))
        answers.push_back(std::move(answer));
    }
  };
  addAllOf(finding());
  for (const Method method : wrongMethods(problem)) addAllOf(exercises::find(problem, shape, method));
  return answers;
}

Settings Exercise::choicesWith(const Answer& answer) const {
  Settings choices = choices_;
  if (!inPlayground) keepChoice(choices, problem, solution(answer));
  return choices;
}

SharedQuestion Exercise::following(const Answer& answer) const {
  std::optional<Problem> next = stepAfter(problem, answer.values);
  return next ? pose({std::move(*next), sharedStage_, inPlayground, choicesWith(answer)}) : nullptr;
}

std::optional<Outline> Exercise::outline() const {
  if (!problem.wholeRun) return {};
  const std::string task =
      fmt::format(fmt::runtime(kindWords().at("outline").get<std::string>()),
                  fmt::arg("linkage", shoal::nameOf(problem.linkage)), fmt::arg("k", problem.k),
                  fmt::arg("eps", text::number(problem.density.eps)), fmt::arg("minPts", problem.density.minPts));
  return Outline{task + metricRule(problem), kindWords().at("columns"), rowsOfRun(problem, stage)};
}

std::optional<Exhibit> Exercise::exhibit(const Answer& near) const {
  return inPlayground ? std::nullopt : exhibitOf(problem, stage, choicesWith(near));
}

std::optional<Figure> Exercise::picture(const Answer& answer, Reveal reveal, const Palette& palette) const {
  Sketch sketch{stage, palette, reveal == Reveal::solution ? solution(answer).values : answer.values};
  sketch.answer.resize(shape.slots.size() * (shape.style == Style::places ? 2 : 1));
  for (std::optional<double>& value : sketch.answer) {
    if (value && !std::isfinite(*value)) value.reset();
  }
  exercises::Marks marks;
  if (reveal == Reveal::mistake) marks = mark(problem, answer.values);
  sketch.method = reveal == Reveal::solution ? Method::right : marks.mistake;
  for (int position = 0; position < slotCount() && reveal != Reveal::nothing; ++position) {
    if (reveal == Reveal::solution || !marks.right[position]) sketch.focus.push_back(position);
  }

  if (isScatter()) sketch.beginScatter(!inPlayground);
  draw(sketch);
  if (marks.mistake)
    sketch.figure.legend.push_back(
        {"Your method: " + wordsOfMistake(problem.task, *marks.mistake).name, palette.problem, Glyph::cross});
  if (isScatter()) {
    markSlots(sketch, reveal);
    sketch.figure.description += " The tables give their numbers.";
    sketch.finishScatter();
  }
  return sketch.figure.title.empty() ? std::nullopt : std::optional(std::move(sketch.figure));
}

/// Rings what is picked, crosses what is wrong, and names the rows in question where there are too many to name all.
void Exercise::markSlots(Sketch& sketch, Reveal reveal) const {
  const Palette& palette = sketch.palette;
  for (int position = 0; position < slotCount(); ++position) {
    const int slot = slotAt(position);
    const std::vector<Vec> marks = slotMarks(slot);
    if (marks.empty()) continue;
    const bool picked = shape.style == Style::picks && sketch.answer[position] == 1;
    const bool isCentre = !slotsAreRows() && !problem.centres.empty();
    if (picked && isCentre) {
      sketch.above.add(Mark{marks[0], Glyph::diamond, 22, {}, {palette.accent, 3}});
    } else if (picked && slotsAreRows()) {
      sketch.ring(slot, palette.accent);
    } else if (picked) {
      sketch.outline(clusters()[slot], {palette.accent, 3});
    }
    if (stage.size() > mostNamedPoints && !isCentre) {
      if (slotsAreRows() || marks.size() == 1) sketch.above.add(Mark{marks[0], Glyph::disc, 7, {}, {palette.ink, 1.5}});
      sketch.above.add(Label{marks[0], slotName(slot), palette.ink, palette.well, {0, 20}});
    }
    const bool wrong = reveal == Reveal::mistake && std::ranges::contains(sketch.focus, position);
    if (wrong && shape.style != Style::places && shape.style != Style::numbers &&
        (picked || shape.style != Style::picks)) {
      sketch.above.add(Label{marks[0], "×", inkOn(palette.problem), palette.problem, {19, -17}});
    }
  }
}

}  // namespace shoal::learn::posing

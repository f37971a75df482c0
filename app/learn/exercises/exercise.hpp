#pragma once

#include <functional>

#include "app/learn/exercises/sketch.hpp"
#include "app/learn/question.hpp"
#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"

namespace shoal::learn::posing {

struct Setting {
  Problem problem;
  SharedStage stage;
  /// Whether it is on the playground's data, rather than on points of its own.
  bool inPlayground = false;
  /// The learner's choices among ties in the steps so far.
  Settings choices;
};

SharedQuestion pose(Setting setting);
Json jsonOf(const Problem& problem);

/// What all exercises share. Each task adds its prompt, its arithmetic and its picture.
/// A `slot` is a row, cluster or part, as in `exercises::Form`; a `position` is its place in the answer.
class Exercise : public Question {
 public:
  explicit Exercise(Setting setting);

  std::string title() const final;
  AnswerForm form() const final;
  std::vector<std::string> topics() const final;
  std::optional<Figure> picture(const Answer& answer, Reveal reveal, const Palette& palette) const final;
  std::vector<Grid> tables(const Palette& palette) const override;
  Verdict check(const Answer& answer) const final;
  Answer solution(const Answer& near = {}) const final;
  std::vector<Answer> foreseen() const final;
  Sentences hints() const final;
  Sentences working(const Answer& near = {}) const final;
  SharedQuestion following(const Answer& answer) const final;
  std::optional<Outline> outline() const final;
  std::optional<Exhibit> exhibit(const Answer& near) const final;

 protected:
  virtual std::string slotName(int slot) const;
  virtual std::vector<Vec> slotMarks(int slot) const;
  virtual std::vector<AnswerForm::Option> options() const { return {}; }
  /// Hints that depend on the problem. They go before those of its kind.
  virtual Sentences firstHints() const { return {}; }

  /// The worked step is the opening, and then a line for each slot or for each of the best candidates.
  virtual Sentences opening() const { return {}; }
  virtual std::string lineAt(int /*position*/) const { return {}; }
  virtual std::string lineFor(const Candidate& /*candidate*/) const { return {}; }
  /// What a candidate's score is. Empty if it is not worth saying.
  virtual std::string scoreName() const;

  /// The sketch begins as a scatter plot if `isScatter`.
  virtual void draw(Sketch& /*sketch*/) const {}
  virtual bool isScatter() const { return problem.hasData(); }

  const exercises::Finding& finding() const;
  double rightValue(int position) const { return finding().values[position]; }
  int slotAt(int position) const { return shape.slots[position]; }
  int slotCount() const { return static_cast<int>(shape.slots.size()); }
  std::vector<int> picksIn(const Sketch& sketch) const { return exercises::pickedIn(shape, sketch.answer); }
  std::string nameOf(int row) const { return text::pointName(stage, row); }
  Sentences namesOf(std::span<const int> rows) const;
  std::string nameOfCluster(int cluster) const { return clusterName(stage, clusters()[cluster]); }
  /// "the clusters AB, C and D", or "40 clusters".
  std::string clustersSoFar() const;
  const std::vector<std::vector<int>>& clusters() const;
  std::vector<double> distancesFrom(int row, std::span<const int> others) const;
  Vec at(int row) const { return stage.position(row); }

  const Problem problem;
  const Stage& stage;
  const exercises::Form shape;
  const bool inPlayground;

 private:
  const Json& stepWords() const;
  const Json& kindWords() const;
  bool slotsAreRows() const;
  std::string nameOfPick(const Candidate& candidate) const;
  std::string praise(const Values& answer) const;
  std::string nudge(const Values& answer, const exercises::Marks& marks) const;
  std::string nudgeForPick(const Values& answer) const;
  std::string lastHint() const;
  std::string verdictOfContest(const Values& near) const;
  Settings choicesWith(const Answer& answer) const;
  void markSlots(Sketch& sketch, Reveal reveal) const;

  SharedStage sharedStage_;
  Settings choices_;
  mutable std::optional<exercises::Finding> finding_;
  mutable std::optional<std::vector<std::vector<int>>> clusters_;
};

template <class Posed>
SharedQuestion poseAs(Setting& setting) {
  return SharedQuestion(static_cast<const Question*>(new Posed(std::move(setting))));
}

/// Each gives null for a task that is not its own.
SharedQuestion poseBasics(Setting& setting);
SharedQuestion poseRound(Setting& setting);
SharedQuestion poseCentres(Setting& setting);
SharedQuestion poseCost(Setting& setting);
SharedQuestion poseMerging(Setting& setting);
SharedQuestion poseSplitting(Setting& setting);
SharedQuestion poseDendrogram(Setting& setting);
SharedQuestion poseDensity(Setting& setting);
SharedQuestion poseNeuron(Setting& setting);
SharedQuestion poseReading(Setting& setting);

}  // namespace shoal::learn::posing

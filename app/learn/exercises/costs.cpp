#include "engine/metrics/costs.hpp"

#include "app/learn/exercises/exercise.hpp"

namespace shoal::learn::posing {
namespace {

class CostExercise : public Exercise {
 public:
  using Exercise::Exercise;

 protected:
  int given(int index) const { return static_cast<int>(problem.numbers[index]); }
  std::string n() const { return text::count(given(0)); }
  std::string k() const { return text::count(given(1)); }
  std::string questions(const Sentences& all) const {
    Sentences asked;
    for (const int part : shape.slots) asked.push_back(all[part]);
    return joined(asked, " ");
  }
};

class RoundCostExercise final : public CostExercise {
 public:
  using CostExercise::CostExercise;
  std::string prompt() const override {
    return fmt::format("k-means runs on {} points with k = {}, and takes {} rounds. {}", text::strong(n()),
                       text::strong(k()), strongNumber(given(2)),
                       questions({"How many distances does one round measure?", "How many does the whole run measure?",
                                  "In how many ways could the points be labelled, if clusters may be empty?"}));
  }

 private:
  std::string slotName(int slot) const override { return std::array{"One round", "Whole run", "Labellings"}[slot]; }
  std::string lineAt(int position) const override {
    const std::string result = strongNumber(rightValue(position));
    if (slotAt(position) == 0)
      return fmt::format("Each point is measured against each centre: {} × {} = {}.", n(), k(), result);
    if (slotAt(position) == 1)
      return fmt::format("Every round does the same: {} × {} × {} = {}.", n(), k(), given(2), result);
    return fmt::format(
        "Each point has {} choices: {}{} = {}. No labelling comes back once it is left, so k-means must stop.", k(),
        k(), text::raised(given(0)), result);
  }
};

class TreeCostExercise final : public CostExercise {
 public:
  using CostExercise::CostExercise;
  std::string prompt() const override {
    return fmt::format("AGNES runs on {} points. {}", text::strong(n()),
                       questions({"How many different distances between two points does its first table hold?",
                                  fmt::format("How many merges leave {} clusters?", text::strong(k())),
                                  "If it scans every pair of clusters before each merge, how many pairs does it look "
                                  "at to build the whole tree?"}));
  }

 private:
  std::string slotName(int slot) const override { return std::array{"Distances", "Merges", "Pairs scanned"}[slot]; }
  std::string lineAt(int position) const override {
    const std::string result = strongNumber(rightValue(position));
    if (slotAt(position) == 0)
      return fmt::format("Each pair counts once: {} × {} / 2 = {}.", n(), text::count(given(0) - 1), result);
    if (slotAt(position) == 1)
      return fmt::format("Each merge leaves one cluster fewer: {} − {} = {}.", n(), k(), result);
    std::vector<double> tables;
    for (int left = given(0); left >= std::min(2, given(0)); --left)
      tables.push_back(cost::singleLinkageBySpanningTree(left));
    return fmt::format("The table shrinks with each merge: {} = {}. That grows with the cube of n.", text::sum(tables),
                       result);
  }
};

}  // namespace

SharedQuestion poseCost(Setting& setting) {
  if (setting.problem.task == Task::roundCost) return poseAs<RoundCostExercise>(setting);
  return setting.problem.task == Task::treeCost ? poseAs<TreeCostExercise>(setting) : nullptr;
}

}  // namespace shoal::learn::posing

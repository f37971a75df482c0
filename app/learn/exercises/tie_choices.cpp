#include "app/learn/exercises/tie_choices.hpp"

#include "app/model/chosen_ties.hpp"
#include "engine/exercises/finding.hpp"
#include "engine/exercises/marking.hpp"
#include "engine/metrics/labels.hpp"

namespace shoal::learn {

void keepChoice(Settings& settings, const exercises::Problem& problem, const Answer& right, int round) {
  using enum exercises::Task;
  const exercises::Form form = exercises::formOf(problem);
  if (problem.task == assign) {
    const exercises::Values usual = exercises::solve(problem);
    const std::vector<CentreTie> kept = tiesIn<CentreTie>(settings);
    for (std::size_t slot = 0; slot < usual.size(); ++slot) {
      const CentreTie tie{round, form.slots[slot], static_cast<int>(right.values[slot].value_or(0))};
      const auto isOverruled = [&](const CentreTie& old) {
        return old.round == round && old.row == tie.row && old != tie;
      };
      if (right.values[slot] != usual[slot] ? !std::ranges::contains(kept, tie)
                                            : std::ranges::any_of(kept, isOverruled))
        keepTie(settings, tie);
    }
  }
  if (form.picks == 0) return;
  const std::vector<int> picks = exercises::pickedIn(form, right.values);
  const Labels labels = problem.clusterLabels();
  const auto firstRowIn = [&](int cluster) {
    return static_cast<int>(std::ranges::find(labels, cluster) - labels.begin());
  };
  const int merges = problem.size() - clusterCount(labels);
  if (problem.task == medoid) keepTie(settings, MedoidTie{round, problem.subjectCluster(), picks[0]});
  if (problem.task == merge) keepTie(settings, MergeTie{merges, {firstRowIn(picks[0]), firstRowIn(picks[1])}});
  if (problem.task == edge) keepTie(settings, MergeTie{merges, {picks[0], picks[1]}});
  if (problem.task == widest) keepTie(settings, SplitTie{clusterCount(labels) - 1, firstRowIn(picks[0])});
  if (problem.task == splinter && picks[0] != exercises::nobody) {
    const auto size = static_cast<int>(std::ranges::count(labels, problem.subjectCluster()));
    keepTie(settings, SplinterTie{size, static_cast<int>(problem.chosen.size()), picks[0]});
  }
}

}  // namespace shoal::learn

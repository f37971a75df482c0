#include "engine/exercises/problem.hpp"

#include "engine/core/up_to.hpp"

namespace shoal::exercises {

Labels Problem::clusterLabels() const {
  if (!labels.empty()) return labels;
  if (task == Task::linkage || task == Task::merge || task == Task::row || task == Task::edge) {
    return upTo(size());
  }
  return Labels(size());
}

std::vector<std::vector<int>> Problem::clusters() const {
  const Labels all = clusterLabels();
  std::vector<std::vector<int>> rows(std::max(clusterCount(all), centres.size()));
  for (int row = 0; row < std::ssize(all); ++row) {
    if (all[row] != noise) rows[all[row]].push_back(row);
  }
  return rows;
}

}  // namespace shoal::exercises

// Prints a line for each result: its name, and its numbers to the last bit. native.test.mjs computes the same ones.
#include <fmt/ranges.h>

#include "engine/data/generators.hpp"
#include "engine/dbscan/dbscan.hpp"
#include "engine/exercises/kinds.hpp"
#include "engine/exercises/marking.hpp"
#include "engine/exercises/record.hpp"
#include "engine/hierarchy/agnes.hpp"
#include "engine/hierarchy/diana.hpp"
#include "engine/kmeans/kmeans.hpp"
#include "engine/kmeans/kmedoids.hpp"
#include "engine/kmeans/mixture.hpp"
#include "engine/lsm/liquid/simulation.hpp"
#include "engine/metrics/silhouette.hpp"

namespace shoal {
namespace {

void printTree(const std::string& name, const Tree& tree) {
  std::vector<double> matrix;
  for (const Merge& merge : tree.merges)
    matrix.insert(matrix.end(), {1.0 * merge.left, 1.0 * merge.right, merge.height, 1.0 * merge.size});
  fmt::println("{}={}", name, matrix);
}

void printClusterings(std::string_view name, const Points& points, double eps) {
  for (int seeding = 0; seeding < 5; ++seeding) {
    const KmeansTrace trace = kmeans(points, {5, static_cast<Seeding>(seeding), 7});
    fmt::println("{} kmeans {}={}", name, seeding, trace.centres().values);
  }
  for (int linkage = 0; linkage < 5; ++linkage)
    printTree(fmt::format("{} agnes {}", name, linkage), agnes(points, static_cast<Linkage>(linkage)));
  for (int metric = 0; metric < 3; ++metric) {
    const Space space(points, static_cast<Metric>(metric));
    printTree(fmt::format("{} diana {}", name, metric), diana(space));
    fmt::println("{} dbscan {}={}", name, metric, dbscan(space, {metric == 2 ? eps / 400 : eps, 4}).labels);
  }
  const Labels labels = kmedoids(points, {.k = 4}).labels;
  fmt::println("{} kmedoids={}", name, labels);
  fmt::println("{} silhouette={}", name, silhouette(points, labels).values);
  fmt::println("{} mixture={}", name, gaussianMixture(points, {{.k = 3}}).labels);
}

void printLiquid() {
  lsm::SpikeTrains input{.duration = 1000};
  for (int time = 5; time < 1000; time += 23) input.spikes.push_back({1.0 * time, 0});
  std::vector<double> spikes;
  for (const lsm::Spike& spike : lsm::simulate(lsm::buildCircuit({.seed = 3}), input).spikes.spikes)
    spikes.insert(spikes.end(), {spike.time, 1.0 * spike.channel});
  fmt::println("liquid={}", spikes);
}

void printExercise(const exercises::Kind& kind, int seed) {
  const exercises::Problem problem = generate(kind, 1 + seed % 3, seed);
  std::vector<double> numbers;
  for (const auto& [name, field] : recordOf(problem)) {
    if (const auto* number = std::get_if<double>(&field)) numbers.push_back(*number);
    if (const auto* list = std::get_if<std::vector<double>>(&field))
      numbers.insert(numbers.end(), list->begin(), list->end());
  }
  for (const auto& value : solve(problem)) numbers.push_back(value.value_or(0));
  fmt::println("{} {}={}", kind.key, seed, numbers);
}

}  // namespace
}  // namespace shoal

int main() {  // NOLINT(bugprone-exception-escape): a failure should end the program, loudly.
  using namespace shoal;
  for (int pattern = 0; pattern < 10; ++pattern)
    fmt::println("pattern {}={}", pattern, generate(static_cast<Pattern>(pattern), {.seed = 9}).points.values);
  const Points flat = generate(Pattern::blobs, {2400, 1.5, 9}).points;
  Points tied = generate(Pattern::uniform, {300, 1, 9}).points;
  for (double& value : tied.values) value = std::floor(value) + 1;
  printClusterings("flat", {{flat.values.begin(), flat.values.begin() + 1200}, 2}, 0.3);
  printClusterings("wide", {flat.values, 16}, 5);
  printClusterings("tied", tied, 1);
  printLiquid();
  for (const exercises::Kind& kind : exercises::kinds()) {
    for (int seed = 0; seed < 12; ++seed) printExercise(kind, seed);
  }
}

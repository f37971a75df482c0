#include "engine/exercises/record.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/error.hpp"
#include "engine/exercises/kinds.hpp"
#include "engine/exercises/tasks.hpp"

namespace shoal::exercises {
namespace {

constexpr std::array<std::string_view, 3> metricKeys{"euclidean", "manhattan", "cosine"};
constexpr std::array<std::string_view, 5> linkageKeys{"single", "complete", "average", "centroid", "ward"};
constexpr double largestRecorded = 1e9;
constexpr std::size_t longestRecorded = mostRecordedRows * (mostRecordedRows - 1) / 2;

/// Calls `visit(name, field, its default)` for the fields that are stored as they are.
void visitPlainFields(auto& problem, auto visit) {
  static const Problem usual;
  visit("labels", problem.labels, usual.labels);
  visit("centres", problem.centres.values, usual.centres.values);
  visit("chosen", problem.chosen, usual.chosen);
  visit("eps", problem.density.eps, usual.density.eps);
  visit("minPts", problem.density.minPts, usual.density.minPts);
  visit("k", problem.k, usual.k);
  visit("spikes", problem.spikes, usual.spikes);
  visit("weight", problem.neuron.weight, usual.neuron.weight);
  visit("background", problem.neuron.background, usual.neuron.background);
  visit("timeStep", problem.neuron.timeStep, usual.neuron.timeStep);
  visit("numbers", problem.numbers, usual.numbers);
  visit("subject", problem.subject, usual.subject);
  visit("asked", problem.asked, usual.asked);
  visit("tolerance", problem.tolerance, usual.tolerance);
}

Field fieldOf(double number) { return number; }
Field fieldOf(const std::ranges::range auto& list) { return std::vector<double>(list.begin(), list.end()); }

/// Takes the fields out of a record one by one, so that what is left is unknown.
class FieldReader {
 public:
  explicit FieldReader(Record record) : record_(std::move(record)) {}

  void read(const char* name, std::string& word) { take(name, word, "a word"); }
  void read(const char* name, double& number) {
    take(name, number, "a number");
    requireModest(name, number);
  }
  void read(const char* name, int& number) {
    double given = number;
    read(name, given);
    number = wholeIn(name, given);
  }
  void read(const char* name, std::vector<double>& list) {
    take(name, list, "a list of numbers");
    if (list.size() > longestRecorded)
      refuse("An exercise's \"{}\" can hold at most {} numbers.", name, longestRecorded);
    for (const double number : list) requireModest(name, number);
  }
  void read(const char* name, std::vector<int>& list) {
    std::vector<double> given;
    read(name, given);
    for (const double number : given) list.push_back(wholeIn(name, number));
  }
  int choice(const char* name, std::span<const std::string_view> keys) {
    std::string key(keys.front());
    read(name, key);
    const auto found = std::ranges::find(keys, key);
    if (found == keys.end()) refuse("An exercise's \"{}\" cannot be \"{:.40}\".", name, key);
    return static_cast<int>(found - keys.begin());
  }
  void requireAllRead() const {
    if (!record_.empty()) refuse("An exercise has no field \"{:.40}\".", record_.begin()->first);
  }

  static int wholeIn(const char* name, double number) {
    if (number != std::floor(number)) refuse("An exercise's \"{}\" takes whole numbers, not {}.", name, number);
    return static_cast<int>(number);
  }

 private:
  template <class T>
  void take(const char* name, T& value, const char* kind) {
    const auto found = record_.find(name);
    if (found == record_.end()) return;
    if (!std::holds_alternative<T>(found->second)) refuse("An exercise's \"{}\" must be {}.", name, kind);
    value = std::get<T>(std::move(found->second));
    record_.erase(found);
  }
  static void requireModest(const char* name, double number) {
    if (!(std::abs(number) <= largestRecorded)) refuse("An exercise's \"{}\" cannot hold {}.", name, number);
  }

  Record record_;
};

DistanceTable tableFromTriangle(const std::vector<double>& triangle) {
  const int count = static_cast<int>(std::lround(0.5 + std::sqrt(0.25 + 2.0 * static_cast<double>(triangle.size()))));
  if (count * (count - 1) / 2 != std::ssize(triangle))
    refuse("{} distances do not make up half of a table.", triangle.size());
  DistanceTable table{std::vector<double>(count * count), count};
  auto next = triangle.begin();
  for (int a = 0; a < count; ++a) {
    for (int b = 0; b < a; ++b) table.values[a * count + b] = table.values[b * count + a] = *next++;
  }
  return table;
}

Tree treeFromTriples(const std::vector<double>& triples) {
  if (triples.size() % 3 != 0) refuse("An exercise's \"tree\" takes three numbers for each merge.");
  Tree tree{static_cast<int>(triples.size() / 3) + 1};
  for (std::size_t at = 0; at < triples.size(); at += 3) {
    Merge merge{FieldReader::wholeIn("tree", triples[at]), FieldReader::wholeIn("tree", triples[at + 1]),
                triples[at + 2]};
    for (const int node : {merge.left, merge.right}) {
      if (node < 0 || node >= tree.nodeCount())
        refuse("Merge {} uses node {}, which does not exist yet.", at / 3 + 1, node);
      // Capped, because a damaged list could double it again and again.
      merge.size = std::min(merge.size + tree.sizeOf(node), tree.leaves);
    }
    tree.merges.push_back(merge);
  }
  return tree;
}

void readData(FieldReader& reader, Problem& problem) {
  Points points;
  std::vector<double> triangle;
  std::vector<double> triples;
  reader.read("dims", points.dims);
  reader.read("points", points.values);
  reader.read("distances", triangle);
  reader.read("tree", triples);
  if (points.dims < 1 || points.dims > mostRecordedColumns)
    refuse("An exercise has from 1 to {} columns, not {}.", mostRecordedColumns, points.dims);
  problem.centres.dims = points.dims;
  for (const Points* rows : {&points, &problem.centres}) {
    if (rows->values.size() % rows->dims != 0)
      refuse("{} numbers do not make rows of {}.", rows->values.size(), rows->dims);
  }
  if (!points.empty()) problem.points = std::make_shared<const Points>(std::move(points));
  if (!triangle.empty()) problem.table = std::make_shared<const DistanceTable>(tableFromTriangle(triangle));
  if (!triples.empty()) problem.tree = std::make_shared<const Tree>(treeFromTriples(triples));
  const int most = std::max({problem.size(), problem.centres.size(), static_cast<int>(problem.numbers.size())});
  if (most > mostRecordedRows)
    refuse("An exercise has at most {} points, centres or numbers, not {}.", mostRecordedRows, most);
  if (std::ranges::any_of(problem.labels, [](int label) { return label >= mostRecordedRows; })) {
    refuse("An exercise has at most {} clusters.", mostRecordedRows);
  }
}

}  // namespace

Record recordOf(const Problem& problem) {
  Record record{{"version", 1.0 * recordVersion}, {"kind", std::string(rulesOf(problem.task).key)}};
  if (problem.wholeRun) {
    const Kind& run = runThatHas(problem.task);
    if (run.task != problem.task) record["step"] = record["kind"];
    record["kind"] = std::string(run.key);
  }
  if (problem.points) record["points"] = problem.points->values;
  if (problem.points && problem.points->dims != 2) record["dims"] = fieldOf(problem.points->dims);
  if (problem.table) {
    std::vector<double> triangle;
    for (int a = 0; a < problem.size(); ++a) {
      for (int b = 0; b < a; ++b) triangle.push_back((*problem.table)[a, b]);
    }
    record["distances"] = std::move(triangle);
  }
  if (problem.tree) {
    std::vector<double> triples;
    for (const Merge& merge : problem.tree->merges)
      triples.insert(triples.end(), {1.0 * merge.left, 1.0 * merge.right, merge.height});
    record["tree"] = std::move(triples);
  }
  if (problem.metric != Metric::euclidean)
    record["metric"] = std::string(metricKeys[std::to_underlying(problem.metric)]);
  if (problem.linkage != Linkage::single)
    record["linkage"] = std::string(linkageKeys[std::to_underlying(problem.linkage)]);
  visitPlainFields(problem, [&](const char* name, const auto& value, const auto& usual) {
    if (value != usual) record[name] = fieldOf(value);
  });
  return record;
}

Problem problemFrom(Record record) {
  FieldReader reader(std::move(record));
  int version = recordVersion;
  reader.read("version", version);
  if (version > recordVersion) refuse("This exercise was made by a newer version of Shoal. Open it there.");
  std::string key;
  reader.read("kind", key);
  const Kind& kind = kindNamed(key);
  Problem problem{.task = kind.task, .wholeRun = kind.isWholeRun};
  if (kind.isWholeRun) {
    reader.read("step", key);
    problem.task = kindNamed(key).task;
    if (&runThatHas(problem.task) != &kind) refuse("\"{}\" is not a step of \"{}\".", key, kind.key);
  }
  problem.metric = static_cast<Metric>(reader.choice("metric", metricKeys));
  problem.linkage = static_cast<Linkage>(reader.choice("linkage", linkageKeys));
  visitPlainFields(problem, [&](const char* name, auto& value, const auto& /*usual*/) { reader.read(name, value); });
  readData(reader, problem);
  reader.requireAllRead();
  requireValid(problem);
  return problem;
}

}  // namespace shoal::exercises

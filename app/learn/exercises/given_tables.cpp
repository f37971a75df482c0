#include "app/learn/exercises/given_tables.hpp"

#include "app/narration/text.hpp"
#include "engine/exercises/tasks.hpp"

namespace shoal::learn::posing {
namespace {

constexpr int mostColumnsListed = 8;
constexpr int givenDigits = 4;

std::vector<int> rowsInQuestion(const Problem& problem) {
  if (problem.size() <= mostNamedPoints) return upTo(problem.size());
  std::vector<int> rows = exercises::formOf(problem).slots;
  const exercises::Subjects subjects = exercises::rulesOf(problem.task).subjects;
  if (subjects == exercises::Subjects::rows) {
    rows.append_range(problem.chosen);
    if (problem.task != Task::splinter && problem.task != Task::medoid) rows.append_range(problem.subject);
  } else if (subjects == exercises::Subjects::clusters) {
    const auto clusters = problem.clusters();
    for (const int cluster : std::exchange(rows, {})) rows.append_range(clusters[cluster]);
  } else {
    return {};
  }
  std::erase(rows, exercises::nobody);
  std::ranges::sort(rows);
  rows.erase(std::ranges::unique(rows).begin(), rows.end());
  return std::ssize(rows) <= mostNamedPoints ? rows : std::vector<int>{};
}

Sentences listed(std::string name, Point point) {
  Sentences row{std::move(name)};
  for (const double value : point | std::views::take(mostColumnsListed))
    row.push_back(text::number(value, givenDigits));
  return row;
}

Sentences headerOf(std::string first, const Problem& problem, const Stage& stage) {
  if (problem.points != stage.points) return {std::move(first), "x", "y"};
  Sentences header{std::move(first)};
  for (const std::string& column : stage.data->columns | std::views::take(mostColumnsListed))
    header.push_back(text::literal(column));
  return header;
}

/// Whether clusters go by number. Otherwise their names list their points.
bool clustersAreNumbered(const Problem& problem) {
  return problem.centreCount() > 0 ? problem.task != Task::splinter
                                   : problem.task == Task::silhouette || problem.task == Task::grow;
}

Grid pointTable(const Problem& problem, const Stage& stage, const std::vector<int>& rows) {
  std::vector<Sentences> lines{headerOf("Point", problem, stage)};
  const bool withLabels = !problem.labels.empty() && clustersAreNumbered(problem);
  if (withLabels) lines[0].emplace_back(problem.task == Task::assign ? "Was in" : "Cluster");
  for (const int row : rows) {
    lines.push_back(listed(stage.nameOf(row), (*problem.points)[row]));
    if (withLabels)
      lines.back().push_back(problem.labels[row] == noise ? "–" : std::to_string(problem.labels[row] + 1));
  }
  const int dims = problem.points->dims;
  return listOf(
      dims > mostColumnsListed ? fmt::format("Points, in {} of their {} columns", mostColumnsListed, dims) : "Points",
      lines);
}

/// For clusters that have too many points to list.
Grid totalsTable(const Problem& problem, const Stage& stage) {
  std::vector<Sentences> lines{headerOf("Cluster", problem, stage)};
  lines[0].emplace_back("Points");
  const auto clusters = problem.clusters();
  for (const int cluster : exercises::formOf(problem).slots) {
    std::vector<double> totals(problem.points->dims);
    for (const int row : clusters[cluster])
      std::ranges::transform(totals, (*problem.points)[row], totals.begin(), std::plus{});
    lines.push_back(listed(
        clustersAreNumbered(problem) ? std::to_string(cluster + 1) : clusterName(stage, clusters[cluster]), totals));
    lines.back().push_back(text::count(std::ssize(clusters[cluster])));
  }
  return gridOf("Totals over the points of each cluster", lines);
}

Grid centreTable(const Problem& problem, const Stage& stage, const Palette& palette) {
  std::vector<Sentences> lines{headerOf("Centre", problem, stage)};
  for (int centre = 0; centre < problem.centres.size(); ++centre)
    lines.push_back(listed(std::to_string(centre + 1), problem.centres[centre]));
  Grid grid = gridOf(problem.task == Task::move ? "Centres before the move" : "Centres", lines);
  for (int centre = 0; centre < problem.centres.size(); ++centre)
    grid.cells[(centre + 1) * grid.columns].colour = palette.clusterInk(centre);
  return grid;
}

}  // namespace

Grid gridOf(std::string title, const std::vector<Sentences>& rows) {
  Grid grid{std::move(title), static_cast<int>(rows[0].size())};
  for (const Sentences& row : rows) {
    for (const std::string& cell : row) grid.cells.push_back({cell});
  }
  return grid;
}

Grid listOf(std::string title, const std::vector<Sentences>& rows) {
  constexpr std::size_t mostCharactersAcross = 18;
  std::size_t across = 0;
  for (const Sentences& row : rows | std::views::drop(1))
    across += 1 + std::max<std::size_t>(2, std::ranges::max(row, {}, &std::string::size).size());
  if (across > mostCharactersAcross || rows.size() <= rows[0].size()) return gridOf(std::move(title), rows);
  std::vector<Sentences> turned(rows[0].size());
  for (const Sentences& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) turned[column].push_back(row[column]);
  }
  return gridOf(std::move(title), turned);
}

Grid squareOf(std::string title, const Sentences& names, const std::function<double(int, int)>& distance) {
  std::vector<Sentences> rows{{"From"}};
  rows[0].append_range(names);
  for (int a = 0; a < std::ssize(names); ++a) {
    rows.push_back({names[a]});
    for (int b = 0; b < std::ssize(names); ++b)
      rows.back().push_back(a == b ? "0" : text::number(distance(a, b), givenDigits));
  }
  return gridOf(std::move(title), rows);
}

std::vector<Grid> givenData(const Problem& problem, const Stage& stage, const Palette& palette) {
  if (!problem.hasData()) return {};
  std::vector<Grid> grids;
  const std::vector<int> rows = rowsInQuestion(problem);
  if (problem.table && !rows.empty()) {
    Sentences names;
    for (const int row : rows) names.push_back(stage.nameOf(row));
    grids.push_back(squareOf("Distances", names, [&](int a, int b) { return (*problem.table)[rows[a], rows[b]]; }));
  } else if (!rows.empty()) {
    grids.push_back(pointTable(problem, stage, rows));
  } else if (problem.points && exercises::rulesOf(problem.task).subjects == exercises::Subjects::clusters) {
    grids.push_back(totalsTable(problem, stage));
  }
  if (!problem.centres.empty()) grids.push_back(centreTable(problem, stage, palette));
  return grids;
}

}  // namespace shoal::learn::posing

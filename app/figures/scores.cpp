#include "app/figures/scores.hpp"

#include <fmt/format.h>

#include "app/narration/text.hpp"
#include "engine/metrics/profiles.hpp"

namespace shoal {
namespace {

Grid::Cell clusterHeader(const Partition& partition, int cluster, const Palette& palette) {
  return {partition.nameOf(cluster), palette.clusterInk(partition.colourOf(cluster))};
}

}  // namespace

SilhouettePlot silhouettePlot(const SampledSilhouette& silhouette, const Partition& partition, const Palette& palette) {
  constexpr int mostBars = 1000;
  const std::vector<double>& values = silhouette.scores.values;
  const auto clusterOf = [&](int entry) { return partition.labels[silhouette.rows[entry]]; };
  std::vector<int> ranked;
  for (int entry = 0; entry < std::ssize(values); ++entry) {
    if (clusterOf(entry) != noise) ranked.push_back(entry);
  }
  std::ranges::stable_sort(ranked, {}, [&](int entry) { return std::pair(clusterOf(entry), -values[entry]); });

  SilhouettePlot plot{{.title = "Silhouette plot", .x = {.hidden = true}}};
  Figure& figure = plot.figure;
  for (std::size_t rank = 0; rank < ranked.size(); rank += 1 + (ranked.size() - 1) / mostBars)
    plot.entries.push_back(ranked[rank]);
  figure.bounds = {{0, 0}, {static_cast<double>(plot.entries.size()), 1}};
  const double gap = plot.entries.size() <= 60 ? 0.08 : 0;
  Boxes bars;
  for (int bar = 0; bar < std::ssize(plot.entries); ++bar) {
    const int entry = plot.entries[bar];
    bars.boxes.push_back(
        {{{bar + gap, 0}, {bar + 1 - gap, values[entry]}}, palette.cluster(partition.colourOf(clusterOf(entry)))});
    figure.bounds.include({0, values[entry]});
  }
  figure.add(std::move(bars));
  if (!ranked.empty()) figure.add(Rule{silhouette.scores.mean, false, {palette.ink, 1, true}});
  const auto misplaced = std::ranges::count_if(ranked, [&](int entry) { return values[entry] < 0; });
  figure.description = fmt::format("The mean is {}. {} below 0.", text::number(silhouette.scores.mean),
                                   text::count(misplaced, "point scores", "points score"));
  return plot;
}

Grid contingencyGrid(const Contingency& table, const Dataset& data, const Partition& partition,
                     const Palette& palette) {
  const int clusters = std::min(static_cast<int>(table.columnLabels.size()), mostClustersInGrid);
  Grid grid{"Known classes against clusters", clusters + 1, {{"Class"}}};
  for (int column = 0; column < clusters; ++column)
    grid.cells.push_back(clusterHeader(partition, table.columnLabels[column], palette));
  const double most = std::ranges::max(table.counts);
  for (int row = 0; row < std::min(static_cast<int>(table.rowLabels.size()), mostClustersInGrid); ++row) {
    const int known = table.rowLabels[row];
    grid.cells.push_back({known == noise ? "No class" : text::literal(data.classNames[known])});
    for (int column = 0; column < clusters; ++column) {
      const int count = table[row, column];
      const Colour tint = palette.cluster(partition.colourOf(table.columnLabels[column]));
      grid.cells.push_back({text::count(count), count == 0 ? palette.muted : palette.ink,
                            tint.faded(count == 0 ? 0 : 0.08 + 0.3 * count / most)});
    }
  }
  return grid;
}

Grid profileGrid(const Dataset& data, const Partition& partition, bool withSpread, const Palette& palette) {
  std::vector<Profile> profiles = clusterProfiles(data.points, partition.labels);
  profiles.resize(std::min<std::size_t>(profiles.size(), mostClustersInGrid));
  const Profile overall = overallProfile(data.points);
  Grid grid{"Cluster profiles", static_cast<int>(profiles.size()) + 1, {{"Cluster"}}};
  for (int cluster = 0; cluster < std::ssize(profiles); ++cluster)
    grid.cells.push_back(clusterHeader(partition, cluster, palette));
  grid.cells.push_back({"Points"});
  for (const Profile& profile : profiles) grid.cells.push_back({text::count(profile.size)});

  for (int column = 0; column < data.points.dims; ++column) {
    grid.cells.push_back({text::literal(data.columns[column])});
    const ColumnSummary& all = overall.columns[column];
    for (const Profile& profile : profiles) {
      if (profile.size == 0) {
        grid.cells.push_back({"–"});
        continue;
      }
      const ColumnSummary& own = profile.columns[column];
      const double offset = all.deviation > 0 ? (own.mean - all.mean) / all.deviation : 0;
      const std::string spread = withSpread ? " ± " + text::number(own.deviation, 2) : "";
      grid.cells.push_back({text::number(own.mean) + spread,
                            {},
                            palette.clusters[offset > 0 ? 1 : 0].faded(std::min(0.3, 0.18 * std::abs(offset)))});
    }
  }
  return grid;
}

}  // namespace shoal

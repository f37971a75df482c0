#include "app/figures/kmeans/pictures.hpp"

#include <fmt/format.h>

#include "app/figures/scatter.hpp"
#include "app/narration/text.hpp"
#include "engine/core/up_to.hpp"

namespace shoal {
namespace {

using MomentKind = Moment::Kind;

constexpr int mostSpokes = 400;
constexpr int mostCentresCompared = 8;

void addTrails(Figure& figure, const CentreRun& run, Step step, const Palette& palette) {
  const Moment moment = run.momentAt(step);
  if (moment.kind < MomentKind::seeded) return;
  figure.legend = {{"Centre", palette.muted, Glyph::diamond}};
  if (step > Step{CentreRun::assignPhase(0)}) figure.legend.push_back({"Dashed: the way it came"});
  std::vector<Path> trails(run.outline.k);
  const auto extend = [&](const std::vector<Vec>& sites) {
    for (int centre = 0; centre < run.outline.k; ++centre) trails[centre].points.push_back(sites[centre]);
  };
  for (int round = 0; round <= moment.round; ++round) extend(run.sitesBefore(round));
  extend(run.sitesAt(step));
  for (int centre = 0; centre < run.outline.k; ++centre) {
    trails[centre].stroke = {palette.ink, run.stage->size() > mostNamedPoints ? 2.0 : 1.0, true};
    figure.add(Mark{trails[centre].points.front(), Glyph::diamond, 3.5, palette.ink}, fmt::format("start {}", centre));
    figure.add(std::move(trails[centre]), fmt::format("trail {}", centre));
  }
}

/// Shows a seeding's odds or its sample by the size of the dots.
void sizeDotsForSeeding(std::vector<Dot>& dots, const CentreRun& run, int index) {
  const Seeds& seeds = run.outline.seeds;
  if (!run.picksRows() && !seeds.isPartition()) {
    for (Dot& dot : dots) dot.size = 45;
    for (const int row : seeds.rows) dots[row].size = run.stage->size() > mostSpokes ? 200 : 100;
  } else if (run.picksRows() && run.outline.seeding == Seeding::kmeansPlusPlus && index > 0) {
    const std::vector<double> odds =
        oddsOfPick(run.stage->space(run.metric), run.outline.seeding, seeds, index).probabilities;
    const double best = std::ranges::max(odds);
    for (std::size_t row = 0; row < dots.size(); ++row)
      dots[row].size = static_cast<std::uint8_t>(std::max(25.0, 140 * std::sqrt(odds[row] / best)));
  }
}

/// Named points go over the centres, so that one which a centre starts on can still be read.
void addPointsAndCentres(Figure& figure, const CentreRun& run, Step step, std::vector<Dot> dots,
                         const Palette& palette) {
  const Stage& stage = *run.stage;
  const Moment moment = run.momentAt(step);
  if (moment.kind == MomentKind::seeding) sizeDotsForSeeding(dots, run, moment.index);
  const auto addCentres = [&] {
    addTrails(figure, run, step, palette);
    const std::vector<Vec> sites = run.sitesAt(step);
    for (int centre = 0; centre < std::ssize(sites); ++centre) {
      figure.add(centreMark(stage, sites[centre], centre, palette), fmt::format("centre {}", centre));
    }
  };
  if (stage.size() <= mostNamedPoints) addCentres();
  addPoints(figure, stage, std::move(dots));
  if (stage.size() > mostNamedPoints) addCentres();
  if (moment.kind == MomentKind::assigning) figure.add(ringAround(stage, moment.index, palette.ink), "examined");
}

/// Near the middle of a line, but not on a named point if that can be helped.
Vec clearPlaceOn(const Stage& stage, Vec from, Vec to) {
  const auto clearance = [&](Vec at) {
    const double enough = stage.bounds.size().length() / 12;
    return std::min(enough, (stage.position(*stage.rowNear(at, INFINITY)) - at).length());
  };
  if (stage.size() > mostNamedPoints) return mix(from, to, 0.5);
  return std::ranges::max({mix(from, to, 0.5), mix(from, to, 0.62), mix(from, to, 0.38), mix(from, to, 0.72)}, {},
                          clearance);
}

/// The line to `ranked[0]` is the one that counts. Lines stop short of the marks at their ends.
Figure linesToCentres(const CentreRun& run, int row, int round, const std::vector<int>& ranked,
                      const std::function<std::string(int)>& labelOf, const Palette& palette) {
  Figure lines;
  const Vec point = run.stage->position(row);
  const std::vector<Vec> sites = run.sitesBefore(round);
  for (const int centre : ranked | std::views::take(mostCentresCompared) | std::views::reverse) {
    const bool best = centre == ranked.front();
    lines.add(Path{.points = {point, sites[centre]},
                   .stroke = {best ? palette.ink : palette.muted, best ? 2.5 : 1, !best},
                   .trim = dotRadius(run.stage->size()) + 3});
    Label tag = tagBetween(point, sites[centre], labelOf(centre), palette);
    if (!best) tag = {clearPlaceOn(*run.stage, point, sites[centre]), tag.text, palette.ink, palette.well};
    lines.add(std::move(tag));
  }
  return lines;
}

std::vector<int> rankedBy(int count, const std::function<double(int)>& key) {
  std::vector<int> ranked = upTo(count);
  std::ranges::stable_sort(ranked, {}, key);
  return ranked;
}

template <class Run>
void addComparison(Figure& figure, const Run& run, Step step, const Palette& palette) {
  const Moment moment = run.momentAt(step);
  if (moment.kind != MomentKind::assigning) return;
  std::ranges::move(comparisonOf(run, step, moment.index, palette).items, std::back_inserter(figure.items));
}

/// The bell's outline at one standard deviation, as the two half-axes of its shadow on the view.
std::pair<Vec, Vec> halfAxesOf(const Gaussian& bell, const Stage& stage) {
  const int dims = stage.points->dims;
  std::vector<Vec> shadows(dims);
  for (int column = 0; column < dims; ++column) {
    shadows[column] = stage.view == Stage::View::columns
                          ? Vec{column == stage.xColumn ? 1.0 : 0, column == stage.yColumn ? 1.0 : 0}
                          : Vec{stage.components->components[0][column], stage.components->components[1][column]};
  }
  double xx = 0;
  double xy = 0;
  double yy = 0;
  for (int a = 0; a < dims; ++a) {
    for (int b = 0; b < dims; ++b) {
      const double covariance = bell.covariance[a * dims + b];
      xx += shadows[a].x * covariance * shadows[b].x;
      xy += shadows[a].x * covariance * shadows[b].y;
      yy += shadows[a].y * covariance * shadows[b].y;
    }
  }
  // The Cholesky factor, which unlike the principal axes changes smoothly, so the ellipse glides without spinning.
  const double across = std::sqrt(xx);
  const double shear = across > 0 ? xy / across : 0;
  return {{across, shear}, {0, std::sqrt(std::max(0.0, yy - shear * shear))}};
}

Colour blendOf(Point shares, const Palette& palette) {
  Colour colour = palette.cluster(0);
  double total = shares[0];
  for (int bell = 1; bell < std::ssize(shares); ++bell) {
    total += shares[bell];
    if (total > 0) colour = mix(colour, palette.cluster(bell), shares[bell] / total);
  }
  return colour;
}

}  // namespace

Mark centreMark(const Stage& stage, Vec site, int centre, const Palette& palette) {
  const bool underPoints = stage.size() <= mostNamedPoints;
  return {site,
          Glyph::diamond,
          underPoints ? 16.0 : 10.5,
          palette.cluster(centre),
          {palette.ink, 1.5},
          std::to_string(centre + 1)};
}

Segments spokesTo(const Stage& stage, const Labels& labels, int cluster, Vec site, const Palette& palette) {
  const bool few = stage.size() <= mostNamedPoints;
  Segments spokes{.stroke = {palette.cluster(cluster).faded(few ? 0.6 : 0.22), few ? 1.5 : 1}};
  for (int row = 0; row < stage.size() && stage.size() <= mostSpokes; ++row) {
    if (labels[row] == cluster) spokes.ends.insert(spokes.ends.end(), {stage.position(row), site});
  }
  return spokes;
}

Figure comparisonOf(const HardRun& run, Step step, int row, const Palette& palette) {
  const std::optional<int> round = run.roundThatLabelled(step, row);
  if (!round) return {};
  const std::vector<double> distances = run.choiceOf(row, *round).distances;
  return linesToCentres(
      run, row, *round, rankedBy(run.outline.k, [&](int centre) { return distances[centre]; }),
      [&](int centre) { return text::number(distances[centre]); }, palette);
}

Figure comparisonOf(const MixtureRun& run, Step step, int row, const Palette& palette) {
  const std::optional<int> round = run.roundThatLabelled(step, row);
  if (!round) return {};
  const Point shares = run.shares(*round)[row];
  return linesToCentres(
      run, row, *round, rankedBy(run.outline.k, [&](int bell) { return -shares[bell]; }),
      [&](int bell) { return text::percent(shares[bell]); }, palette);
}

Figure pictureOf(const HardRun& run, Step step, const Palette& palette) {
  const Stage& stage = *run.stage;
  const Moment moment = run.momentAt(step);
  const Partition partition{run.labelsAt(step)};
  const std::vector<Vec> sites = run.sitesAt(step);
  Figure figure = scatterFrame(stage);
  if (moment.kind >= MomentKind::seeded && stage.showsEverything() && run.metric == Metric::euclidean) {
    Cells cells{.sites = sites, .stroke = {palette.faint.faded(0.45)}};
    for (int centre = 0; centre < run.outline.k; ++centre) cells.fills.push_back(palette.cluster(centre).faded(0.08));
    // Once the centres have moved, their cells say what the next assignment will be.
    const bool foretells = moment.kind != MomentKind::assigned;
    figure.add(std::move(cells), "cells", foretells ? Figure::Tense::future : Figure::Tense::present);
  }
  for (int centre = 0; centre < std::ssize(sites); ++centre) {
    // The key changes with the members, so that spokes follow a moving centre but never swing between points.
    const int membership = moment.kind <= MomentKind::assigning ? -1 : moment.round;
    figure.add(spokesTo(stage, partition.labels, centre, sites[centre], palette),
               membership < 0 ? "" : fmt::format("spokes {} {}", centre, membership));
  }
  addPointsAndCentres(figure, run, step, dotsOf(partition, palette), palette);
  addComparison(figure, run, step, palette);
  return figure;
}

Figure pictureOf(const MixtureRun& run, Step step, const Palette& palette) {
  const Stage& stage = *run.stage;
  Figure figure = scatterFrame(stage);
  const std::vector<Vec> sites = run.sitesAt(step);
  const Mixture mixture = run.mixtureAt(step);
  for (int bell = 0; bell < run.outline.k && step.phase > 0; ++bell) {
    const auto [first, second] = halfAxesOf(mixture.components[bell], stage);
    for (const int deviations : {2, 1}) {
      figure.add(Path{ellipse(sites[bell], first * deviations, second * deviations),
                      {palette.cluster(bell).faded(0.8 / deviations), 1.5},
                      palette.cluster(bell).faded(0.07)},
                 fmt::format("bell {} {}", bell, deviations));
    }
  }
  std::vector<Dot> dots = dotsOf({run.labelsAt(step)}, palette);
  for (int row = 0; row < stage.size(); ++row) {
    if (const std::optional<int> round = run.roundThatLabelled(step, row))
      dots[row].colour = blendOf(run.shares(*round)[row], palette);
  }
  addPointsAndCentres(figure, run, step, std::move(dots), palette);
  addComparison(figure, run, step, palette);
  return figure;
}

}  // namespace shoal

#include "app/learn/exercises/sketch.hpp"

#include "app/figures/kmeans/pictures.hpp"
#include "app/figures/scatter.hpp"
#include "app/narration/text.hpp"

namespace shoal::learn::posing {
namespace {

constexpr double widestGrid = 24;

/// They reach well past the points, since a plot may be wider or taller than its data.
std::vector<Axis::Tick> wholeTicks(double low, double high) {
  std::vector<Axis::Tick> ticks;
  for (auto at = static_cast<int>(low - widestGrid); at <= high + widestGrid; ++at)
    ticks.push_back({1.0 * at, text::count(at)});
  return ticks;
}

}  // namespace

std::optional<int> Sketch::option(int position, int options) const {
  const std::optional<double> value = answer[position];
  return value && *value >= 0 && *value < options ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

void Sketch::beginScatter(bool onGrid) {
  figure = scatterFrame(stage);
  dots.assign(stage.size(), {stage.size() > mostNamedPoints ? palette.faint : palette.muted});
  if (stage.view == Stage::View::distanceMap) {
    figure.x.hidden = figure.y.hidden = true;
    note("Only a sketch: go by the table");
    return;
  }
  const auto [low, high] = stage.bounds;
  if (stage.points->dims == 1) {
    figure.y.hidden = true;
    figure.add(Rule{0, false, {palette.faint}});
  }
  if (!onGrid || std::max(high.x - low.x, high.y - low.y) > widestGrid) return;
  figure.bounds = {low - Vec{1, 1.2}, high + Vec{1, 1}};
  figure.x.ticks = wholeTicks(low.x, high.x);
  figure.y.ticks = wholeTicks(low.y, high.y);
}

void Sketch::finishScatter() {
  addPoints(figure, stage, std::move(dots));
  std::ranges::move(above.items, std::back_inserter(figure.items));
}

void Sketch::line(Vec from, Vec to, Stroke stroke) {
  figure.add(Path{.points = {from, to}, .stroke = stroke, .trim = dotRadius(stage.size()) + 1});
}

void Sketch::measure(Vec from, Vec to, const std::string& tag, Metric metric) {
  const Stroke stroke{methodColour(), 2, !solved()};
  const Vec corner{to.x, from.y};
  if (metric == Metric::manhattan && stage.showsEverything() && corner != from && corner != to) {
    figure.add(Path{{from, corner, to}, stroke});
    from = corner;
  } else {
    line(from, to, stroke);
  }
  if (tag.empty()) return;
  Label label = tagBetween(from, to, tag, palette);
  label.fill = methodColour();
  // A long line has room for its tag, and among several lines that is clearer, unless it would hide a point.
  const double extent = figure.bounds.size().length();
  const bool hasRoom = (to - from).length() > extent / 6 && !stage.rowNear(label.at, extent / 40);
  label.offset = label.offset * (hasRoom ? 0 : 0.8);
  above.add(std::move(label));
}

void Sketch::tag(Vec at, std::string text) {
  above.add(Label{at, std::move(text), palette.card, methodColour(), {0, -25}});
}

void Sketch::group(std::span<const int> rows, int cluster) {
  for (const int row : rows) dots[row].colour = palette.cluster(cluster);
  if (rows.size() < 2) return;
  Blob blob = blobAround(stage, rows, palette.cluster(cluster));
  blob.padding = dotRadius(stage.size()) + 7;
  blob.stroke = {palette.cluster(cluster)};
  figure.add(std::move(blob));
}

void Sketch::outline(std::span<const int> rows, Stroke stroke) {
  figure.add(Blob{blobAround(stage, rows, {}).hull, dotRadius(stage.size()) + 11, {}, stroke});
}

void Sketch::ring(int row, Colour colour) {
  Mark mark = ringAround(stage, row, colour);
  mark.radius += 2;
  mark.stroke.width = 3;
  above.add(std::move(mark));
}

void Sketch::centre(Vec at, int number) {
  // A named point goes over a centre, so that it can still be read.
  (stage.size() <= mostNamedPoints ? figure : above)
      .add(centreMark(stage, at, number, palette), fmt::format("centre {}", number));
}

void Sketch::makeRoomFor(Vec place) {
  const Vec margin = figure.x.ticks.empty() ? figure.bounds.size() * 0.04 : Vec{1, 1};
  figure.bounds.include(place - margin);
  figure.bounds.include(place + margin);
}

void Sketch::spokes(const Labels& labels, const std::vector<Vec>& sites) {
  for (int cluster = 0; cluster < std::ssize(sites); ++cluster)
    figure.add(spokesTo(stage, labels, cluster, sites[cluster], palette));
  for (std::size_t row = 0; row < labels.size(); ++row) {
    if (labels[row] != noise) dots[row].colour = palette.cluster(labels[row]);
  }
}

Vec Sketch::middleOf(std::span<const int> rows) const {
  Vec total;
  for (const int row : rows) total = total + stage.position(row);
  return total * (1 / static_cast<double>(rows.size()));
}

}  // namespace shoal::learn::posing

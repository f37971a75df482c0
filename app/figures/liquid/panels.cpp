#include "app/figures/liquid/panels.hpp"

#include <fmt/format.h>

#include "app/figures/liquid/charts.hpp"
#include "app/narration/liquid/sentences.hpp"
#include "app/narration/text.hpp"
#include "engine/core/up_to.hpp"
#include "engine/lsm/liquid/neuron_pool.hpp"
#include "engine/sound/speech_bands.hpp"

namespace shoal::lab {
namespace {

/// A row of the readouts' list. One without a value is a heading.
struct ListRow {
  std::string name;
  std::string value;
  bool strong = false;
  /// How much of the row a bar fills.
  double share = 0;
  Colour colour;
};

/// Learners' names can be longer than a row.
std::string shortened(const std::string& name) {
  constexpr int mostLetters = 11;
  int letters = 0;
  const auto end = std::ranges::find_if(
      name, [&](unsigned char byte) { return (byte & 0xC0U) != 0x80U && ++letters > mostLetters; });
  return end == name.end() ? name : std::string(name.begin(), end) + "…";
}

/// Runs on into further columns where the room is low and wide. What still does not fit is only in the description.
Figure listFigure(const std::vector<ListRow>& rows, Vec room, const Palette& palette) {
  const auto count = static_cast<int>(rows.size());
  const int perColumn =
      std::max(1, std::min(std::max(count, static_cast<int>(room.y / 30)), static_cast<int>(room.y / 14)));
  const int columns = std::clamp(static_cast<int>(room.x / 110), 1, (count + perColumn - 1) / perColumn);
  constexpr double gutter = 0.06;
  Figure figure = bareFigure("Readouts", {{0, -1.0 * perColumn}, {columns * (1 + gutter) - gutter, 0}});
  for (int index = 0; index < count; ++index) {
    const auto& [name, value, strong, share, colour] = rows[index];
    figure.description += value.empty() ? name + ": " : fmt::format("{} {}. ", name, value);
    const int column = index / perColumn;
    if (column >= columns) continue;
    const Vec left{column * (1 + gutter), -0.5 - index % perColumn};
    const auto bar = [&](double length) { return Bounds{left - Vec{0, 0.44}, left + Vec{length, 0.44}}; };
    if (value.empty()) {
      figure.add(Label{left, name, palette.muted, {}, {3, 0}, Align::left, true});
      continue;
    }
    figure.add(Boxes{{{bar(1), palette.well.faded(0.6)}, {bar(std::clamp(share, 0.0, 1.0)), colour.faded(0.35)}}});
    figure.add(Label{left, shortened(name), palette.ink, {}, {3, 0}, Align::left, strong});
    figure.add(Label{left + Vec{1, 0}, shortened(value), palette.ink, {}, {-3, 0}, Align::right, strong});
  }
  return figure;
}

/// The strongest classes, in their own order.
void addClassBars(std::vector<ListRow>& list, const Reading::Output& output, int row, const Palette& palette) {
  constexpr std::size_t mostBars = 10;
  const Point values = output.values[row];
  std::vector<int> classes = upTo(output.values.dims);
  std::ranges::stable_sort(classes, std::greater{}, [&](int each) { return values[each]; });
  classes.resize(std::min(classes.size(), mostBars));
  std::ranges::sort(classes);
  for (const int each : classes) {
    list.push_back({output.readout->target.classes[each], scoreText(lsm::Measure::correlation, values[each]),
                    each == lsm::winner(values), values[each], palette.cluster(3 + each)});
  }
}

Vec onGrid(double x, double y) { return {x, -y}; }

void addObject(Figure& figure, const Watched& watched, const Reading* reading, int step, const Palette& palette) {
  const double now = watched.timeAt(step);
  Path trail{.stroke = {palette.ink.faded(0.35), 2}};
  for (const double time : lsm::timesBetween(0, 150, waypointInterval)) {
    const lsm::Waypoint place = lsm::positionAt(watched.stimulus.path, now - time);
    trail.points.push_back(onGrid(place.x, place.y));
  }
  const Vec object = trail.points.front();
  figure.add(std::move(trail));
  figure.add(Mark{object, Glyph::disc, 7, palette.ink, {palette.card}});
  figure.description = fmt::format("The object is at ({:.1f}, {:.1f}).", object.x, -object.y);
  if (!reading) return;
  const int row = watched.rowAt(step);
  const auto estimate = [&](int target) {
    const Point values = reading->outputs[target].values[row];
    return onGrid(std::clamp(values[0], -0.3, 7.3), std::clamp(values[1], -0.3, 7.3));
  };
  figure.add(Path{{estimate(0), estimate(1)}, {palette.cluster(3), 1.5}});
  figure.add(Mark{estimate(0), Glyph::square, 5, palette.cluster(3), {palette.card}});
  figure.add(Mark{estimate(1), Glyph::diamond, 5, palette.cluster(5), {palette.card}});
  figure.description += fmt::format(" The readouts say {} now, and {} in 50 ms.", answerOf(reading->outputs[0], row),
                                    answerOf(reading->outputs[1], row));
}

}  // namespace

Figure incomingSpikes(const lsm::SpikeTrains& input, int step, const Palette& palette) {
  constexpr double ahead = 80;
  const double rows = std::max(input.channels, 4);
  Figure figure = bareFigure("Input", {{-ahead, -(input.channels + rows) / 2}, {4, (rows - input.channels) / 2}});
  const auto coming = spikesBetween(input, step - 1, step + tickOf(ahead));
  figure.description = fmt::format("{}, with {} due in the next {} ms.", text::count(input.channels, "input"),
                                   text::count(std::ssize(coming), "spike"), ahead);
  for (int channel = 0; channel < input.channels; ++channel) {
    const double y = -channel - 0.5;
    const auto fired = spikesBetween(input, step - tickOf(4), step);
    const bool lit = std::ranges::contains(fired, channel, &lsm::Spike::channel);
    figure.add(Path{{{-ahead, y}, {0, y}}, {palette.border, 1.5}});
    figure.add(Mark{{0, y}, lit ? Glyph::disc : Glyph::ring, lit ? 7.0 : 5.0, inputColour(palette)});
  }
  Segments strokes{.stroke = {inputColour(palette), 2.5}};
  for (const auto& [time, channel] : coming) {
    const double x = timeOf(step) - time;
    strokes.ends.insert(strokes.ends.end(), {{x, -channel - 0.68}, {x, -channel - 0.32}});
  }
  figure.add(std::move(strokes));
  return figure;
}

Figure gesturePad(const Points& stroke, double share, const Palette& palette) {
  Figure figure = bareFigure("Drawing pad", {{-1.4, -1.4}, {1.4, 1.4}});
  figure.equalScales = true;
  figure.description = "Draw a shape here, in one stroke.";
  figure.add(Boxes{{{{{-9, -9}, {9, 9}}, palette.well.faded(0.6)}}});
  if (stroke.empty()) {
    figure.add(Label{.text = "Draw here", .colour = palette.muted});
    return figure;
  }
  Path whole{.stroke = {inputColour(palette).faded(0.4), 3}};
  std::vector<double> travelled{0};
  for (int row = 0; row < stroke.size(); ++row) {
    const Vec point{stroke[row][0], -stroke[row][1]};
    if (row > 0) travelled.push_back(travelled.back() + (point - whole.points.back()).length());
    whole.points.push_back(point);
  }
  const auto reached = std::ranges::upper_bound(travelled, share * travelled.back()) - travelled.begin();
  const Path done{{whole.points.begin(), whole.points.begin() + reached}, {inputColour(palette), 3}};
  figure.add(std::move(whole));
  figure.add(done);
  figure.add(Mark{done.points.back(), Glyph::disc, 5, inputColour(palette)});
  return figure;
}

Figure wordBands(const Points& bands, double time, const Palette& palette) {
  const double length = sound::frameLength;
  Figure figure = bareFigure("The word's bands", {{0, 0}, {bands.size() * length, sound::bandCount}});
  figure.description = "The loudness of 16 bands of pitch, from low at the bottom to high at the top, over time.";
  figure.x.title = "Time across, pitch up";
  Boxes cells;
  for (int frame = 0; frame < bands.size(); ++frame) {
    for (int band = 0; band < bands.dims; ++band) {
      cells.boxes.push_back({{{frame * length, 1.0 * band}, {(frame + 1) * length, band + 1.0}},
                             mix(palette.well, inputColour(palette), bands[frame][band] / sound::topLevel)});
    }
  }
  figure.add(std::move(cells));
  figure.add(Rule{time, true, {palette.ink, 1.5}});
  return figure;
}

Figure sensorGrid(const Watched* watched, const Reading* reading, int step, const Palette& palette) {
  constexpr int side = lsm::sensorsPerSide;
  Figure figure = bareFigure("Sensor grid", {{-0.5, 0.5 - side}, {side - 0.5, 0.5}});
  figure.equalScales = true;
  figure.description = "Hold the pointer down and move it to steer the object.";
  figure.legend = {{"Object", palette.ink},
                   {"Now", palette.cluster(3), Glyph::square},
                   {"+50 ms", palette.cluster(5), Glyph::diamond}};
  // Each cell shows its spikes' slowly fading trace, so that it does not flash.
  std::vector<double> traces(side * side);
  if (watched) {
    for (const auto& [time, sensor] : spikesBetween(watched->stimulus.input, step - tickOf(100), step)) {
      traces[sensor] += std::exp((time - timeOf(step)) / lsm::stateTime);
    }
  }
  Boxes cells;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Vec half{0.45, 0.45};
      cells.boxes.push_back({{onGrid(x, y) - half, onGrid(x, y) + half},
                             mix(palette.well, inputColour(palette), std::min(0.6, traces[side * y + x] / 8))});
    }
  }
  figure.add(std::move(cells));
  if (watched) addObject(figure, *watched, reading, step, palette);
  return figure;
}

Figure stateBars(const Watched& watched, int step, const Palette& palette) {
  constexpr int mostBars = 135;
  const Point state = watched.states.state[watched.rowAt(step)];
  const double most = watched.spiking() ? std::max(3.0, std::ranges::max(state)) : 1;
  Figure figure = bareFigure("State", {{watched.spiking() ? 0 : -1.0, -mostBars}, {most, 0}});
  figure.description = fmt::format("A bar for each of {} numbers, of which {} are above 0.1.", state.size(),
                                   std::ranges::count_if(state, [](double value) { return value > 0.1; }));
  Boxes bars{{{figure.bounds, palette.well.faded(0.6)}}};
  for (int bar = 0; bar < mostBars; ++bar) {
    const double value = state[bar * state.size() / mostBars];
    if (std::abs(value) > 0.01) bars.boxes.push_back({{{0, -bar - 1.0}, {value, -bar - 0.2}}, palette.muted});
  }
  figure.add(std::move(bars));
  return figure;
}

Figure readoutBars(const Watched& watched, const std::vector<Reading>& readings, const Reading& followed, int target,
                   int step, Vec room, const Palette& palette) {
  const int row = watched.rowAt(step);
  const bool classifies = followed.outputs[0].readout->target.isClass();
  // A classifier has learned only from the state at the end, so until then it is guessing.
  const bool early = classifies && step < watched.endTick();
  std::vector<ListRow> list{{nameOf(followed.fitted->kind, classifies) + (early ? ", so far" : "")}};
  if (followed.outputs.size() == 1) {
    addClassBars(list, followed.outputs[0], row, palette);
  } else {
    for (const Reading::Output& output : followed.outputs) {
      list.push_back({output.readout->target.name, answerOf(output, row), &output == &followed.outputFor(target)});
    }
  }
  if (readings.size() > 1) list.push_back({"Other readouts"});
  for (const Reading& other : readings) {
    if (&other != &followed)
      list.push_back({nameOf(other.fitted->kind, classifies), answerOf(other.outputFor(target), row)});
  }
  return listFigure(list, room, palette);
}

Figure bucketFigure(const Bench& bench, int tick, const Palette& palette) {
  const lsm::Probe& probe = bench.probe;
  const double voltage = voltageAt(probe, tick);
  const double now = timeOf(tick);
  const auto isRecent = [&](double time) { return tick >= tickOf(time) && now - time < 2.5; };
  const auto level = [](double millivolts) { return std::clamp((millivolts - 12) / 3 * 2.4, 0.0, 2.4); };
  Figure figure = bareFigure("The neuron as a leaky bucket", {{-5.2, -0.7}, {5.2, 3.2}});
  figure.equalScales = true;
  figure.description = fmt::format("It is filled to {:.2f} mV, and fires above 15 mV.", voltage);

  const auto addWire = [&](Vec from, Vec to, const char* name, Colour colour, bool lit) {
    figure.add(Path{.points = {from, to}, .stroke = {lit ? colour : palette.faint, lit ? 4.0 : 1.5}, .arrow = true});
    figure.add(Label{mix(from, to, 0.5), name, lit ? palette.ink : palette.muted, {}, {0, -16}, Align::centre, lit});
  };
  for (const int source : {0, 1}) {
    const bool lit = std::ranges::any_of(probe.arrivals, [&](const lsm::Arrival& arrival) {
      return arrival.source == source && isRecent(arrival.time);
    });
    const double y = source == 0 ? 2.1 : 0.7;
    addWire({-4.8, y}, {-1.5, y}, source == 0 ? "Exciting spikes" : "Inhibiting spikes", palette.cluster(source), lit);
  }
  addWire({1.5, 2.4}, {4.8, 2.4}, "Its own spikes", palette.accent, std::ranges::any_of(probe.spikeTimes, isRecent));
  const double settled = level(probe.neuron.background);
  if (probe.neuron.background < lsm::thresholdVoltage - 0.8) {
    figure.add(Path{.points = {{1.2, settled}, {1.9, settled}}, .stroke = {palette.faint, 1.5}, .arrow = true});
    figure.add(Label{{2, settled}, "Leaks to here", palette.muted, {}, {}, Align::left});
  }

  figure.add(Boxes{{{{{-1.2, 0}, {1.2, level(voltage)}}, palette.cluster(0).faded(0.4)}}});
  figure.add(Path{{{-1.2, 2.9}, {-1.2, 0}, {1.2, 0}, {1.2, 2.9}}, {palette.ink, 2}});
  figure.add(Path{{{-1.2, 2.4}, {1.2, 2.4}}, {palette.muted, 1, true}});
  figure.add(Label{{0, 2.4}, "Threshold", palette.muted, {}, {0, -10}});
  figure.add(Label{{0, 0}, fmt::format("{:.2f} mV", voltage), palette.ink, {}, {0, 13}, Align::centre, true});
  return figure;
}

}  // namespace shoal::lab

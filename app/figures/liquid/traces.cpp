#include "app/figures/liquid/traces.hpp"

#include <fmt/format.h>

#include "app/figures/liquid/charts.hpp"
#include "app/narration/text.hpp"
#include "engine/core/up_to.hpp"
#include "engine/lsm/liquid/neuron_pool.hpp"

namespace shoal::lab {
namespace {

/// The share of a voltage trace's height that each row of arriving spikes takes.
constexpr double arrivalRow = 0.13;

/// A band of a figure's height.
struct Lane {
  double low = 0;
  double high = 0;

  double at(double share) const { return std::lerp(low, high, std::clamp(share, 0.0, 1.0)); }
  /// The middle of one of some rows, counted from the top.
  double row(int index, int count) const { return at(1 - (index + 0.5) / count); }
};

Figure timeFrame(std::string title, double duration) {
  return {.title = std::move(title), .bounds = {{0, 0}, {duration, 0}}, .x = {.grid = false}, .y = {.grid = false}};
}

/// Puts a lane below those that are there.
Lane addLane(Figure& figure, std::string name, double height, const Palette& palette) {
  const double top = figure.bounds.low.y - (figure.y.ticks.empty() ? 0 : 0.12);
  const Lane lane{top - height, top};
  figure.bounds.low.y = lane.low;
  figure.y.ticks.push_back({lane.at(0.5), std::move(name)});
  figure.add(Boxes{{{{{0, lane.low}, {figure.bounds.high.x, lane.high}}, palette.well.faded(0.6)}}});
  return {lane.low + 0.04, lane.high - 0.04};
}

void addInputSpikes(Figure& figure, Lane lane, const lsm::SpikeTrains& input, const Palette& palette) {
  const double reach = (lane.high - lane.low) * std::max(0.45 / input.channels, 0.03);
  Segments strokes{.stroke = {inputColour(palette), 1.5}};
  for (const auto& [time, channel] : input.spikes) {
    const double middle = lane.row(channel, input.channels);
    strokes.ends.insert(strokes.ends.end(), {{time, middle - reach}, {time, middle + reach}});
  }
  figure.add(std::move(strokes));
}

void addRaster(Figure& figure, Lane lane, const Watched& watched, int selected, const Palette& palette) {
  const int neurons = watched.circuit.size();
  std::vector<bool> shown(neurons);
  for (const int neuron : watched.read) shown[neuron] = true;
  std::vector<Vec> places;
  std::vector<Dot> dots;
  for (const auto& [time, neuron] : watched.run.spikes.spikes) {
    if (!shown[neuron] && neuron != selected) continue;
    const bool inhibitory = watched.circuit.neurons[neuron].inhibitory;
    places.push_back({time, lane.row(neuron, neurons)});
    dots.push_back(neuron == selected
                       ? Dot{palette.ink, Glyph::square, 220}
                       : Dot{palette.cluster(inhibitory ? 1 : 0), inhibitory ? Glyph::diamond : Glyph::disc});
  }
  figure.add(cloudOf(std::move(places), std::move(dots), watched.read.size() > 200 ? 0.9 : 1.3));
}

std::vector<Vec> traceOf(const Watched& watched, const Points& table, int column, Lane lane, Lane range) {
  std::vector<Vec> points(watched.times.size());
  for (int row = 0; row < table.size(); ++row) {
    points[row] = {watched.times[row], lane.at((table[row][column] - range.low) / (range.high - range.low))};
  }
  return points;
}

/// The liveliest few, and the selected neuron's if the readouts see it.
void addStateTraces(Figure& figure, Lane lane, const Watched& watched, int selected, const Palette& palette) {
  const Points& states = watched.states.state;
  const std::vector<double> variances = lsm::momentsOf(states).variances;
  std::vector<int> units = upTo(states.dims);
  std::ranges::stable_sort(units, std::greater{}, [&](int unit) { return variances[unit]; });
  const Lane range = watched.spiking() ? Lane{0, std::max(1.0, std::ranges::max(states.values))} : Lane{-1, 1};
  for (const int rank : {0, 4, 12, 30}) {
    figure.add(Path{traceOf(watched, states, units[rank], lane, range), {palette.muted.faded(0.75)}});
  }
  if (const auto found = std::ranges::find(watched.read, selected); found != watched.read.end()) {
    const auto unit = static_cast<int>(found - watched.read.begin());
    figure.add(Path{traceOf(watched, states, unit, lane, range), {palette.ink, 2}});
  }
}

void addOutputTraces(Figure& figure, Lane lane, const Watched& watched, const Reading::Output& output,
                     const Palette& palette) {
  constexpr int mostInLegend = 10;
  const lsm::Target& target = output.readout->target;
  Lane range{-0.3, 1.3};
  if (!target.isClass()) {
    range = {0, 1};
    for (int row = 0; row < watched.answers.size(); ++row) {
      for (const double value : watched.answers[row].subspan(output.firstColumn, target.dims)) {
        range.high = std::max(range.high, 1.15 * value);
      }
    }
    for (int column = 0; column < target.dims; ++column) {
      figure.add(Path{traceOf(watched, watched.answers, output.firstColumn + column, lane, range), {palette.muted}});
    }
  }
  for (int column = 0; column < target.outputs(); ++column) {
    // The first three colours stand for neurons and input.
    const Colour colour = palette.cluster(3 + column);
    const std::vector<Vec> points = traceOf(watched, output.values, column, lane, range);
    figure.add(Path{points, {colour, 1.75}});
    figure.add(Mark{points.back(), glyphOfStyle(column), 3.5, colour});
    const std::string axis = target.dims == 1 ? "" : column == 0 ? ": across" : ": down";
    if (target.outputs() <= mostInLegend) {
      figure.legend.push_back(
          {target.isClass() ? target.classes[column] : target.name + axis, colour, glyphOfStyle(column)});
    }
  }
  if (!target.isClass()) figure.legend.push_back({"Truth (thin line)", palette.muted, Glyph::cross});
}

}  // namespace

Figure runTraces(const Watched& watched, const Reading::Output* output, int selected, const Palette& palette) {
  const lsm::SpikeTrains& input = watched.stimulus.input;
  Figure figure = timeFrame("Spikes, state and outputs over time", watched.duration());
  figure.description =
      fmt::format("{} in {:.0f} ms.", text::count(std::ssize(input.spikes), "input spike"), input.duration);
  addInputSpikes(figure, addLane(figure, "Input", input.channels > 4 ? 1 : 0.7, palette), input, palette);
  if (watched.activity) {
    figure.description +=
        fmt::format(" The liquid fires {}, which is {} a second for each neuron.",
                    text::count(std::ssize(watched.run.spikes.spikes), "spike"), text::number(watched.activity->rate));
    addRaster(figure, addLane(figure, "Neurons", 1.9, palette), watched, selected, palette);
  }
  addStateTraces(figure, addLane(figure, "State", 0.9, palette), watched, selected, palette);
  const Lane outputs = addLane(figure, "Outputs", 1.3, palette);
  if (output) {
    addOutputTraces(figure, outputs, watched, *output, palette);
  } else {
    figure.legend = {{"No readout yet", palette.faint, Glyph::ring}};
  }
  return figure;
}

Figure twinInputs(const std::vector<lsm::SpikeTrains>& inputs, const Palette& palette) {
  Figure figure = timeFrame("The twins' inputs", inputs[0].duration);
  figure.description = fmt::format("One twin gets {}, and the other {}.",
                                   text::count(std::ssize(inputs[0].spikes), "spike"), inputs[1].spikes.size());
  figure.x.hidden = true;
  addInputSpikes(figure, addLane(figure, "1", 1, palette), inputs[0], palette);
  addInputSpikes(figure, addLane(figure, "2", 1, palette), inputs[1], palette);
  return figure;
}

Figure voltageTrace(const lsm::Probe& probe, const Palette& palette) {
  constexpr double threshold = lsm::thresholdVoltage;
  const double duration = static_cast<double>(probe.voltage.size()) * probe.timeStep;
  const double lowest = std::min<double>(lsm::resetVoltage, std::ranges::min(probe.voltage));
  const double span = threshold - lowest;
  Figure figure = timeFrame("Voltage", duration);
  figure.description =
      fmt::format("The voltage in mV over {:.0f} ms. The neuron receives {} and fires {}.", duration,
                  text::count(std::ssize(probe.arrivals), "spike"), text::count(std::ssize(probe.spikeTimes), "time"));
  const Lane whole{lowest - 0.55 * span, threshold + 0.25 * span};
  figure.bounds = {{0, whole.low}, {duration, whole.high}};
  const double marked = lowest > lsm::resetVoltage - 1 ? lsm::resetVoltage : lowest;
  figure.y.ticks = {{whole.at(0.5 * arrivalRow), "Inhibit"},
                    {whole.at(1.5 * arrivalRow), "Excite"},
                    {marked, text::number(marked)},
                    {threshold, "15 mV"}};

  for (const bool inhibits : {false, true}) {
    const Lane row{whole.at(inhibits ? 0 : arrivalRow), whole.at(inhibits ? arrivalRow : 2 * arrivalRow)};
    figure.add(Boxes{{{{{0, row.at(0.06)}, {duration, row.at(0.94)}}, palette.well.faded(0.6)}}});
    Segments strokes{.stroke = {palette.cluster(inhibits ? 1 : 0), probe.arrivals.size() > 40 ? 1.0 : 2.5}};
    for (const lsm::Arrival& arrival : probe.arrivals) {
      // Strokes closer than this would cover each other.
      const bool crowded = !strokes.ends.empty() && arrival.time - strokes.ends.back().x < duration / 1000;
      if (std::signbit(arrival.current) != inhibits || crowded) continue;
      strokes.ends.insert(strokes.ends.end(), {{arrival.time, row.at(0.15)}, {arrival.time, row.at(0.85)}});
    }
    figure.add(std::move(strokes));
  }
  figure.add(Rule{threshold, false, {palette.muted, 1, true}});
  Path trace{.stroke = {palette.ink, 1.5}};
  for (std::size_t step = 0; step < probe.voltage.size(); ++step) {
    const double voltage = probe.voltage[step];
    trace.points.push_back({static_cast<double>(step) * probe.timeStep, std::min(voltage, threshold)});
  }
  figure.add(std::move(trace));
  Segments spikes{.stroke = {palette.accent, 2.5}};
  for (const double time : probe.spikeTimes)
    spikes.ends.insert(spikes.ends.end(), {{time, threshold}, {time, whole.high}});
  figure.add(std::move(spikes));
  return figure;
}

bool isInhibitingRow(const Figure& voltageTrace, double height) {
  return height < std::lerp(voltageTrace.bounds.low.y, voltageTrace.bounds.high.y, arrivalRow);
}

Figure veil(const Figure& traces, double time, const Palette& palette) {
  const auto [low, high] = traces.bounds;
  Figure figure;
  if (time < high.x) {
    figure.add(Boxes{{{{{time, low.y - 1}, {2 * high.x, high.y + 1}}, palette.card.faded(0.7)}}}, {},
               Figure::Tense::veil);
    figure.add(Rule{time, true, {palette.ink, 1.5}});
  }
  return figure;
}

}  // namespace shoal::lab

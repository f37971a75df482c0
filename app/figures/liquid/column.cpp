#include "app/figures/liquid/column.hpp"

#include <bit>
#include <numbers>
#include <ranges>

#include <fmt/format.h>

#include "app/figures/liquid/charts.hpp"
#include "app/narration/text.hpp"
#include "engine/core/up_to.hpp"

namespace shoal::lab {
namespace {

/// In square pixels: under half of the area that WCAG lets flash.
constexpr double mostLitArea = 9000;
constexpr std::size_t mostLitSynapses = 140;
constexpr std::size_t mostFaintSynapses = 700;
/// How long a synapse stays lit after its spike has arrived, in ms: about as long as its current lasts.
constexpr double afterglow = 4;

double neuronRadius(int neurons) { return std::max(1.1, 4.2 * std::pow(135.0 / neurons, 0.33)); }

Dot neuronDot(const Watched& watched, int neuron, const Palette& palette) {
  if (!watched.spiking()) return {palette.faint};
  const bool inhibitory = watched.circuit.neurons[neuron].inhibitory;
  return {palette.cluster(inhibitory ? 1 : 0), inhibitory ? Glyph::diamond : Glyph::disc};
}

void addWiring(Figure& figure, const Column& column, int selected, const Palette& palette) {
  const auto& synapses = column.watched->circuit.synapses;
  Segments web{.stroke = {palette.faint.faded(0.16)}};
  for (std::size_t index = 0; index < synapses.size(); index += 1 + synapses.size() / mostFaintSynapses) {
    web.ends.insert(web.ends.end(), {column.places[synapses[index].source], column.places[synapses[index].target]});
  }
  figure.add(std::move(web));
  if (selected < 0) return;
  Segments incoming{.stroke = {palette.ink.faded(0.6), 1.2}};
  for (const lsm::Synapse& synapse : synapses) {
    if (synapse.target != selected) continue;
    incoming.ends.insert(incoming.ends.end(), {column.places[synapse.source], column.places[selected]});
  }
  figure.add(std::move(incoming));
}

/// Lights the synapses of the latest spikes or, of many, an even sample. `origin` says where a source is drawn.
template <class Origin, class Tint>
void addTravelling(Figure& figure, const Column& column, std::span<const lsm::Spike> spikes,
                   const std::vector<lsm::Synapse>& synapses, double now, bool calm, Origin origin, Tint tint) {
  const std::size_t limit = figure.items.size() + mostLitSynapses;
  // Powers of two keep the sample steady from frame to frame.
  const std::size_t sourceStride = std::bit_ceil(1 + spikes.size() / mostLitSynapses);
  const std::size_t fanOut = synapses.empty() ? 0 : synapses.size() / (synapses.back().source + 1);
  const std::size_t stride = std::bit_ceil(1 + spikes.size() / sourceStride * fanOut / mostLitSynapses);
  for (const lsm::Spike& spike : spikes | std::views::reverse) {
    if (spike.channel % sourceStride != 0) continue;
    for (const lsm::Synapse& synapse : std::ranges::equal_range(synapses, spike.channel, {}, &lsm::Synapse::source)) {
      if (figure.items.size() >= limit) return;
      const double age = std::max(0.0, now - spike.time);
      const double glow = std::min(1.0, 1 - (age - synapse.delay) / afterglow);
      if (glow <= 0 || (&synapse - synapses.data()) % stride != 0) continue;
      const Vec from = origin(spike.channel);
      const Vec to = column.places[synapse.target];
      figure.add(Path{{from, to}, {tint(spike.channel).faded(0.6 * glow), 1.2}});
      if (calm || age >= synapse.delay) continue;
      figure.add(Mark{.at = mix(from, to, age / synapse.delay), .radius = 2.2, .fill = tint(spike.channel)});
    }
  }
}

struct Glow {
  int neuron;
  /// From 0 to 1.
  double strength;
  Dot dot;
};

std::vector<Glow> glowsAt(const Watched& watched, int step, bool calm, const Palette& palette) {
  std::vector<Glow> glows;
  if (!watched.spiking()) {
    const Point state = watched.states.state[watched.rowAt(step)];
    for (std::size_t unit = 0; unit < state.size(); ++unit) {
      const bool below = state[unit] < 0;
      glows.push_back({watched.read[unit],
                       std::abs(state[unit]),
                       {palette.cluster(below ? 1 : 0), below ? Glyph::diamond : Glyph::disc}});
    }
    return glows;
  }
  const double lasts = calm ? 30 : 12;
  std::vector<bool> lit(watched.circuit.size());
  for (const lsm::Spike& spike : spikesBetween(watched.run.spikes, step - tickOf(lasts), step) | std::views::reverse) {
    if (lit[spike.channel]) continue;
    lit[spike.channel] = true;
    const double strength = std::clamp(1 - (watched.timeAt(step) - spike.time) / lasts, 0.0, 1.0);
    glows.push_back({spike.channel, strength, neuronDot(watched, spike.channel, palette)});
  }
  return glows;
}

}  // namespace

std::optional<int> Column::neuronNear(Vec place, double reach) const {
  const auto nearest = std::ranges::min_element(places, {}, [&](Vec each) { return (each - place).length(); });
  if ((*nearest - place).length() > reach) return std::nullopt;
  return static_cast<int>(nearest - places.begin());
}

Column columnOf(std::shared_ptr<const Watched> watched, Camera camera) {
  const auto& neurons = watched->circuit.neurons;
  const auto middle = [&](int lsm::Neuron::* axis) { return std::ranges::max(neurons, {}, axis).*axis / 2.0; };
  const double middleX = middle(&lsm::Neuron::x), middleY = middle(&lsm::Neuron::y), middleZ = middle(&lsm::Neuron::z);
  const double reach = std::hypot(middleX, middleY, middleZ);
  const Vec yaw{std::cos(camera.yaw), std::sin(camera.yaw)};
  const Vec pitch{std::cos(camera.pitch), std::sin(camera.pitch)};

  Column column;
  for (const lsm::Neuron& neuron : neurons) {
    const double x = neuron.x - middleX, y = neuron.y - middleY, z = neuron.z - middleZ;
    const double towards = z * yaw.x - x * yaw.y;
    const double depth = (towards * pitch.x + y * pitch.y) / reach;
    const double perspective = 1 / (1 - 0.18 * depth);
    column.places.push_back(Vec{x * yaw.x + z * yaw.y, y * pitch.x - towards * pitch.y} * perspective);
    column.nearness.push_back((depth + 1) / 2);
    column.bounds.include(column.places.back());
  }
  const Vec margin{0.07 * reach, 0.07 * reach};
  column.bounds = {column.bounds.low - margin, column.bounds.high + margin};
  column.watched = std::move(watched);
  return column;
}

Figure columnFigure(const Column& column, int selected, const Palette& palette) {
  const Watched& watched = *column.watched;
  const lsm::Circuit& circuit = watched.circuit;
  Figure figure = bareFigure("The liquid", column.bounds);
  figure.equalScales = true;
  const auto inhibitory = std::ranges::count(circuit.neurons, true, &lsm::Neuron::inhibitory);
  figure.description = fmt::format(
      "A column of {}, joined by {}. Drag to turn it.",
      watched.spiking()
          ? fmt::format("{}, {} of them inhibitory", text::count(circuit.size(), "neuron"), text::count(inhibitory))
          : text::count(circuit.size(), "unit"),
      text::count(std::ssize(circuit.synapses), "synapse"));
  figure.legend = {{watched.spiking() ? "Excitatory" : "Above 0", palette.cluster(0)},
                   {watched.spiking() ? "Inhibitory" : "Below 0", palette.cluster(1), Glyph::diamond}};
  addWiring(figure, column, selected, palette);

  std::vector<int> backToFront = upTo(circuit.size());
  std::ranges::stable_sort(backToFront, {}, [&](int neuron) { return column.nearness[neuron]; });
  std::vector<Vec> places;
  std::vector<Dot> dots;
  for (const int neuron : backToFront) {
    Dot dot = neuronDot(watched, neuron, palette);
    dot.colour = mix(palette.card, dot.colour, 0.25 + 0.3 * column.nearness[neuron]);
    dot.size = static_cast<std::uint8_t>(65 + 40 * column.nearness[neuron]);
    places.push_back(column.places[neuron]);
    dots.push_back(dot);
  }
  figure.add(cloudOf(std::move(places), std::move(dots), neuronRadius(circuit.size())));
  if (selected >= 0) figure.add(Mark{.at = column.places[selected], .radius = 9, .stroke = {palette.ink, 2}});
  return figure;
}

Figure columnActivity(const Column& column, int step, bool calm, const Palette& palette) {
  const Watched& watched = *column.watched;
  const lsm::Circuit& circuit = watched.circuit;
  Figure figure{.equalScales = true};
  if (watched.spiking()) {
    const double now = watched.timeAt(step);
    const int since = step - tickOf(afterglow + 2);
    const auto inlet = [&](int channel) {
      return Vec{column.bounds.low.x,
                 std::lerp(column.bounds.high.y, column.bounds.low.y, (channel + 0.5) / circuit.channels)};
    };
    addTravelling(figure, column, spikesBetween(watched.stimulus.input, since, step), circuit.inputSynapses, now, calm,
                  inlet, [&](int) { return inputColour(palette).faded(0.55); });
    addTravelling(
        figure, column, spikesBetween(watched.run.spikes, since, step), circuit.synapses, now, calm,
        [&](int neuron) { return column.places[neuron]; },
        [&](int neuron) { return neuronDot(watched, neuron, palette).colour; });
  }

  std::vector<Vec> places;
  std::vector<Dot> dots;
  for (auto [neuron, strength, dot] : glowsAt(watched, step, calm, palette)) {
    dot.colour = dot.colour.faded(std::sqrt(strength));
    dot.size = static_cast<std::uint8_t>(55 + 45 * strength);
    places.push_back(column.places[neuron]);
    dots.push_back(dot);
  }
  const double affordable = std::sqrt(mostLitArea / std::numbers::pi / static_cast<double>(dots.size() + 1));
  figure.add(cloudOf(std::move(places), std::move(dots), std::min(1.6 * neuronRadius(circuit.size()), affordable)));
  return figure;
}

}  // namespace shoal::lab

#include <array>

#include <fmt/format.h>

#include "app/narration/liquid/sentences.hpp"
#include "app/narration/text.hpp"
#include "engine/lsm/liquid/neuron_pool.hpp"

namespace shoal::lab {
namespace {

std::string millivolts(double voltage) { return text::number(voltage, 4) + " mV"; }

Narration narrateEvent(const lsm::Probe& probe, const Bench::Event& event) {
  const double time = timeOf(event.tick);
  const double voltage = voltageAt(probe, event.tick);
  const std::string gap =
      fmt::format("The voltage is {}, which is {} mV short of the threshold.", text::strong(millivolts(voltage)),
                  text::number(lsm::thresholdVoltage - voltage, 2));
  switch (event.what) {
    case Bench::Happening::arrival: {
      const lsm::Arrival& arrival = probe.arrivals[event.index];
      const bool excites = arrival.source == 0;
      return {fmt::format("At {:.1f} ms an {} spike brings {} nA, which {} the voltage over the next few ms.", time,
                          excites ? text::inCluster("exciting", 0) : text::inCluster("inhibiting", 1),
                          text::number(arrival.current), excites ? "raises" : "lowers"),
              gap, 0};
    }
    case Bench::Happening::leak:
      return {fmt::format("At {:.1f} ms nothing arrives. The voltage {} towards {}, so old input counts for less.",
                          time, text::strong("leaks"), millivolts(probe.neuron.background)),
              gap, 1};
    case Bench::Happening::firing:
      return {fmt::format("At {:.1f} ms the voltage passes 15 mV, and the neuron {}.", time, text::strong("fires")),
              whyItFired(probe, event.index), 2};
    case Bench::Happening::rest:
      return {fmt::format("After its spike the neuron {} at 13.5 mV for 3 ms.", text::strong("rests")),
              "However much arrives, it cannot fire again until the rest is over.", 3};
  }
  std::unreachable();
}

}  // namespace

Pseudocode benchPseudocode() {
  return {"Add up the spikes that arrive", "Leak back towards the resting level", "Fire on passing the threshold",
          "Reset, and rest for a moment"};
}

Narration narrateBench(const Bench& bench, int tick) {
  constexpr const char* fireOrLeak = "Will the voltage reach the threshold, or leak away?";
  static const std::array<NextStep, 4> comingUp{{{"a spike arrives"},
                                                 {"it leaks", fireOrLeak},
                                                 {"it fires", fireOrLeak},
                                                 {"it rests", "What does a neuron do straight after it fires?"}}};
  const auto next = std::ranges::upper_bound(bench.events, tick, {}, &Bench::Event::tick);
  Narration narration;
  if (tick == 0) {
    narration = {"A neuron is like a leaky bucket. Each spike pours a little in, and when it is full enough it fires.",
                 "It starts at 13.5 mV, and fires above 15 mV. Click or tap the chart to add or remove a spike."};
  } else if (tick == tickOf(benchDuration)) {
    narration = {fmt::format("{} came in, and {} went out.", text::count(std::ssize(bench.probe.arrivals), "spike"),
                             text::strong(text::count(std::ssize(bench.probe.spikeTimes)))),
                 "When spikes come matters as much as how many. Next, see a liquid of these neurons.", 1};
  } else if (next != bench.events.begin() && (next - 1)->tick == tick) {
    narration = narrateEvent(bench.probe, *(next - 1));
  } else {
    narration = {fmt::format("At {:.1f} ms the voltage is {}.", timeOf(tick),
                             text::strong(millivolts(voltageAt(bench.probe, tick)))),
                 "Currents from earlier spikes push it, and the leak pulls it back.", 1};
  }
  narration.next = next == bench.events.end()
                       ? NextStep{"count the spikes", "How many spikes went out, for all that came in?"}
                       : comingUp[std::to_underlying(next->what)];
  return narration;
}

std::string whyItFired(const lsm::Probe& probe, int spike) {
  const lsm::FiringCause cause = lsm::explainSpike(probe, spike);
  const auto shown = [](double value) { return std::round(100 * value) / 100; };
  // The first term takes up the rounding, so that the sum is right as it is written.
  const double unaided = shown(cause.voltage) - shown(cause.excitation) - shown(cause.inhibition);
  std::string sum =
      fmt::format("{} by itself + {:.2f} excitation − {:.2f} inhibition = {}.", text::number(shown(unaided), 4),
                  shown(cause.excitation), std::abs(shown(cause.inhibition)),
                  text::strong(fmt::format("{:.2f} mV", shown(cause.voltage))));
  if (cause.contributions.empty() || cause.contributions.front().voltage <= 0) return sum;
  const lsm::Arrival& biggest = cause.contributions.front().arrival;
  return fmt::format("{} Biggest push: {} {}, at {:.1f} ms.", sum, biggest.fromInput ? "input" : "neuron",
                     biggest.source + 1, biggest.time);
}

std::string describeNeuron(const lsm::Probe& probe, int tick) {
  const auto fired = std::ranges::upper_bound(probe.spikeTimes, tick, {}, tickOf) - probe.spikeTimes.begin();
  if (fired > 0) {
    return fmt::format("It last fired at {:.1f} ms, on passing 15 mV: {}", probe.spikeTimes[fired - 1],
                       whyItFired(probe, static_cast<int>(fired) - 1));
  }
  const auto arrived =
      std::ranges::count_if(probe.arrivals, [&](const auto& each) { return tickOf(each.time) <= tick; });
  return fmt::format("It has not fired yet. After {} it is at {}, below the threshold of 15 mV.",
                     text::count(arrived, "arriving spike"), text::strong(millivolts(voltageAt(probe, tick))));
}

}  // namespace shoal::lab

#include "app/model/liquid/tables.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "app/model/files/csv_writer.hpp"

namespace shoal::lab {
namespace {

void addCsvRow(CsvWriter& csv, std::initializer_list<std::string_view> cells) {
  for (const std::string_view cell : cells) csv.add(cell);
  csv.endRow();
}

/// The simulation is in single precision, so further digits would be noise.
std::string cellOf(double value) { return fmt::format("{:.7g}", value); }

Piecework rowsAfter(CsvWriter csv, std::size_t rows, std::size_t rowsInPiece,
                    std::function<void(CsvWriter&, std::size_t)> addRow) {
  return [=, csv = std::move(csv), addRow = std::move(addRow), row = std::size_t{0}]() mutable {
    for (const std::size_t end = std::min(rows, row + rowsInPiece); row < end; ++row) addRow(csv, row);
    return row < rows ? std::nullopt : std::optional(std::move(csv.text));
  };
}

}  // namespace

std::string voltageCsv(const lsm::Probe& probe) {
  CsvWriter csv(',');
  addCsvRow(csv, {"time_ms", "voltage_mV", "excitation_nA", "inhibition_nA", "fires"});
  for (std::size_t step = 0; step < probe.voltage.size(); ++step) {
    const double time = static_cast<double>(step) * probe.timeStep;
    const bool fires = std::ranges::binary_search(probe.spikeTimes, time);
    addCsvRow(csv, {cellOf(time), cellOf(probe.voltage[step]), cellOf(probe.excitation[step]),
                    cellOf(probe.inhibition[step]), fires ? "1" : "0"});
  }
  return csv.text;
}

Piecework spikesCsv(const std::shared_ptr<const Watched>& watched) {
  CsvWriter head(',');
  addCsvRow(head, {"time_ms", "source", "number"});
  for (const auto& [time, input] : watched->stimulus.input.spikes)
    addCsvRow(head, {cellOf(time), "input", cellOf(input + 1)});
  return rowsAfter(head, watched->run.spikes.spikes.size(), 500, [watched](CsvWriter& csv, std::size_t row) {
    const auto& [time, neuron] = watched->run.spikes.spikes[row];
    addCsvRow(csv, {cellOf(time), watched->circuit.neurons[neuron].inhibitory ? "inhibitory" : "excitatory",
                    cellOf(neuron + 1)});
  });
}

Piecework stateCsv(const std::shared_ptr<const Watched>& watched) {
  CsvWriter head(',');
  head.add("time_ms");
  for (const int neuron : watched->read) head.add(fmt::format("neuron_{}", neuron + 1));
  head.endRow();
  return rowsAfter(head, watched->times.size(), 4, [watched](CsvWriter& csv, std::size_t row) {
    csv.add(cellOf(watched->times[row]));
    for (const double value : watched->states.state[static_cast<int>(row)]) csv.add(cellOf(value));
    csv.endRow();
  });
}

std::string scoresCsv(std::span<const std::shared_ptr<const Fitted>> fits) {
  static constexpr std::array measures{"accuracy", "correlation", "distance"};
  CsvWriter csv(',');
  addCsvRow(csv, {"readout", "system", "target", "sees", "measure", "score"});
  for (const auto& fitted : fits) {
    for (const lsm::Trained& trained : fitted->each) {
      for (const lsm::Readout& readout : trained.readouts) {
        addCsvRow(csv, {setting::followed.choices[std::to_underlying(readout.kind)].key, nameOf(trained.reservoir.kind),
                        readout.target.name, setting::feature.choices[std::to_underlying(readout.feature)].key,
                        measures[std::to_underlying(readout.score.measure)], cellOf(readout.score.value)});
      }
    }
  }
  return csv.text;
}

std::string curvesCsv(const Findings& findings) {
  CsvWriter csv(',');
  addCsvRow(csv, {"curve", "name", "x", "y"});
  for (int number = 1; const Curve& curve : findings.curves) {
    for (const Vec point : curve.points) addCsvRow(csv, {cellOf(number), curve.name, cellOf(point.x), cellOf(point.y)});
    ++number;
  }
  return csv.text;
}

}  // namespace shoal::lab

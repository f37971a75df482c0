#include "app/model/applications.hpp"

#include <cmath>

#include "engine/core/error.hpp"
#include "engine/sound/voice.hpp"

namespace shoal {
namespace {

struct MadeUpGroup {
  std::string name;
  int size = 0;
  std::vector<double> means;
};

/// Each value scatters around its group's mean by its column's share of that mean, and is rounded to its grain.
struct MadeUpColumn {
  std::string name;
  double scatter = 0;
  double stepsPerUnit = 1;
};

Dataset madeUp(const std::vector<MadeUpColumn>& columns, const std::vector<MadeUpGroup>& groups) {
  Dataset data{.points = {.dims = static_cast<int>(columns.size())}, .columns = {}};
  for (const MadeUpColumn& column : columns) data.columns.push_back(column.name);
  for (const MadeUpGroup& group : groups) {
    data.classes.insert(data.classes.end(), group.size, static_cast<int>(data.classNames.size()));
    data.classNames.push_back(group.name);
  }
  Random random(1);
  random.shuffle(data.classes);
  for (const int group : data.classes) {
    for (std::size_t index = 0; index < columns.size(); ++index) {
      const double value = groups[group].means[index] * random.normal(1, columns[index].scatter);
      data.points.values.push_back(std::max(1.0, std::round(value * columns[index].stepsPerUnit)) /
                                   columns[index].stepsPerUnit);
    }
  }
  return data;
}

}  // namespace

Dataset customerData(const Settings& /*settings*/) {
  return madeUp(
      {{"Visits a year", 0.2}, {"Basket (€)", 0.2}, {"Bought on offer (%)", 0.2}, {"Days since a visit", 0.25}},
      {{"Regulars", 80, {90, 22, 18, 5}},
       {"Big shoppers", 50, {26, 130, 15, 14}},
       {"Bargain hunters", 60, {40, 38, 58, 11}},
       {"Drifting away", 50, {7, 34, 22, 120}}});
}

Dataset patientData(const Settings& /*settings*/) {
  return madeUp({{"Glucose (mmol/L)", 0.11, 10},
                 {"Haemoglobin (g/L)", 0.07},
                 {"Blood pressure (mmHg)", 0.06},
                 {"Pulse (a minute)", 0.1}},
                {{"Well", 45, {5, 143, 118, 68}},
                 {"Diabetes", 25, {9.5, 141, 130, 74}},
                 {"Anaemia", 25, {5, 96, 112, 90}},
                 {"Hypertension", 25, {5.3, 146, 163, 73}}});
}

Dataset voiceData(const Settings& /*settings*/) {
  std::vector<double> clean = sound::synthesiseVoice(1);
  std::vector<double> noisy = sound::withNoise(clean, 6, 1);
  return framesOf({std::move(noisy), std::move(clean)});
}

Dataset framesOf(Recording recording) {
  if (std::ssize(recording.samples) < 10 * sound::voiceFrame)
    refuse("That sound is too short: it needs to last at least 0.2 seconds.");
  Dataset data{.points = sound::describeFrames(recording.samples), .columns = {"Loudness (dB)", "Spectral flatness"}};
  for (int frame = 0; frame < data.size(); ++frame) {
    data.rowNames.push_back(fmt::format("{:.2f} s", 1.0 * frame * sound::voiceFrame / sound::voiceRate));
    if (recording.clean.empty()) continue;
    const bool silent = recording.clean[frame * sound::voiceFrame + sound::voiceFrame / 2] == 0;
    data.classes.push_back(silent ? 1 : 0);
  }
  if (!recording.clean.empty()) data.classNames = {"Voice", "Noise alone"};
  data.recording = std::make_shared<const Recording>(std::move(recording));
  return data;
}

}  // namespace shoal

#include "engine/lsm/tasks/words.hpp"

#include <algorithm>
#include <cmath>

#include "engine/lsm/checks.hpp"
#include "engine/lsm/tasks/examples.hpp"
#include "engine/sound/speech_bands.hpp"

namespace shoal::lsm {
namespace {

constexpr int mostWordFrames = 1000;

/// As if said again: faster or slower, louder or softer, duller or brighter.
Points saidAgain(const Points& bands, Random& random) {
  const int frames =
      std::clamp(static_cast<int>(std::round(bands.size() * random.uniform(0.8, 1.25))), 1, mostWordFrames);
  const double gain = random.normal(0, 0.7);
  const double tilt = random.normal(0, 0.12);
  Points variant{{}, bands.dims};
  for (int frame = 0; frame < frames; ++frame) {
    const Point levels = bands[frame * bands.size() / frames];
    for (int band = 0; band < bands.dims; ++band) {
      const double level = levels[band] + gain + tilt * (band - bands.dims / 2.0) + random.uniform(-1, 1);
      variant.values.push_back(std::clamp<double>(level, 0, sound::topLevel));
    }
  }
  return variant;
}

}  // namespace

SpikeTrains wordSpikes(const Points& bands) {
  if (bands.dims != sound::bandCount) refuse("A word needs {} bands, not {}.", sound::bandCount, bands.dims);
  requireWithin(bands.size(), 1, mostWordFrames, "The number of frames in a word");
  Points rates = bands;
  for (double& level : rates.values) {
    requireWithin(level, 0, sound::topLevel, "A band's level");
    level = level / sound::topLevel * 100;
  }
  return regularTrains(rates, sound::frameLength);
}

Task wordTask(const std::vector<Word>& words, Seed seed, const Progress& progress) {
  ExampleSet examples{
      .name = "Word",
      .encode = [&](int example) { return wordSpikes(words[example].bands); },
      .encodeVariant = [&](int example,
                           Random& random) { return wordSpikes(saidAgain(words[example].bands, random)); }};
  for (const Word& word : words) {
    examples.labels.push_back(word.label);
    examples.heldOut.push_back(word.heldOut);
  }
  return exampleTask(examples, seed, progress);
}

}  // namespace shoal::lsm

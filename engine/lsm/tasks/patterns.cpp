#include "engine/lsm/tasks/patterns.hpp"

#include "engine/lsm/checks.hpp"
#include "engine/lsm/streams.hpp"

namespace shoal::lsm {
namespace {

class Templates {
 public:
  explicit Templates(const PatternOptions& options) : options_(options) {
    requireWithin(options.segments, 1, 20, "The number of segments");
    requireWithin(options.templates, 2, 26, "The number of templates");
    requireWithin(options.channels, 1, mostChannels, "The number of input channels");
    requireWithin(options.segmentLength, 10, 2000, "The length of a segment in ms");
    Random random(options.seed, stream::templates);
    for (int index = 0; index < options.segments * options.templates; ++index) {
      trains_.push_back(poissonTrains(options.channels, options.segmentLength, options.rate, random));
    }
  }

  SpikeTrains join(std::span<const int> choices) const {
    SpikeTrains joined{options_.channels, options_.segments * options_.segmentLength};
    for (int segment = 0; segment < options_.segments; ++segment) {
      for (const auto& [time, channel] : trains_[segment * options_.templates + choices[segment]].spikes) {
        joined.spikes.push_back({time + segment * options_.segmentLength, channel});
      }
    }
    return joined;
  }

 private:
  PatternOptions options_;
  std::vector<SpikeTrains> trains_;
};

}  // namespace

SpikeTrains patternOf(const PatternOptions& options, std::span<const int> choices) {
  const Templates templates(options);
  if (std::ssize(choices) != options.segments) refuse("Choose a template for each of {} segments.", options.segments);
  for (const int choice : choices) requireWithin(choice, 0, options.templates - 1, "A template's number");
  return templates.join(choices);
}

Task patternTask(const PatternOptions& options, const Progress& progress) {
  const double spikesPerTrial = options.rate / 1000 * options.segmentLength * options.segments * options.channels;
  if (spikesPerTrial * (1.0 * options.training + options.test) > mostSpikes) {
    refuse("These trials would hold over {} spikes. Use fewer trials or a lower rate.", mostSpikes);
  }
  const Templates templates(options);
  Task task{.circuit = {.channels = options.channels}};
  std::vector<std::string> letters(options.templates);
  for (int index = 0; index < options.templates; ++index) letters[index] = static_cast<char>('A' + index);
  for (int segment = 1; segment <= options.segments; ++segment) {
    task.targets.push_back({options.segments == 1 ? "Pattern" : fmt::format("Segment {}", segment), letters});
  }
  const auto draw = [&](Random& random) {
    std::vector<int> choices(options.segments);
    for (int& choice : choices) choice = random.below(options.templates);
    SpikeTrains input = jittered(templates.join(choices), options.jitter, random);
    const double end = input.duration;
    return Trial{std::move(input), {end}, {{choices.begin(), choices.end()}, options.segments}};
  };
  drawTrials(task, options.training, options.test, options.seed, draw, progress);
  return task;
}

}  // namespace shoal::lsm

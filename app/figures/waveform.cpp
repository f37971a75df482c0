#include "app/figures/waveform.hpp"

#include <fmt/format.h>

#include "app/figures/viewport.hpp"

namespace shoal {

Figure waveformFigure(std::span<const double> samples, const Partition& partition,
                      const std::vector<bool>& frameIsMuted, const Palette& palette) {
  const auto frames = static_cast<int>(frameIsMuted.size());
  Figure figure{
      .title = "Waveform",
      .description = fmt::format("{} of its {} frames are muted.", std::ranges::count(frameIsMuted, true), frames),
      .x = {.grid = false},
      .y = {.hidden = true}};
  Boxes ranges;
  Segments silences{.stroke = {palette.ink, 1.5}};
  for (int frame = 0; frame < frames; ++frame) {
    const auto [low, high] = std::ranges::minmax(samples.subspan(frame * sound::voiceFrame, sound::voiceFrame));
    const Bounds range{{frame * frameSeconds, low}, {(frame + 1) * frameSeconds, high}};
    const Colour colour = palette.cluster(partition.colourOf(partition.labels[frame]));
    ranges.boxes.push_back({range, frameIsMuted[frame] ? mix(palette.card, colour, 0.35) : colour});
    if (frameIsMuted[frame]) silences.ends.insert(silences.ends.end(), {{range.low.x, 0}, {range.high.x, 0}});
    figure.bounds.include(range.low);
    figure.bounds.include(range.high);
  }
  figure.x.ticks = ticksOf({}, 0, figure.bounds.high.x, roundStep(figure.bounds.high.x / 6));
  for (Axis::Tick& tick : figure.x.ticks) tick.label += " s";
  figure.add(std::move(ranges));
  figure.add(std::move(silences));
  return figure;
}

}  // namespace shoal

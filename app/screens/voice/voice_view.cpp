#include "app/screens/voice/voice_view.hpp"

#include "app/figures/waveform.hpp"
#include "app/model/applications.hpp"
#include "app/model/catalogue.hpp"
#include "app/model/parameters.hpp"
#include "app/model/sound.hpp"
#include "app/narration/text.hpp"
#include "app/screens/clustering/common_views.hpp"
#include "app/ui/widgets.hpp"
#include "engine/sound/voice.hpp"

namespace shoal {
namespace {

constexpr double longestSound = 30;
constexpr int mostSoundBytes = 100'000'000;

void openFrames(Workspace& workspace, const std::string& name, sound::Heard heard) {
  const auto failure = !heard ? heard.error() : failureOf([&] {
    Dataset data = framesOf({std::move(*heard)});
    data.title = name;
    Document document = withData(workspace.document(), std::move(data));
    document.settings.set(parameters::k, 2).set(parameters::cutK, 2).set(parameters::standardise, true);
    document.steps[document.screen] = Step::end();
    workspace.open(std::move(document));
  });
  if (failure) workspace.tell({text::literal(*failure), true});
}

}  // namespace

VoiceView::Cleaned VoiceView::clean(const Dataset& data, const Partition& partition) {
  const Recording& recording = *data.recording;
  const std::vector<bool> noisy = sound::noisyClusters(data.points, partition.labels);
  Cleaned cleaned;
  for (const int label : partition.labels) cleaned.frameIsMuted.push_back(label != noise && noisy[label]);
  cleaned.samples = sound::muted(recording.samples, cleaned.frameIsMuted);

  const auto mutedClusters = std::ranges::count(noisy, true);
  if (mutedClusters == 0) {
    cleaned.caption = "Each point is 20 ms of this sound. With two clusters, the hissier one is muted.";
    return cleaned;
  }
  cleaned.caption = mutedClusters == 1 ? "The hissiest cluster is muted. "
                                       : fmt::format("The {} hissiest clusters are muted. ", mutedClusters);
  cleaned.caption +=
      recording.clean.empty()
          ? "Noise under the voice stays."
          : fmt::format("Signal-to-noise ratio: from {} to {}.",
                        text::number(sound::signalToNoise(recording.clean, recording.samples), 2),
                        text::strong(text::number(sound::signalToNoise(recording.clean, cleaned.samples)) + " dB"));
  return cleaned;
}

void VoiceView::openSound(Context& context) {
  Host& host = context.host;
  Workspace& workspace = context.workspace;
  picker_ =
      host.request("pickFiles", {{{"accept", sound::fileTypes}, {"mostBytes", mostSoundBytes}}},
                   [this, &host, &workspace](Message file) {
                     const std::string name = file.data.value("name", "That file");
                     if (file.data.contains("tooLarge")) {
                       workspace.tell({text::literal(name) + " is over 100 MB. Choose a shorter recording.", true});
                       return;
                     }
                     decoder_ = sound::decode(
                         host, name, std::move(file.bytes), {sound::voiceRate, longestSound},
                         [&workspace, name](sound::Heard heard) { openFrames(workspace, name, std::move(heard)); });
                   });
}

void VoiceView::showButtons(Scene& scene, Rect row, const Cleaned& cleaned) {
  for (const int index : {0, 1}) {
    const bool isPlaying = playing_ == index;
    const ui::Button listen{.label = index == 0 ? "Before" : "After",
                            .icon = isPlaying ? icon::pause : icon::volume2,
                            .hint = index == 0 ? "Listen to the sound as it is" : "Listen with the noise muted",
                            .on = isPlaying};
    if (!ui::button(scene.ui, row.column(index, 3, 6), listen)) continue;
    playing_ = isPlaying ? std::nullopt : std::optional(index);
    const std::vector<double>& samples = index == 0 ? scene.stage->data->recording->samples : cleaned.samples;
    playback_ = isPlaying ? Host::Call()
                          : sound::play(scene.context.host, samples, sound::voiceRate, [this] { playing_.reset(); });
  }
  if (ui::button(scene.ui, row.column(2, 3, 6), {.label = "Your own…", .hint = "Open a WAV file of up to 30 seconds"}))
    openSound(scene.context);
}

void VoiceView::show(Scene& scene, Rect rect) {
  const Dataset& data = *scene.stage->data;
  const Palette& palette = scene.ui.palette();
  const Cleaned& cleaned = cleaned_.get(scene.partition, [&] { return clean(data, *scene.partition); });
  viewCaption(scene.ui, rect, cleaned.caption);
  const Rect buttons = rect.cutBottom(scene.ui.controlSize(ui::compactControl), 4);
  const auto& figure = waveform_.get(scene.partition, palette.isDark, [&] {
    return waveformFigure(data.recording->samples, *scene.partition, cleaned.frameIsMuted, palette);
  });
  const auto pointer = plot_.show(scene.ui, rect, figure);
  const double frame = std::floor(pointer.at.x / frameSeconds);
  if (pointer.hovered && frame >= 0 && frame < data.size()) scene.focus.hover({static_cast<int>(frame)});
  if (scene.focus.hovered().size() == 1) {
    Figure cursor;
    cursor.add(Rule{(scene.focus.hovered()[0] + 0.5) * frameSeconds, true, {palette.ink}});
    plot_.overlay(scene.ui, cursor);
  }
  showButtons(scene, buttons, cleaned);
}

}  // namespace shoal

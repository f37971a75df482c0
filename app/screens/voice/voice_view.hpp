#pragma once

#include <optional>
#include <vector>

#include "app/screens/clustering/clustering.hpp"

namespace shoal {

/// For data that is the frames of a sound: the sound coloured by cluster, and how it sounds with the noise muted.
class VoiceView {
 public:
  void show(Scene& scene, Rect rect);

 private:
  struct Cleaned {
    std::vector<bool> frameIsMuted;
    std::vector<double> samples;
    std::string caption;
  };

  static Cleaned clean(const Dataset& data, const Partition& partition);
  void showButtons(Scene& scene, Rect row, const Cleaned& cleaned);
  void openSound(Context& context);

  Memo<Cleaned, SharedPartition> cleaned_;
  ui::FigureMemo<SharedPartition, bool> waveform_;
  ui::Plot plot_;
  /// Which button's sound is playing.
  std::optional<int> playing_;
  Host::Call playback_;
  Host::Call picker_;
  Host::Call decoder_;
};

}  // namespace shoal

#pragma once

#include <expected>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "app/model/host.hpp"

/// The browser's ears and voice. Samples are mono, from -1 to 1, at a rate from 8,000 to 96,000 a second.
/// Dropping a call stops what it started.
namespace shoal::sound {

/// For the `accept` of a file picker.
inline constexpr const char* fileTypes = "audio/*,.wav";

/// The samples, or a sentence that says what went wrong and what to do.
using Heard = std::expected<std::vector<double>, std::string>;
using Hearer = std::function<void(Heard)>;

/// How a sound is wanted: at this rate, and for no longer than this.
struct Wanted {
  int rate = 8000;
  double seconds = 10;
};

/// Reads any kind of sound file that the browser knows. `name` is for the sentence if it cannot.
[[nodiscard]] Host::Call decode(Host& host, const std::string& name, std::string bytes, Wanted wanted, Hearer hearer);

/// `onListening` is called once the learner has allowed the microphone and it is on.
[[nodiscard]] Host::Call record(Host& host, Wanted wanted, std::function<void()> onListening, Hearer hearer);

/// `samples` is not empty.
[[nodiscard]] Host::Call play(Host& host, std::span<const double> samples, int rate, std::function<void()> onEnd = {});

}  // namespace shoal::sound

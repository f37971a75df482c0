#include "app/model/sound.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace shoal::sound {
namespace {

Json asJson(Wanted wanted) { return {{"rate", wanted.rate}, {"seconds", wanted.seconds}}; }

Heard heardIn(const Message& reply, const std::string& sentenceOnFailure) {
  if (reply.data.contains("error")) return std::unexpected(sentenceOnFailure);
  std::vector<float> samples(reply.bytes.size() / sizeof(float));
  std::ranges::copy_n(reply.bytes.data(), std::ssize(samples) * static_cast<std::ptrdiff_t>(sizeof(float)),
                      reinterpret_cast<char*>(samples.data()));
  return std::vector<double>(samples.begin(), samples.end());
}

}  // namespace

Host::Call decode(Host& host, const std::string& name, std::string bytes, Wanted wanted, Hearer hearer) {
  auto sentence = fmt::format("“{}” could not be read as sound. Save it again as a WAV file, or choose another.", name);
  return host.request("decodeSound", {asJson(wanted), std::move(bytes)},
                      [sentence = std::move(sentence), hearer = std::move(hearer)](const Message& reply) {
                        hearer(heardIn(reply, sentence));
                      });
}

Host::Call record(Host& host, Wanted wanted, std::function<void()> onListening, Hearer hearer) {
  return host.request("recordSound", {asJson(wanted)},
                      [onListening = std::move(onListening), hearer = std::move(hearer)](const Message& reply) {
                        if (reply.data.contains("listening")) {
                          onListening();
                          return;
                        }
                        hearer(heardIn(reply,
                                       "The microphone could not be used. Check that one is connected and allow it "
                                       "for this page, beside the address bar, or open a sound file instead."));
                      });
}

Host::Call play(Host& host, std::span<const double> samples, int rate, std::function<void()> onEnd) {
  const std::vector<float> narrowed(samples.begin(), samples.end());
  std::string bytes(reinterpret_cast<const char*>(narrowed.data()), narrowed.size() * sizeof(float));
  return host.request("playSound", {{{"rate", rate}}, std::move(bytes)}, [onEnd = std::move(onEnd)](const Message&) {
    if (onEnd) onEnd();
  });
}

}  // namespace shoal::sound

#include <fmt/format.h>

#include "app/narration/text.hpp"
#include "app/screens/liquid/input_panel.hpp"
#include "engine/sound/speech_bands.hpp"

namespace shoal::lab {
namespace {

/// The bands end at 3,800 Hz, so this rate holds them all.
constexpr sound::Wanted fromFile{.rate = 8000, .seconds = 10};
constexpr sound::Wanted fromMicrophone{.rate = 8000, .seconds = 2};
constexpr int mostSoundBytes = 50'000'000;

}  // namespace

void WordListener::hear(const std::string& from, const std::optional<std::string>& label, const sound::Heard& heard) {
  hasNews_ = true;
  if (!heard) {
    trouble_ = heard.error();
    return;
  }
  const auto failure = failureOf([&] {
    Points bands = sound::speechBands(*heard, fromFile.rate);
    if (label) {
      examples_.push_back({*label, std::move(bands)});
    } else {
      test_ = std::move(bands);
    }
  });
  if (failure) trouble_ = from.empty() ? *failure : fmt::format("“{}”: {}", from, *failure);
}

void WordListener::openFiles(Host& host, bool asExamples) {
  trouble_.clear();
  const Outgoing picker{{{"accept", sound::fileTypes}, {"mostBytes", mostSoundBytes}, {"multiple", asExamples}}};
  picking_ = host.request("pickFiles", picker, [this, &host, asExamples](Message file) {
    const std::string name = text::literal(file.data.value("name", "That file"));
    const auto label = asExamples ? std::optional(labelOfFile(name)) : std::nullopt;
    if (file.data.contains("tooLarge")) {
      hear(name, label, std::unexpected(fmt::format("“{}” is too large. Cut it down to one word.", name)));
      return;
    }
    const auto call = decoding_.emplace(decoding_.end());
    *call = sound::decode(host, name, std::move(file.bytes), fromFile,
                          [this, call, name, label](const sound::Heard& heard) {
                            hear(name, label, heard);
                            decoding_.erase(call);
                          });
  });
}

void WordListener::record(Host& host, std::optional<std::string> label) {
  trouble_.clear();
  microphone_ = Microphone::asking;
  recording_ = sound::record(
      host, fromMicrophone, [this] { microphone_ = Microphone::listening; },
      [this, label = std::move(label)](const sound::Heard& heard) {
        microphone_ = Microphone::off;
        hear("", label, heard);
      });
}

void WordListener::deliver(Frame& frame) {
  // Files that were opened together go in together, so that the readouts train once.
  if (!decoding_.empty() || !std::exchange(hasNews_, false)) return;
  if (const auto examples = std::exchange(examples_, {}); !examples.empty()) {
    const auto add = [&](Settings& settings) {
      settings.reset(setting::source).setList(setting::words, withExamples(settings.list(setting::words), examples));
    };
    frame.edit(add, {});
  }
  if (const auto test = std::exchange(test_, {})) {
    frame.edit([&](Settings& settings) { setOwnInput(settings, TaskKind::words, test->values); }, Step::end());
  }
  if (!trouble_.empty()) frame.workspace.tell({trouble_, true});
}

}  // namespace shoal::lab

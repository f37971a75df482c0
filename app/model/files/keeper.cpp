#include "app/model/files/keeper.hpp"

#include <fmt/format.h>

#include "app/model/job.hpp"
#include "app/narration/text.hpp"

namespace shoal {
namespace {

/// So that saving does not slow a drag or Play, a large save is followed by a rest. The scene is text, and slower.
constexpr double dataBytesPerSecond = 2e7;
constexpr double sceneBytesPerSecond = 1e6;
constexpr double shortestRest = 0.01;
/// Storing more at each move of a brush would slow it, so that waits for a pause.
constexpr int mostPointsSavedAtOnce = 100'000;
constexpr double pauseInEditing = 0.5;

bool isOwnWork(const Dataset& data) { return data.source.empty() && data.size() > 0; }

bool isAssignment(std::string_view bytes) { return bytes.starts_with("shoal-assignment"); }

}  // namespace

Keeper::Keeper(Host& host, Workspace& workspace) : host_(host), workspace_(workspace), saved_(workspace.document()) {}

void Keeper::start(bool embedded) {
  embedded_ = embedded;
  if (embedded) {
    followLinks();
    return;
  }
  watching_ = host_.request("watchSaving", {}, [this](const Message& reply) {
    const bool wasSaving = std::exchange(problem_, reply.data.value("problem", "")).empty();
    if (wasSaving && !problem_.empty()) workspace_.tell({problem_, true});
  });
  restoring_ = host_.request("restoreWork", {}, [this](const Message& reply) {
    if (!reply.bytes.empty()) restore(reply);
    pieceOfEpoch_[saved_.dataEpoch] = piece_;
    saving_ = true;
    followLinks();
  });
}

void Keeper::restore(const Message& saved) {
  // Piece 0 is the saved one. It is left alone if it cannot be read, or if the learner has begun something else.
  piece_ = lastPiece_ = 1;
  if (workspace_.canUndo()) return;
  const auto failure = failureOf([&] {
    OpenedProject opened = readProject(saved.bytes);
    workspace_.revise(std::move(opened.document));
    saved_ = workspace_.document();
    if (opened.remark.empty()) {
      piece_ = 0;
    } else {
      workspace_.tell({"Your saved work is back. " + opened.remark});
    }
  });
  if (failure) workspace_.tell({"Your saved work cannot be opened. " + *failure, true});
}

void Keeper::followLinks() {
  links_ = host_.request("links", {}, [this](const Message& reply) {
    if (isAssignment(reply.bytes)) {
      workspace_.sendTo("teach", {"handout", reply.bytes});
      return;
    }
    std::string failure = reply.data.value("error", "");
    if (failure.empty()) failure = failureOf([&] { open(reply.bytes, "the shared scene"); }).value_or("");
    if (!failure.empty()) workspace_.tell({"This link cannot be opened. " + text::literal(failure), true});
  });
}

void Keeper::open(std::string_view bytes, const std::string& what) {
  if (isAssignment(bytes)) {
    workspace_.sendTo("teach", {"assignment", std::string(bytes)});
    return;
  }
  OpenedProject opened = readProject(bytes);
  std::string sentence = opened.remark;
  if (embedded_) {
    workspace_.revise(std::move(opened.document));
  } else {
    // The last change to the old piece may still be waiting its turn.
    dueAt_ = 0;
    update();
    const bool hadWork = workspace_.canUndo() || workspace_.document().dataEpoch > 0;
    workspace_.open(std::move(opened.document));
    pieceOfEpoch_[workspace_.document().dataEpoch] = ++lastPiece_;
    if (hadWork || !sentence.empty()) {
      sentence = fmt::format("Opened {}. Undo brings back what was here. {}", what, sentence);
    }
  }
  if (!sentence.empty()) workspace_.tell({sentence});
}

void Keeper::choosePiece(const Document& document) {
  if (!pieceOfEpoch_.contains(document.dataEpoch)) {
    pieceOfEpoch_[document.dataEpoch] = isOwnWork(*saved_.data) ? ++lastPiece_ : piece_;
  }
  const int piece = pieceOfEpoch_[document.dataEpoch];
  if (std::exchange(piece_, piece) != piece) sentData_.reset();
}

std::optional<double> Keeper::update() {
  const Document& document = workspace_.document();
  if (!saving_ || document == saved_) return std::nullopt;
  choosePiece(document);
  const Dataset& data = *document.data;
  const bool large = data.size() > mostPointsSavedAtOnce;
  if (std::exchange(seenData_, &data) != &data && large) dueAt_ = host_.now() + pauseInEditing;
  if (const double wait = dueAt_ - host_.now(); wait > 0 && (large || document.dataEpoch == saved_.dataEpoch))
    return wait;

  std::string scene = storedScene(document);
  const std::size_t sceneBytes = scene.size();
  const Outgoing message{
      {{"piece", piece_},
       {"sceneBytes", sceneBytes},
       {"own", isOwnWork(data)},
       {"title", fmt::format("{} · {}", data.title, text::count(data.size(), data.distances ? "object" : "point"))}},
      document.data == sentData_ ? std::move(scene) : storedProject(document)};
  const double rest = static_cast<double>(sceneBytes) / sceneBytesPerSecond +
                      static_cast<double>(message.bytes.size() - sceneBytes) / dataBytesPerSecond;
  dueAt_ = rest < shortestRest ? 0 : host_.now() + rest;
  host_.notify("saveWork", message);
  saved_ = document;
  sentData_ = document.data;
  return std::nullopt;
}

}  // namespace shoal

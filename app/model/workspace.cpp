#include "app/model/workspace.hpp"

#include <cstdint>

#include "app/model/job.hpp"

namespace shoal {
namespace {

constexpr std::size_t mostUndoSteps = 1000;
constexpr std::uint64_t mostUndoBytes = 160'000'000;

std::uint64_t bytesOf(const Dataset& data) {
  const std::uint64_t numbers = data.points.values.size() + (data.distances ? data.distances->values.size() : 0);
  return numbers * sizeof(double) + data.rowNames.size() * sizeof(std::string);
}

/// With room for a stroke of the brush, which would otherwise copy every point a second time.
std::shared_ptr<Dataset> copyWithRoom(const Dataset& data) {
  const int rows = data.points.size() + std::min(data.points.size(), 4096);
  auto copy = std::make_shared<Dataset>();
  copy->points.values.reserve(data.points.offset(rows));
  if (!data.classes.empty()) copy->classes.reserve(rows);
  *copy = data;
  return copy;
}

}  // namespace

bool Workspace::edit(const std::function<void(Document&)>& change, std::string_view gesture) {
  Document next = document();
  if (auto failure = failureOf([&] { change(next); })) {
    tell({std::move(*failure), true});
    return false;
  }
  if (next == document()) return true;
  if (document().data->source.empty() && document().data->size() > 0) ownScene_ = document();
  history_.add(std::move(next), gesture);
  trimHistory();
  changed();
  return true;
}

bool Workspace::editData(const std::function<void(Dataset&)>& change, std::string_view gesture) {
  const auto changeData = [&](Document& document) {
    auto data = copyWithRoom(*document.data);
    change(*data);
    data->source.clear();
    // Leaving rows out is the only edit after which the file still says where the points are.
    if (data->size() >= document.data->size()) {
      data->original.reset();
      data->originalRows.clear();
    }
    document.data = std::move(data);
  };
  return edit(changeData, gesture);
}

void Workspace::open(Document document) {
  document.dataEpoch = ++lastEpoch_;
  edit([&](Document& present) { present = std::move(document); });
}

void Workspace::revise(Document document) {
  document.dataEpoch = ++lastEpoch_;
  history_.present() = std::move(document);
  changed();
}

void Workspace::showScreen(std::string screen) {
  history_.present().screen = std::move(screen);
  changed();
}

void Workspace::sendTo(std::string screen, Errand errand) {
  history_.present().screen = std::move(screen);
  errand_ = std::move(errand);
  moved();
}

std::optional<std::string> Workspace::takeErrand(std::string_view what) {
  if (!hasErrand(what)) return std::nullopt;
  return std::exchange(errand_, std::nullopt)->subject;
}

void Workspace::goTo(Step step) {
  history_.present().steps[document().screen] = step;
  moved();
}

void Workspace::undo() {
  if (history_.undo()) changed();
}

void Workspace::redo() {
  if (history_.redo()) changed();
}

void Workspace::tell(Notice notice) {
  notice_ = std::move(notice);
  ++revision_;
}

void Workspace::dismissNotice() { changed(); }

void Workspace::changed() {
  notice_.reset();
  ++revision_;
}

void Workspace::moved() {
  if (notice_ && !notice_->isProblem) notice_.reset();
  ++revision_;
}

void Workspace::trimHistory() {
  std::uint64_t bytes = 0;
  std::size_t kept = 0;
  const Dataset* counted = nullptr;
  const std::deque<Document>& documents = history_.values();
  // The last edit can always be undone, whatever its size.
  for (auto entry = documents.rbegin(); entry != documents.rend() && kept <= mostUndoSteps; ++entry, ++kept) {
    if (entry->data.get() != counted) bytes += bytesOf(*entry->data);
    counted = entry->data.get();
    if (kept >= 2 && bytes > mostUndoBytes) break;
  }
  history_.keepLatest(kept);
}

}  // namespace shoal

#include "app/model/job.hpp"

#include <cstdint>
#include <exception>
#include <new>

namespace shoal {
namespace {

constexpr double secondsAtOnce = 0.012;
constexpr double longestTry = 0.035;
constexpr double secondsWorthWaiting = 0.25;

struct OutOfTime {};

}  // namespace

std::optional<std::string> failureOf(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const std::bad_alloc&) {
    return "There is not enough memory for this. Try fewer points.";
  } catch (const std::exception& failure) {
    return failure.what();
  }
}

void JobState::cancel() {
  reset();
  cancelled_ = true;
}

void JobState::reset() {
  call_ = {};
  busy_ = cancelled_ = false;
  progress_ = 0;
  failure_.clear();
}

bool JobState::worthFinishing(const Host& host) const { return busy_ && secondsBusy(host) < secondsWorthWaiting; }

bool JobState::tryAtOnce(Host& host, const std::function<void(const Progress&)>& work) {
  // During a drag, one slow result predicts the next, and a failed try would cost every frame.
  if (lastWasSlow_ && host.now() - startedAt_ < 2 * secondsWorthWaiting) return false;
  const double start = host.now();
  double reportedAt = start;
  double worked = 0;
  const Progress watch([&](double) {
    const double now = host.now();
    // A long silence is usually the browser compiling or pausing us, which says nothing about the size of the job.
    worked += std::min(now - std::exchange(reportedAt, now), secondsAtOnce / 4);
    if (worked > secondsAtOnce || now - start > longestTry) throw OutOfTime{};
  });
  try {
    failure_ = failureOf([&] { work(watch); }).value_or("");
    lastWasSlow_ = false;
    return true;
  } catch (const OutOfTime&) {
    return false;
  }
}

void JobState::startInWorker(Host& host, PackedWork work, Parcel request, std::function<void(std::string)> finish) {
  busy_ = true;
  startedAt_ = host.now();
  const Outgoing message{{{"work", reinterpret_cast<std::uintptr_t>(work)}}, std::move(request)};
  call_ = host.request("job", message, [this, finish = std::move(finish)](Message reply) {
    if (reply.data.contains("progress")) {
      progress_ = reply.data["progress"];
      return;
    }
    reset();
    lastWasSlow_ = reply.data.value("seconds", 0.0) > secondsAtOnce;
    failure_ = reply.data.value("error", "");
    if (failure_.empty()) failure_ = failureOf([&] { finish(std::move(reply.bytes)); }).value_or("");
  });
}

}  // namespace shoal

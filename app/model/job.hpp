#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "app/model/host.hpp"
#include "engine/core/progress.hpp"

namespace shoal {

/// Runs a packed request and packs its result. The worker holds the same module, so it is told just the address.
using PackedWork = Parcel (*)(std::string request, const Progress& progress);

/// A part of a request that stays in the page: it neither travels to the worker nor counts in comparisons.
template <class T>
struct Local {
  T value;

  bool operator==(const Local& /*other*/) const { return true; }
};

/// How a request and its result travel. Defined in job_codec.hpp, for the file that defines `Request::run`.
template <class Request>
struct JobCodec {
  using Result = decltype(std::declval<const Request&>().run(Progress{}));
  static Parcel pack(const Request& request);
  static Parcel work(std::string request, const Progress& progress);
  static Result unpack(std::string result);
};

/// The part of a job that does not depend on what it computes.
class JobState {
 public:
  JobState() = default;
  JobState(const JobState&) = delete;
  JobState& operator=(const JobState&) = delete;

  bool busy() const { return busy_; }
  double progress() const { return progress_; }
  double secondsBusy(const Host& host) const { return busy_ ? host.now() - startedAt_ : 0; }
  /// Why the latest request has no result, or nothing.
  const std::string& failure() const { return failure_; }
  bool cancelled() const { return cancelled_; }
  /// Stops the work. The same request is not tried again until `resume`.
  void cancel();
  void resume() { cancelled_ = false; }

 protected:
  /// True if the work ended, well or badly, within a part of one frame.
  bool tryAtOnce(Host& host, const std::function<void(const Progress&)>& work);
  void startInWorker(Host& host, PackedWork work, Parcel request, std::function<void(std::string)> finish);
  /// Work that is nearly free is left to finish, so that a drag shows a stream of results.
  bool worthFinishing(const Host& host) const;
  void reset();

 private:
  Host::Call call_;
  bool busy_ = false;
  bool cancelled_ = false;
  bool lastWasSlow_ = false;
  double startedAt_ = 0;
  double progress_ = 0;
  std::string failure_;
};

/// Keeps the result of a computation up to date without ever freezing the page. Quick work is done at once; the rest
/// goes to a worker, and the last result stays until the new one arrives.
///
/// A request is a plain aggregate with `==` and `Result run(const Progress&) const`. It holds bulk data through
/// `shared_ptr<const T>`, which compares by identity. Its source file ends with `template struct JobCodec<Request>;`.
/// If it has `bool isLarge() const` and says so, no time is spent on trying it at once.
template <class Request>
class Job : public JobState {
 public:
  using Result = typename JobCodec<Request>::Result;
  struct Done {
    Request request;
    Result result;
  };

  /// Call it every frame. The answer may be for an earlier request; it is null before the first and after a failure.
  const std::shared_ptr<const Done>& update(Host& host, const Request& request) {
    const bool unchanged = asked_ == request;
    if (!(unchanged && (busy() || cancelled() || !failure().empty() || current())) && !worthFinishing(host)) {
      start(host, request);
    }
    if (!failure().empty()) done_.reset();
    return done_;
  }

  /// The result of the latest request, or null while there is none.
  const Result* current() const { return done_ && asked_ == done_->request ? &done_->result : nullptr; }

  /// Drops the result and any work in progress.
  void forget() {
    reset();
    asked_.reset();
    done_.reset();
  }

 private:
  void start(Host& host, const Request& request) {
    reset();
    asked_ = request;
    if (current()) return;
    const auto keep = [this](Result result) { done_ = std::make_shared<const Done>(*asked_, std::move(result)); };
    bool large = false;
    if constexpr (requires { request.isLarge(); }) large = request.isLarge();
    if (!large && tryAtOnce(host, [&](const Progress& progress) { keep(request.run(progress)); })) return;
    startInWorker(host, &JobCodec<Request>::work, JobCodec<Request>::pack(request),
                  [keep](std::string result) { keep(JobCodec<Request>::unpack(std::move(result))); });
  }

  std::optional<Request> asked_;
  std::shared_ptr<const Done> done_;
};

/// Runs work, and returns a sentence for the learner if it failed.
std::optional<std::string> failureOf(const std::function<void()>& work);

}  // namespace shoal

#pragma once

#include "app/model/job.hpp"

namespace shoal {

/// Work that a press asks for once, such as writing a file. Its request also has `bool isLarge() const`, and then goes
/// to a worker. Starting again drops what was under way.
class JobOnce : public JobState {
 public:
  template <class Request>
  void start(Host& host, const Request& request,
             const std::function<void(typename JobCodec<Request>::Result)>& finish) {
    reset();
    if (!request.isLarge()) return finish(request.run({}));
    startInWorker(host, &JobCodec<Request>::work, JobCodec<Request>::pack(request),
                  [finish](std::string result) { finish(JobCodec<Request>::unpack(std::move(result))); });
  }
};

}  // namespace shoal

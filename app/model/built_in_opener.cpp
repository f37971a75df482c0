#include "app/model/built_in_opener.hpp"

#include <fmt/format.h>

#include "app/model/job_codec.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/text.hpp"

namespace shoal {
namespace {

struct BuiltInRequest {
  std::string key;
  int count = 0;
  double spread = 0;
  double seed = 0;

  bool isLarge() const { return findBuiltIn(key)->isGenerated && count > 50'000; }

  Dataset run(const Progress& /*progress*/) const {
    Settings settings;
    settings.set(parameters::pointCount, count).set(parameters::spread, spread).set(parameters::dataSeed, seed);
    return findBuiltIn(key)->make(settings);
  }
};

}  // namespace

void BuiltInOpener::reportFailure(Workspace& workspace) {
  if (job_.failure().empty()) return;
  workspace.tell({job_.failure(), true});
  job_.cancel();
}

void BuiltInOpener::start(Host& host, Workspace& workspace, const BuiltIn& builtIn,
                          void (Workspace::*place)(Document)) {
  const Settings& settings = workspace.settings();
  const BuiltInRequest request{std::string(builtIn.key), settings.whole(parameters::pointCount),
                               settings.number(parameters::spread), settings.number(parameters::dataSeed)};
  if (request.isLarge()) workspace.tell({fmt::format("Making {}…", text::count(request.count, "point"))});
  job_.start(host, request, [&workspace, &builtIn, place, epoch = workspace.document().dataEpoch](Dataset data) {
    // Whatever was opened in the meantime is the later choice.
    if (workspace.document().dataEpoch != epoch) return;
    (workspace.*place)(withBuiltIn(workspace.document(), builtIn, std::move(data)));
  });
}

}  // namespace shoal

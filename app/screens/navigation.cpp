#include "app/screens/navigation.hpp"

#include "app/screens/screen_list.hpp"

namespace shoal {

Navigation::Navigation(Host& host, Workspace& workspace) : host_(host), workspace_(workspace) {
  following_ = host.request("followHistory", {}, [this](const Message& reply) {
    const std::string screen = reply.data.value("screen", "");
    if (!std::ranges::contains(screenList(), screen, &ScreenEntry::key)) return;
    workspace_.showScreen(screen);
    update(false);
  });
}

void Navigation::update(bool deliberate) {
  const std::string left = std::exchange(screen_, workspace_.document().screen);
  if (left == screen_) return;
  host_.notify(
      "visit",
      {{{"screen", screen_}, {"title", findScreen(screen_).title + " · Shoal"}, {"from", deliberate ? left : ""}}});
}

}  // namespace shoal

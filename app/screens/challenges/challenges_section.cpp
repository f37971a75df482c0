#include "app/screens/challenges/challenges_section.hpp"

namespace shoal {
namespace {

class ChallengesSectionPlaceholder final : public Screen {
 public:
  void show(Context& context, const Rect& rect) override { context.ui.add({ui::Role::status, "Not built yet.", rect}); }
};

}  // namespace

std::unique_ptr<Screen> makeChallengesSection() { return std::make_unique<ChallengesSectionPlaceholder>(); }

}  // namespace shoal

#include "app/screens/practice/practice_screen.hpp"

namespace shoal {
namespace {

class PracticeScreenPlaceholder final : public Screen {
 public:
  void show(Context& context, const Rect& rect) override { context.ui.add({ui::Role::status, "Not built yet.", rect}); }
};

}  // namespace

std::unique_ptr<Screen> makePracticeScreen() { return std::make_unique<PracticeScreenPlaceholder>(); }

}  // namespace shoal

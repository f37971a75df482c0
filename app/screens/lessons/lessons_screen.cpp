#include "app/screens/lessons/lessons_screen.hpp"

namespace shoal {
namespace {

class LessonsScreenPlaceholder final : public Screen {
 public:
  void show(Context& context, const Rect& rect) override { context.ui.add({ui::Role::status, "Not built yet.", rect}); }
};

}  // namespace

std::unique_ptr<Screen> makeLessonsScreen() { return std::make_unique<LessonsScreenPlaceholder>(); }

}  // namespace shoal

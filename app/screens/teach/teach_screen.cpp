#include "app/screens/teach/teach_screen.hpp"

namespace shoal {
namespace {

class TeachScreenPlaceholder final : public Screen {
 public:
  void show(Context& context, const Rect& rect) override { context.ui.add({ui::Role::status, "Not built yet.", rect}); }
};

}  // namespace

std::unique_ptr<Screen> makeTeachScreen() { return std::make_unique<TeachScreenPlaceholder>(); }

}  // namespace shoal

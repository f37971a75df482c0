#include "app/screens/cards/card_sections.hpp"

namespace shoal {
namespace {

class CardSectionsPlaceholder final : public Screen {
 public:
  void show(Context& context, const Rect& rect) override { context.ui.add({ui::Role::status, "Not built yet.", rect}); }
};

}  // namespace

std::unique_ptr<Screen> makeCardsSection() { return std::make_unique<CardSectionsPlaceholder>(); }
std::unique_ptr<Screen> makeProgressSection() { return std::make_unique<CardSectionsPlaceholder>(); }

}  // namespace shoal

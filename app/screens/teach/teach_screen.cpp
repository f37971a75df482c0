#include "app/screens/teach/teach_screen.hpp"

#include "app/screens/teach/desk.hpp"

namespace shoal {

std::unique_ptr<Screen> makeTeachScreen() { return std::make_unique<teach::Desk>(); }

}  // namespace shoal

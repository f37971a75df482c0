#pragma once

#include <string>

#include "app/screens/screen.hpp"

namespace shoal::cards {

/// Exporting, importing and erasing progress.
class ProgressKeeping {
 public:
  void show(Context& context, Rect& column);
  /// Call it after the rest of the page.
  void showDialog(Context& context);

 private:
  void receive(Store& store, const Message& file);

  Host::Call picking_;
  bool asksToErase_ = false;
  std::string outcome_;
  std::string problem_;
};

}  // namespace shoal::cards

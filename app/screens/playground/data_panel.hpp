#pragma once

#include <map>
#include <string>

#include "app/model/built_in_opener.hpp"
#include "app/screens/screen.hpp"
#include "app/ui/plot.hpp"

namespace shoal {

/// The top of the sidebar: which data to work on.
class DataPanel {
 public:
  void show(Context& context, Rect& column);

 private:
  bool showTile(Context& context, const Rect& rect, const BuiltIn& builtIn);
  void showOwnTile(Context& context, const Rect& rect);
  void showGallery(Context& context, Rect& column);

  BuiltInOpener opener_;
  bool galleryOpen_ = false;
  std::map<std::string_view, ui::FigureMemo<bool>> thumbnails_;
  ui::FigureMemo<SharedDataset, bool> ownThumbnail_;
};

}  // namespace shoal

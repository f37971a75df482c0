#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "app/screens/files/export_dialog.hpp"
#include "app/screens/files/open_dialog.hpp"
#include "app/screens/files/share_dialog.hpp"
#include "app/screens/header.hpp"
#include "app/screens/help_dialog.hpp"
#include "app/screens/navigation.hpp"
#include "app/screens/present/presenter.hpp"
#include "app/screens/screen.hpp"

namespace shoal {

/// The whole page: the header, and the screen that the document names.
class Application {
 public:
  Application(Host& host, ui::CloudRenderer cloudRenderer);

  /// Handles the input given to `ui()`, and leaves a frame for ImGui's renderer and nodes for the mirror.
  void update();

  ui::Ui& ui() { return ui_; }
  Workspace& workspace() { return workspace_; }
  Store& store() { return store_; }

 private:
  void runFrame();
  /// Ends a frame that ran out of memory, and goes back to a document that did not.
  void recoverMemory();
  /// Null on a screen with nothing to undo.
  Undoable* shownWork();
  const Palette& choosePalette();
  void showHeader(Context& context, Rect& rect);
  void showNotice(Workspace& workspace, const Rect& over);

  Host& host_;
  ui::Ui ui_;
  Store store_;
  Workspace workspace_;
  /// That of the last frame's context.
  std::shared_ptr<Undoable> undoable_;
  std::map<std::string, std::unique_ptr<Screen>> screens_;
  Keeper keeper_;
  Header header_;
  OpenDialog open_;
  ShareDialog share_;
  ExportDialog export_;
  HelpDialog help_;
  Presenter presenter_;
  // The header comes before the screen, so it goes by the last frame.
  bool hasFigure_ = false;
  bool hasScatterPlot_ = false;
  bool wasPresenting_ = false;
  Navigation navigation_;
  Host::Call address_;
  /// As it was before the screen cut it down for a part of itself.
  ui::Embedding embedding_;
  Preference dark_;
  Preference singleKeys_;
  const Palette* announcedPalette_ = nullptr;
};

}  // namespace shoal

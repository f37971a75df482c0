#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "app/model/files/keeper.hpp"
#include "app/screens/files/grid_editor.hpp"
#include "app/screens/files/table_preview.hpp"

namespace shoal {

/// Every way in: a file, pasted or typed text, the grid, and earlier work. It opens by itself for a drop or a paste.
class OpenDialog {
 public:
  OpenDialog(Host& host, Keeper& keeper);

  void open();
  void show(Context& context);

 private:
  enum class Page { closed, choices, table, grid };
  struct EarlierWork {
    std::string id;
    std::string title;
    std::string when;
  };

  void receive(Message file);
  /// Asks the browser for a project's bytes, and opens them.
  void fetchProject(std::string_view topic, const Outgoing& message, const std::string& name);
  void refuseFile(const std::string& name, const std::string& why);
  void showChoices(Context& context, Rect& column);
  void showGridChoices(Context& context, Rect& column);
  void showEarlierWork(ui::Ui& ui, Rect& column);

  Host& host_;
  Keeper& keeper_;
  Page page_ = Page::closed;
  std::string problem_;
  std::string typed_;
  std::vector<EarlierWork> earlier_;
  std::optional<TablePreview> preview_;
  /// New coordinates, new distances, and the present data. What is typed outlasts an accidental Escape.
  std::array<std::optional<GridEditor>, 3> grids_;
  int grid_ = 0;
  bool fetching_ = false;
  Host::Call arrivals_;
  Host::Call picking_;
  Host::Call listing_;
  Host::Call fetch_;
};

}  // namespace shoal

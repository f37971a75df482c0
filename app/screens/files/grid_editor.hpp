#pragma once

#include "app/model/files/typed_table.hpp"
#include "app/screens/screen.hpp"

namespace shoal {

/// A grid in which coordinates or distances are typed.
class GridEditor {
 public:
  /// With `editsPresentData`, the run stays at its step and keeps its settings.
  GridEditor(TypedTable table, bool editsPresentData) : table_(std::move(table)), edits_(editsPresentData) {}

  std::string title() const;
  double width() const;
  /// False once the table has been loaded.
  bool show(Context& context, Rect rect);

 private:
  std::string nameOfCell(int row, int index) const;
  void showRowByRow(ui::Ui& ui, Rect& column);
  void showGrid(ui::Ui& ui, Rect& column);
  void showCell(ui::Ui& ui, const Rect& rect, const std::string& name, std::string& cell, bool isNumber);
  void load(Context& context) const;

  TypedTable table_;
  bool edits_;
  std::string problem_;
};

}  // namespace shoal

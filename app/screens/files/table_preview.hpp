#pragma once

#include "app/model/files/table_import.hpp"
#include "app/screens/screen.hpp"

namespace shoal {

/// Shows what was understood of a file, and lets the learner correct it before it is loaded.
class TablePreview {
 public:
  TablePreview(Host& host, std::string name, std::string bytes) : import_(host, std::move(name), std::move(bytes)) {}

  /// False once the table has been loaded, or the learner has cancelled.
  bool show(Context& context, Rect rect);

 private:
  bool showFooter(Context& context, Rect row);
  void showOptions(ui::Ui& ui, Rect& column);
  void showQuestion(ui::Ui& ui, Rect& column, const TableQuestion& question, int headerRow);
  void showCells(ui::Ui& ui, Rect& column, const TableUnderstanding& understanding);
  void showReading(ui::Ui& ui, Rect& column, const TableReading& reading);

  TableImport import_;
  int firstColumn_ = 0;
  bool menusShown_ = false;
};

}  // namespace shoal

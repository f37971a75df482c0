#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/button_rows.hpp"
#include "app/ui/status.hpp"
#include "app/ui/widgets.hpp"

/// What the pages of Teach are made of. Whatever takes a column cuts its room from the top.
namespace shoal::teach {

using Look = ui::Button::Look;
using Buttons = std::vector<ui::Button>;

/// The key of each page's heading, which gets the focus when the page opens.
inline constexpr const char* pageTitleKey = "page title";

/// For what a page says first, and for a teacher's instructions.
inline TextStyle bodyStyle(const ui::Ui& ui) { return {15, ui.palette().ink}; }
void numberedSteps(ui::Ui& ui, Rect& column, const std::vector<std::string>& steps);
/// A paragraph for each line.
void plainLines(ui::Ui& ui, Rect& column, std::string_view userText);

ui::Typed labelledEntry(ui::Ui& ui, Rect& column, const ui::Entry& entry, std::string& text, double height = 36);
std::optional<int> labelledChoice(ui::Ui& ui, Rect& column, const std::string& name,
                                  const std::vector<std::string>& labels, int chosen);

struct Bar {
  /// The name of the way back; empty for none.
  std::string back;
  std::string title;
  /// Where room is short, all but the last show only their icons.
  Buttons buttons;
  /// Fills a row under the bar; or a part of the bar, in a low window.
  std::function<void(Rect)> strip;

  struct Pressed {
    bool back = false;
    int button = -1;
  };
};
/// Across the top of a page.
Bar::Pressed showBar(ui::Ui& ui, Rect& page, const Bar& bar);

/// A card with a title, a line or two of detail, and controls at its right.
struct ListRow {
  std::string title;
  std::string detail;
  /// What a press on the card does, as the button's name; empty if nothing.
  std::string action;
  std::string key;
  const char* icon = nullptr;
  double controlsWidth = 0;
  std::function<void(Rect)> controls;
};
bool showListRow(ui::Ui& ui, Rect& column, const ListRow& row);

}  // namespace shoal::teach

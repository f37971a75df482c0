#include "app/screens/screen.hpp"

#include "app/ui/transport.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

using ui::cardGap;

constexpr double sidebarWidth = 232;
/// Any wider, and a label would be far from its control.
constexpr double widestControls = 480;
constexpr double leastWideWindow = 1000;
constexpr double leastTabletWidth = 680;
constexpr double leastTallWindow = 400;

/// Everything below the picture. A tablet has room for the settings beside the charts.
void stackRest(Rect& column, const ScreenParts& parts) {
  const bool abreast = column.width >= leastTabletWidth && parts.controls && parts.side;
  Rect beside = column;
  Rect controls = abreast ? beside.cutLeft(sidebarWidth + 20, 10) : column;
  controls = controls.inset(std::max(6.0, (controls.width - widestControls) / 2), 0);
  if (parts.controls) parts.controls(controls);
  if (!abreast) beside.y = controls.y;
  if (parts.side) parts.side(beside.cutTop(680, 10));
  column.y = std::max(controls.y, beside.y);
}

double narrationHeight(double width) { return width < 560 ? 124 : 92; }

void stack(ui::Ui& ui, const Rect& rect, const ScreenParts& parts) {
  ui.scroll("Page", rect, [&](Rect& column) {
    column = column.inset(10);
    const double tallest = column.width < leastTabletWidth ? column.width + 60 : std::round(0.66 * column.width);
    const double room = rect.height - narrationHeight(column.width) - 30;
    parts.stage(column.cutTop(std::max({std::min(room, tallest), 300.0, parts.stackedStageHeight}), 10));
    parts.narration(column.cutTop(narrationHeight(column.width), 10));
    stackRest(column, parts);
  });
}

/// For a phone on its side, or a laptop at 200%: the picture stays in view while the rest scrolls beside it.
void halve(ui::Ui& ui, Rect rect, const ScreenParts& parts) {
  parts.stage(rect.cutLeft(std::round(rect.width * 0.54)).inset(6));
  ui.scroll("Page", rect, [&](Rect& column) {
    column = column.inset(4, 6);
    column.width -= 6;
    parts.narration(column.cutTop(narrationHeight(column.width) + 16, 10));
    stackRest(column, parts);
  });
}

void showSidebar(ui::Ui& ui, const Rect& sidebar, const ScreenParts& parts) {
  ui.paint.box(sidebar, 0, ui.palette().card);
  ui.paint.box({sidebar.right() - 1, sidebar.y, 1, sidebar.height}, 0, ui.palette().border);
  ui.scroll("Settings", {sidebar.x, sidebar.y, sidebar.width - 1, sidebar.height}, [&](Rect& column) {
    column = column.inset(16, 12);
    parts.controls(column);
  });
}

void spread(ui::Ui& ui, Rect rect, const ScreenParts& parts) {
  if (parts.controls) showSidebar(ui, rect.cutLeft(sidebarWidth), parts);
  rect = rect.inset(cardGap);
  const Rect side =
      parts.side ? rect.cutRight(std::clamp(std::round(rect.width * 0.31), 300.0, 520.0), cardGap) : Rect{};
  const Rect narration = rect.cutBottom(rect.width < 640 ? 104 : 84, cardGap - 2);
  parts.stage(rect);
  parts.narration(narration);
  if (parts.side) parts.side(side);
}

}  // namespace

void arrange(ui::Ui& ui, Rect rect, const ScreenParts& parts) {
  if (ui.embedding.layout) {
    ui.embedding.layout(rect, parts);
    return;
  }
  ScreenParts shown = parts;
  if (!ui.embedding.shows("settings")) shown.controls = nullptr;
  if (!ui.embedding.shows("charts")) shown.side = nullptr;
  const bool steps = ui.embedding.shows("steps");
  const Rect transport = rect.cutBottom(steps ? ui::Transport::heightFor(rect.width) : 0);
  const bool low = rect.height < leastTallWindow;
  if (low && rect.width >= 640 && rect.height >= 200 && parts.stackedStageHeight == 0) {
    halve(ui, rect, shown);
  } else if (low || rect.width < leastWideWindow - (shown.controls ? 0 : sidebarWidth)) {
    stack(ui, rect, shown);
  } else {
    spread(ui, rect, shown);
  }
  if (steps) parts.transport(transport);
}

}  // namespace shoal

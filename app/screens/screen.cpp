#include "app/screens/screen.hpp"

#include "app/ui/transport.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

using ui::cardGap;

constexpr double sidebarWidth = 232;
constexpr double guidedSidebarWidth = 360;
constexpr double leastWideWindow = 1000;

void stack(ui::Ui& ui, const Rect& rect, const ScreenParts& parts) {
  ui.scroll("Page", rect, [&](Rect& column) {
    column = column.inset(10);
    if (ui.embedding.guide) ui.embedding.guide(column);
    const double narrationHeight = column.width < 560 ? 124 : 92;
    const double square = std::clamp(rect.height - narrationHeight - 30, 300.0, std::max(300.0, column.width + 60));
    parts.stage(column.cutTop(std::max(square, parts.stackedStageHeight), 10));
    parts.narration(column.cutTop(narrationHeight, 10));
    Rect controls = column.inset(6, 0);
    if (parts.controls) parts.controls(controls);
    column.y = controls.y;
    if (parts.side) parts.side(column.cutTop(680, 10));
  });
}

void showSidebar(ui::Ui& ui, const Rect& sidebar, const ScreenParts& parts) {
  ui.paint.box(sidebar, 0, ui.palette().card);
  ui.paint.box({sidebar.right() - 1, sidebar.y, 1, sidebar.height}, 0, ui.palette().border);
  ui.scroll("Settings", {sidebar.x, sidebar.y, sidebar.width - 1, sidebar.height}, [&](Rect& column) {
    column = column.inset(16, 12);
    if (ui.embedding.guide) ui.embedding.guide(column);
    parts.controls(column);
  });
}

void spread(ui::Ui& ui, Rect rect, const ScreenParts& parts) {
  if (parts.controls) showSidebar(ui, rect.cutLeft(ui.embedding.guide ? guidedSidebarWidth : sidebarWidth), parts);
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
  ScreenParts shown = parts;
  if (!ui.embedding.shows("settings")) shown.controls = nullptr;
  if (!ui.embedding.shows("charts")) shown.side = nullptr;
  const bool steps = ui.embedding.shows("steps");
  const Rect transport = rect.cutBottom(steps ? ui::Transport::heightFor(rect.width) : 0);
  if (rect.width < leastWideWindow - (shown.controls ? 0 : sidebarWidth) || rect.height < 400) {
    stack(ui, rect, shown);
  } else {
    spread(ui, rect, shown);
  }
  if (steps) parts.transport(transport);
}

}  // namespace shoal

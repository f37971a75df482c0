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
constexpr double leastHeightForPinnedStage = 480;
constexpr double stackedSideHeight = 680;

/// Everything below the picture. A tablet has room for the settings beside the charts.
void stackRest(Rect& column, const ScreenParts& parts) {
  const bool abreast = column.width >= leastTabletWidth && parts.controls && parts.side;
  Rect beside = column;
  Rect controls = abreast ? beside.cutLeft(sidebarWidth + 20, 10) : column;
  controls = controls.inset(std::max(6.0, (controls.width - widestControls) / 2), 0);
  if (parts.controls) parts.controls(controls);
  if (!abreast) beside.y = controls.y;
  if (parts.side) parts.side(beside.cutTop(stackedSideHeight, 10));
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

void showPhoneTabs(ui::Ui& ui, Rect& rect, const ScreenParts& parts, PhoneTab& tab) {
  std::vector<PhoneTab> tabs{PhoneTab::step};
  if (parts.side) tabs.push_back(PhoneTab::charts);
  if (parts.controls) tabs.push_back(PhoneTab::settings);
  ui::Options options;
  for (const PhoneTab each : tabs)
    options.push_back({std::array{"This step", parts.sideName, "Settings"}[std::to_underlying(each)]});
  const auto shown = static_cast<int>(std::ranges::find(tabs, tab) - tabs.begin()) % std::ssize(tabs);
  tab = tabs[shown];
  if (tabs.size() == 1) return;
  const Rect row = rect.cutTop(ui.controlSize(), 8).inset(10, 0);
  if (const auto chosen = ui::tabStrip(ui, row, "Show", options, static_cast<int>(shown))) tab = tabs[*chosen];
}

/// The picture stays in view while its charts or its settings are used, unless it is too tall for that.
void tabulate(ui::Ui& ui, Rect rect, const ScreenParts& parts, PhoneTab& tab) {
  const bool pinned = parts.stackedStageHeight == 0 && rect.height >= leastHeightForPinnedStage;
  const double words = narrationHeight(rect.width);
  rect.cutTop(8);
  if (pinned) {
    const double roomy = std::min(rect.width + 60, rect.height - ui.controlSize() - words - 24);
    const double tight = std::clamp(std::round(rect.height * 0.47), 250.0, std::max(roomy, 250.0));
    parts.stage(rect.cutTop(tab == PhoneTab::step ? roomy : tight, 8).inset(10, 0));
  }
  showPhoneTabs(ui, rect, parts, tab);
  // Each tab starts from its top.
  ui.group({.role = ui::Role::group, .rect = rect, .key = std::to_string(std::to_underlying(tab))}, [&] {
    ui.scroll("Page", rect, [&](Rect& column) {
      column = column.inset(10, 0);
      if (tab == PhoneTab::charts) parts.side(column.cutTop(stackedSideHeight, 10));
      if (tab == PhoneTab::settings) stackRest(column, {.controls = parts.controls});
      if (tab == PhoneTab::step && parts.why) parts.why(column);
      parts.narration(column.cutTop(pinned ? std::clamp(rect.height - 8, words, words + 50) : words, 8));
      if (!pinned && tab == PhoneTab::step) parts.stage(column.cutTop(std::max(parts.stackedStageHeight, 300.0), 8));
    });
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

void arrange(ui::Ui& ui, Rect rect, const ScreenParts& parts, PhoneTab& tab) {
  if (ui.embedding.layout) {
    ui.embedding.layout(rect, parts);
    return;
  }
  ScreenParts shown = parts;
  if (!ui.embedding.shows("settings")) shown.controls = nullptr;
  if (!ui.embedding.shows("charts")) shown.side = nullptr;
  const bool steps = ui.embedding.shows("steps");
  const Rect transport = rect.cutBottom(steps ? ui::Transport::heightFor(ui, rect.width) : 0);
  const bool low = rect.height < leastTallWindow;
  if (low && rect.width >= 640 && rect.height >= 200 && parts.stackedStageHeight == 0) {
    halve(ui, rect, shown);
  } else if (!low && rect.width < leastTabletWidth) {
    tabulate(ui, rect, shown, tab);
  } else if (low || rect.width < leastWideWindow - (shown.controls ? 0 : sidebarWidth)) {
    stack(ui, rect, shown);
  } else {
    spread(ui, rect, shown);
  }
  if (steps) parts.transport(transport);
}

}  // namespace shoal

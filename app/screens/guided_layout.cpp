#include "app/screens/guided_layout.hpp"

#include "app/ui/transport.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

constexpr double guideWidth = 372;
constexpr double guideGap = 10;
constexpr double leastWidthBesideGuide = 590;
constexpr double leastWidthWithSide = 740;
constexpr double sideHeightInColumn = 340;

double narrationHeightFor(double width) { return width < 560 ? 116 : width < 800 ? 96 : 84; }

void showGuide(Rect& column, const ScreenParts& parts, const GuideParts& guide) {
  if (guide.aboveControls) guide.aboveControls(column);
  if (parts.controls) parts.controls(column);
  if (guide.belowControls) guide.belowControls(column);
}

/// A card's worth of paper, on which `content` scrolls.
void showGuideColumn(ui::Ui& ui, const Rect& rect, const std::string& name, const std::function<void(Rect&)>& content) {
  ui.paint.box(rect, 0, ui.palette().card);
  ui.scroll(name, rect, [&](Rect& column) {
    column = column.inset(std::max(rect.width < 400 ? 18.0 : 20.0, (rect.width - 680) / 2), 14);
    content(column);
    column.cutTop(10);
  });
}

/// The liquid and a comparison have several pictures on their stage.
bool isCrowded(const ScreenParts& parts) { return parts.stackedStageHeight > 0; }

bool sideFitsIn(double width, const ScreenParts& parts) {
  return width >= leastWidthWithSide + (isCrowded(parts) ? 190 : 0);
}

void showPictures(Rect rect, const ScreenParts& parts) {
  const bool withSide = parts.side && sideFitsIn(rect.width, parts);
  const double sideWidth = std::min(std::round(rect.width * (isCrowded(parts) ? 0.35 : 0.42)), 620.0);
  const Rect side = withSide ? rect.cutRight(sideWidth, guideGap) : Rect{};
  parts.stage(rect);
  if (withSide) parts.side(side);
}

void guideBeside(ui::Ui& ui, const Rect& sidebar, Rect rect, const ScreenParts& parts, const GuideParts& guide) {
  rect = rect.inset(ui::cardGap);
  showGuideColumn(ui, sidebar, guide.name, [&](Rect& column) {
    showGuide(column, parts, guide);
    if (parts.side && !sideFitsIn(rect.width, parts)) parts.side(column.cutTop(sideHeightInColumn));
  });
  const Rect narration = parts.narration ? rect.cutBottom(narrationHeightFor(rect.width), guideGap) : Rect{};
  showPictures(rect, parts);
  if (parts.narration) parts.narration(narration);
}

/// The pictures that stay in view where there is little room. True if the side is among them, or can be.
bool showPinned(ui::Ui& ui, Rect rect, const ScreenParts& parts, const GuideParts& guide) {
  const bool swaps = parts.side && !sideFitsIn(rect.width, parts) && guide.pinsSide;
  if (swaps) {
    const Rect row = rect.cutBottom(ui.controlSize(), 6);
    const auto chosen = ui::tabStrip(ui, row, "Show", {{"Points"}, {"Chart"}}, *guide.pinsSide ? 1 : 0);
    if (chosen) *guide.pinsSide = *chosen == 1;
  }
  if (swaps && *guide.pinsSide) {
    parts.side(rect);
  } else {
    showPictures(rect, parts);
  }
  return swaps || sideFitsIn(rect.width, parts);
}

/// Above the column or, in a low window, beside it. Empty if there is no room, and then they go inside it.
Rect cutPinned(Rect& rect, const ScreenParts& parts, const GuideParts& guide) {
  const double least = std::max(250.0, std::min(parts.stackedStageHeight, rect.width < 640 ? 1e9 : 470));
  if (rect.height - least >= 220)
    return rect.cutTop(std::max(least, std::round(rect.height * 0.46)) + (guide.pinsSide ? 30 : 0));
  const bool halves = rect.width >= 640 && rect.height >= 240 && !isCrowded(parts);
  return halves ? rect.cutRight(std::round(rect.width / 2)) : Rect{};
}

void guideBelow(ui::Ui& ui, const Rect& pinned, Rect rect, const ScreenParts& parts, const GuideParts& guide) {
  const bool hasSide = pinned.height > 0 && showPinned(ui, pinned.inset(8), parts, guide);
  ui.paint.box(rect.cutTop(1), 0, ui.palette().border);
  showGuideColumn(ui, rect, guide.name, [&](Rect& column) {
    showGuide(column, parts, guide);
    column = column.inset(-10, 0);
    if (pinned.height == 0) parts.stage(column.cutTop(std::max(parts.stackedStageHeight, 300.0), guideGap));
    if (parts.narration) parts.narration(column.cutTop(narrationHeightFor(column.width), guideGap));
    if (parts.side && !hasSide) parts.side(column.cutTop(sideHeightInColumn));
  });
}

}  // namespace

void showFooter(ui::Ui& ui, const Rect& bar, const std::function<void(Rect)>& footer) {
  ui.paint.box(bar, 0, ui.palette().card);
  ui.paint.box({bar.x, bar.y, bar.width, 1}, 0, ui.palette().border);
  footer(bar.inset(12, 0).withHeight(ui.controlSize(ui::tallButton)));
}

void arrangeWithGuide(ui::Ui& ui, Rect rect, const ScreenParts& parts, const GuideParts& guide) {
  const bool beside = rect.width >= guideWidth + leastWidthBesideGuide && rect.height >= 400;
  Rect sidebar = beside ? rect.cutLeft(guideWidth) : Rect{};
  if (beside) ui.paint.box(sidebar.cutRight(1), 0, ui.palette().border);
  const double footerRoom = guide.footer ? footerHeight : 0;
  const double transportRoom = parts.transport ? ui::Transport::heightFor(ui, rect.width) : 0;
  // The footer is the lowest, except where it lies under the guide alone.
  const bool isLow = !beside && rect.height < 400 && rect.width >= 640;
  Rect footer = beside ? sidebar.cutBottom(footerRoom) : isLow ? Rect{} : rect.cutBottom(footerRoom);
  const Rect transport = rect.cutBottom(transportRoom);
  if (beside) {
    guideBeside(ui, sidebar, rect, parts, guide);
  } else {
    const Rect pinned = cutPinned(rect, parts, guide);
    if (isLow) footer = rect.cutBottom(footerRoom);
    guideBelow(ui, pinned, rect, parts, guide);
  }
  if (parts.transport) parts.transport(transport);
  if (guide.footer) showFooter(ui, footer, guide.footer);
}

}  // namespace shoal

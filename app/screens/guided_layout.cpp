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

/// Without room for the pictures above the column, they go inside it.
void guideBelow(ui::Ui& ui, Rect rect, const ScreenParts& parts, const GuideParts& guide) {
  const double leastForPictures = std::max(250.0, std::min(parts.stackedStageHeight, rect.width < 640 ? 1e9 : 470));
  const bool pinned = rect.height - leastForPictures >= 220;
  const Rect pictures =
      pinned ? rect.cutTop(std::max(leastForPictures, std::round(rect.height * 0.46))).inset(8) : Rect{};
  if (pinned) showPictures(pictures, parts);
  ui.paint.box(rect.cutTop(1), 0, ui.palette().border);
  showGuideColumn(ui, rect, guide.name, [&](Rect& column) {
    showGuide(column, parts, guide);
    column = column.inset(-10, 0);
    if (!pinned) parts.stage(column.cutTop(std::max(parts.stackedStageHeight, 300.0), guideGap));
    if (parts.narration) parts.narration(column.cutTop(narrationHeightFor(column.width), guideGap));
    if (parts.side && !sideFitsIn(pictures.width, parts)) parts.side(column.cutTop(sideHeightInColumn));
  });
}

}  // namespace

void showFooter(ui::Ui& ui, const Rect& bar, const std::function<void(Rect)>& footer) {
  ui.paint.box(bar, 0, ui.palette().card);
  ui.paint.box({bar.x, bar.y, bar.width, 1}, 0, ui.palette().border);
  footer(bar.inset(12, 0).withHeight(38));
}

void arrangeWithGuide(ui::Ui& ui, Rect rect, const ScreenParts& parts, const GuideParts& guide) {
  const bool beside = rect.width >= guideWidth + leastWidthBesideGuide && rect.height >= 400;
  Rect sidebar = beside ? rect.cutLeft(guideWidth) : Rect{};
  if (beside) ui.paint.box(sidebar.cutRight(1), 0, ui.palette().border);
  const Rect footer = (beside ? sidebar : rect).cutBottom(guide.footer ? footerHeight : 0);
  const Rect transport = rect.cutBottom(parts.transport ? ui::Transport::heightFor(rect.width) : 0);
  if (beside) {
    guideBeside(ui, sidebar, rect, parts, guide);
  } else {
    guideBelow(ui, rect, parts, guide);
  }
  if (parts.transport) parts.transport(transport);
  if (guide.footer) showFooter(ui, footer, guide.footer);
}

}  // namespace shoal

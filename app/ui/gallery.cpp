#include "app/ui/gallery.hpp"

#include "app/figures/viewport.hpp"
#include "app/narration/text.hpp"
#include "app/ui/paragraph.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::ui {
namespace {

constexpr double galleryGap = 10;
constexpr double galleryPadding = 12;
constexpr double emblemSize = 72;

/// The words of a card, set to its width.
struct CardWords {
  CardWords(const Ui& ui, const GalleryCard& card, double cardWidth)
      : indent(card.picture || card.icon ? emblemSize + galleryPadding : 2),
        tagWidth(card.tag.empty() ? 0 : ui.paint.textWidth(card.tag, {11, {}, true}) + 16),
        title(ui.paint, text::literal(card.title), {14.5, ui.palette().ink, true},
              cardWidth - 2 * galleryPadding - indent - (card.tag.empty() ? 0 : tagWidth + 4)),
        summary(ui.paint, card.summary, {13, ui.palette().muted}, cardWidth - 2 * galleryPadding - indent) {}

  double height() const { return std::max(title.height() + 2 + summary.height(), indent - galleryPadding); }

  double indent;
  double tagWidth;
  Paragraph title;
  Paragraph summary;
};

void paintEmblem(Ui& ui, const Rect& rect, const GalleryCard& card) {
  const Palette& palette = ui.palette();
  ui.paint.box(rect, rounding, palette.page);
  if (card.icon) ui.paint.icon(rect.centre(), card.icon, 28, palette.accent);
  if (!card.picture) return;
  const Figure& picture = *card.picture;
  paintShapes(ui.paint, picture, Viewport::showing(picture.bounds, rect.inset(4), picture.equalScales), palette);
}

bool showGalleryCard(Ui& ui, const Rect& rect, const GalleryCard& card, const CardWords& words) {
  const Palette& palette = ui.palette();
  const Response response = ui.add({Role::button, card.title, rect, card.key});
  Rect inside = rect.inset(galleryPadding);
  const Rect emblem = inside.cutLeft(words.indent).cutLeft(emblemSize).withHeight(emblemSize);
  Rect top = inside.cutTop(words.title.height(), 2);
  const std::string said = text::plain(card.summary) + (card.tag.empty() ? "" : " " + card.tag + ".");
  ui.add({Role::text, said, inside, card.title + " summary"});
  if (rect.overlap(ui.paint.clip()).height <= 0) return response.pressed;

  ui.paint.box(rect, 10, palette.card, {response.hovered ? palette.accent : palette.border});
  if (card.picture || card.icon) paintEmblem(ui, emblem, card);
  words.title.paint(ui.paint, {top.x, top.y}, palette);
  words.summary.paint(ui.paint, {inside.x, inside.y}, palette);
  if (!card.tag.empty()) {
    const Rect tag = top.cutRight(words.tagWidth).cutTop(20);
    ui.paint.box(tag, 10, palette.accentWash);
    ui.paint.textIn(tag, card.tag, {11, palette.accent, true, Align::centre});
  }
  return response.pressed;
}

}  // namespace

std::optional<int> gallery(Ui& ui, Rect& column, const std::string& title, std::span<const GalleryCard> cards) {
  if (cards.empty()) return std::nullopt;
  titleLine(ui, column.cutTop(26, 8), title);

  std::optional<int> pressed;
  const int across = std::max(1, static_cast<int>(column.width / 320));
  const double width = column.column(0, across, galleryGap).width;
  for (int first = 0; first < std::ssize(cards); first += across) {
    std::vector<CardWords> words;
    for (const GalleryCard& card : cards.subspan(first) | std::views::take(across)) words.emplace_back(ui, card, width);
    const double tallest = std::ranges::max_element(words, {}, &CardWords::height)->height();
    const Rect row = column.cutTop(tallest + 2 * galleryPadding, galleryGap);
    for (int index = 0; index < std::ssize(words); ++index) {
      if (showGalleryCard(ui, row.column(index, across, galleryGap), cards[first + index], words[index])) {
        pressed = first + index;
      }
    }
  }
  column.cutTop(12);
  return pressed;
}

}  // namespace shoal::ui

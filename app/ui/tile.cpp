#include "app/ui/tile.hpp"

#include "app/ui/widgets.hpp"

namespace shoal::ui {

bool tile(Ui& ui, const Rect& rect, const Tile& tile) {
  const Palette& palette = ui.palette();
  const Response response = ui.add({Role::button, tile.caption, rect, {}, tile.hint, tile.chosen});
  const Stroke edge =
      tile.chosen ? Stroke{palette.accent, 2} : Stroke{response.hovered ? palette.faint : palette.border};
  ui.paint.box(rect, rounding, palette.card, edge);
  Rect inside = rect.inset(3, 4);
  ui.paint.textIn(inside.cutBottom(16), tile.caption,
                  {rect.width > 100 ? 12.0 : 11.0, tile.chosen ? palette.accent : palette.muted, false, Align::centre});
  if (tile.icon) ui.paint.icon(inside.centre(), tile.icon, 20, palette.muted);
  if (tile.picture && rect.overlap(ui.paint.clip()).height > 0) {
    Figure picture = *tile.picture;
    for (Figure::Item& item : picture.items) {
      if (auto* cloud = std::get_if<Cloud>(&item.shape)) cloud->radius *= std::max(1.0, inside.height / 60);
    }
    const Rect area = picture.equalScales ? inside : inside.inset(inside.width * 0.15, 4);
    paintShapes(ui.paint, picture, Viewport::showing(picture.bounds, area, picture.equalScales), palette);
  }
  return response.pressed;
}

}  // namespace shoal::ui

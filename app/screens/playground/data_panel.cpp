#include "app/screens/playground/data_panel.hpp"

#include "app/figures/scatter.hpp"
#include "app/model/parameters.hpp"
#include "app/ui/dialog.hpp"
#include "app/ui/form.hpp"
#include "app/ui/tile.hpp"

namespace shoal {
namespace {

constexpr double tileHeight = 57;
constexpr double tileGap = 6;

Figure thumbnailOf(const Dataset& data, const Palette& palette) {
  std::vector<Vec> places;
  const Points& points = data.points;
  // Of many columns, the first and the last tend to show more than the first two. Each gets the same room.
  for (int row = 0; row < points.size(); row += 1 + points.size() / 200) {
    places.push_back({points[row].front(), points.dims > 1 ? points[row].back() : 0});
  }
  Figure figure = thumbnail(places, {{palette.muted}});
  Bounds bounds;
  for (const Vec place : places) bounds.include(place);
  const auto [shorter, longer] = std::minmax({bounds.size().x, bounds.size().y});
  // Columns in different units would be a flat line on one scale.
  if (points.dims > 2 || (shorter > 0 && longer > 8 * shorter)) {
    figure.equalScales = false;
    figure.bounds = bounds;
  }
  return figure;
}

/// The generator's settings apply at once to generated data that is on show.
void showGeneratorSettings(Context& context, Rect& column, BuiltInOpener& opener) {
  const BuiltIn* shown = findBuiltIn(context.document.data->source);
  const bool generated = shown && shown->isGenerated;
  const Settings before = context.workspace.settings();
  ui::Form form(context.ui, column, context.workspace);
  form.addHeading("For generated sets");
  form.addSlider(parameters::pointCount, before.number(parameters::pointCount), 10, parameters::pointCount.most);
  form.add(parameters::spread);
  form.add(parameters::dataSeed);
  if (generated && context.workspace.settings() != before) opener.remake(context.host, context.workspace, *shown);
}

}  // namespace

bool DataPanel::showTile(Context& context, const Rect& rect, const BuiltIn& builtIn) {
  const Palette& palette = context.ui.palette();
  const auto& figure =
      thumbnails_[builtIn.key].get(palette.isDark, [&] { return thumbnailOf(builtIn.make({}), palette); });
  const bool chosen = context.document.data->source == builtIn.key;
  if (!ui::tile(context.ui, rect, {std::string(builtIn.title), std::string(builtIn.note), chosen, figure.get()}))
    return false;
  opener_.open(context.host, context.workspace, builtIn);
  if (builtIn.use) context.workspace.tell({std::string(builtIn.note)});
  return true;
}

void DataPanel::showOwnTile(Context& context, const Rect& rect) {
  const Palette& palette = context.ui.palette();
  const bool chosen = context.document.data->source.empty();
  std::optional<Document> own = chosen ? context.document : context.workspace.ownScene();
  if (!own) {
    showTile(context, rect, builtIns().front());
    return;
  }
  const auto& figure = ownThumbnail_.get(own->data, palette.isDark, [&] { return thumbnailOf(*own->data, palette); });
  ui::Tile tile{"Yours", "The points that you last drew, changed or opened", chosen};
  if (own->data->distances) {
    tile.icon = icon::grid3x3;
  } else {
    tile.picture = figure.get();
  }
  if (ui::tile(context.ui, rect, tile) && !chosen) {
    own->screen = context.document.screen;
    context.workspace.open(std::move(*own));
  }
}

void DataPanel::showGallery(Context& context, Rect& column) {
  const int across = std::clamp(static_cast<int>(column.width / 118), 2, 5);
  for (const bool applications : {false, true}) {
    if (applications) ui::heading(context.ui, column.cutTop(20, 4), "Applications, on synthetic data");
    Rect row;
    int index = 0;
    for (const BuiltIn& builtIn : builtIns()) {
      if (builtIn.use.has_value() != applications) continue;
      if (index % across == 0) row = column.cutTop(80, 8);
      if (showTile(context, row.column(index++ % across, across, 8), builtIn)) galleryOpen_ = false;
    }
  }
  column.cutTop(4);
  showGeneratorSettings(context, column, opener_);
}

void DataPanel::show(Context& context, Rect& column) {
  opener_.reportFailure(context.workspace);
  ui::Ui& ui = context.ui;
  if (!ui.embedding.shows("data")) return;
  ui::heading(ui, column.cutTop(18, 4), "Data");
  const Rect tiles = column.cutTop(2 * tileHeight + tileGap, 8);
  const auto place = [&](int index) { return tiles.row(index / 3, 2, tileGap).column(index % 3, 3, tileGap); };
  constexpr int tilesInSidebar = 5;
  showOwnTile(context, place(0));
  for (int index = 1; index < tilesInSidebar; ++index) showTile(context, place(index), builtIns()[index]);

  const BuiltIn* shown = findBuiltIn(context.document.data->source);
  const bool inGallery = shown && shown - builtIns().data() >= tilesInSidebar;
  if (ui::tile(ui, place(tilesInSidebar),
               {"More", "Every set, with its size and seed", inGallery, nullptr, icon::ellipsis})) {
    galleryOpen_ = true;
  }
  if (ui::button(ui, column.cutTop(ui.controlSize(ui::compactControl), 12), {"Open or paste a table…"}))
    context.wantsTable = true;

  if (!galleryOpen_) return;
  const bool stillOpen = ui::dialog(ui, "Choose data", {680, 660}, [&](Rect rect) {
    ui::scrollInCard(ui, "Sets", rect, [&](Rect& sets) { showGallery(context, sets); });
  });
  galleryOpen_ = galleryOpen_ && stillOpen;
}

}  // namespace shoal

#include "app/screens/header.hpp"

#include "app/screens/screen_list.hpp"
#include "app/ui/dialog.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

constexpr double headerHeight = 52;
constexpr double brandWidth = 72;
constexpr double leastTabPadding = 18;
constexpr double mostTabPadding = 26;
/// Between the playground's tabs and those for learning.
constexpr double tabDivider = 13;
constexpr double menuRowHeight = 44;

struct HeaderTool {
  Header::Command command;
  ui::Button button;
  /// Whether a phone keeps it in the menu.
  bool rare = false;
};
using HeaderTools = std::vector<HeaderTool>;

HeaderTools headerTools(const ui::Ui& ui, const Header::State& state, bool wordy) {
  using enum Header::Command;
  constexpr auto quiet = ui::Button::Look::quiet;
  const bool dark = ui.palette().isDark;
  HeaderTools tools{
      {undo, {"Undo", icon::undo2, true, quiet, "Undo (Ctrl+Z)", !state.canUndo}},
      {redo, {"Redo", icon::redo2, true, quiet, "Redo (Ctrl+Shift+Z)", !state.canRedo}},
      {theme,
       {dark ? "Light theme" : "Dark theme", dark ? icon::sun : icon::moon, true, quiet, {}, false, {}, "theme"},
       true},
      {help, {"Help", icon::circleQuestionMark, true, quiet, "Keys and credits (?)"}, true}};
  if (state.showsDocument) {
    tools.push_back({present, {"Present", icon::presentation, !wordy, quiet, "Show this run on a projector"}, true});
  }
  if (state.showsDocument || state.hasFigure) {
    tools.push_back(
        {exportRun, {"Export", icon::download, !wordy, quiet, "Export labels, figures, the working or a script"}});
  }
  if (state.showsDocument)
    tools.push_back({share, {.label = "Share", .hint = "A link, a project file or a copy of the page"}});
  if (state.savingFails) tools.insert(tools.begin(), {explainSaving, {"Not saving", icon::saveOff, !wordy, quiet}});
  return tools;
}

double widthOfTools(const ui::Ui& ui, const HeaderTools& tools) {
  double width = 0;
  for (const HeaderTool& tool : tools) width += ui::widthOf(ui, tool.button) + 2;
  return width - 2;
}

double widthOfTab(const ui::Ui& ui, const ScreenEntry& entry) {
  return ui.paint.textWidth(entry.title, {14, {}, true});
}

double widthOfTabs(const ui::Ui& ui, double padding) {
  double width = tabDivider;
  for (const ScreenEntry& entry : screenList()) width += widthOfTab(ui, entry) + padding;
  return width;
}

bool showScreenTab(Context& context, const Rect& rect, const ScreenEntry& entry, Colour rest = {}) {
  ui::Ui& ui = context.ui;
  const Palette& palette = ui.palette();
  const bool current = entry.key == context.document.screen;
  const ui::Response response = ui.add({.role = ui::Role::tab, .name = entry.title, .rect = rect, .checked = current});
  if (response.pressed) context.workspace.showScreen(entry.key);
  ui.paint.box(rect, ui::rounding, current ? palette.accentWash : response.hovered ? palette.well : rest);
  ui.paint.text(rect.centre(), entry.title, {14, current ? palette.accent : palette.muted, current, Align::centre});
  return response.pressed;
}

void showScreenTabs(Context& context, Rect row) {
  ui::Ui& ui = context.ui;
  const double padding =
      std::min(mostTabPadding, (row.width - widthOfTabs(ui, 0)) / static_cast<double>(screenList().size()));
  ui.group({ui::Role::tablist, "Screens", row}, [&] {
    bool inPlayground = true;
    for (const ScreenEntry& entry : screenList()) {
      if (std::exchange(inPlayground, entry.showsDocument) != entry.showsDocument) {
        ui.paint.box(Rect::around(row.cutLeft(tabDivider).centre(), 1, 20), 0, ui.palette().border);
      }
      showScreenTab(context, row.cutLeft(widthOfTab(ui, entry) + padding).withHeight(ui.controlSize()), entry);
    }
  });
}

/// Shows the name of the present screen, as its tab is out of sight.
bool showMenuButton(Context& context, Rect row) {
  ui::Ui& ui = context.ui;
  const ScreenEntry& entry = findScreen(context.document.screen);
  Rect rect =
      row.cutLeft(std::min(row.width, widthOfTab(ui, entry) + 50)).withHeight(ui.controlSize(menuRowHeight - 4));
  const ui::Response response = ui.add({ui::Role::button, "Menu", rect, {}, "Other screens, and more commands"});
  ui.paint.box(rect, ui::rounding, ui.palette().accentWash);
  ui.paint.icon(rect.cutLeft(38).centre(), icon::menu, 18, ui.palette().accent);
  ui.paint.textIn(rect, entry.title, {14, ui.palette().accent, true});
  return response.pressed;
}

/// False once it has closed.
bool showMenu(Context& context, const HeaderTools& tools, std::optional<Header::Command>& command) {
  ui::Ui& ui = context.ui;
  const int across = ui.window().width > ui.window().height ? 4 : 2;
  const auto cell = [&](Rect& column, Rect& row, int index) {
    if (index % across == 0) row = column.cutTop(menuRowHeight, 6);
    return row.column(index % across, across, 6);
  };
  const auto rowsFor = [&](std::size_t count) { return std::ceil(static_cast<double>(count) / across); };
  const double tabsHeight = ui.embedding.shows("tabs") ? rowsFor(screenList().size()) * (menuRowHeight + 6) : 0;
  bool chosen = false;
  const auto content = [&](Rect& column) {
    Rect row;
    Rect tabs = column.cutTop(tabsHeight, 10);
    if (tabsHeight > 0) {
      ui.group({ui::Role::tablist, "Screens", tabs}, [&] {
        for (int index = 0; const ScreenEntry& entry : screenList()) {
          chosen |= showScreenTab(context, cell(tabs, row, index++), entry, ui.palette().page);
        }
      });
    }
    for (int index = 0; HeaderTool tool : tools) {
      tool.button.iconOnly = false;
      tool.button.look = ui::Button::Look::outlined;
      if (ui::button(ui, cell(column, row, index++), tool.button)) command = tool.command;
    }
  };
  const Vec size{across * 160.0 + 40, 50 + ui.controlSize() + tabsHeight + rowsFor(tools.size()) * (menuRowHeight + 6)};
  const bool open = ui::dialog(ui, "Shoal", size, [&](Rect rect) { ui::scrollInCard(ui, "Menu", rect, content); });
  return open && !chosen && !command;
}

/// Each lies out of sight until the keyboard comes to it.
void showSkipLinks(ui::Ui& ui, const Rect& bar, bool toFigure) {
  const auto link = [&](const std::string& label, const std::string& target) {
    const ui::Button button{.label = label, .look = ui::Button::Look::primary};
    Rect rect{bar.x + 10, bar.y + 8, ui::widthOf(ui, button), ui.controlSize()};
    if (!ui.hasFocus(label)) rect.y -= 2 * headerHeight;
    ui.paint.setOverlay(true);
    if (ui::button(ui, rect, button)) ui.focusOn(target);
    ui.paint.setOverlay(false);
  };
  link("Skip to the content", "screen");
  if (toFigure) link("Skip to the figure", "Scatter plot");
}

std::optional<Header::Command> commandByKey(ui::Ui& ui, const Header::State& state) {
  if (state.canUndo && ui.takeKey("Ctrl+z")) return Header::Command::undo;
  if (state.canRedo && (ui.takeKey("Ctrl+Shift+z") || ui.takeKey("Ctrl+y"))) return Header::Command::redo;
  if (ui.takeKey("?")) return Header::Command::help;
  return std::nullopt;
}

}  // namespace

std::optional<Header::Command> Header::show(Context& context, Rect& rect, const State& state) {
  ui::Ui& ui = context.ui;
  std::optional<Command> command = commandByKey(ui, state);
  const bool compact = ui.embedding.compact;
  const bool hasTabs = ui.embedding.shows("tabs");
  if (compact && !hasTabs) return command;

  const double tabsWidth = hasTabs ? widthOfTabs(ui, leastTabPadding) : 0;
  const auto fits = [&](double width) { return width + 32 <= rect.width; };
  const bool wordy = fits(brandWidth + tabsWidth + 48 + widthOfTools(ui, headerTools(ui, state, true)));
  HeaderTools tools = compact ? HeaderTools() : headerTools(ui, state, wordy);
  const bool oneRow = fits(compact ? tabsWidth : brandWidth + tabsWidth + widthOfTools(ui, tools));
  const bool twoRows = !oneRow && hasTabs && fits(tabsWidth) && rect.height >= 600;
  const bool withMenu = !oneRow && !twoRows;
  HeaderTools inMenu;
  std::ranges::copy_if(tools, std::back_inserter(inMenu), &HeaderTool::rare);
  if (withMenu) std::erase_if(tools, [](const HeaderTool& tool) { return tool.rare; });

  const Rect bar = rect.cutTop(twoRows ? 2 * ui.controlSize(40) + 8 : compact ? headerHeight - 8 : headerHeight);
  ui.paint.box(bar, 0, ui.palette().card);
  ui.paint.box({bar.x, bar.bottom() - 1, bar.width, 1}, 0, ui.palette().border);
  ui.group({ui::Role::banner, "Shoal", bar}, [&] {
    Rect row = bar.inset(withMenu ? 10 : 16, twoRows ? 4 : 0);
    const Rect secondRow = twoRows ? row.cutBottom(row.height / 2) : Rect{};
    const Rect brand = row.cutLeft(withMenu || compact ? 0 : brandWidth);
    ui.add({ui::Role::title, "Shoal", brand});
    if (brand.width > 0) ui.paint.textIn(brand, "Shoal", {19, ui.palette().ink, true});
    showSkipLinks(ui, bar, state.hasScatterPlot);
    Rect toolRow = row.cutRight(widthOfTools(ui, tools))
                       .withHeight(withMenu ? ui.controlSize(menuRowHeight - 4) : ui.controlSize());
    if (withMenu) {
      menuOpen_ |= showMenuButton(context, row);
    } else if (hasTabs) {
      showScreenTabs(context, twoRows ? secondRow : row);
    }
    for (const HeaderTool& tool : tools) {
      if (ui::button(ui, toolRow.cutLeft(ui::widthOf(ui, tool.button), 2), tool.button)) command = tool.command;
    }
  });
  menuOpen_ = menuOpen_ && withMenu && showMenu(context, inMenu, command);
  return command;
}

}  // namespace shoal

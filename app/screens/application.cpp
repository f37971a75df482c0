#include "app/screens/application.hpp"

#include "app/figures/files/svg.hpp"
#include "app/model/catalogue.hpp"
#include "app/narration/text.hpp"
#include "app/screens/clustering/algorithm_list.hpp"
#include "app/screens/screen_list.hpp"
#include "app/ui/paragraph.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

constexpr double headerRowHeight = 52;
constexpr double leastOneRowHeader = 1040;
constexpr double leastWordyHeader = 1160;

Repertoire knownKeys() {
  Repertoire known;
  for (const ScreenEntry& entry : screenList()) known.screens.push_back(entry.key);
  for (const Algorithm& algorithm : algorithmList()) known.algorithms.emplace_back(algorithm.key);
  return known;
}

ui::Button exportButton(const ui::Ui& ui) {
  return {"Export", icon::download, ui.window().width < leastWordyHeader, ui::Button::Look::quiet,
          "Export labels, figures, the working or a script"};
}

ui::Button notSavingButton(const ui::Ui& ui) {
  return {"Not saving", icon::saveOff, ui.window().width < leastWordyHeader, ui::Button::Look::quiet};
}

void showTabs(Context& context, Rect row) {
  ui::Ui& ui = context.ui;
  const Palette& palette = ui.palette();
  const auto labelWidth = [&](const ScreenEntry& entry) { return ui.paint.textWidth(entry.title, {14, {}, true}); };
  double spare = row.width;
  for (const ScreenEntry& entry : screenList()) spare -= labelWidth(entry);
  const double padding = std::min(26.0, spare / static_cast<double>(screenList().size()));
  ui.group({ui::Role::tablist, "Screens", row}, [&] {
    for (const ScreenEntry& entry : screenList()) {
      const Rect rect = row.cutLeft(labelWidth(entry) + padding).withHeight(ui::controlHeight);
      const bool current = entry.key == context.document.screen;
      const ui::Response response =
          ui.add({.role = ui::Role::tab, .name = entry.title, .rect = rect, .checked = current});
      if (response.pressed) context.workspace.showScreen(entry.key);
      if (current || response.hovered) ui.paint.box(rect, ui::rounding, current ? palette.accentWash : palette.well);
      ui.paint.text(rect.centre(), entry.title, {14, current ? palette.accent : palette.muted, current, Align::centre});
    }
  });
}

}  // namespace

Application::Application(Host& host, ui::CloudRenderer cloudRenderer)
    : host_(host),
      ui_(std::move(cloudRenderer)),
      store_(host),
      workspace_(firstDocument()),
      keeper_(host, workspace_, knownKeys()),
      open_(host, keeper_) {
  theme_ = host.request("recallTheme", {}, [this](const Message& reply) {
    if (reply.data.contains("dark")) dark_ = reply.data["dark"].get<bool>();
  });
  address_ = host.request("address", {}, [this](const Message& reply) {
    ui_.embedding.compact = reply.data["compact"];
    for (const Json& part : reply.data["hidden"]) ui_.embedding.hidden.insert(part.get<std::string>());
    keeper_.start(ui_.embedding.compact);
  });
}

void Application::update() {
  // What was painted before a change is out of date, so a frame that changes something is drawn again.
  constexpr int mostPasses = 3;
  for (int pass = 0; pass < mostPasses; ++pass) {
    const int revision = workspace_.revision();
    runFrame();
    if (!ui_.hadInput() && revision == workspace_.revision()) return;
  }
  ui_.wakeIn(0);
}

const Palette& Application::choosePalette() {
  const Palette& palette = dark_.value_or(ui_.environment.prefersDark) ? darkPalette() : lightPalette();
  if (std::exchange(announcedPalette_, &palette) != &palette) {
    const Json colours{{"card", cssColour(palette.card)},
                       {"ink", cssColour(palette.ink)},
                       {"faint", cssColour(palette.faint)},
                       {"accent", cssColour(palette.accent)}};
    host_.notify("theme", {{{"dark", palette.isDark}, {"colours", colours}}});
  }
  return palette;
}

Workspace* Application::shownWorkspace() {
  return findScreen(workspace_.document().screen).showsDocument ? &workspace_ : sandbox_.get();
}

void Application::runFrame() {
  ui_.beginFrame(choosePalette(), host_.now());
  Context context{ui_, host_, store_, workspace_, workspace_.document()};
  Rect rect = ui_.window();
  ui_.paint.box(rect, 0, ui_.palette().page);
  if (!ui_.embedding.compact) {
    showHeader(context, rect.cutTop(rect.width < leastOneRowHeader ? 2 * headerRowHeight - 16 : headerRowHeight));
  } else if (ui_.embedding.shows("tabs")) {
    showTabs(context, rect.cutTop(headerRowHeight - 10).inset(10, 0));
  }
  if (Workspace* shown = shownWorkspace()) {
    if (ui_.takeKey("Ctrl+z")) shown->undo();
    if (ui_.takeKey("Ctrl+Shift+z") || ui_.takeKey("Ctrl+y")) shown->redo();
  }

  const ScreenEntry& entry = findScreen(context.document.screen);
  std::unique_ptr<Screen>& screen = screens_[entry.key];
  if (!screen) screen = entry.make();
  ui_.group({.role = ui::Role::main, .name = entry.title, .rect = rect, .key = "screen"}, [&] {
    screen->show(context, rect);
    showNotice(context.sandbox && context.sandbox->notice() ? *context.sandbox : workspace_, rect);
  });
  if (std::exchange(sandbox_, context.sandbox) != context.sandbox) ui_.wakeIn(0);
  if (context.wantsTable) open_.open();
  help_.show(context);
  share_.show(context);
  export_.show(context);
  open_.show(context);
  if (const auto delay = keeper_.update()) ui_.wakeIn(*delay);
  ui_.endFrame();
}

void Application::showHeader(Context& context, const Rect& rect) {
  const Palette& palette = ui_.palette();
  ui_.paint.box(rect, 0, palette.card);
  ui_.paint.box({rect.x, rect.bottom() - 1, rect.width, 1}, 0, palette.border);
  ui_.group({ui::Role::banner, "Shoal", rect}, [&] {
    const bool twoRows = rect.height > headerRowHeight;
    Rect row = rect.inset(twoRows ? 10 : 16, twoRows ? 4 : 0);
    const Rect secondRow = twoRows ? row.cutBottom(row.height / 2) : Rect{};
    const Rect brand = row.cutLeft(64, 8);
    ui_.add({ui::Role::title, "Shoal", brand});
    ui_.paint.textIn(brand, "Shoal", {19, palette.ink, true});
    Rect tools = row.cutRight(toolsWidth()).withHeight(ui::controlHeight);
    if (ui_.embedding.shows("tabs")) showTabs(context, twoRows ? secondRow : row);
    showTools(tools);
    showWaysOut(tools);
  });
}

double Application::toolsWidth() const {
  double width = 4 * (ui::controlHeight + 2) + ui::widthOf(ui_, exportButton(ui_)) + 4 + ui::widthOf(ui_, {"Share"});
  if (!keeper_.problem().empty()) width += ui::widthOf(ui_, notSavingButton(ui_));
  return width;
}

void Application::showWaysOut(Rect& row) {
  const ui::Button out = exportButton(ui_);
  if (ui::button(ui_, row.cutLeft(ui::widthOf(ui_, out), 4), out)) export_.open();
  if (ui::button(ui_, row, {.label = "Share", .hint = "A link, a project file or a copy of the page"})) {
    share_.open(host_, workspace_.document());
  }
}

void Application::showTools(Rect& row) {
  if (!keeper_.problem().empty()) {
    const ui::Button warning = notSavingButton(ui_);
    if (ui::button(ui_, row.cutLeft(ui::widthOf(ui_, warning)), warning)) workspace_.tell({keeper_.problem(), true});
  }
  const auto tool = [&](const char* icon, const std::string& name, const std::string& hint, bool disabled = false) {
    return ui::button(ui_, row.cutLeft(ui::controlHeight, 2),
                      {name, icon, true, ui::Button::Look::quiet, hint, disabled});
  };
  Workspace* shown = shownWorkspace();
  if (tool(icon::undo2, "Undo", "Undo (Ctrl+Z)", !shown || !shown->canUndo())) shown->undo();
  if (tool(icon::redo2, "Redo", "Redo (Ctrl+Shift+Z)", !shown || !shown->canRedo())) shown->redo();
  const bool dark = ui_.palette().isDark;
  const ui::Button theme{dark ? "Light theme" : "Dark theme",
                         dark ? icon::sun : icon::moon,
                         true,
                         ui::Button::Look::quiet,
                         {},
                         false,
                         {},
                         "theme"};
  if (ui::button(ui_, row.cutLeft(ui::controlHeight, 2), theme)) {
    dark_ = !dark;
    host_.notify("rememberTheme", {{{"dark", !dark}}});
  }
  if (tool(icon::circleQuestionMark, "Help", "Keys and credits (?)") || ui_.takeKey("?")) help_.open();
}

void Application::showNotice(Workspace& workspace, const Rect& over) {
  const std::optional<Notice> notice = workspace.notice();
  if (!notice) return;
  const Palette& palette = ui_.palette();
  const bool wide = over.width >= 1000;
  const ui::Paragraph lines(ui_.paint, notice->text, {14, palette.ink}, wide ? 246 : std::min(over.width - 120, 520.0));
  Rect rect = Rect::around(over.centre(), lines.width() + 96, std::max(lines.height() + 20, 46.0));
  // Over the pseudocode, where it hides no control and no point.
  if (wide) rect.x = over.right() - rect.width - 14;
  rect.y = wide ? over.bottom() - rect.height - 78 : over.y + 64;
  ui_.paint.box(rect.inset(-3), 13, Colour::hex(0).faded(0.07));
  ui_.paint.box(rect, 10, palette.card, {notice->isProblem ? palette.problem : palette.accent});
  ui_.add({ui::Role::alert, text::plain(notice->text), rect});
  ui_.paint.icon(rect.cutLeft(44).centre(), notice->isProblem ? icon::circleAlert : icon::info, 18,
                 notice->isProblem ? palette.problem : palette.accent);
  const Rect close = Rect::around(rect.cutRight(44).centre(), 30, 30);
  lines.paint(ui_.paint, {rect.x, rect.centre().y - lines.height() / 2}, palette);
  if (ui::iconButton(ui_, close, icon::x, "Dismiss") || ui_.takeKey("Escape")) workspace.dismissNotice();
}

}  // namespace shoal

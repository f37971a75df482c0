#include "app/screens/application.hpp"

#include "app/figures/files/svg.hpp"
#include "app/model/catalogue.hpp"
#include "app/narration/text.hpp"
#include "app/screens/screen_list.hpp"
#include "app/ui/paragraph.hpp"
#include "app/ui/transport.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {

Application::Application(Host& host, ui::CloudRenderer cloudRenderer)
    : host_(host),
      ui_(std::move(cloudRenderer)),
      store_(host),
      workspace_(firstDocument()),
      keeper_(host, workspace_),
      open_(host, keeper_),
      navigation_(host, workspace_),
      dark_(host, "dark"),
      singleKeys_(host, "singleKeys") {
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
    try {
      runFrame();
    } catch (const std::bad_alloc&) {
      recoverMemory();
    }
    navigation_.update(ui_.hadInput());
    if (!ui_.hadInput() && revision == workspace_.revision()) return;
  }
  ui_.wakeIn(0);
}

void Application::recoverMemory() {
  screens_.clear();
  undoable_.reset();
  ui_.embedding = embedding_;
  ui_.endFrame();
  const bool undone = workspace_.canUndo();
  workspace_.undo();
  workspace_.tell({fmt::format("There is not enough memory for this{}. Try fewer points, or close other tabs.",
                               undone ? ", so the last change has been undone" : ""),
                   true});
}

const Palette& Application::choosePalette() {
  const Palette& palette = dark_.isOn(ui_.environment.prefersDark) ? darkPalette() : lightPalette();
  if (std::exchange(announcedPalette_, &palette) != &palette) {
    const Json colours{{"card", cssColour(palette.card)},
                       {"ink", cssColour(palette.ink)},
                       {"muted", cssColour(palette.muted)},
                       {"faint", cssColour(palette.faint)},
                       {"accent", cssColour(palette.accent)}};
    host_.notify("theme", {{{"dark", palette.isDark}, {"colours", colours}}});
  }
  return palette;
}

Undoable* Application::shownWork() {
  return findScreen(workspace_.document().screen).showsDocument ? &workspace_ : undoable_.get();
}

void Application::runFrame() {
  ui_.beginFrame(choosePalette(), host_.now());
  ui_.singleKeys = singleKeys_.isOn(true);
  embedding_ = ui_.embedding;
  Context context{ui_, host_, store_, workspace_, workspace_.document()};
  Rect rect = ui_.window();
  ui_.paint.box(rect, 0, ui_.palette().page);
  const bool presenting = presenter_.isOn(context.document);
  if (std::exchange(wasPresenting_, presenting) && !presenting) ui_.focusOn("Present");
  if (!presenting) showHeader(context, rect);

  for (const auto& [key, made] : screens_) made->keepOnly(context.document.dataEpoch);
  const ScreenEntry& entry = findScreen(context.document.screen);
  std::unique_ptr<Screen>& screen = screens_[entry.key];
  if (!screen) screen = entry.make();
  ui_.group({.role = ui::Role::main, .name = entry.title, .rect = rect, .key = "screen"}, [&] {
    if (presenting) {
      ui_.add({ui::Role::title, "Presenting " + entry.title});
      presenter_.show(context, rect, *screen);
    } else {
      // Its own key keeps one screen from opening where the last was scrolled to.
      ui_.group({.role = ui::Role::group, .rect = rect, .key = entry.key}, [&] { screen->show(context, rect); });
    }
    showNotice(context.sandbox && context.sandbox->notice() ? *context.sandbox : workspace_, rect);
  });
  if (std::exchange(undoable_, context.undoable) != context.undoable) ui_.wakeIn(0);
  if (entry.showsDocument && (workspace_.takeErrand("present") || (presenter_.hasBeenOn() && ui_.takeKey("F5")))) {
    presenter_.open(context);
  }
  const bool hasFigure = !ui_.figures.empty();
  if (std::exchange(hasFigure_, hasFigure) != hasFigure) ui_.wakeIn(0);
  hasScatterPlot_ = std::ranges::contains(ui_.nodes(), "Scatter plot", &ui::Node::name);
  if (context.wantsTable) open_.open();
  help_.show(context, singleKeys_);
  share_.show(context);
  export_.show(context);
  open_.show(context);
  if (const auto delay = keeper_.update()) ui_.wakeIn(*delay);
  ui_.endFrame();
}

void Application::showHeader(Context& context, Rect& rect) {
  Undoable* shown = shownWork();
  const Header::State state{shown && shown->canUndo(),
                            shown && shown->canRedo(),
                            !keeper_.problem().empty(),
                            findScreen(context.document.screen).showsDocument,
                            hasFigure_,
                            hasScatterPlot_};
  const std::optional<Header::Command> command = header_.show(context, rect, state);
  if (!command) return;
  switch (*command) {
    case Header::Command::explainSaving:
      workspace_.tell({keeper_.problem(), true});
      break;
    case Header::Command::undo:
      shown->undo();
      break;
    case Header::Command::redo:
      shown->redo();
      break;
    case Header::Command::theme:
      dark_.set(!ui_.palette().isDark);
      break;
    case Header::Command::help:
      help_.open();
      break;
    case Header::Command::present:
      presenter_.open(context);
      break;
    case Header::Command::exportRun:
      export_.open();
      break;
    case Header::Command::share:
      share_.open(host_, workspace_.document());
      break;
  }
}

void Application::showNotice(Workspace& workspace, const Rect& over) {
  const std::optional<Notice> notice = workspace.notice();
  if (!notice) return;
  const Palette& palette = ui_.palette();
  const bool wide = over.width >= 1000;
  const ui::Paragraph lines(ui_.paint, notice->text, {14, palette.ink}, wide ? 246 : std::min(over.width - 120, 520.0));
  Rect rect = Rect::around(over.centre(), lines.width() + 96, std::max(lines.height() + 20, 46.0));
  // Above the transport, and in a wide window over the pseudocode, where it hides no point.
  if (wide) rect.x = over.right() - rect.width - 14;
  rect.y = over.bottom() - rect.height - ui::Transport::heightFor(ui_, over.width) - 16;
  ui_.paint.box(rect.inset(-3), 13, Colour::hex(0).faded(0.07));
  ui_.paint.box(rect, 10, palette.card, {notice->isProblem ? palette.problem : palette.accent});
  ui_.add({ui::Role::alert, text::plain(notice->text), rect});
  ui_.paint.icon(rect.cutLeft(44).centre(), notice->isProblem ? icon::circleAlert : icon::info, 18,
                 notice->isProblem ? palette.problem : palette.accent);
  const Rect close = Rect::around(rect.cutRight(44).centre(), ui_.controlSize(30), ui_.controlSize(30));
  lines.paint(ui_.paint, {rect.x, rect.centre().y - lines.height() / 2}, palette);
  if (ui::iconButton(ui_, close, icon::x, "Dismiss") || ui_.takeKey("Escape")) workspace.dismissNotice();
}

}  // namespace shoal

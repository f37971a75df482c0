#include "app/screens/present/presenter.hpp"

#include "app/narration/text.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

constexpr double narrationSize = 21;
constexpr double leastOneRowBar = 750;
constexpr double optionsWidth = 408;

bool takeAny(ui::Ui& ui, std::initializer_list<std::string_view> keys) {
  return std::ranges::any_of(keys, [&](std::string_view key) { return ui.takeKey(key); });
}

bool takeForward(ui::Ui& ui) { return takeAny(ui, {"PageDown", "ArrowRight", "ArrowDown", " ", "Enter"}); }
bool takeBackward(ui::Ui& ui) { return takeAny(ui, {"PageUp", "ArrowLeft", "ArrowUp", "Backspace"}); }
bool takeBlank(ui::Ui& ui) { return takeAny(ui, {"b", "."}); }

/// `sideShare` is of the width, unless the window is upright. `hasSide` is set before the steps are shown.
void project(const ui::Ui& ui, Rect rect, const ScreenParts& parts, double sideShare, bool& hasSide) {
  // In a low window, as on a phone on its side, the words go beside the picture.
  const bool low = rect.height < 480 && rect.width >= 600 && rect.width < 900;
  const bool wide = !low && rect.width >= leastOneRowBar;
  Rect steps = low ? rect.cutRight(238 + 3 * ui.controlSize(), -ui::cardGap)
                   : rect.cutBottom(wide ? 102 + ui.controlSize() : 182 + 2 * ui.controlSize());
  if (low) steps.cutTop(9);
  rect = rect.inset(ui::cardGap, 9);
  hasSide = sideShare > 0 && wide && parts.side;
  const Rect side = !hasSide                   ? Rect{}
                    : rect.width > rect.height ? rect.cutRight(std::round(rect.width * sideShare), ui::cardGap - 2)
                                               : rect.cutBottom(std::round(rect.height / 2), ui::cardGap - 2);
  parts.stage(rect);
  if (hasSide) parts.side(side);
  parts.transport(steps);
}

}  // namespace

void Presenter::open(Context& context) {
  screen_ = context.workspace.document().screen;
  hasBeenOn_ = true;
  blank_ = false;
  // The map of a distance table is only a sketch, so a class cannot work from it.
  showsTable_ = context.workspace.document().data->distances.has_value();
  askedAt_.reset();
  projector_ = context.host.request("projector", {}, [this](const Message& reply) {
    if (reply.data.contains("left")) screen_.reset();
  });
  context.ui.focusOn("screen");
}

bool Presenter::isOn(const Document& document) {
  if (screen_ == document.screen) return true;
  screen_.reset();
  projector_ = {};
  return false;
}

void Presenter::show(Context& context, const Rect& rect, Screen& screen) {
  ui::Ui& ui = context.ui;
  if (takeAny(ui, {"F5", "Shift+F5"})) context.host.notify("fullScreen");
  if (ui.takeKey("Escape")) screen_.reset();
  if (blank_) {
    showBlank(ui, rect);
    return;
  }
  // The liquid's own picture needs the whole width.
  const double sideShare = context.document.screen == "liquid" ? 0 : showsTable_ ? 0.5 : 0.35;
  ui::Embedding cutDown{
      .controls = std::vector<std::string>(),
      .view = showsTable_ ? "Clusters, Distances between clusters, Deciding the split, Queue" : "Main, Algorithm",
      .layout = [&](Rect room, const ScreenParts& parts) { project(ui, room, parts, sideShare, hasSide_); },
      .remote = this};
  if (predicting_) cutDown.hidden.insert("future");
  const ui::Embedding outer = std::exchange(ui.embedding, std::move(cutDown));
  screen.show(context, rect);
  ui.embedding = outer;
}

void Presenter::showBlank(ui::Ui& ui, const Rect& rect) {
  ui.paint.box(rect, 0, Colour::hex(0));
  ui.add({ui::Role::status, "The screen is blank.", rect});
  const bool pressed = ui.add({ui::Role::button, "Show the run again", rect.inset(-8)}).pressed;
  blank_ = !(pressed || takeBlank(ui) || takeForward(ui) || takeBackward(ui));
  if (!blank_) ui.focusOn("screen");
}

std::optional<std::int64_t> Presenter::drive(ui::Ui& ui, Rect rect, ui::Transport& transport,
                                             const ui::Transport::Run& run, const Narration& narration) {
  if (askedAt_ != run.position || !predicting_ || transport.playing()) askedAt_.reset();
  rect = rect.inset(ui::cardGap, 0);
  rect.cutBottom(7);
  const double barHeight = ui.controlSize();
  const bool twoRows = rect.width < leastOneRowBar - 2 * ui::cardGap;
  const Rect bar = rect.cutBottom(twoRows ? 2 * barHeight + 6 : barHeight, 7);
  const Narration question{text::strong(text::literal(narration.next.question)), "Decide before going on."};
  ui::narrationCard(ui, rect, askedAt_ ? question : narration, false, narrationSize);
  if (askedAt_) ui.paint.box(rect, 10, {}, {ui.palette().accent, 2});

  std::optional<std::int64_t> target;
  ui.group({ui::Role::region, "Steps", bar}, [&] {
    Rect first = Rect(bar).cutTop(barHeight);
    const Rect options = twoRows ? Rect(bar).cutBottom(barHeight) : first.cutRight(optionsWidth);
    target = showSteps(ui, first, transport, run, narration);
    showOptions(ui, options);
    // "Round 2 of 3" would tell the class when it will stop.
    if (!predicting_ && first.width > 110)
      ui::label(ui, first.inset(6, 0), narration.position, {15, ui.palette().muted});
  });
  return target;
}

std::optional<std::int64_t> Presenter::showSteps(ui::Ui& ui, Rect& row, ui::Transport& transport,
                                                 const ui::Transport::Run& run, const Narration& narration) {
  using Look = ui::Button::Look;
  const bool atEnd = run.position >= run.last;
  const bool asksFirst = predicting_ && !askedAt_ && !atEnd && !narration.next.question.empty();
  const std::string step = asksFirst ? "ask the class" : askedAt_ ? "show the answer" : narration.next.name;
  const ui::Button back{"Back",         icon::chevronLeft, true,
                        Look::outlined, "Back (Page Up)",  run.position == 0 && !askedAt_};
  const ui::Button play{transport.playing() ? "Pause" : "Play",
                        transport.playing() ? icon::pause : icon::play,
                        true,
                        Look::outlined,
                        "Play or pause (P)",
                        run.last == 0,
                        {},
                        "play"};
  const ui::Button next{atEnd || step.empty() ? "Next" : "Next: " + step,
                        nullptr,
                        false,
                        Look::primary,
                        "One step on (Page Down)",
                        atEnd,
                        {},
                        "next"};
  const ui::Button restart{"Restart",      icon::skipBack,           true,
                           Look::outlined, "Go to the start (Home)", run.position == 0};
  const bool restarted = ui::button(ui, row.cutLeft(row.height, 6), restart) || ui.takeKey("Home");
  const bool backward = (ui::button(ui, row.cutLeft(row.height, 6), back) || takeBackward(ui)) && !back.disabled;
  const bool toggled = ui::button(ui, row.cutLeft(row.height, 6), play) || ui.takeKey("p");
  const bool forward = (ui::button(ui, row.cutLeft(std::min(row.width, 230.0), 6), next) || takeForward(ui)) && !atEnd;

  if (toggled && !transport.playing()) {
    transport.play(ui);
    return atEnd ? 0 : run.position + 1;
  }
  std::optional<std::int64_t> target;
  if (restarted) target = 0;
  if (ui.takeKey("End")) target = run.last;
  if (forward && !asksFirst) target = run.next.value_or(run.position + 1);
  if (backward && !askedAt_) target = run.back.value_or(run.position - 1);
  if (target || toggled || forward || backward) {
    transport.pause();
    askedAt_ = forward && asksFirst ? std::optional(run.position) : std::nullopt;
  }
  return target;
}

void Presenter::showOptions(ui::Ui& ui, Rect row) {
  constexpr auto quiet = ui::Button::Look::quiet;
  const ui::Button predict{
      "Predict first", icon::lightbulb, false, quiet, "Hide what is to come, and ask the class before each step (Q)",
      false,           predicting_};
  const ui::Button blank{"Blank", icon::eyeOff, false, quiet, "Blank the screen (B)"};
  const ui::Button leave{"Leave", icon::logOut, false, quiet, "Back to the playground (Esc)"};
  const ui::Button table{"Table", icon::grid3x3, false, quiet, "Show the numbers in place of the chart (T)",
                         false,   showsTable_};
  const auto roomFor = [&](const ui::Button& spec) { return ui::widthOf(ui, spec) + 4; };
  Rect room = row.cutRight((hasSide_ ? roomFor(table) : 0) + roomFor(predict) + roomFor(blank) + roomFor(leave));
  const auto pressed = [&](const ui::Button& spec) {
    return ui::button(ui, room.cutLeft(roomFor(spec)).inset(2, 0), spec);
  };
  if (hasSide_ && (pressed(table) || ui.takeKey("t"))) showsTable_ = !showsTable_;
  if (pressed(predict) || ui.takeKey("q")) predicting_ = !predicting_;
  if (pressed(blank) || takeBlank(ui)) blank_ = true;
  if (pressed(leave)) screen_.reset();
}

}  // namespace shoal

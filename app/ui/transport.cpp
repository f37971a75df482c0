#include "app/ui/transport.hpp"

#include <array>

#include "app/ui/remote.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::ui {
namespace {

constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};
constexpr double oneRowWidth = 640;
/// Below these, the buttons lose their words, and the place moves above the scrubber.
constexpr double wordyWidth = 910;
constexpr double roomyScrubber = 320;
constexpr double tryWidth = 160;

}  // namespace

double Transport::heightFor(const Ui& ui, double width) {
  return width < oneRowWidth ? 2 * ui.controlSize(40) + 16 : 62;
}

double Transport::paceFor(std::int64_t steps) { return std::max(0.9, static_cast<double>(steps) / 45); }

std::optional<std::int64_t> Transport::advance(Ui& ui, const Run& run) {
  if (!playing()) return std::nullopt;
  const double interval = 1 / (run.stepsPerSecond * speeds[speed_]);
  // A tab that was hidden does not race to catch up.
  playedUntil_ = std::max(*playedUntil_, ui.now() - interval - 0.25);
  const auto due = static_cast<std::int64_t>((ui.now() - *playedUntil_) / interval);
  *playedUntil_ += static_cast<double>(due) * interval;
  ui.wakeIn(*playedUntil_ + interval - ui.now());
  return due > 0 ? std::optional(std::min(run.last, run.position + due)) : std::nullopt;
}

std::optional<std::int64_t> Transport::showButtons(Ui& ui, Rect& row, const Run& run, const Narration& narration,
                                                   double nextWidth, bool icons) {
  const bool atStart = run.position == 0;
  const bool atEnd = run.position >= run.last;
  std::optional<std::int64_t> target;
  const auto pressed = [&](const Rect& rect, const Button& spec, std::string_view key) {
    // A presenter's clicker sends Page Down and Page Up.
    const bool clicker =
        (key == "ArrowRight" && ui.takeKey("PageDown")) || (key == "ArrowLeft" && ui.takeKey("PageUp"));
    return button(ui, rect, spec) || ((clicker || ui.takeKey(key)) && !spec.disabled);
  };
  const auto move = [&](const Rect& rect, const Button& spec, std::string_view key, std::int64_t to) {
    if (!pressed(rect, spec, key)) return;
    target = to;
    pause();
  };
  const auto room = [&](double width) { return row.cutLeft(icons ? row.height : width, icons ? 5 : 8); };
  const auto plain = Button::Look::outlined;

  move(room(74), {"Restart", icons ? icon::skipBack : nullptr, icons, plain, "Go to the start (Home)", atStart}, "Home",
       0);
  move(room(60), {"Back", icons ? icon::chevronLeft : nullptr, icons, plain, "One step back (←)", atStart}, "ArrowLeft",
       run.back.value_or(run.position - 1));
  const Button playButton{playing() ? "Pause" : "Play",
                          playing() ? icon::pause : icon::play,
                          icons,
                          plain,
                          "Play or pause (Space)",
                          run.last == 0,
                          {},
                          "play"};
  if (pressed(room(86), playButton, " ")) {
    if (playing()) {
      pause();
    } else {
      play(ui);
      target = atEnd ? 0 : run.position + 1;
    }
  }
  const std::string next = atEnd || narration.next.name.empty() ? "Next" : "Next: " + narration.next.name;
  move(row.cutLeft(nextWidth, icons ? 5 : 8),
       {next, nullptr, false, Button::Look::primary, "One step on (→)", atEnd, {}, "next"}, "ArrowRight",
       run.next.value_or(run.position + 1));
  move(room(54), {"End", icons ? icon::skipForward : nullptr, icons, plain, "Go to the end (End)", atEnd}, "End",
       run.last);
  return target;
}

std::optional<std::int64_t> Transport::showScrubber(Ui& ui, Rect row, const Run& run, const Narration& narration) {
  const bool roomy = row.width >= roomyScrubber;
  if (roomy) row.cutLeft(8);
  const Rect place = roomy ? row.cutRight(150, 4) : Rect{row.x, row.y - 2, row.width, 13};
  const auto slide = slider(ui, row, "Step", run.position, run.last, narration.position);
  label(ui, place, narration.position,
        {roomy ? 14.0 : 12.0, ui.palette().muted, false, roomy ? Align::right : Align::centre});
  if (!slide) return std::nullopt;
  pause();
  return slide->position;
}

void Transport::showTry(Ui& ui, const Rect& rect, const Run& run, bool brief) {
  const Button spec{.label = brief ? "Let me try" : "Let me try this step",
                    .hint = run.position < run.last ? "Work out the next step yourself (T)"
                                                    : "Start again, and work out each step yourself (T)",
                    .disabled = !run.canBeTried,
                    .key = tryKey};
  if (!button(ui, rect, spec) && !(run.canBeTried && ui.takeKey("t"))) return;
  pause();
  run.tryStep();
}

std::optional<std::int64_t> Transport::show(Ui& ui, const Rect& rect, const Run& run, const Narration& narration) {
  const Palette& palette = ui.palette();
  std::optional<std::int64_t> target;
  if (run.position >= run.last) pause();
  if (Remote* remote = ui.embedding.remote) {
    target = remote->drive(ui, rect, *this, run, narration);
    return target ? target : advance(ui, run);
  }
  ui.paint.box(rect, 0, palette.card);
  ui.paint.box({rect.x, rect.y, rect.width, 1}, 0, palette.border);
  ui.group({Role::region, "Steps", rect}, [&] {
    const bool twoRows = rect.width < oneRowWidth;
    const bool icons = rect.width < wordyWidth + (run.tryStep ? tryWidth : 0);
    const double size = ui.controlSize(tallButton);
    Rect rest = rect.inset(icons ? 10 : 16, twoRows ? 6 : (rect.height - size) / 2);
    Rect buttons = twoRows ? rest.cutBottom(size, 4) : rest;
    const double nextWidth = twoRows ? buttons.width - 4 * (size + 5) : std::min(236.0, rect.width * 0.25);
    target = showButtons(ui, buttons, run, narration, nextWidth, icons);
    if (!twoRows) rest = buttons;

    const Rect tryRoom = run.tryStep ? rest.cutRight(icons ? 92 : tryWidth, 8) : Rect{};
    const Rect speedRect = rest.cutRight(icons ? 68 : 76, twoRows ? 4 : 12).withHeight(ui.controlSize());
    if (const auto slid = showScrubber(ui, rest, run, narration)) target = slid;
    std::vector<std::string> names(speeds.size());
    std::ranges::transform(speeds, names.begin(), [](double speed) { return fmt::format("{}×", speed); });
    speed_ = dropdown(ui, speedRect, "Speed", names, speed_, "How fast Play goes").value_or(speed_);
    if (run.tryStep) showTry(ui, tryRoom.withHeight(twoRows ? ui.controlSize() : size), run, icons);
  });
  return target ? target : advance(ui, run);
}

}  // namespace shoal::ui

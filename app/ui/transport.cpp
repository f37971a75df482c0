#include "app/ui/transport.hpp"

#include <array>

#include "app/ui/remote.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::ui {
namespace {

constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};
constexpr double oneRowWidth = 900;
constexpr double barButtonHeight = 38;

}  // namespace

double Transport::heightFor(double width) { return width < oneRowWidth ? 96 : 62; }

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

std::optional<std::int64_t> Transport::showButtons(Ui& ui, Rect& row, const Run& run, const Narration& narration) {
  const bool narrow = row.width < 560;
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
  const auto room = [&](double width) { return row.cutLeft(narrow ? barButtonHeight : width, narrow ? 5 : 8); };
  const auto plain = Button::Look::outlined;

  move(room(74), {"Restart", narrow ? icon::skipBack : nullptr, narrow, plain, "Go to the start (Home)", atStart},
       "Home", 0);
  move(room(60), {"Back", narrow ? icon::chevronLeft : nullptr, narrow, plain, "One step back (←)", atStart},
       "ArrowLeft", run.back.value_or(run.position - 1));
  const Button playButton{playing() ? "Pause" : "Play",
                          playing() ? icon::pause : icon::play,
                          narrow,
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
  const std::string next = atEnd || narration.next.empty() ? "Next" : "Next: " + narration.next;
  move(row.cutLeft(narrow ? row.width - barButtonHeight - 5 : 236, narrow ? 5 : 8),
       {next, nullptr, false, Button::Look::primary, "One step on (→)", atEnd, {}, "next"}, "ArrowRight",
       run.next.value_or(run.position + 1));
  move(room(54), {"End", narrow ? icon::skipForward : nullptr, narrow, plain, "Go to the end (End)", atEnd}, "End",
       run.last);
  return target;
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
    Rect rest = rect.inset(twoRows ? 10 : 16, twoRows ? 8 : 12);
    Rect buttons = twoRows ? rest.cutBottom(barButtonHeight, 6) : rest;
    target = showButtons(ui, buttons, run, narration);
    if (!twoRows) rest = buttons;

    const Rect speedRect = rest.cutRight(76, 12).withHeight(controlHeight);
    const Rect place = rest.cutRight(std::min(168.0, rest.width * 0.5), 4);
    if (!twoRows) rest.cutLeft(8);
    if (const auto slide = slider(ui, rest, "Step", run.position, run.last, narration.position)) {
      target = slide->position;
      pause();
    }
    label(ui, place, narration.position, {rect.width < 560 ? 12.0 : 14.0, palette.muted, false, Align::right});
    std::vector<std::string> names(speeds.size());
    std::ranges::transform(speeds, names.begin(), [](double speed) { return fmt::format("{}×", speed); });
    speed_ = dropdown(ui, speedRect, "Speed", names, speed_, "How fast Play goes").value_or(speed_);
  });
  return target ? target : advance(ui, run);
}

}  // namespace shoal::ui

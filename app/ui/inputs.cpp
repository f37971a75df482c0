#include <cstdlib>

#include "app/narration/text.hpp"
#include "app/ui/paragraph.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::ui {
namespace {

std::int64_t positionIn(const std::string& value, std::int64_t last) {
  return std::clamp<std::int64_t>(std::strtoll(value.c_str(), nullptr, 10), 0, last);
}

void paintFrame(Ui& ui, const Rect& rect, const Response& response) {
  ui.paint.box(rect, rounding, ui.palette().card, {response.hovered ? ui.palette().muted : ui.palette().faint});
}

void paintLine(Ui& ui, const Rect& rect, const std::string& text, Colour colour, Align align) {
  ui.paint.textIn(rect.inset(align == Align::centre ? 3 : 10, 0), text, {14, colour, false, align});
}

}  // namespace

std::optional<int> dropdown(Ui& ui, const Rect& rect, const std::string& name, const std::vector<std::string>& labels,
                            int chosen, const std::string& hint, bool asTitle) {
  const Palette& palette = ui.palette();
  const TextStyle style = asTitle ? TextStyle{12, palette.accent, true} : TextStyle{14, palette.ink};
  Rect frame = rect;
  if (asTitle) frame.width = std::min(rect.width, ui.paint.textWidth(labels[chosen], style) + 38);
  const Response response = ui.add({.role = Role::select,
                                    .name = name,
                                    .rect = frame,
                                    .hint = hint,
                                    .number = static_cast<double>(chosen),
                                    .items = labels});
  if (asTitle) {
    ui.paint.box(frame.withHeight(std::min(frame.height, 30.0)), 6,
                 mix(palette.accentWash, palette.accent, response.hovered ? 0.1 : 0));
  } else {
    paintFrame(ui, frame, response);
  }
  Rect inside = frame.inset(asTitle ? 8 : 10, 0);
  ui.paint.icon(inside.cutRight(14, 4).centre(), icon::chevronDown, 15, asTitle ? palette.accent : palette.muted);
  ui.paint.textIn(inside, labels[chosen], style);
  if (!response.committed) return std::nullopt;
  return static_cast<int>(positionIn(*response.value, std::ssize(labels) - 1));
}

std::optional<Slide> slider(Ui& ui, const Rect& rect, const std::string& name, std::int64_t position, std::int64_t last,
                            const std::string& spoken) {
  // The browser's thumb, in web/page/page.css, has this radius too.
  constexpr double thumb = 8;
  const Palette& palette = ui.palette();
  const Response response = ui.add({.role = Role::slider,
                                    .name = name,
                                    .rect = rect,
                                    .disabled = last == 0,
                                    .value = spoken,
                                    .number = static_cast<double>(position),
                                    .most = static_cast<double>(last)});
  Rect track = rect.inset(thumb, 0).withHeight(4);
  ui.paint.box(track, 2, palette.border);
  if (last == 0) return std::nullopt;
  track.width *= static_cast<double>(position) / static_cast<double>(last);
  ui.paint.box(track, 2, palette.accent);
  const Vec centre{track.right(), track.centre().y};
  if (response.hovered || response.held) ui.paint.circle(centre, thumb + 4, palette.accent.faded(0.18), {});
  ui.paint.circle(centre, thumb, palette.accent, {});
  if (!response.value) return std::nullopt;
  return Slide{positionIn(*response.value, last), response.committed};
}

std::optional<std::string> field(Ui& ui, const Rect& rect, const std::string& name, const std::string& text,
                                 const std::string& hint, Align align) {
  const Response response = ui.add({.role = Role::field, .name = name, .rect = rect, .hint = hint, .value = text});
  paintFrame(ui, rect, response);
  paintLine(ui, rect, text, ui.palette().ink, align);
  return response.committed ? response.value : std::nullopt;
}

std::optional<std::string> textArea(Ui& ui, const Rect& rect, const std::string& name, const std::string& text,
                                    const std::string& example) {
  // The browser paints this one's text, as it scrolls and wraps by itself.
  const Response response =
      ui.add({.role = Role::textarea, .name = name, .rect = rect, .value = text, .placeholder = example});
  paintFrame(ui, rect, response);
  return response.value;
}

Typed entry(Ui& ui, const Rect& rect, const Entry& entry, std::string& text) {
  const Response response = ui.add({.role = entry.prose ? Role::textarea : Role::field,
                                    .name = entry.name,
                                    .rect = rect,
                                    .hint = entry.hint,
                                    .disabled = entry.disabled,
                                    .value = text,
                                    .placeholder = entry.placeholder,
                                    .prose = entry.prose});
  paintFrame(ui, rect, response);
  const Colour colour = text.empty() || entry.disabled ? ui.palette().muted : ui.palette().ink;
  if (!entry.prose) paintLine(ui, rect, text.empty() ? entry.placeholder : text, colour, entry.align);
  if (entry.prose && ui.isBehindDialog()) {
    // The browser's own text is hidden then, as it would show through the dialog.
    ui.paint.pushClip(rect.inset(1));
    Paragraph(ui.paint, text::literal(text), {14, colour}, rect.width - 20)
        .paint(ui.paint, {rect.x + 10, rect.y + 7}, ui.palette());
    ui.paint.popClip();
  }
  const bool changed = response.value && *response.value != text;
  if (changed) text = *response.value;
  return {changed, response.pressed};
}

}  // namespace shoal::ui

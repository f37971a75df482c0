#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <assets/icons.hpp>

#include "app/ui/ui.hpp"

/// Each widget paints itself and declares its meaning. One that can change returns the new value when it does.
namespace shoal::ui {

/// Heights for a mouse, to give to `Ui::controlSize`: in a sidebar, and for a page's main buttons.
inline constexpr double compactControl = 32;
inline constexpr double tallButton = 38;
inline constexpr double cardGap = 12;
inline constexpr double rounding = 8;

struct Button {
  enum class Look { outlined, primary, quiet };

  std::string label;
  const char* icon = nullptr;
  /// Shows the icon alone. The label is still its name, and its tooltip unless there is a hint.
  bool iconOnly = false;
  Look look = Look::outlined;
  std::string hint;
  bool disabled = false;
  /// Makes it a switch, which stays lit while it is on.
  std::optional<bool> on;
  /// For a button whose label changes.
  std::string key;
};
double widthOf(const Ui& ui, const Button& button);
bool button(Ui& ui, const Rect& rect, const Button& button);
/// A quiet button that shows only its icon.
bool iconButton(Ui& ui, const Rect& rect, const char* icon, const std::string& name, bool disabled = false);

struct Option {
  std::string label;
  /// Beside the label in a list; otherwise the tooltip.
  std::string hint;
  bool disabled = false;
};
using Options = std::vector<Option>;
std::optional<int> segmented(Ui& ui, const Rect& rect, const std::string& name, const Options& options, int chosen);
/// The same with an outline, so that it shows on the page as well as on a card.
std::optional<int> tabStrip(Ui& ui, const Rect& rect, const std::string& name, const Options& options, int chosen);
/// Cuts a row for each option from the top of the column.
std::optional<int> optionList(Ui& ui, Rect& column, const std::string& name, const Options& options, int chosen);
/// With `asTitle` it looks like a card's heading.
std::optional<int> dropdown(Ui& ui, const Rect& rect, const std::string& name, const std::vector<std::string>& labels,
                            int chosen, const std::string& hint = {}, bool asTitle = false);
std::optional<bool> toggle(Ui& ui, const Rect& rect, const std::string& label, bool on, const std::string& hint = {});

/// A slider has whole-number positions from 0 to `last`. `spoken` is its value in words.
struct Slide {
  std::int64_t position = 0;
  bool finished = false;
};
std::optional<Slide> slider(Ui& ui, const Rect& rect, const std::string& name, std::int64_t position, std::int64_t last,
                            const std::string& spoken);
/// Returns the text when the learner presses Enter or leaves the field.
std::optional<std::string> field(Ui& ui, const Rect& rect, const std::string& name, const std::string& text,
                                 const std::string& hint = {}, Align align = Align::left);
/// Returns the text as it is typed. `example` is shown while there is none.
std::optional<std::string> textArea(Ui& ui, const Rect& rect, const std::string& name, const std::string& text,
                                    const std::string& example = {});

struct Entry {
  std::string name;
  /// Shown while it is empty.
  std::string placeholder;
  std::string hint;
  Align align = Align::left;
  bool disabled = false;
  /// Several lines that wrap, in which Enter starts a new one.
  bool prose = false;
};
struct Typed {
  bool changed = false;
  /// The learner pressed Enter.
  bool submitted = false;
};
/// A field that keeps `text` up to date as it is typed.
Typed entry(Ui& ui, const Rect& rect, const Entry& entry, std::string& text);

/// The small grey heading of a section or card.
void heading(Ui& ui, const Rect& rect, const std::string& text);
/// A heading of one line in strong type.
void titleLine(Ui& ui, const Rect& rect, const std::string& text, double size = 16, const std::string& key = {});
void label(Ui& ui, const Rect& rect, const std::string& text, const TextStyle& style);
/// Wraps marked text, and cuts the room it takes from the top of the column.
void paragraph(Ui& ui, Rect& column, const std::string& marked, const TextStyle& style, double gap = 0);
/// Quiet text that fills a panel which has nothing else to show.
void placeholder(Ui& ui, Rect rect, const std::string& marked);
/// A bar that only repeats what the words beside it say.
void paintMeter(Ui& ui, const Rect& rect, double share, Colour colour, double thickness = 6);
void progressBar(Ui& ui, const Rect& rect, const std::string& name, double share);

/// Paints a card and returns the room inside it.
Rect card(Ui& ui, const Rect& rect);
/// Cuts the row for a card's heading and small buttons. For a finger it also takes in the padding above it.
Rect cutCardTop(Ui& ui, Rect& inside, double height, double gap = 0);
/// A scrolling column inside a card or dialog. Its scroll bar lies in the padding.
void scrollInCard(Ui& ui, const std::string& name, Rect rect, const std::function<void(Rect& column)>& content);
/// A column in the middle of a page, which scrolls.
void centredColumn(Ui& ui, const std::string& name, const Rect& rect, double widest,
                   const std::function<void(Rect& column)>& content);

}  // namespace shoal::ui

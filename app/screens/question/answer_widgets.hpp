#pragma once

#include <optional>
#include <string>

#include "app/ui/widgets.hpp"

/// Controls that hold an answer, and can show whether it is right.
namespace shoal::ui {

enum class Tone { plain, right, wrong };
/// Green, red, or the accent for `plain`. It can be read as text.
Colour colourOf(Tone tone, const Palette& palette);
/// A tick or a cross, so that colour is not the only cue. Nothing for `plain`.
void paintTone(Ui& ui, Vec centre, Tone tone);

struct AnswerOption {
  /// Marked text for `wrappingOption`, and plain for `chip`.
  std::string label;
  bool chosen = false;
  Tone tone = Tone::plain;
  /// It can still be read, but not changed.
  bool locked = false;
  /// `radio` inside a radio group, or `toggle`.
  Role role = Role::radio;
  /// Its name in the mirror, if the label alone would not tell it from others.
  std::string name;
  /// The cluster whose colour it has, or negative.
  int cluster = -1;
};

/// An option of any length, cut from the top of the column. True if it was pressed.
bool wrappingOption(Ui& ui, Rect& column, const AnswerOption& option);

/// An option of a word or two.
double chipWidth(const Ui& ui, const std::string& label);
bool chip(Ui& ui, const Rect& rect, const AnswerOption& option);

/// True if `text` has changed.
bool answerField(Ui& ui, const Rect& rect, const std::string& name, std::string& text, Tone tone, bool locked);

/// Cuts as many equal cells from the top of the column as are asked for, in as few rows as they fit in.
std::vector<Rect> cutCells(Rect& column, int count, Vec least, Vec gap);

}  // namespace shoal::ui

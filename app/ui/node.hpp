#pragma once

#include <string>
#include <vector>

#include "app/figures/geometry.hpp"

namespace shoal::ui {

/// web/page/mirror_changes.cpp names these for the browser, in this order.
enum class Role {
  // These hold other nodes.
  group,
  banner,
  main,
  region,
  tablist,
  radiogroup,
  list,
  scroller,
  dialog,
  // These are operated.
  button,
  tab,
  radio,
  toggle,
  slider,
  select,
  field,
  textarea,
  /// A figure that takes the pointer.
  canvas,
  // These are read.
  text,
  title,
  heading,
  listitem,
  status,
  alert,
  image,
  table,
  progress,
};

/// What a widget means. The browser mirrors each node as a real element lying over the painted widget, and that
/// element is what the keyboard, screen readers and tests use.
struct Node {
  Role role = Role::text;
  std::string name;
  Rect rect;
  /// Tells the node from its siblings when its name changes, so that it keeps the focus. The name is the default.
  std::string key;
  /// A description, which for a control is also its tooltip.
  std::string hint;
  bool checked = false;
  bool disabled = false;
  /// A field's text, or a slider's value in words.
  std::string value;
  /// A slider's position from 0 to `most`, a select's chosen option, or progress from 0 to 1.
  double number = 0;
  /// For a scroller, the height of its content.
  double most = 0;
  /// A select's options, or a table's cells row after row, headers included.
  std::vector<std::string> items;
  int columns = 0;
  /// A CSS cursor.
  std::string cursor;
  /// Whether the wheel and pinch go to this canvas rather than scrolling the page.
  bool zoomable = false;
  /// What an empty field shows.
  std::string placeholder;
  /// Whether a text area holds sentences, which wrap, rather than a table or code.
  bool prose = false;

  // Filled in by `Ui`.
  std::string id;
  std::string parent;
  /// Where the parent's content starts on the screen.
  Vec origin;
  /// The part of `rect` that is not scrolled away.
  Rect shown;

  bool operator==(const Node&) const = default;
};

/// Something done to a node's element.
struct Action {
  enum class Kind {
    /// A click, Enter or Space; on a dialog, Escape; in a field, Enter.
    press,
    /// A new value in the middle of a drag, of typing or of scrolling.
    input,
    /// A final value.
    change,
  };

  std::string id;
  Kind kind = Kind::press;
  std::string value;
};

}  // namespace shoal::ui

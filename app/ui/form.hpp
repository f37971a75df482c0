#pragma once

#include <functional>
#include <string>

#include "app/model/workspace.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::ui {

/// A column of controls for parameters. Each call cuts its room from the top of the column.
class Form {
 public:
  /// Finds the settings that the form edits: the document's own, or those of a pane.
  using Locator = std::function<Settings&(Document&)>;

  Form(Ui& ui, Rect& column, Workspace& workspace, Locator locator = &Document::settings);

  /// The widget that suits the parameter's kind.
  void add(const Parameter& parameter);
  /// A choice as rows, with each option's hint beside it.
  void addList(const Parameter& parameter);
  /// A number with a slider from `least` to `most`, which may be narrower than what can be typed.
  void addSlider(const Parameter& parameter, double value, double least, double most);
  void addNote(const std::string& marked);
  bool addButton(const Button& button);
  void addHeading(const std::string& text);

  /// A lesson keeps only some controls, by a parameter's key or a button's label, and no headings or notes.
  bool offers(std::string_view control) const { return ui_.embedding.offers(control); }
  bool isWhole() const { return !ui_.embedding.controls; }

  const Settings& settings() const { return settings_; }
  void edit(const std::function<void(Settings&)>& change, std::string_view gesture = {});
  Ui& ui() { return ui_; }
  Rect& column() { return column_; }

 private:
  void set(const Parameter& parameter, double value, std::string_view gesture = {});
  void addNumberField(const Rect& rect, const Parameter& parameter, double value);
  void addStepper(const Parameter& parameter);
  void addChoice(const Parameter& parameter);

  Ui& ui_;
  Rect& column_;
  Workspace& workspace_;
  Locator locator_;
  Settings settings_;
};

}  // namespace shoal::ui

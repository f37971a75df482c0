#pragma once

#include <functional>
#include <memory>
#include <string>

#include "app/model/liquid/choices.hpp"
#include "app/narration/narration.hpp"
#include "app/screens/screen.hpp"
#include "app/ui/form.hpp"
#include "app/ui/plot.hpp"
#include "app/ui/transport.hpp"

namespace shoal::lab {

inline constexpr double panelGap = 10;

/// What a section has for one frame.
struct Frame {
  ui::Ui& ui;
  Host& host;
  Workspace& workspace;
  const Settings& settings;
  ui::Transport& transport;
  /// For Export.
  std::vector<ShownTable>& tables;
  /// The document's place, which may lie beyond the end of the run.
  int step = 0;

  /// Changes the settings, and goes to a step of the changed run.
  bool edit(const std::function<void(Settings&)>& change, Step to, std::string_view gesture = {}) const;
};

/// Where a section's run stands.
struct Moment {
  ui::Transport::Run run;
  Narration narration;
  Pseudocode pseudocode;
  bool isProblem = false;
};

/// One of the screen's parts, as listed at the top of its sidebar.
class Section {
 public:
  virtual ~Section() = default;

  /// Comes first in each frame.
  virtual Moment update(Frame& frame) = 0;
  virtual void showControls(Frame& frame, ui::Form& form) = 0;
  virtual void showStage(Frame& frame, Rect rect) = 0;
  /// The room above the pseudocode.
  virtual void showSide(Frame& frame, Rect rect) = 0;
};

std::unique_ptr<Section> makeBenchSection();
/// Serves both The liquid and Tasks.
std::unique_ptr<Section> makeRunSection();
std::unique_ptr<Section> makeExperimentSection();

/// Offers a choice of what to look at. Another subject starts from its beginning, and from a held-out trial.
void addSubject(Frame& frame, Rect& column, const Parameter& subject, void (ui::Form::*add)(const Parameter&));

/// A card with a heading. `content` gets the room below the heading, and the room beside it for buttons.
void panel(ui::Ui& ui, const Rect& rect, const std::string& title, const std::function<void(Rect, Rect)>& content);

inline ui::SharedFigure shared(Figure figure) { return std::make_shared<const Figure>(std::move(figure)); }

}  // namespace shoal::lab

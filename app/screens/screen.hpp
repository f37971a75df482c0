#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "app/model/files/file_content.hpp"
#include "app/model/host.hpp"
#include "app/model/store.hpp"
#include "app/model/workspace.hpp"
#include "app/ui/ui.hpp"

namespace shoal {

class Replay;
struct Partition;

/// A run that is on screen, and so can be exported.
struct ShownRun {
  std::string algorithm;
  std::string title;
  Settings settings;
  std::shared_ptr<const Replay> replay;
  /// At the step on screen.
  std::shared_ptr<const Partition> partition;
};

/// Some of the liquid's numbers, which can be exported as CSV.
struct ShownTable {
  /// One word, such as "spikes".
  std::string subject;
  std::string about;
  std::function<FileContent()> write;
};

/// What a screen has for one frame. It reads `document`, and changes things through `workspace`.
struct Context {
  ui::Ui& ui;
  Host& host;
  Store& store;
  Workspace& workspace;
  /// As it stood when the frame began. A change brings another frame at once.
  const Document document;

  // What the screen passes on to the header's dialogs.
  std::vector<ShownRun> runs;
  std::vector<ShownTable> tables;
  bool wantsTable = false;
  /// The document on show, if that is not the learner's own. Notices then belong to it.
  std::shared_ptr<Workspace> sandbox;
  /// What Undo acts on, for a screen that does not show the learner's own document.
  std::shared_ptr<Undoable> undoable;
};

class Screen {
 public:
  virtual ~Screen() = default;
  virtual void show(Context& context, const Rect& rect) = 0;
  /// Lets go of whatever it has worked out for any other data, even while it is not on show.
  void keepOnly(int dataEpoch) {
    if (std::exchange(dataEpoch_, dataEpoch) != dataEpoch) forgetData();
  }

 private:
  virtual void forgetData() {}

  int dataEpoch_ = 0;
};

/// On a phone, the parts beside the picture take turns.
enum class PhoneTab { step, charts, settings };

/// The regions that screens share. `side` and `why` may be left out.
struct ScreenParts {
  std::function<void(Rect& column)> controls;
  std::function<void(Rect)> stage;
  std::function<void(Rect)> narration;
  std::function<void(Rect)> side;
  std::function<void(Rect)> transport;
  /// How tall the stage is where the parts are stacked, if it needs more than a square.
  double stackedStageHeight = 0;
  /// About the selected point. `side` has it too, so it is only for where that is out of sight.
  std::function<void(Rect& column)> why;
  const char* sideName = "Charts";
};

/// Lays the parts side by side, or stacks them in a column that scrolls, or on a phone puts them under tabs.
void arrange(ui::Ui& ui, Rect rect, const ScreenParts& parts, PhoneTab& tab);

}  // namespace shoal

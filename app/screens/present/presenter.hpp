#pragma once

#include <optional>
#include <string>

#include "app/screens/screen.hpp"
#include "app/ui/remote.hpp"

namespace shoal {

/// Projector mode: the run on screen with nothing around it, driven by a clicker.
class Presenter final : private ui::Remote {
 public:
  void open(Context& context);
  /// False once the teacher has left, or gone to another screen.
  bool isOn(const Document& document);
  /// A clicker's button for starting a show sends F5, which is left to the browser until there has been one.
  bool hasBeenOn() const { return hasBeenOn_; }
  void show(Context& context, const Rect& rect, Screen& screen);

 private:
  std::optional<std::int64_t> drive(ui::Ui& ui, Rect rect, ui::Transport& transport, const ui::Transport::Run& run,
                                    const Narration& narration) override;
  std::optional<std::int64_t> showSteps(ui::Ui& ui, Rect& row, ui::Transport& transport, const ui::Transport::Run& run,
                                        const Narration& narration);
  void showOptions(ui::Ui& ui, Rect row);
  void showBlank(ui::Ui& ui, const Rect& rect);

  /// The key of the screen that is being presented.
  std::optional<std::string> screen_;
  bool hasBeenOn_ = false;
  Host::Call projector_;
  bool predicting_ = false;
  /// Whether the algorithm's table takes the place of its chart, and whether there is room for either.
  bool showsTable_ = false;
  bool hasSide_ = false;
  /// The position at which the class is being asked about the next step.
  std::optional<std::int64_t> askedAt_;
  bool blank_ = false;
};

}  // namespace shoal

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/learn/paper/exports.hpp"
#include "app/model/job.hpp"
#include "app/screens/screen.hpp"

namespace shoal::teach {

/// The ways out of Shoal for an assignment that has questions: worksheets and their key, Moodle XML, and SCORM.
class PaperDialog {
 public:
  explicit PaperDialog(learn::Assignment assignment);
  /// False once it has been closed. Destroying it stops any work.
  bool show(Context& context);

 private:
  using Kind = learn::ExportRequest::Kind;
  struct Order {
    learn::ExportRequest request;
    /// The end of the file's name; or nothing, to print it.
    std::string ending;
  };
  /// Enough for any tab, so that the tabs stay under the pointer.
  static constexpr double usualHeight = 460;

  void showWorksheets(ui::Ui& ui, Rect& column);
  void showMoodle(ui::Ui& ui, Rect& column);
  void showScorm(Context& context, Rect& column);
  void showVariants(ui::Ui& ui, Rect& column);
  void showPrintable(ui::Ui& ui, Rect& column, Kind kind, const std::string& name);
  void showOutcome(ui::Ui& ui, Rect& column) const;
  void clearOutcome();
  void place(Kind kind, std::string ending);
  void followOrder(Context& context, Rect& column);
  void send(Host& host, const char* topic, const std::string& ending, Outgoing message);

  learn::Assignment assignment_;
  std::shared_ptr<const std::string> stored_;
  learn::ExportOptions options_;
  int tab_ = 0;
  double height_ = usualHeight;

  std::optional<Order> order_;
  Job<learn::ExportRequest> job_;
  Host::Call sending_;
  std::string outcome_;
  std::string problem_;
  std::vector<std::string> notes_;
};

}  // namespace shoal::teach

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/model/files/recipe.hpp"
#include "app/model/job_once.hpp"
#include "app/screens/screen.hpp"

namespace shoal {

/// Every way out for what is on screen: labels, trees, figures, the working and scripts.
class ExportDialog {
 public:
  void open();
  void show(Context& context);

 private:
  /// A button that saves a file.
  struct Offer {
    std::string label;
    /// The end of the file's name.
    std::string ending;
    std::function<FileContent()> make;
    bool disabled = false;
  };

  void save(Host& host, const std::string& name, const Offer& offer);
  void send(Host& host, std::string bytes);
  void workOnPieces(Context& context);
  void showOffers(Context& context, Rect& column, const std::string& title, const std::string& about,
                  const std::vector<Offer>& offers);
  void showFigures(Context& context, Rect& column);
  void showRuns(Context& context, Rect& column);
  void showRun(Context& context, Rect& column, const ShownRun& run);
  void showRecipe(Context& context, Rect& column, const ShownRun& run, const RecipeRequest& request);

  bool open_ = false;
  /// What its content needed in the last frame.
  double height_ = 500;
  int run_ = 0;
  /// Negative until it has been set to the largest.
  int figure_ = -1;
  std::string outcome_;
  Job<RecipeRequest> recipe_;
  /// The file that is being written or saved.
  std::string name_;
  JobOnce writing_;
  Piecework piecework_;
  Host::Call saving_;
};

}  // namespace shoal

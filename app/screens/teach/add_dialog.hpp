#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/learn/teach/assignment.hpp"
#include "app/learn/teach/own_question.hpp"
#include "app/screens/screen.hpp"
#include "app/ui/plot.hpp"

namespace shoal::teach {

/// Every source of questions. It stays open, so that several can be added.
class AddDialog {
 public:
  struct Added {
    learn::Assignment::Item item;
    /// The position of the question that was being edited, or −1.
    int replaces = -1;
  };

  /// Starts on the subject of the last question.
  void openFor(const learn::Assignment& assignment);
  void edit(int item, const Json& stored);
  std::optional<Added> show(Context& context, const learn::Assignment& assignment);

 private:
  void open();
  enum class Source { exercises, challenges, cards, own, scene };
  struct Offer {
    std::string title;
    std::string detail;
    /// A recipe, or for a challenge the question itself.
    Json what;
  };
  /// The playground's data as a question could use it.
  struct Scene {
    Json stored;
    ui::SharedFigure figure;
    Json nextStep;
    Json wholeRun;
    /// Why there is no figure, and why no next step.
    std::string noFigure;
    std::string noStep;
  };

  static std::vector<Offer> offersOf(Source source, int subject);
  static Scene sceneOf(Document document, int screen, const Palette& palette);
  void showTop(ui::Ui& ui, Rect& rect);
  void showOffers(Context& context, Rect& column, const learn::Assignment& assignment);
  void showScene(Context& context, Rect& column);
  void showFooter(ui::Ui& ui, Rect& rect);
  /// Reports what `make` refuses.
  bool add(const std::function<learn::Assignment::Item()>& make);

  bool open_ = false;
  Source source_ = Source::exercises;
  int subject_ = 1;
  int level_ = 1;
  std::optional<int> screen_;
  /// A new question outlasts an accidental Escape, and an edit of another.
  learn::OwnQuestion own_;
  learn::OwnQuestion edited_;
  int editing_ = -1;
  int items_ = 0;
  std::optional<Added> added_;
  std::string outcome_;
  std::string problem_;
  Memo<std::vector<Offer>, Source, int> offers_;
  Memo<Scene, Document, int, Palette> scene_;
  ui::Plot plot_;
};

}  // namespace shoal::teach

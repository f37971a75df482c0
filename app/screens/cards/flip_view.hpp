#pragma once

#include <optional>

#include "app/learn/cards/deck.hpp"
#include "app/screens/question/exhibit_view.hpp"
#include "app/screens/question/question_view.hpp"

namespace shoal::cards {

/// A card that the learner answers in their head, and then turns over.
class FlipView {
 public:
  explicit FlipView(const learn::Card& card);

  /// `afterwards` is shown once it has been turned.
  void show(Context& context, const Rect& rect, const QuestionView::Options& options);

 private:
  void showFront(ui::Ui& ui, Rect& column);
  void showBack(ui::Ui& ui, Rect& column);

  std::vector<std::string> front_;
  std::vector<std::string> answer_;
  std::vector<std::string> reason_;
  Json scene_;
  bool isTurned_ = false;
  std::optional<ExhibitView> exhibit_;
  double height_ = 0;
};

}  // namespace shoal::cards

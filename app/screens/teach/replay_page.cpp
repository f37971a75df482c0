#include "app/screens/teach/replay_page.hpp"

#include "app/narration/text.hpp"
#include "app/screens/question/question_view.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/screens/teach/question_strip.hpp"

namespace shoal::teach {
namespace {

class ReplayPage final : public Screen {
 public:
  ReplayPage(Desk& desk, learn::Assignment assignment, const learn::Gradebook& book,
             const std::vector<learn::Script>& scripts, const ReplayStart& start)
      : desk_(desk), assignment_(std::move(assignment)), rows_(book.rows), item_(start.item), mistake_(start.mistake) {
    for (const learn::Gradebook::Row& marked : rows_) {
      results_.push_back(*scripts[marked.script].result);
      names_.push_back(fmt::format("{}: {} of {}", marked.who, learn::pointsText(marked.points), book.mostPoints));
    }
    choose(start.row);
  }

  void show(Context& context, const Rect& whole) override {
    ui::Ui& ui = context.ui;
    Rect rect = whole;
    const auto step = [](const char* label, const char* glyph, bool disabled) {
      return ui::Button{label, glyph, true, Look::outlined, {}, disabled};
    };
    const auto strip = [&](Rect row) {
      const Rect students = row.cutLeft(std::min(280.0, row.width * 0.45), 8);
      if (const auto chosen = ui::dropdown(ui, students, "Student", names_, row_)) choose(*chosen);
      item_ = questionStrip(ui, row, standings_, item_).value_or(item_);
    };
    const auto [back, pressed] = showBar(ui, rect,
                                         {"Back to the marks",
                                          "Replay · " + rows_[row_].who,
                                          {step("Previous student", icon::chevronLeft, row_ == 0),
                                           step("Next student", icon::chevronRight, row_ + 1 == std::ssize(rows_))},
                                          strip});
    if (back) desk_.back();
    if (pressed >= 0) choose(row_ + (pressed == 0 ? -1 : 1));

    const auto above = [&](Rect& column) {
      ui::heading(ui, column.cutTop(18, 4),
                  fmt::format("Question {} · {} of {}", item_ + 1, learn::pointsText(rows_[row_].marks[item_].points),
                              text::count(assignment_.items[item_].points, "point")));
    };
    view_.show(context, rect, attempts_[item_], {.above = above, .replaying = true, .mistake = mistake_});
  }

 private:
  void choose(int row) {
    row_ = row;
    attempts_ = learn::replayWork(assignment_, results_[row].student, results_[row].work);
    standings_ = standingsOf(attempts_, true);
  }

  Desk& desk_;
  learn::Assignment assignment_;
  std::vector<learn::Gradebook::Row> rows_;
  std::vector<learn::Result> results_;
  std::vector<std::string> names_;
  int row_ = 0;
  int item_;
  std::optional<std::string> mistake_;
  std::vector<learn::Attempt> attempts_;
  std::vector<Standing> standings_;
  QuestionView view_;
};

}  // namespace

std::shared_ptr<Screen> makeReplayPage(Desk& desk, const learn::Assignment& assignment, const learn::Gradebook& book,
                                       const std::vector<learn::Script>& scripts, const ReplayStart& start) {
  return std::make_shared<ReplayPage>(desk, assignment, book, scripts, start);
}

}  // namespace shoal::teach

#include "app/learn/cards/mastery.hpp"
#include "app/learn/cards/schedule.hpp"
#include "app/learn/exercises/exercises.hpp"
#include "app/model/memo.hpp"
#include "app/narration/text.hpp"
#include "app/screens/cards/card_parts.hpp"
#include "app/screens/cards/card_sections.hpp"
#include "app/screens/cards/progress_keeping.hpp"
#include "app/screens/question/answer_widgets.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::cards {
namespace {

using Level = learn::Mastery::Level;

struct Standing {
  explicit Standing(const Store& store) : toWorkOn(learn::topicsToWorkOn(store)) {
    for (const learn::Subject& subject : learn::subjects()) {
      for (const learn::Topic& topic : subject.topics) {
        const learn::Mastery mastery = ofTopic[topic.id] = learn::masteryOf(store, topic.id);
        tried += mastery.level != Level::untried ? 1 : 0;
        secure += mastery.level == Level::secure ? 1 : 0;
        if (!firstOpen && mastery.level != Level::secure) firstOpen = &topic;
      }
    }
  }

  std::vector<const learn::Topic*> toWorkOn;
  std::map<std::string_view, learn::Mastery> ofTopic;
  const learn::Topic* firstOpen = nullptr;
  int tried = 0;
  int secure = 0;
};

std::pair<const char*, Colour> signOf(Level level, const Palette& palette) {
  if (level == Level::secure) return {icon::circleCheck, ui::colourOf(ui::Tone::right, palette)};
  if (level == Level::weak) return {icon::circleAlert, ui::colourOf(ui::Tone::wrong, palette)};
  if (level == Level::untried) return {icon::circle, palette.muted};
  return {level == Level::faded ? icon::clock : icon::circleDot, palette.accent};
}

std::string evidenceOf(const learn::Mastery& mastery) {
  if (mastery.answers == 0) return "You have not answered anything on this yet.";
  if (mastery.answers == 1)
    return mastery.share >= 1 ? "One answer so far, and it was right." : "One answer so far, and it missed something.";
  return fmt::format("You scored {:.0f}% on your last {} answers{}.", 100 * mastery.share, mastery.answers,
                     mastery.level == Level::faded ? ", but that was over a month ago" : "");
}

/// The labels are those of the lesson, the cards and the exercise.
void showWaysToLearn(Context& context, ui::ButtonRows buttons, const learn::Topic& topic,
                     const std::array<const char*, 3>& labels) {
  if (buttons.add({labels[0], icon::bookOpen})) context.workspace.sendTo("lessons", {"lesson", topic.id});
  if (buttons.add({labels[1], icon::layers})) context.workspace.sendTo("practice", {"cards", topic.id});
  const bool hasExercise = std::ranges::any_of(
      learn::exerciseKinds(), [&](const auto& kind) { return std::ranges::contains(kind.topics, topic.id); });
  if (hasExercise && buttons.add({labels[2], icon::target}))
    context.workspace.sendTo("practice", {"exercise", topic.id});
}

void showAdvice(Context& context, Rect& column, const Standing& standing) {
  ui::Ui& ui = context.ui;
  const learn::Topic& topic = standing.toWorkOn.empty() ? *standing.firstOpen : *standing.toWorkOn.front();
  ui::heading(ui, column.cutTop(18, 2), standing.toWorkOn.empty() ? "A good next step" : "Work on this next");
  ui::paragraph(ui, column, fmt::format("{} · {}", text::strong(topic.title), learn::subjectOf(topic.id)->title),
                {18, ui.palette().ink}, 4);
  std::string words = evidenceOf(standing.ofTopic.at(topic.id));
  std::vector<std::string> others;
  for (std::size_t index = 1; index < std::min<std::size_t>(standing.toWorkOn.size(), 4); ++index) {
    others.push_back(text::strong(standing.toWorkOn[index]->title));
  }
  if (!others.empty()) words += fmt::format(" Then look at {}.", text::list(others, std::ssize(standing.toWorkOn) - 1));
  ui::paragraph(ui, column, words, {14, ui.palette().muted}, 12);
  showWaysToLearn(context, {ui, column}, topic, {"Go to the lesson", "Study its cards", "Do an exercise"});
}

class ProgressSection final : public Screen {
 public:
  void show(Context& context, const Rect& rect) override {
    page(context, "Mastery", rect, widePage, [&](Rect& column) { showPage(context, column); });
    keeping_.showDialog(context);
  }

 private:
  void showTopic(Context& context, Rect& column, const learn::Topic& topic, const learn::Mastery& mastery) {
    ui::Ui& ui = context.ui;
    const Palette& palette = ui.palette();
    const std::string level(learn::nameOf(mastery.level));
    const bool isOpen = opened_ == &topic;
    Rect row = column.cutTop(ui.controlSize(ui::compactControl));
    const Rect target{row.x - 6, row.y, row.width + 12, row.height};
    const ui::Response response = ui.add({.role = ui::Role::toggle,
                                          .name = fmt::format("{}: {}", topic.title, level),
                                          .rect = target,
                                          .key = topic.id,
                                          .checked = isOpen});
    if (response.pressed) opened_ = isOpen ? nullptr : &topic;
    if (response.pressed && !isOpen) ui.reveal("Lesson");
    if (isOpen || response.hovered) ui.paint.box(target, 6, isOpen ? palette.accentWash : palette.well);
    const auto [glyph, colour] = signOf(mastery.level, palette);
    ui.paint.icon(row.cutLeft(18, 7).centre(), glyph, 16, colour);
    ui.paint.textIn(row.cutRight(74, 4), level, {12, colour, mastery.level == Level::weak, Align::right});
    ui::paintMeter(ui, row.cutRight(std::clamp(row.width - 176, 28.0, 120.0), 6), mastery.strength, colour);
    ui.paint.textIn(row, topic.title, {14, palette.ink});
    if (!isOpen) return;
    column.cutTop(6);
    ui::paragraph(ui, column, evidenceOf(mastery), {13, palette.muted}, 8);
    showWaysToLearn(context, {ui, column, ui.controlSize()}, topic, {"Lesson", "Cards", "Exercise"});
  }

  void showSubject(Context& context, Rect& column, const learn::Subject& subject, const Standing& standing) {
    ui::Ui& ui = context.ui;
    const auto secure = std::ranges::count(
        subject.topics, Level::secure, [&](const learn::Topic& topic) { return standing.ofTopic.at(topic.id).level; });
    Rect top = column.cutTop(22, 6);
    const Rect tally = top.cutRight(96);
    ui::titleLine(ui, top, subject.title, 15);
    ui::label(ui, tally, fmt::format("{} of {} secure", secure, subject.topics.size()),
              {12.5, ui.palette().muted, false, Align::right});
    for (const learn::Topic& topic : subject.topics) showTopic(context, column, topic, standing.ofTopic.at(topic.id));
  }

  void showPage(Context& context, Rect& column) {
    ui::Ui& ui = context.ui;
    const Store& store = context.store;
    const Standing& standing =
        standing_.get(store.revision(), learn::studyDayNow(store), [&] { return Standing(store); });
    ui::status(ui, column,
               standing.tried == 0
                   ? "Your answers in lessons, exercises and cards fill in this map, and show you what to work on."
                   : fmt::format("You have started {} of the {} topics, and {} secure. Choose any topic to work on it.",
                                 standing.tried, standing.ofTopic.size(),
                                 standing.secure == 0 ? "none is yet" : text::count(standing.secure, "is", "are")),
               {15, ui.palette().ink}, 12, statusKey);
    if (standing.firstOpen)
      panel(ui, column, heights_["advice"], [&](Rect& inside) { showAdvice(context, inside, standing); });

    // The panels are read down one column and then down the next.
    const int across = std::clamp(static_cast<int>(column.width / 350), 1, 3);
    const auto panels = static_cast<int>(learn::subjects().size()) + 1;
    const Rect whole = column;
    Rect lane;
    for (int index = 0, laneNumber = -1; index < panels; ++index) {
      if (const int wanted = index * across / panels; wanted != std::exchange(laneNumber, wanted)) {
        lane = whole.column(wanted, across, ui::cardGap);
      }
      const learn::Subject* subject = index + 1 < panels ? &learn::subjects()[index] : nullptr;
      panel(ui, lane, heights_[subject ? subject->id : "keeping"], [&](Rect& inside) {
        subject ? showSubject(context, inside, *subject, standing) : keeping_.show(context, inside);
      });
      column.y = std::max(column.y, lane.y);
    }
  }

  Memo<Standing, int, int> standing_;
  const learn::Topic* opened_ = nullptr;
  ProgressKeeping keeping_;
  std::map<std::string, double> heights_;
};

}  // namespace
}  // namespace shoal::cards

std::unique_ptr<shoal::Screen> shoal::makeProgressSection() { return std::make_unique<cards::ProgressSection>(); }

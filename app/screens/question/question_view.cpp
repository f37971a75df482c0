#include "app/screens/question/question_view.hpp"

#include <numeric>

#include "app/learn/scene.hpp"
#include "app/model/job.hpp"
#include "app/screens/question/answer_canvas.hpp"
#include "app/screens/question/exhibit_view.hpp"
#include "app/screens/question/question_panel.hpp"
#include "app/ui/table.hpp"

namespace shoal {
namespace {

using asking::QuestionPanel;
using ui::cardGap;

constexpr double leastSideBySide = 820;
constexpr double leastThreeColumns = 1240;
constexpr double widestCard = 700;
constexpr double leastHeightToPin = 330;
constexpr double cardPadding = 18;
constexpr double tableHeadingHeight = 24;
constexpr double tableRowHeight = 23;
constexpr double tableGap = 10;

/// The scene that an answer holds, or else where the question starts.
learn::Exhibit sceneOf(const learn::Question& question, const learn::Answer& answer) {
  learn::Exhibit exhibit = question.exhibit(answer).value_or(learn::Exhibit{});
  // A damaged answer has its verdict to say so.
  failureOf([&] { exhibit.document = learn::exhibitFrom(Json::parse(answer.text, nullptr, false)).document; });
  return exhibit;
}

double heightOfTables(const std::vector<Grid>& tables) {
  double height = 0;
  for (const Grid& table : tables) height += tableHeadingHeight + tableRowHeight * table.rows() + tableGap;
  return height;
}

double widthOfTables(const ui::Ui& ui, const std::vector<Grid>& tables) {
  double widest = 0;
  for (const Grid& table : tables) {
    std::vector<double> columns(table.columns);
    for (std::size_t cell = 0; cell < table.cells.size(); ++cell) {
      double& column = columns[cell % columns.size()];
      column = std::max(column, ui.paint.textWidth(table.cells[cell].text, {12, {}, true}) + 16);
    }
    widest = std::max(
        {widest, std::reduce(columns.begin(), columns.end()), ui.paint.textWidth(table.title, {12, {}, true})});
  }
  return widest;
}

void showTables(ui::Ui& ui, Rect& column, const std::vector<Grid>& tables) {
  for (const Grid& table : tables) {
    ui::heading(ui, column.cutTop(tableHeadingHeight), table.title);
    ui::tableIn(ui, column, table, tableRowHeight);
    column.cutTop(tableGap);
  }
}

}  // namespace

struct QuestionView::State {
  using Frame = QuestionPanel::Frame;

  Frame begin(Context& context, learn::Attempt& attempt, const Options& options);
  void showColumn(Frame& frame, Rect& column, bool withPicture, bool withTables);
  void showCard(Frame& frame, Rect room, bool withPicture, bool withTables, bool fills);
  void showLaidOut(Frame& frame, Rect rect);
  void showScene(Context& context, const Rect& rect, Frame& frame);
  const std::vector<Grid>& tables(const Palette& palette) {
    return givenTables.get(sheets, palette, [&] { return panel.sheet().question().tables(palette); });
  }
  bool isScene() { return panel.sheet().draft.form().style == asking::Style::scene; }

  QuestionPanel panel;
  asking::AnswerCanvas canvas;
  Memo<std::vector<Grid>, int, Palette> givenTables;
  Memo<bool, int> hasExhibit;
  /// Counts the sheets that have been shown.
  int sheets = 0;
  /// Where a question of the style `scene` is answered, and what "Show me" has opened.
  std::optional<Sandbox> scene;
  std::optional<ExhibitView> exhibit;
  /// As they were in the last frame. The body starts tall, or the focus would scroll its prompt out of a flat card.
  double bodyHeight = INFINITY;
  double actionsHeight = 0;
};

QuestionPanel::Frame QuestionView::State::begin(Context& context, learn::Attempt& attempt, const Options& options) {
  if (panel.update(attempt, options)) {
    ++sheets;
    canvas.forget();
    scene.reset();
    exhibit.reset();
  }
  return {context.ui, attempt, options, !isScene() && canvas.figure(panel.sheet(), context.ui.palette()),
          !isScene() && !canvas.hasFocus()};
}

void QuestionView::State::showColumn(Frame& frame, Rect& column, bool withPicture, bool withTables) {
  panel.showQuestion(frame, column);
  // A sketch has no axes: it needs less room, and the answer is worked from the tables.
  const bool isSketch = frame.hasPicture && canvas.figure(panel.sheet(), frame.ui.palette())->y.hidden;
  if (withPicture && frame.hasPicture) {
    const double tallest = std::clamp(frame.ui.window().height * 0.45, 260.0, 480.0);
    const double height = isSketch ? 220 : std::clamp(column.width * 0.9, 260.0, tallest);
    canvas.show(frame.ui, column.cutTop(height, 12), panel.sheet(), true);
  }
  const std::vector<Grid>& given = tables(frame.ui.palette());
  // Otherwise the controls stay next to the picture, on which the same answer can be given.
  const bool tablesFirst = !frame.hasPicture || isSketch;
  if (withTables && tablesFirst) showTables(frame.ui, column, given);
  panel.showAnswer(frame, column);
  if (withTables && !tablesFirst) showTables(frame.ui, column, given);
  panel.showExplanations(frame, column);
}

/// The feedback and the buttons follow the question, but stay in view if it has to scroll, where there is room for
/// both.
void QuestionView::State::showCard(Frame& frame, Rect room, bool withPicture, bool withTables, bool fills) {
  ui::Ui& ui = frame.ui;
  const double padding = room.width < 400 ? 12 : cardPadding;
  const bool pinned = room.height >= leastHeightToPin;
  const double actions = pinned ? std::min(actionsHeight, room.height * 0.55) : 0;
  const double body = std::min(bodyHeight, room.height - actions - 2);
  if (!fills) room.height = body + actions + 2;
  ui::card(ui, room);
  Rect inside = room.inset(1);
  const auto showPart = [&](const std::string& name, const Rect& rect, double top, double& height,
                            const auto& content) {
    ui.scroll(name, rect, [&](Rect& column) {
      const double start = column.y;
      column = column.inset(padding, 0);
      column.cutTop(top);
      content(column);
      column.cutTop(padding - 10);
      if (std::abs(std::exchange(height, column.y - start) - (column.y - start)) > 0.5) ui.wakeIn(0);
    });
  };
  showPart("Question", inside.cutTop(body), padding - 2, bodyHeight, [&](Rect& column) {
    showColumn(frame, column, withPicture, withTables);
    if (!pinned) panel.showActions(frame, column);
  });
  if (!pinned) return;
  ui.paint.box({inside.x, inside.y, inside.width, 1}, 0, ui.palette().border);
  showPart("Feedback", inside.cutTop(actions), 12, actionsHeight,
           [&](Rect& column) { panel.showActions(frame, column); });
}

void QuestionView::State::showLaidOut(Frame& frame, Rect rect) {
  ui::Ui& ui = frame.ui;
  const double width = rect.width;
  rect = rect.inset(width < 560 ? 6 : cardGap);
  // On an upright tablet, a picture beside the words would be a tall thin strip.
  if (!frame.hasPicture || width < leastSideBySide || rect.height > rect.width) {
    rect = Rect::around(rect.centre(), std::min(rect.width, widestCard), rect.height);
    showCard(frame, rect, true, true, false);
    return;
  }
  const std::vector<Grid>& given = tables(ui.palette());
  const double tablesHeight = heightOfTables(given) + 16;
  const bool below = !given.empty() && tablesHeight <= rect.height * 0.24;
  const bool aside = !given.empty() && !below && width >= leastThreeColumns;
  showCard(frame, rect.cutLeft(std::clamp(width * 0.31, 390.0, 480.0), cardGap), false, !below && !aside, true);
  Rect tablesRoom = below ? rect.cutBottom(tablesHeight, cardGap) : Rect{};
  if (aside) {
    tablesRoom = rect.cutRight(std::clamp(widthOfTables(ui, given) + 30, 230.0, width * 0.3), cardGap);
    tablesRoom.height = std::min(tablesRoom.height, tablesHeight + tableRowHeight);
  }
  canvas.show(ui, ui::card(ui, rect).inset(-4, 0), panel.sheet(), false);
  if (below || aside) {
    ui::scrollInCard(ui, "Given numbers", ui::card(ui, tablesRoom),
                     [&](Rect& column) { showTables(ui, column, given); });
  }
}

void QuestionView::State::showScene(Context& context, const Rect& rect, Frame& frame) {
  const asking::Sheet& sheet = panel.sheet();
  if (!scene) scene.emplace(sceneOf(sheet.question(), sheet.draft.answer()));
  const Document document = scene->workspace().document();
  frame.scene = &document;
  scene->show(context, rect, {.guide = [&](Rect& column) {
                // Being the algorithm here could answer the question.
                frame.ui.embedding.hidden.insert("try");
                showColumn(frame, column, false, false);
                panel.showActions(frame, column);
                column.cutTop(10);
              }});
  frame.scene = nullptr;
}

QuestionView::QuestionView() : state_(std::make_unique<State>()) {}
QuestionView::~QuestionView() = default;

bool QuestionView::show(Context& context, const Rect& rect, learn::Attempt& attempt, const Options& options) {
  State& state = *state_;
  State::Frame frame = state.begin(context, attempt, options);
  const asking::Sheet& sheet = state.panel.sheet();
  if (state.exhibit) {
    if (!state.exhibit->show(context, rect, sheet.prompt, sheet.working)) state.exhibit.reset();
    return false;
  }
  const learn::Question& question = sheet.question();
  const bool solvedScene = state.isScene() && sheet.verdict() && sheet.verdict()->isRight();
  frame.offersExhibit = sheet.locked() && (attempt.rules().feedback || options.replaying) && !solvedScene &&
                        state.hasExhibit.get(state.sheets, [&] { return question.exhibit().has_value(); });
  if (state.isScene()) {
    state.showScene(context, rect, frame);
  } else {
    state.showLaidOut(frame, rect);
  }
  if (frame.wantsExhibit) {
    state.exhibit.emplace(sceneOf(question, state.isScene() ? question.solution() : sheet.draft.answer()));
  }
  return frame.changed;
}

bool QuestionView::showInColumn(Context& context, Rect& column, learn::Attempt& attempt, const Options& options) {
  State::Frame frame = state_->begin(context, attempt, options);
  if (state_->isScene()) frame.scene = options.scene ? options.scene : &context.document;
  const asking::Draft& draft = state_->panel.sheet().draft;
  const learn::Answer before = draft.answer();
  state_->showColumn(frame, column, true, true);
  // Here the buttons scroll too, and on a phone the choice would seem to be all there is to do.
  if (draft.form().style == asking::Style::choice && draft.answer() != before)
    frame.ui.reveal(QuestionPanel::primaryKey);
  state_->panel.showActions(frame, column);
  return frame.changed;
}

}  // namespace shoal

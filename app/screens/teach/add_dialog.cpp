#include "app/screens/teach/add_dialog.hpp"

#include "app/learn/cards/deck.hpp"
#include "app/learn/challenges/challenges.hpp"
#include "app/learn/exercises/exercises.hpp"
#include "app/learn/scene.hpp"
#include "app/learn/scene_picture.hpp"
#include "app/learn/teach/gist.hpp"
#include "app/learn/teach/identity.hpp"
#include "app/learn/teach/recipe.hpp"
#include "app/learn/teach/scene_question.hpp"
#include "app/learn/topics.hpp"
#include "app/model/job.hpp"
#include "app/narration/text.hpp"
#include "app/screens/teach/desk.hpp"
#include "app/screens/teach/own_form.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/screens/teach/words.hpp"
#include "app/ui/dialog.hpp"
#include "engine/core/error.hpp"

namespace shoal::teach {

void AddDialog::openFor(const learn::Assignment& assignment) {
  open();
  if (assignment.items.empty()) return;
  const std::vector<std::string> topics = learn::questionFrom(assignment.items.back().pool.front())->topics();
  if (const learn::Subject* subject = topics.empty() ? nullptr : learn::subjectOf(topics.front())) {
    subject_ = static_cast<int>(subject - learn::subjects().data());
  }
}

void AddDialog::open() {
  open_ = true;
  editing_ = -1;
  outcome_.clear();
  problem_.clear();
}

void AddDialog::edit(int item, const Json& stored) {
  open();
  editing_ = item;
  problem_ = failureOf([&] { edited_ = learn::OwnQuestion::from(stored); }).value_or("");
}

std::vector<AddDialog::Offer> AddDialog::offersOf(Source source, int subject) {
  const auto isOfSubject = [subject](const std::vector<std::string>& topics) {
    return !topics.empty() && learn::subjectOf(topics.front()) == &learn::subjects()[subject];
  };
  std::vector<Offer> offers;
  if (source == Source::exercises) {
    for (const learn::ExerciseKind& kind : learn::exerciseKinds()) {
      if (!isOfSubject(kind.topics)) continue;
      offers.push_back({std::string(kind.title), std::string(kind.summary), {{"exercise", kind.key}}});
    }
  } else if (source == Source::challenges) {
    for (const Json& stored : learn::challenges()) {
      const learn::SharedQuestion question = learn::questionFrom(stored);
      offers.push_back({question->title(), learn::gistOf(*question), stored});
    }
  } else {
    for (const learn::Card& card : learn::builtInCards()) {
      if (!card.canBeMarked() || !isOfSubject(card.topics)) continue;
      offers.push_back({learn::gistOf(*learn::questionFrom(card.question(0))),
                        learn::findTopic(card.topics.front())->title,
                        {{"card", card.id}}});
    }
  }
  return offers;
}

AddDialog::Scene AddDialog::sceneOf(Document document, int screen, const Palette& palette) {
  document.screen = sceneScreens[screen].key;
  document.panes.clear();
  Scene scene;
  const auto draw = [&] {
    scene.figure = std::make_shared<const Figure>(learn::ScenePicture({document}).figure(palette));
    scene.stored = learn::sceneJson(document);
  };
  scene.noFigure = failureOf(draw).value_or("");
  if (!scene.figure) return scene;
  scene.noStep = failureOf([&] { scene.nextStep = learn::nextStepQuestion(document, false); }).value_or("");
  // Only some methods can be asked to the end, and the button says so by being off.
  failureOf([&] { scene.wholeRun = learn::nextStepQuestion(document, true); });
  return scene;
}

bool AddDialog::add(const std::function<learn::Assignment::Item()>& make) {
  const auto tryIt = [&] {
    if (editing_ < 0 && items_ >= learn::Assignment::mostItems)
      refuse("An assignment holds up to {} questions.", items_);
    added_ = {make(), editing_};
  };
  problem_ = failureOf(tryIt).value_or("");
  outcome_ = added_ ? fmt::format("Added as question {}.", items_ + 1) : "";
  return added_.has_value();
}

void AddDialog::showTop(ui::Ui& ui, Rect& rect) {
  const ui::Options sources{{"Exercises"},
                            {"Challenges"},
                            {"Cards"},
                            {rect.width < 420 ? "Own" : "Your own"},
                            {rect.width < 420 ? "Data" : "Your data"}};
  if (const auto chosen =
          ui::segmented(ui, rect.cutTop(ui.controlSize(36), 10), "Source", sources, static_cast<int>(source_))) {
    source_ = static_cast<Source>(*chosen);
    problem_.clear();
  }
  if (source_ != Source::exercises && source_ != Source::cards) return;
  Rect row = rect.cutTop(ui.controlSize(), 10);
  const Rect levels = source_ == Source::exercises ? row.cutRight(rect.width < 420 ? 110 : 150, 8) : Rect{};
  std::vector<std::string> subjects;
  for (const learn::Subject& subject : learn::subjects()) subjects.push_back(subject.title);
  subject_ = ui::dropdown(ui, row, "Subject", subjects, subject_).value_or(subject_);
  if (source_ != Source::exercises) return;
  std::vector<std::string> names(learn::exerciseLevels);
  std::ranges::transform(learn::levelWords, names.begin(), &learn::LevelWords::name);
  level_ = 1 + ui::dropdown(ui, levels, "Level", names, level_ - 1).value_or(level_ - 1);
}

void AddDialog::showOffers(Context& context, Rect& column, const learn::Assignment& assignment) {
  const auto& offers = offers_.get(source_, subject_, [&] { return offersOf(source_, subject_); });
  if (offers.empty()) ui::note(context.ui, column, "There are none for this subject.");
  for (const Offer& offer : offers) {
    const auto isThis = [&](const learn::Assignment::Item& item) {
      if (source_ == Source::challenges) return item.pool.front() == offer.what;
      const auto named = offer.what.begin();
      return item.recipe.contains(named.key()) && item.recipe[named.key()] == *named;
    };
    const auto used = std::ranges::count_if(assignment.items, isThis);
    const std::string standing = used > 1 ? fmt::format("In this assignment {} times. ", used) : "In this assignment. ";
    const ListRow row{.title = offer.title,
                      .detail = used > 0 ? text::strong(standing) + offer.detail : offer.detail,
                      .action = "Add: " + offer.title,
                      .icon = used > 0 ? icon::circleCheck : icon::plus};
    if (!showListRow(context.ui, column, row)) continue;
    add([&] {
      if (source_ == Source::challenges) return learn::fixedItem(offer.what);
      Json recipe = offer.what;
      recipe["seed"] = static_cast<Seed>(learn::fingerprint(freshSeed(context)));
      if (source_ == Source::exercises) recipe["level"] = level_;
      return learn::drawnItem(recipe, assignment.variants);
    });
  }
}

void AddDialog::showScene(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  ui::note(ui, column,
           "This is the playground as you left it. Change the data, the settings or the step on its own tab.");
  std::vector<std::string> titles;
  for (const Titled& screen : sceneScreens) titles.emplace_back(screen.title);
  const int screen = screen_.value_or(likelyScene(context.document));
  if (const auto chosen = ui::dropdown(ui, column.cutTop(ui.controlSize(36), 8), "Algorithm", titles, screen))
    screen_ = chosen;
  const Scene& scene = scene_.get(context.document, screen, ui.palette(),
                                  [&] { return sceneOf(context.document, screen, ui.palette()); });
  if (!scene.figure) {
    ui::problem(ui, column, scene.noFigure);
    return;
  }
  plot_.show(ui, column.cutTop(320, 10), scene.figure);
  ui::ButtonRows buttons(ui, column);
  const auto offer = [&](const char* label, const Json& question, Look look) {
    if (buttons.add({.label = label, .icon = icon::plus, .look = look, .disabled = question.is_null()})) {
      add([&] { return learn::fixedItem(question); });
    }
  };
  offer("Ask for the next step", scene.nextStep, Look::primary);
  offer("Ask for the rest of the run", scene.wholeRun, Look::outlined);
  if (buttons.add({"Write a question about it", icon::pencil})) {
    own_.picture = scene.stored;
    source_ = Source::own;
    ui.focusOn("Question");
  }
  ui::note(ui, column,
           scene.noStep.empty() ? "Students do the working on your data, and Shoal marks each step." : scene.noStep);
}

void AddDialog::showFooter(ui::Ui& ui, Rect& rect) {
  const bool editing = editing_ >= 0;
  const bool writing = editing || source_ == Source::own;
  Rect row = rect.cutBottom(ui.controlSize(), 10);
  const bool done =
      !editing && ui::buttonAtRight(ui, row, {.label = "Done", .look = writing ? Look::outlined : Look::primary});
  const ui::Button keep{.label = editing ? "Save the question" : "Add the question", .look = Look::primary};
  // Done keeps a question that has been written, rather than leave it behind.
  const bool keeps = writing && (ui::buttonAtRight(ui, row, keep) || (done && !own_.prompt.empty()));
  if (keeps && add([&] { return learn::fixedItem((editing ? edited_ : own_).stored()); })) {
    open_ = !editing && !done;
    if (!editing) own_ = {.type = own_.type};
  } else if (done && !keeps) {
    open_ = false;
  }
  ui::outcome(ui, row, outcome_);
}

std::optional<AddDialog::Added> AddDialog::show(Context& context, const learn::Assignment& assignment) {
  if (!open_) return std::nullopt;
  ui::Ui& ui = context.ui;
  items_ = static_cast<int>(assignment.items.size());
  const bool editing = editing_ >= 0;
  const bool stays = ui::dialog(ui, editing ? "Edit the question" : "Add questions", {720, 720}, [&](Rect rect) {
    if (!editing) showTop(ui, rect);
    ui::problem(ui, rect, problem_);
    Rect footer = rect.cutBottom(ui.controlSize() + 10);
    // Each list has a scroll position of its own.
    const ui::Node list{
        .role = ui::Role::group, .rect = rect, .key = fmt::format("{} {}", static_cast<int>(source_), subject_)};
    ui.group(list, [&] {
      ui::scrollInCard(ui, "Questions on offer", rect, [&](Rect& column) {
        if (editing || source_ == Source::own) {
          showOwnForm(ui, column, editing ? edited_ : own_);
        } else if (source_ == Source::scene) {
          showScene(context, column);
        } else {
          showOffers(context, column, assignment);
        }
      });
    });
    showFooter(ui, footer);
  });
  open_ = open_ && stays;
  return std::exchange(added_, std::nullopt);
}

}  // namespace shoal::teach

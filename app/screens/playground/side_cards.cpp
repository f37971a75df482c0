#include "app/screens/playground/side_cards.hpp"

#include "app/model/catalogue.hpp"
#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/dialog.hpp"

namespace shoal {
namespace {

constexpr double titleHeight = 26;
constexpr double sideGap = 10;
constexpr const char* noRunYet = "Charts and tables appear here once there is a run.";

/// An enlarged view covers the transport, so it has its own way to step, and says what each step does.
void showEnlarged(Scene& scene, Rect rect, const View& view) {
  ui::Ui& ui = scene.ui;
  const int phase = scene.step.phase;
  const int last = scene.replay->lastPhase();
  Rect row = rect.cutBottom(ui.controlSize(42), 8);
  view.show(rect);
  const Rect next = row.cutRight(72, 8).withHeight(ui.controlSize());
  const Rect back = row.cutRight(72, 12).withHeight(ui.controlSize());
  ui::paragraph(ui, row, scene.replay->narrate(scene.step, false).sentence,
                {row.width > 600 ? 15.0 : 11.0, ui.palette().ink});
  if (ui::button(ui, back, {.label = "Back", .disabled = scene.step == Step{}}) || ui.takeKey("ArrowLeft")) {
    scene.context.workspace.goTo({scene.step.detail > 0 ? phase : std::max(0, phase - 1)});
  }
  if (ui::button(ui, next, {.label = "Next", .look = ui::Button::Look::primary, .disabled = phase == last}) ||
      ui.takeKey("ArrowRight")) {
    scene.context.workspace.goTo(phase + 1 >= last ? Step::end() : Step{phase + 1});
  }
}

}  // namespace

void SideCards::showCard(Scene& scene, const Rect& rect, const View& view, const std::vector<std::string>& choices) {
  ui::Ui& ui = scene.ui;
  Rect inside = ui::card(ui, rect);
  ui.group({ui::Role::region, view.title, rect, choices.empty() ? view.title : "chosen"}, [&] {
    Rect top = ui::cutCardTop(ui, inside, titleHeight, 4);
    top.width += 6;
    const Rect enlarge = top.cutRight(top.height, 4);
    if (choices.empty()) {
      ui::heading(ui, top, view.title);
    } else {
      const auto chosen = static_cast<int>(std::ranges::find(choices, view.title) - choices.begin());
      top.x -= 4;
      const auto choice = ui::dropdown(ui, top, "Look closer", choices, chosen, "More ways to look at this run", true);
      if (choice) chosen_ = choices[*choice];
    }
    const bool enlarges = !ui.embedding.remote && ui::iconButton(ui, enlarge, icon::maximize2, "Enlarge " + view.title);
    if (enlarges) enlarged_ = view.title;
    if (enlarged_ != view.title) view.show(inside);
  });
  if (enlarged_ != view.title) return;
  if (!ui::dialog(ui, view.title, {1080, 700}, [&](Rect area) { showEnlarged(scene, area, view); })) enlarged_.clear();
}

void SideCards::showExplanation(Scene& scene, const Rect& rect) {
  ui::Ui& ui = scene.ui;
  Focus& focus = scene.focus;
  const std::string& why = workings_->explanation.get(scene.replay, scene.step, focus.selected, focus.earlier,
                                                      [&] { return scene.replay->explain(scene.step, focus); });
  const std::string name = text::plain(text::pointName(*scene.stage, focus.selected));
  if (std::exchange(focus.isNews, false)) ui.announce(fmt::format("Selected {}. {}", name, text::plain(why)));
  Rect inside = ui::card(ui, rect);
  ui.group({ui::Role::region, "Why", rect}, [&] {
    Rect top = ui::cutCardTop(ui, inside, titleHeight);
    top.width += 6;
    const Rect close = top.cutRight(top.height, 4);
    ui::heading(ui, top, fmt::format("Why {} has this label", name));
    ui::scrollInCard(ui, "Explanation", inside,
                     [&](Rect& column) { ui::paragraph(ui, column, why, {13, ui.palette().ink}); });
    if (ui::iconButton(ui, close, icon::x, "Let go of the point") || ui.takeKey("Escape")) focus.clear();
  });
}

std::vector<View> SideCards::viewsOf(Scene& scene, Clustering& clustering) {
  std::vector<View> views = clustering.views(scene);
  std::ranges::move(workings_->common.views(scene), std::back_inserter(views));
  if (scene.stage->data->recording) views.push_back({"Listen", [&](Rect area) { workings_->voice.show(scene, area); }});
  return views;
}

void SideCards::showNamed(Scene& scene, Rect rect, Clustering& clustering, int litLine) {
  ui::Ui& ui = scene.ui;
  const auto isNamed = [&](std::string_view title) {
    return fmt::format(", {},", ui.embedding.view).contains(fmt::format(", {},", title));
  };
  std::vector<View> views = scene.replay ? viewsOf(scene, clustering) : std::vector<View>{};
  const std::string main = isNamed("Main") && !views.empty() ? views.front().title : "";
  std::erase_if(views, [&](const View& view) { return view.title != main && !isNamed(view.title); });
  const Pseudocode pseudocode = clustering.pseudocode();
  const Rect code = isNamed("Algorithm") ? rect.cutBottom(ui::pseudocodeHeight(pseudocode), sideGap) : Rect{};
  const bool asked = scene.replay && scene.focus.selected >= 0;
  const Rect why = views.empty() ? rect : asked || isNamed("Why") ? rect.cutBottom(140, sideGap) : Rect{};

  for (int index = 0; index < std::ssize(views); ++index) {
    showCard(scene, rect.row(index, static_cast<int>(views.size()), sideGap), views[index], {});
  }
  if (asked) {
    showExplanation(scene, why);
  } else if (why.height > 0) {
    ui::placeholder(ui, ui::card(ui, why), scene.replay ? "Select a point to ask why it has its label." : noRunYet);
  }
  if (code.height > 0) ui::pseudocodeCard(ui, code, pseudocode, litLine);
}

void SideCards::show(Scene& scene, Rect rect, Clustering& clustering, int litLine) {
  if (scene.ui.embedding.controls) {
    showNamed(scene, rect, clustering, litLine);
    return;
  }
  const Pseudocode pseudocode = clustering.pseudocode();
  const Rect bottom = rect.cutBottom(
      std::max(ui::pseudocodeHeight(pseudocode), std::min(std::round(rect.height * 0.24), 176.0)), sideGap);
  if (scene.replay) {
    const std::vector<View> views = viewsOf(scene, clustering);
    const Dataset& data = *scene.stage->data;
    if (std::exchange(dataEpoch_, scene.stage->dataEpoch) != scene.stage->dataEpoch) {
      const BuiltIn* builtIn = findBuiltIn(data.source);
      if (builtIn && builtIn->use) chosen_ = builtIn->use->view;
      if (data.recording) chosen_ = "Listen";
    }
    if (chosen_.empty()) chosen_ = scene.ui.embedding.view;
    std::vector<std::string> choices;
    for (const View& view : views | std::views::drop(1)) choices.push_back(view.title);
    const auto chosen = std::ranges::find(views.begin() + 1, views.end(), chosen_, &View::title);
    showCard(scene, rect.cutTop(std::round(rect.height * 0.5), sideGap), views[0], {});
    showCard(scene, rect, chosen == views.end() ? views[1] : *chosen, choices);
  } else {
    ui::placeholder(scene.ui, ui::card(scene.ui, rect), noRunYet);
  }
  if (scene.replay && scene.focus.selected >= 0) {
    showExplanation(scene, bottom);
  } else {
    ui::pseudocodeCard(scene.ui, bottom, pseudocode, litLine);
  }
}

}  // namespace shoal

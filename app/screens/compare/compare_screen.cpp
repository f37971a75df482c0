#include "app/screens/compare/compare_screen.hpp"

#include <array>
#include <deque>

#include "app/model/comparisons.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/text.hpp"
#include "app/screens/clustering/algorithm_list.hpp"
#include "app/screens/compare/pane_view.hpp"
#include "app/screens/playground/data_panel.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/transport.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

constexpr double paneGap = 10;
constexpr double leastWidthForColumns = 640;

std::vector<Pane>& ownPanes(Document& document) { return document.panes = panesOf(document); }

/// Returns the one that was opened, if any.
const ReadyComparison* showReadyComparisons(Context& context, Rect& rect) {
  if (!context.ui.embedding.offers("data")) return nullptr;
  const ReadyComparison* opened = nullptr;
  const auto count = static_cast<int>(readyComparisons().size());
  const int across = rect.width < leastWidthForColumns ? 2 : count;
  Rect row;
  for (int index = 0; index < count; ++index) {
    const ReadyComparison& ready = readyComparisons()[index];
    if (index % across == 0) row = rect.cutTop(context.ui.controlSize(ui::compactControl), 8);
    if (ui::button(context.ui, row.column(index % across, across, 8),
                   {.label = std::string(ready.title), .hint = std::string(ready.hint)})) {
      context.workspace.open(withComparison(context.document, ready));
      opened = &ready;
    }
  }
  return opened;
}

class CompareScreen final : public Screen {
 public:
  void forgetData() override {
    focus_.clear();
    transport_.pause();
    views_.clear();
    why_ = {};
  }

  void show(Context& context, const Rect& rect) override {
    Frame frame = update(context);
    Narration narration = narrate(frame);
    const double stackedHeight =
        (context.ui.embedding.offers("data") ? 84 + 3 * context.ui.controlSize(ui::compactControl) : 0) +
        (rect.width < leastWidthForColumns ? 310.0 * count(frame)
         : count(frame) > 2                ? 680
                                           : 400);
    arrange(context.ui, rect,
            {.controls = [&](Rect& column) { showControls(frame, column); },
             .stage = [&](Rect area) { showPanes(frame, area, narration); },
             .narration = [&](Rect area) { ui::narrationCard(context.ui, area, narration); },
             .transport = [&](Rect area) { showTransport(frame, area, narration); },
             .stackedStageHeight = stackedHeight},
            tab_);
    if (focus_.endFrame()) context.ui.wakeIn(0);
  }

 private:
  struct Frame {
    std::vector<Pane> panes;
    std::vector<Scene> scenes;
    std::vector<PaneScores> scores;
    /// All the runs take their phases together, and a short one waits at its end.
    int phase = 0;
    int lastPhase = 0;
  };

  static int count(const Frame& frame) { return static_cast<int>(frame.panes.size()); }

  std::string titleOf(const Frame& frame, int index) {
    const Pane& pane = frame.panes[index];
    const auto isStandardised = [](const Pane& other) { return other.settings.isOn(parameters::standardise); };
    const bool againstDiana =
        pane.algorithm == "agnes" && std::ranges::contains(frame.panes, "diana", &Pane::algorithm);
    std::string title =
        fmt::format("{}: {}{}", static_cast<char>('A' + index), views_[index].runner.clustering().title(pane.settings),
                    againstDiana ? " (AGNES)" : "");
    if (std::ranges::count(frame.panes, isStandardised(pane), isStandardised) < count(frame))
      title += isStandardised(pane) ? ", standardised" : ", raw";
    return title;
  }

  Frame update(Context& context) {
    const Document& document = context.document;
    Frame frame{panesOf(document)};
    chosen_ = std::min(chosen_, count(frame) - 1);
    views_.resize(frame.panes.size());
    for (int index = 0; index < count(frame); ++index) {
      Runner& runner = views_[index].runner;
      runner.update(context, frame.panes[index].algorithm,
                    withSharedView(frame.panes[index].settings, document.settings));
      frame.lastPhase = std::max(frame.lastPhase, static_cast<int>(runner.timeline().last()));
    }
    // A comparison is about results, so it opens at the end.
    frame.phase =
        document.steps.contains(document.screen) ? std::min(document.step().phase, frame.lastPhase) : frame.lastPhase;
    for (int index = 0; index < count(frame); ++index) {
      Scene scene = views_[index].runner.sceneAt(context, focus_, {frame.phase});
      scene.pane = index;
      frame.scenes.push_back(std::move(scene));
      frame.scores.push_back(views_[index].score(frame.scenes[index], frame.scenes[0], titleOf(frame, index)));
    }
    return frame;
  }

  Narration narrate(const Frame& frame) {
    // Sentences lose their colours here, as the panes' own are matched to each other.
    const auto running = std::ranges::find_if(frame.scenes, [](const Scene& each) { return each.replay != nullptr; });
    const int speaker = frame.scenes[chosen_].replay || running == frame.scenes.end() ? chosen_ : *running->pane;
    const Scene& scene = frame.scenes[speaker];
    const std::string title = text::strong(frame.scores[speaker].title);
    if (scene.replay && focus_.selected >= 0) {
      const std::string& why = why_.get(scene.replay, scene.step, focus_.selected,
                                        [&] { return scene.replay->explain(scene.step, focus_); });
      return {text::plain(why.substr(0, why.find('\n'))), "That is in " + title + "."};
    }
    if (frame.phase == frame.lastPhase && frame.lastPhase > 0) {
      Narration outcome = narrateComparison(frame.scores);
      if (lesson_.data == scene.context.document.data && lesson_.panes == frame.panes) outcome.sentence = lesson_.text;
      return outcome;
    }
    const Narration& own = views_[speaker].runner.narration(scene);
    if (!scene.replay) return own;
    const std::string& question = own.next.question;
    return {.sentence = fmt::format("{}. {}", title, text::plain(own.sentence)),
            .working = text::plain(own.working),
            .next = {.question = question.empty() ? "" : fmt::format("{}. {}", frame.scores[speaker].title, question)}};
  }

  void showControls(Frame& frame, Rect& column) {
    Scene& scene = frame.scenes[chosen_];
    Context& context = scene.context;
    const int index = chosen_;
    dataPanel_.show(context, column);
    ui::Form form(context.ui, column, context.workspace, [index](Document& document) -> Settings& {
      std::vector<Pane>& panes = ownPanes(document);
      return panes[std::min<std::size_t>(index, panes.size() - 1)].settings;
    });
    form.addHeading("Settings of pane");
    if (form.offers("panes")) showPaneChoice(frame, column);
    views_[index].runner.clustering().addControls(form, *scene.stage);
    if (scene.stage->points) form.add(parameters::standardise);
  }

  void showPaneChoice(Frame& frame, Rect& column) {
    Context& context = frame.scenes[0].context;
    const int index = chosen_;
    Rect row = column.cutTop(context.ui.controlSize(ui::compactControl), 8);
    const Rect add = row.cutRight(row.height, 4);
    ui::Options letters;
    for (int pane = 0; pane < count(frame); ++pane) letters.push_back({{static_cast<char>('A' + pane)}});
    chosen_ = ui::segmented(context.ui, row, "Pane", letters, index).value_or(index);
    if (ui::iconButton(context.ui, add, icon::plus, "Add a pane", count(frame) == mostPanes)) {
      context.workspace.edit([&](Document& document) { ownPanes(document).push_back(frame.panes[index]); });
      chosen_ = count(frame);
    }

    std::vector<std::string> labels;
    for (const Algorithm& algorithm : algorithmList()) labels.emplace_back(algorithm.label);
    const auto current = static_cast<int>(&findAlgorithm(frame.panes[index].algorithm) - algorithmList().data());
    if (const auto choice = ui::dropdown(context.ui, column.cutTop(context.ui.controlSize(ui::compactControl), 12),
                                         "Algorithm", labels, current)) {
      context.workspace.edit(
          [&](Document& document) { ownPanes(document)[index].algorithm = algorithmList()[*choice].key; });
    }
  }

  void showPane(Frame& frame, int index, const Rect& rect, Narration& narration) {
    Scene& scene = frame.scenes[index];
    ui::Ui& ui = scene.ui;
    const PaneScores& scores = frame.scores[index];
    const std::string letter(1, static_cast<char>('A' + index));
    Rect inside = ui::card(ui, rect).inset(-4, -2);
    const bool editable = ui.embedding.offers("panes");
    if (editable && index == chosen_) ui.paint.box(rect, 10, {}, {ui.palette().accent, 1});
    ui.group({ui::Role::region, "Pane " + letter, rect}, [&] {
      Rect top = ui::cutCardTop(ui, inside, 24);
      const Rect remove = top.cutRight(editable ? top.height : 0);
      const Rect edit = top.cutRight(editable ? top.height + 2 : 0, 4);
      const TextStyle titleStyle{14, ui.palette().ink, true};
      ui::label(ui, top.cutLeft(std::min(top.width, ui.paint.textWidth(scores.title, titleStyle) + 1), 12),
                scores.title, titleStyle);
      if (editable && ui::iconButton(ui, edit, icon::settings2, "Settings of pane " + letter)) {
        chosen_ = index;
        tab_ = PhoneTab::settings;
        ui.reveal("Algorithm");
      }
      if (editable && ui::iconButton(ui, remove, icon::x, "Remove pane " + letter, count(frame) == fewestPanes)) {
        scene.context.workspace.edit(
            [&](Document& document) { ownPanes(document).erase(document.panes.begin() + index); });
      }
      const std::string line = scene.replay ? scoreLine(scores, scene.step.phase == scene.replay->lastPhase()) : " ";
      const TextStyle lineStyle{12, ui.palette().muted};
      Rect place = inside.cutTop(inside.width < 350 ? 34 : 17);
      ui::paragraph(ui, place, line, lineStyle);
      inside.cutTop(4);
      if (auto aside = views_[index].show(scene, frame.scenes[0], inside, toolbar_)) narration = std::move(*aside);
    });
  }

  void showPanes(Frame& frame, Rect rect, Narration& narration) {
    Context& context = frame.scenes[0].context;
    if (const ReadyComparison* ready = showReadyComparisons(context, rect)) {
      lesson_ = {std::string(ready->lesson), context.workspace.document().data, context.workspace.document().panes};
    }
    toolbar_.show(frame.scenes[0], rect);
    const bool upright = count(frame) == 2 && rect.height > 1.1 * rect.width;
    const int across = upright || rect.width < leastWidthForColumns ? 1
                       : count(frame) == 3 && rect.width > 1000     ? 3
                                                                    : 2;
    const int down = (count(frame) + across - 1) / across;
    for (int index = 0; index < count(frame); ++index) {
      showPane(frame, index, rect.row(index / across, down, paneGap).column(index % across, across, paneGap),
               narration);
    }
  }

  void showTransport(Frame& frame, const Rect& rect, Narration narration) {
    Context& context = frame.scenes[0].context;
    narration.next.name = "one phase in each";
    narration.position = fmt::format("Phase {} of {}", text::count(frame.phase), text::count(frame.lastPhase));
    if (const auto position = transport_.show(
            context.ui, rect, {frame.phase, frame.lastPhase, ui::Transport::paceFor(frame.lastPhase)}, narration)) {
      context.workspace.goTo(*position >= frame.lastPhase ? Step::end() : Step{static_cast<int>(*position)});
    }
  }

  std::deque<PaneView> views_;
  int chosen_ = 0;
  PhoneTab tab_ = PhoneTab::step;
  /// A ready comparison's lesson holds only while its data and panes are untouched.
  struct {
    std::string text;
    SharedDataset data;
    std::vector<Pane> panes;
  } lesson_;
  Focus focus_;
  DataPanel dataPanel_;
  Toolbar toolbar_;
  ui::Transport transport_;
  Memo<std::string, SharedReplay, Step, int> why_;
};

}  // namespace

std::unique_ptr<Screen> makeCompareScreen() { return std::make_unique<CompareScreen>(); }

}  // namespace shoal

#include "app/screens/liquid/liquid_screen.hpp"

#include <fmt/format.h>

#include "app/screens/liquid/section.hpp"
#include "app/screens/question/trying.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::lab {
namespace {

void addPresets(ui::Form& form) {
  if (!form.offers("liquid.preset")) return;
  form.addHeading("Preset");
  const auto preset = presetOf(form.settings());
  const ui::Options options{{"Silent", "Too little gets in for anything to fire"},
                            {"Useful", "The liquid of Maass, Natschläger and Markram"},
                            {"Runaway", "Its own firing drowns the input"}};
  const Rect rect = form.column().cutTop(form.ui().controlSize(ui::compactControl), 10);
  if (const auto choice =
          ui::segmented(form.ui(), rect, "Preset", options, preset ? std::to_underlying(*preset) : -1)) {
    form.edit([&](Settings& settings) { applyPreset(settings, static_cast<lsm::Preset>(*choice)); });
  }
}

void addWiringControls(ui::Form& form) {
  const Settings& settings = form.settings();
  const bool spiking = settings.choice<lsm::ReservoirKind>(setting::kind) == lsm::ReservoirKind::liquid;
  form.add(setting::kind);
  form.addSlider(setting::neurons, settings.number(setting::neurons), setting::neurons.least, setting::neurons.most);
  if (const int read = lsm::ReservoirOptions{}.readLimit; settings.whole(setting::neurons) > read) {
    form.addNote(fmt::format("All of them run. The raster and the readouts see {}, chosen at random.", read));
  }
  for (const Parameter* parameter : {&setting::range, &setting::weightScale, &setting::inputScale})
    form.add(*parameter);
  if (spiking) {
    form.add(setting::inhibitoryShare);
    form.add(setting::dynamicSynapses);
  }
  form.add(setting::loops);
  form.add(setting::seed);
}

class LiquidScreen final : public Screen {
 public:
  void show(Context& context, const Rect& rect) override {
    const Settings& settings = context.document.settings;
    Frame frame{context.ui,
                context.host,
                context.workspace,
                settings,
                transport_,
                context.tables,
                context.document.step().phase};
    const auto kind = settings.choice<SectionKind>(setting::section);
    Section& section = kind == SectionKind::neuron ? *bench_ : kind == SectionKind::experiments ? *experiments_ : *run_;
    if (trying_.isActive(context.document)) {
      trying_.show(context, rect, {[&](Step step) { return learn::neuronTrial(settings, step.phase); }});
      return;
    }
    Moment moment = section.update(frame);
    if (kind == SectionKind::neuron) trying_.offer(context, moment.run, {frame.step}, true);

    ScreenParts parts;
    parts.controls = [&](Rect& column) { showControls(frame, column, section); };
    parts.stage = [&](Rect room) { section.showStage(frame, room); };
    parts.narration = [&](Rect room) { ui::narrationCard(frame.ui, room, moment.narration, moment.isProblem); };
    parts.side = [&](Rect room) {
      if (frame.ui.embedding.controls) {
        section.showSide(frame, room);
        return;
      }
      const Rect code = room.cutBottom(ui::pseudocodeHeight(moment.pseudocode), panelGap);
      section.showSide(frame, room);
      ui::pseudocodeCard(frame.ui, code, moment.pseudocode, moment.narration.line);
    };
    parts.transport = [&](Rect room) {
      if (const auto to = transport_.show(frame.ui, room, moment.run, moment.narration)) {
        frame.workspace.goTo(*to > 0 && *to >= moment.run.last ? Step::end() : Step{static_cast<int>(*to)});
      }
    };
    parts.stackedStageHeight = frame.ui.environment.coarsePointer ? 540 : 510;
    parts.sideName = "Look closer";
    const bool wasPlaying = transport_.playing();
    arrange(frame.ui, rect, parts, tab_);

    // A phone goes to the tab on which what was just done can be seen.
    const Settings& now = frame.workspace.settings();
    const bool movedOn = tab_ == PhoneTab::charts && now.choice<SectionKind>(setting::section) != kind;
    if (movedOn || (tab_ == PhoneTab::settings && transport_.playing() && !wasPlaying)) tab_ = PhoneTab::step;
    const int neuron = now.whole(setting::neuron);
    if (neuron > 0 && neuron != settings.whole(setting::neuron)) tab_ = PhoneTab::charts;
  }

 private:
  void showControls(Frame& frame, Rect& column, Section& section) {
    ui::Form form(frame.ui, column, frame.workspace);
    addSubject(frame, column, setting::section, &ui::Form::addList);
    section.showControls(frame, form);
    if (&section != bench_.get()) {
      addPresets(form);
      if (form.isWhole() && form.addButton({.label = "Change the liquid", .icon = icon::settings2, .on = changing_}))
        changing_ = !changing_;
      if (changing_ || !form.isWhole()) addWiringControls(form);
    }
  }

  ui::Transport transport_;
  Trying trying_;
  std::unique_ptr<Section> bench_ = makeBenchSection();
  std::unique_ptr<Section> run_ = makeRunSection();
  std::unique_ptr<Section> experiments_ = makeExperimentSection();
  bool changing_ = false;
  PhoneTab tab_ = PhoneTab::step;
};

}  // namespace

bool Frame::edit(const std::function<void(Settings&)>& change, Step to, std::string_view gesture) const {
  const bool changed = workspace.edit([&](Document& document) { change(document.settings); }, gesture);
  if (changed) workspace.goTo(to);
  return changed;
}

void addSubject(Frame& frame, Rect& column, const Parameter& subject, void (ui::Form::*add)(const Parameter&)) {
  const auto afresh = [](Document& document) -> Settings& {
    document.steps.erase(document.screen);
    return document.settings.reset(setting::source);
  };
  ui::Form form(frame.ui, column, frame.workspace, afresh);
  (form.*add)(subject);
  if (frame.workspace.settings().whole(subject) != form.settings().whole(subject)) frame.transport.pause();
}

void panel(ui::Ui& ui, const Rect& rect, const std::string& title, const std::function<void(Rect, Rect)>& content) {
  Rect inside = ui::card(ui, rect).inset(rect.width < 260 ? -4 : 0, 0);
  ui.group({ui::Role::region, title, rect}, [&] {
    Rect top = ui::cutCardTop(ui, inside, 24, 2);
    ui::heading(ui, top.cutLeft(std::min(top.width, ui.paint.textWidth(title, {12, {}, true}) + 1), 8), title);
    content(inside, top);
  });
}

}  // namespace shoal::lab

std::unique_ptr<shoal::Screen> shoal::makeLiquidScreen() { return std::make_unique<lab::LiquidScreen>(); }

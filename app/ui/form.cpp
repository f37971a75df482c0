#include "app/ui/form.hpp"

#include <fmt/format.h>

#include "app/model/suggestions.hpp"
#include "engine/data/expression.hpp"

namespace shoal::ui {
namespace {

constexpr double sectionGap = 10;
constexpr double rowGap = 8;

Options optionsOf(const Parameter& parameter) {
  Options options;
  for (const Choice& choice : parameter.choices)
    options.push_back({std::string(choice.label), std::string(choice.hint)});
  return options;
}

}  // namespace

Form::Form(Ui& ui, Rect& column, Workspace& workspace, Locator locator)
    : ui_(ui), column_(column), workspace_(workspace), locator_(std::move(locator)) {
  Document document = workspace.document();
  settings_ = locator_(document);
}

void Form::edit(const std::function<void(Settings&)>& change, std::string_view gesture) {
  const auto changeDocument = [&](Document& document) {
    Settings& settings = locator_(document);
    const Settings before = settings;
    change(settings);
    keepEpsInScale(*document.data, before, settings);
  };
  workspace_.edit(changeDocument, gesture);
}

void Form::set(const Parameter& parameter, double value, std::string_view gesture) {
  edit([&](Settings& settings) { settings.set(parameter, value); }, gesture);
}

void Form::addHeading(const std::string& text) {
  if (isWhole()) heading(ui_, column_.cutTop(18, 4), text);
}

void Form::addNote(const std::string& marked) {
  if (isWhole()) paragraph(ui_, column_, marked, {12, ui_.palette().muted}, sectionGap);
}

bool Form::addButton(const Button& button) {
  return offers(button.label) && ui::button(ui_, column_.cutTop(ui_.controlSize(), sectionGap), button);
}

void Form::addNumberField(const Rect& rect, const Parameter& parameter, double value) {
  const bool whole = parameter.kind == Parameter::Kind::whole;
  const std::string shown = whole ? fmt::format("{:.0f}", value) : fmt::format("{:.6g}", value);
  const auto typed = field(ui_, rect, std::string(parameter.label), shown, std::string(parameter.help), Align::centre);
  if (typed) edit([&](Settings& settings) { settings.set(parameter, evaluate(*typed)); });
}

void Form::addStepper(const Parameter& parameter) {
  const double value = settings_.number(parameter);
  Rect row = column_.cutTop(ui_.controlSize(compactControl), rowGap);
  const double spare = row.width - ui_.paint.textWidth(parameter.label, {14}) - 4;
  Rect controls =
      row.cutRight(2 * ui_.controlSize(28) + std::clamp(std::floor(spare) - 2 * ui_.controlSize(28), 44.0, 56.0), 4);
  ui_.paint.textIn(row, parameter.label, {14, ui_.palette().ink});
  const auto nudge = [&](const Rect& rect, const char* icon, std::string_view verb, double next) {
    const bool blocked = next < parameter.least || next > parameter.most;
    if (iconButton(ui_, rect, icon, fmt::format("{} {}", verb, parameter.label), blocked)) set(parameter, next);
  };
  nudge(controls.cutLeft(ui_.controlSize(28), 2), icon::minus, "Lower", value - 1);
  const Rect plus = controls.cutRight(ui_.controlSize(28), 2);
  addNumberField(controls, parameter, value);
  nudge(plus, icon::plus, "Raise", value + 1);
}

void Form::addSlider(const Parameter& parameter, double value, double least, double most) {
  if (!offers(parameter.key)) return;
  constexpr int positions = 200;
  Rect row = column_.cutTop(ui_.controlSize(compactControl), 2);
  addNumberField(row.cutRight(82, 4), parameter, value);
  ui_.paint.textIn(row, parameter.label, {14, ui_.palette().ink});

  // Over a range as wide as ten to a million, each position multiplies instead of adding.
  const bool multiplies = least > 0 && most >= 50 * least;
  const auto scaled = [&](double number) { return multiplies ? std::log(std::max(number, least)) : number; };
  const double span = scaled(most) - scaled(least);
  const double share = span > 0 ? std::clamp((scaled(value) - scaled(least)) / span, 0.0, 1.0) : 0;
  const auto slide = slider(ui_, column_.cutTop(ui_.controlSize(24), rowGap), std::string(parameter.label),
                            std::lround(share * positions), positions, fmt::format("{:.6g}", value));
  if (!slide) return;
  const double along = std::lerp(scaled(least), scaled(most), static_cast<double>(slide->position) / positions);
  double wanted = tidied(multiplies ? std::exp(along) : along);
  if (parameter.kind == Parameter::Kind::whole) {
    // Rounding to the nearest could leave an arrow key with no effect.
    wanted = wanted > value ? std::ceil(wanted) : std::floor(wanted);
  }
  set(parameter, wanted, parameter.key);
  if (slide->finished) workspace_.endGesture();
}

void Form::addChoice(const Parameter& parameter) {
  const std::string name(parameter.label);
  const Options options = optionsOf(parameter);
  std::vector<std::string> labels;
  double needed = 0;
  for (const Option& option : options) {
    labels.push_back(option.label);
    needed += ui_.paint.textWidth(option.label, {13, {}, true}) + 12;
  }
  const double nameWidth = std::ceil(ui_.paint.textWidth(name, {12, {}, true}));
  const bool fitsBeside = options.size() <= 3 && nameWidth + needed + 20 < column_.width;
  if (!fitsBeside) heading(ui_, column_.cutTop(18, 4), name);
  Rect rect = column_.cutTop(ui_.controlSize(compactControl), sectionGap);
  if (fitsBeside) heading(ui_, rect.cutLeft(nameWidth, 10), name);
  const int chosen = settings_.whole(parameter);
  const auto choice = options.size() <= 3 && needed < rect.width
                          ? segmented(ui_, rect, name, options, chosen)
                          : dropdown(ui_, rect, name, labels, chosen, std::string(parameter.help));
  if (choice) set(parameter, *choice);
}

void Form::addList(const Parameter& parameter) {
  if (!offers(parameter.key)) return;
  const std::string name(parameter.label);
  heading(ui_, column_.cutTop(18, 4), name);
  if (const auto choice = optionList(ui_, column_, name, optionsOf(parameter), settings_.whole(parameter))) {
    set(parameter, *choice);
  }
  column_.cutTop(sectionGap);
}

void Form::add(const Parameter& parameter) {
  if (!offers(parameter.key)) return;
  switch (parameter.kind) {
    case Parameter::Kind::whole:
      addStepper(parameter);
      break;
    case Parameter::Kind::real:
      addSlider(parameter, settings_.number(parameter), parameter.least, parameter.most);
      break;
    case Parameter::Kind::choice:
      addChoice(parameter);
      break;
    case Parameter::Kind::toggle:
      if (const auto on = toggle(ui_, column_.cutTop(ui_.controlSize(28), rowGap), std::string(parameter.label),
                                 settings_.isOn(parameter), std::string(parameter.help))) {
        set(parameter, *on ? 1 : 0);
      }
      break;
    case Parameter::Kind::list:
      // A list, such as hand-placed centres, is edited on its figure.
      break;
  }
}

}  // namespace shoal::ui

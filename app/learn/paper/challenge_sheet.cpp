#include "app/learn/paper/challenge_sheet.hpp"

#include <fmt/format.h>

#include "app/learn/paper/ink.hpp"
#include "app/learn/paper/sheet_parts.hpp"
#include "app/learn/scene.hpp"
#include "app/learn/scene_picture.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/markup.hpp"
#include "app/narration/text.hpp"

namespace shoal::learn {
namespace {

std::string placeText(Point place) { return fmt::format("({}, {})", text::number(place[0]), text::number(place[1])); }

/// The points of `solved` that are new, or have moved.
std::string changedPoints(const Dataset& start, const Dataset& solved) {
  std::vector<std::string> changes;
  for (int row = 0; row < solved.size(); ++row) {
    if (row < start.size() && std::ranges::equal(start.points[row], solved.points[row])) continue;
    changes.push_back(fmt::format("{} at {}", solved.nameOf(row), placeText(solved.points[row])));
  }
  return text::list(changes);
}

std::string settingText(const Settings& settings, const Parameter& parameter) {
  if (parameter.kind != Parameter::Kind::list) return text::number(settings.number(parameter));
  const std::span<const double> values = settings.list(parameter);
  const std::size_t each = parameter.key == parameters::handCentres.key ? 2 : 1;
  std::vector<std::string> items;
  for (std::size_t at = 0; at < values.size(); at += each) {
    items.push_back(each == 2 ? placeText(values.subspan(at, 2)) : text::number(values[at]));
  }
  return text::list(items);
}

/// Blank without a solved scene.
std::string controlBoxes(const Exhibit& start, const Document* solved) {
  std::string html = "<div class=\"answers\">\n";
  for (const std::string& control : start.controls.value_or(std::vector<std::string>{})) {
    const Parameter* parameter = findParameter(control);
    // A choice only changes what is looked at.
    if (parameter && parameter->kind == Parameter::Kind::choice) continue;
    const std::string_view name = parameter ? parameter->label : "New or moved points";
    if (solved) {
      const std::string value =
          parameter ? settingText(solved->settings, *parameter) : changedPoints(*start.document.data, *solved->data);
      html += answerBox(name, "<b>" + text::escaped(value) + "</b>", "key");
    } else {
      html += answerBox(name, {}, parameter && parameter->kind != Parameter::Kind::list ? "number" : "words");
    }
  }
  return html + "</div>\n";
}

/// On screen these are in the side panel.
std::string givenSettings(const Document& document) {
  const auto value = [&](const Parameter& parameter) {
    return text::strong(settingText(document.settings, parameter));
  };
  if (document.screen == "kmeans") return fmt::format("Here k = {}. ", value(parameters::k));
  if (document.screen != "dbscan") return {};
  return fmt::format("As drawn, eps = {} and minPts = {}. ", value(parameters::eps), value(parameters::minPts));
}

}  // namespace

bool needsComputer(const Question& challenge) { return challenge.exhibit()->document.screen == "liquid"; }

std::string challengeToDraw(const Question& challenge, bool roomForWorking) {
  const Exhibit start = *challenge.exhibit();
  if (needsComputer(challenge)) {
    return printedParagraph(
               "This one needs a computer. Find it in Shoal, under Practice and then Challenges, and write down what "
               "worked.",
               "note") +
           controlBoxes(start, nullptr);
  }
  const ScenePicture picture({start.document});
  return printedParagraph(givenSettings(start.document) +
                              "On paper, draw your changes on the grid or beside it, and write their numbers below.",
                          "note") +
         givensBeside(picture.figure(inkPalette()), picture.tables(),
                      roomForWorking ? workingBox("Why does it work?") : "") +
         controlBoxes(start, nullptr);
}

std::string challengeSolved(const Question& challenge, bool worked) {
  const Exhibit solved = exhibitFrom(Json::parse(challenge.solution().text));
  std::string html =
      controlBoxes(*challenge.exhibit(), &solved.document) +
      printedParagraph("This is one right answer of many. Shoal can check any other, under Practice.", "note");
  if (!worked) return html;
  for (const std::string& paragraph : challenge.working()) html += printedParagraph(paragraph);
  if (needsComputer(challenge)) return stepsBeside(html, {});
  return stepsBeside(html, ScenePicture({solved.document}).figure(inkPalette()));
}

}  // namespace shoal::learn

#include "app/learn/paper/moodle_question.hpp"

#include <cereal/external/base64.hpp>
#include <fmt/format.h>

#include "app/figures/files/html.hpp"
#include "app/learn/paper/givens.hpp"
#include "app/model/files/names.hpp"
#include "app/narration/markup.hpp"
#include "app/narration/text.hpp"

// Text is escaped once as HTML, again if it is in a cloze gap, and last as XML. Nothing is in CDATA.
namespace shoal::learn {
namespace {

/// More options than this go in a drop-down list, which only a cloze question has.
constexpr std::size_t mostRadioButtons = 10;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string withEntities(std::string_view html, std::string_view special) {
  std::string safe;
  for (const char letter : html) {
    safe += special.contains(letter) ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return safe;
}

/// Moodle would read these as a cloze gap, TeX or the address of a file.
std::string inert(std::string_view html) { return withEntities(html, "{}\\$@"); }
std::string moodleHtml(std::string_view marked) { return inert(htmlOf(marked, lightPalette())); }
std::string inGap(std::string_view html) { return withEntities(html, "&#~=%"); }

std::string htmlElement(std::string_view tag, std::string_view html, std::string_view files = {}) {
  return fmt::format("<{0} format=\"html\"><text>{1}</text>{2}</{0}>\n", tag, text::escaped(html), files);
}

std::string middleOf(const Gap::Reply& reply) { return fmt::format("{:.12g}", (reply.low + reply.high) / 2); }
std::string toleranceOf(const Gap::Reply& reply) { return fmt::format("{:.9g}", (reply.high - reply.low) / 2); }

std::string alternative(std::string_view worth, std::string_view html, std::string_view feedback = {}) {
  return fmt::format("~{}{}{}{}", worth, inGap(html), feedback.empty() ? "" : "#", inGap(moodleHtml(feedback)));
}

/// Right ticks share the mark, and each wrong one takes a share away.
std::string tickBoxes(const Gap& gap) {
  const auto right = static_cast<int>(std::ranges::count_if(gap.replies, &Gap::Reply::isRight));
  const std::string wrong = fmt::format("%-{}%", std::max(1, 100 / std::max(1, right)));
  std::string alternatives;
  for (const Gap::Reply& reply : gap.replies) {
    const std::string_view otherwise = reply.worth == Gap::Worth::either ? std::string_view("%0%") : wrong;
    alternatives += alternative(reply.isRight() ? "=" : otherwise, moodleHtml(reply.text), reply.feedback);
  }
  // Moodle takes no ticks for no answer.
  return alternatives + alternative(right == 0 ? "=" : wrong, "None of them");
}

std::string clozeGap(const Gap& gap, bool shuffled) {
  if (gap.kind == Gap::Kind::someOf) return fmt::format("{{1:MULTIRESPONSE:{}}}", tickBoxes(gap).substr(1));
  const bool isNumber = gap.kind == Gap::Kind::number;
  std::string alternatives;
  for (const Gap::Reply& reply : gap.replies) {
    const std::string html = isNumber ? middleOf(reply) + ":" + toleranceOf(reply) : moodleHtml(reply.text);
    alternatives += alternative(reply.isRight() ? "=" : "%0%", html, reply.feedback);
  }
  return fmt::format("{{1:{}{}:{}}}", isNumber ? "NUMERICAL" : "MULTICHOICE", shuffled ? "_S" : "",
                     alternatives.substr(1));
}

std::string answerElements(const Gap& gap) {
  std::string xml;
  for (const Gap::Reply& reply : gap.replies) {
    std::string given = middleOf(reply);
    if (gap.kind == Gap::Kind::oneOf) given = moodleHtml(reply.text);
    if (gap.kind == Gap::Kind::words) given = replaced(reply.text, "*", "\\*");
    xml +=
        fmt::format("<answer fraction=\"{}\" format=\"{}\"><text>{}</text>{}{}</answer>\n", reply.isRight() ? 100 : 0,
                    gap.kind == Gap::Kind::oneOf ? "html" : "plain_text", text::escaped(given),
                    gap.kind == Gap::Kind::number ? "<tolerance>" + toleranceOf(reply) + "</tolerance>" : "",
                    htmlElement("feedback", moodleHtml(reply.feedback)));
  }
  return xml;
}

std::string_view moodleType(std::span<const Gap> gaps) {
  if (gaps.size() > 1) return "cloze";
  switch (gaps[0].kind) {
    case Gap::Kind::number:
      return "numerical";
    case Gap::Kind::words:
      return "shortanswer";
    case Gap::Kind::oneOf:
      return gaps[0].replies.size() <= mostRadioButtons ? "multichoice" : "cloze";
    case Gap::Kind::someOf:
      break;
  }
  return "cloze";
}

std::string moodleParagraphs(const std::vector<std::string>& paragraphs) {
  std::string html;
  for (const std::string& marked : paragraphs) {
    if (!marked.empty()) html += "<p>" + moodleHtml(marked) + "</p>";
  }
  return html;
}

std::string questionText(const Question& question, std::span<const Gap> clozeGaps) {
  const AnswerForm form = question.form();
  std::string html = moodleParagraphs({question.prompt(), form.note});
  std::string files;
  if (const auto figure = givenFigure(question, lightPalette())) {
    html += fmt::format(R"(<p><img src="@@PLUGINFILE@@/figure.svg" alt="{}" class="img-fluid"></p>)",
                        inert(text::escaped(figure->description)));
    const std::string svg = griddedSvg(*figure, 480, lightPalette());
    files = fmt::format(R"(<file name="figure.svg" path="/" encoding="base64">{}</file>)",
                        cereal::base64::encode(reinterpret_cast<const unsigned char*>(svg.data()), svg.size()));
  }
  html += replaced(inert(givenTables(question.tables(lightPalette()))), "<table>",
                   R"(<table class="table table-sm table-bordered w-auto">)");
  for (const Gap& gap : clozeGaps) {
    html +=
        fmt::format("<p>{}: {}</p>", gap.name.empty() ? "Answer" : moodleHtml(gap.name), clozeGap(gap, form.shuffled));
  }
  return htmlElement("questiontext", html, files);
}

}  // namespace

std::string moodleName(std::string_view plainText) {
  // Moodle strips from a name whatever looks like a tag, and keeps 255 characters.
  return text::escaped(replaced(replaced(std::string(firstBytes(plainText, 200)), "<", "‹"), ">", "›"));
}

std::string moodleQuestion(const MoodleHeading& heading, const Question& question, std::span<const Gap> gaps) {
  const std::string_view type = moodleType(gaps);
  const bool isCloze = type == "cloze";
  std::string xml =
      fmt::format("<question type=\"{}\">\n<name><text>{}</text></name>\n{}{}<defaultgrade>{}</defaultgrade>\n", type,
                  heading.name, questionText(question, isCloze ? gaps : gaps.first(0)),
                  htmlElement("generalfeedback", moodleParagraphs(question.working())), heading.points);
  if (type == "multichoice") {
    xml += fmt::format(
        "<single>true</single>\n<shuffleanswers>{}</shuffleanswers>\n<answernumbering>none</answernumbering>\n",
        question.form().shuffled);
  }
  if (type == "shortanswer") xml += "<usecase>0</usecase>\n";
  if (!isCloze) xml += answerElements(gaps[0]);
  if (heading.hints) {
    for (const std::string& hint : question.hints()) xml += htmlElement("hint", moodleHtml(hint));
  }
  return xml + "</question>\n";
}

}  // namespace shoal::learn

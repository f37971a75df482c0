#include "app/learn/cards/anki.hpp"

#include "app/figures/files/svg.hpp"
#include "app/learn/stars.hpp"
#include "app/learn/topics.hpp"
#include "app/learn/written_question.hpp"
#include "app/narration/markup.hpp"
#include "app/narration/text.hpp"

namespace shoal::learn {
namespace {

constexpr std::string_view ankiHeaders =
    "#separator:Tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n";

struct AnkiNote {
  std::string_view type;
  std::string front;
  std::string back;
};

/// Besides HTML, Anki reads {{c1::cloze::hint}}, [sound:…], [latex] and \(…\) in a field.
std::string ankiText(std::string_view plainText) {
  std::string safe;
  for (const char letter : text::escaped(plainText)) {
    const bool isSpecial = std::string_view("{}[]\\").contains(letter) || (letter == ':' && safe.ends_with(':'));
    safe += isSpecial ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return safe;
}

std::string ankiLines(const std::vector<std::string>& paragraphs) {
  std::string html;
  for (const std::string& paragraph : paragraphs) {
    if (!html.empty()) html += "<br><br>";
    for (const text::Span& span : text::spans(paragraph)) {
      html += span.strong ? "<b>" + ankiText(span.text) + "</b>" : ankiText(span.text);
    }
  }
  return html;
}

std::string ankiGivens(const Question& question) {
  std::string html;
  if (const auto figure = question.picture({}, Reveal::nothing, lightPalette())) {
    html += "<br>" + svgOf(*figure, figure->bounds, {420, 300}, lightPalette());
  }
  for (const Grid& grid : question.tables(lightPalette())) {
    html += "<table align=center cellpadding=4>";
    for (int row = 0; row < grid.rows(); ++row) {
      html += "<tr>";
      for (int column = 0; column < grid.columns; ++column) html += "<td>" + ankiText(grid[row, column].text) + "</td>";
      html += "</tr>";
    }
    html += "</table>";
  }
  return html;
}

AnkiNote ankiNoteOf(const Card& card) {
  if (!card.canBeMarked()) {
    std::vector<std::string> back = card.side("answer");
    for (std::string& paragraph : card.side("reason")) back.push_back(std::move(paragraph));
    return {"Basic", ankiLines(card.side("prompt")), ankiLines(back)};
  }
  const SharedQuestion question = writtenQuestionFrom(card.definition);
  const AnswerForm form = question->form();
  AnkiNote note{"Basic", ankiLines({question->prompt()}), ankiLines(question->working())};
  if (form.style == AnswerForm::Style::words) {
    const auto gap = note.front.find(clozeGap);
    note.front.replace(gap, note.front.find_first_not_of('_', gap) - gap,
                       "{{c1::" + ankiText(question->solution().text) + "}}");
    note = {"Cloze", note.front, ankiLines(card.side("reason"))};
  }
  note.front += ankiGivens(*question);
  if (form.options.empty()) return note;
  note.front += "<ul style='text-align:left'>";
  for (const AnswerForm::Option& option : form.options) note.front += "<li>" + ankiText(option.label) + "</li>";
  note.front += "</ul>";
  return note;
}

std::string ankiField(std::string_view content) {
  std::string quoted = "\"";
  for (const char letter : text::literal(content)) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

std::string ankiFile(const std::vector<Card>& deck) {
  std::string file(ankiHeaders);
  for (const Card& card : deck) {
    if (card.isGenerated()) continue;
    const AnkiNote note = ankiNoteOf(card);
    std::string tags = "shoal";
    for (const std::string& topic : card.topics) tags += " shoal::" + topic;
    const std::string subdeck = card.isOwn ? "My cards" : subjectOf(card.topics.front())->title;
    file += fmt::format("{}\t{}\tShoal::{}\t{}\t{}\t{}\n", ankiField("shoal-" + card.id), note.type, subdeck,
                        ankiField(note.front), ankiField(note.back), tags);
  }
  return file;
}

}  // namespace shoal::learn

#include "app/learn/paper/sheet_parts.hpp"

#include <fmt/format.h>

#include "app/figures/files/html.hpp"
#include "app/learn/paper/givens.hpp"
#include "app/learn/paper/ink.hpp"
#include "app/narration/markup.hpp"
#include "app/narration/text.hpp"

namespace shoal::learn {
namespace {

// Rules and boxes are borders, because browsers leave backgrounds out of a printout.
constexpr std::string_view sheetStyle = R"(
* { box-sizing: border-box; }
body { max-width: 190mm; color: #000; font-size: 10.5pt; line-height: 1.4; }
article + article { break-before: page; }
@media screen { article + article { margin-top: 4rem; } }
header { display: flex; justify-content: space-between; align-items: flex-end; gap: 8mm; padding-bottom: 2.5mm;
  border-bottom: 1.5pt solid; }
h1 { margin: 0; font-size: 18pt; line-height: 1.2; overflow-wrap: anywhere; }
h1 span { font-weight: normal; }
.variant { flex: none; margin: 0; font-size: 9pt; }
.variant b { display: inline-block; min-width: 10mm; margin-left: 1.5mm; padding: 0 1.5mm; border: 1.5pt solid;
  border-radius: 1.5mm; font-size: 18pt; text-align: center; }
.lines { display: flex; gap: 2mm; margin: 7mm 0 4mm; white-space: nowrap; }
.lines i { flex: 1; margin-right: 3mm; border-bottom: 0.6pt solid; } .lines i:first-of-type { flex: 3.5; }
.lines i:last-of-type { flex: 0.6; margin: 0; }
p { margin: 0 0 2mm; }
section { padding: 3mm 0; } section + section { border-top: 0.6pt solid #888; }
section, .steps, table, svg { break-inside: avoid; }
section.long { break-inside: auto; }
h2 { display: flex; gap: 2.5mm; margin: 0 0 1.5mm; font-size: 11.5pt; break-after: avoid; overflow-wrap: anywhere; }
h2 small { flex: none; margin-left: auto; font-size: 9.5pt; font-weight: normal; }
h3 { margin: 3mm 0 1mm; font-size: 10pt; break-after: avoid; }
.note, caption, .working, .box > small { font-size: 9pt; color: #333; }
caption { padding-bottom: 0.5mm; text-align: left; white-space: nowrap; }
th, td { padding: 0.3mm 1.7mm; white-space: nowrap; border: 0.5pt solid #777; font-size: 9.5pt; text-align: center; }
.tables, .answers, .ticks { display: flex; flex-wrap: wrap; align-items: flex-end; gap: 2mm 4mm; margin: 2mm 0; }
.beside, .reply { display: flex; flex-wrap: wrap; gap: 0 4mm; } .beside > svg { flex: none; align-self: flex-start; }
.beside > div { display: flex; flex: 1; flex-direction: column; }
.reply { align-items: flex-end; } .reply > p { margin: 1mm 0 0; }
.steps { display: flow-root; } .steps > svg { float: right; margin-left: 4mm; }
svg { max-width: 100%; height: auto; }
.working { flex: 1; min-height: 24mm; margin: 1mm 0; padding: 1mm 2mm; border: 0.5pt dashed #888; border-radius: 1.5mm; }
.answers { gap: 2mm; margin-bottom: 0; }
.box { min-width: 15mm; text-align: center; } .box > small { display: block; padding: 0 1mm; font-weight: bold; }
.box > span { display: block; min-height: 9mm; padding: 1.8mm 2mm 1mm; border: 0.9pt solid; border-radius: 1mm; }
.box.number { min-width: 21mm; } .box.place { min-width: 38mm; } .box.words { min-width: 70mm; }
.box.place > span { white-space: pre; }
.box.key { min-width: 11mm; } .box.key > span { min-height: 0; padding: 0.6mm 2mm; }
.box.key small { display: block; font-size: 7.5pt; }
.tick { display: flex; gap: 2mm; overflow-wrap: anywhere; }
.tick::before { flex: none; width: 4mm; height: 4mm; margin-top: 0.3mm; border: 0.9pt solid; border-radius: 0.6mm; content: ''; }
.tick > b { flex: none; font-weight: normal; }
.options .tick { margin: 1.6mm 0; }
.run { width: calc(100% - 1pt); margin: 2mm 0 1mm; } .run td { height: 9mm; } .run th:first-child { width: 18mm; }
.solved .run td { height: auto; white-space: normal; }
.prompt { break-after: avoid; } .solved .prompt { font-size: 9pt; color: #333; }
.steps p { margin-bottom: 1.2mm; font-size: 9.5pt; } .steps .answers { margin: 0 0 2mm; }
@media screen and (max-width: 40rem) { .tables { overflow-x: auto; } }
)";

/// Each variant has a kind of page to itself, so that a loose page still says which it belongs to.
std::string pageRules(const ExportOptions& options, std::string_view footer) {
  std::string css = fmt::format(
      "@page {{ size: {}; margin: 12mm 15mm 15mm; font: 8.5pt Helvetica, Arial, sans-serif;\n"
      "  @bottom-left {{ content: '{}'; }} }}\n",
      options.paper == ExportOptions::Paper::a4 ? "A4" : "letter", footer);
  for (int variant = 0; variant < options.variants; ++variant) {
    css +=
        fmt::format("#{0} {{ page: variant{0}; }} @page variant{0} {{ @bottom-right {{ content: 'Variant {0}'; }} }}\n",
                    variantLetter(variant));
  }
  return css;
}

std::string printedFigure(const std::optional<Figure>& figure, double width) {
  return figure ? griddedSvg(inInk(*figure), width, inkPalette()) : "";
}

}  // namespace

Exported printedSheets(const Assignment& assignment, const ExportOptions& options, const SheetLayout& layout,
                       const Progress& progress) {
  const std::string title = assignment.title.empty() ? "Worksheet" : assignment.title;
  const std::string kind = layout.kind.empty() ? "" : fmt::format(": {}", layout.kind);
  Exported exported{htmlPageStart(title + kind, std::string(sheetStyle) + pageRules(options, layout.footer))};
  const auto items = static_cast<int>(assignment.items.size());
  for (int variant = 0; variant < options.variants; ++variant) {
    exported.append(
        fmt::format("<article id=\"{0}\">\n<header><h1>{1}<span>{2}</span></h1>"
                    "<p class=\"variant\">Variant <b>{0}</b></p></header>\n{3}",
                    variantLetter(variant), text::escaped(title), kind, layout.opening));
    for (int item = 0; item < items; ++item) {
      const double done = (variant + (static_cast<double>(item) / items)) / options.variants;
      progress.report(done);
      exported.append(layout.question(setQuestion(assignment, item, variant), progress.part(done, done)));
    }
    exported.append("</article>\n");
  }
  exported.append("</html>\n");
  return exported;
}

std::string questionHeading(const SetQuestion& set) {
  const std::optional<Outline> outline = set.question->outline();
  return fmt::format("<h2>{}. {} <small>{}</small></h2>\n{}", set.number, text::escaped(set.question->title()),
                     text::count(set.points, "point"),
                     printedParagraph(outline ? outline->prompt : set.question->prompt(), "prompt"));
}

std::string printedParagraph(std::string_view marked, std::string_view kind) {
  if (marked.empty()) return {};
  return fmt::format("<p{}>{}</p>\n", kind.empty() ? "" : fmt::format(" class=\"{}\"", kind),
                     htmlOf(marked, inkPalette()));
}

std::string runTable(const Outline& outline) {
  std::string html = "<table class=\"run\">\n<tr>";
  for (const std::string& column : outline.columns) html += fmt::format("<th>{}</th>", text::escaped(column));
  for (const std::vector<std::string>& row : outline.rows) {
    html += "</tr>\n<tr>";
    for (const std::string& cell : row) html += fmt::format("<td>{}</td>", text::escaped(cell));
  }
  return html + "</tr>\n</table>\n";
}

std::string workingBox(std::string_view caption) { return fmt::format("<div class=\"working\">{}</div>", caption); }

std::string givensBeside(const std::optional<Figure>& figure, const std::vector<Grid>& tables, std::string_view more) {
  return fmt::format("<div class=\"beside\">{}<div>{}{}</div></div>\n", printedFigure(figure, 340), givenTables(tables),
                     more);
}

std::string stepsBeside(std::string_view steps, const std::optional<Figure>& figure) {
  return fmt::format("<div class=\"steps\">{}{}</div>\n", printedFigure(figure, 330), steps);
}

std::string optionLetter(int place) { return fmt::format("({})", static_cast<char>('a' + (place % 26))); }

std::string answerBox(std::string_view name, std::string_view content, std::string_view kind) {
  return fmt::format("<div class=\"box {}\"><small>{}</small><span>{}</span></div>\n", kind, text::escaped(name),
                     content);
}

}  // namespace shoal::learn

#include "app/figures/files/html.hpp"

#include <fmt/format.h>

#include "app/figures/files/svg.hpp"
#include "app/narration/markup.hpp"
#include "app/narration/text.hpp"

namespace shoal {
namespace {

constexpr std::string_view sharedPageStyle = R"(
body { margin: 2rem auto; padding: 0 1rem; background: #fff; font: 15px/1.5 Inter, Helvetica, Arial, sans-serif; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
p { overflow-wrap: anywhere; }
@media print { body { margin: 0; padding: 0; font-size: 10.5pt; } })";

}  // namespace

std::string htmlPageStart(std::string_view title, std::string_view style) {
  return fmt::format(
      "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>{}</title>\n<style>{}{}</style>\n",
      text::escaped(title), sharedPageStyle, style);
}

std::string htmlOf(std::string_view marked, const Palette& palette) {
  std::string html;
  for (const text::Span& span : text::spans(marked)) {
    const std::string words = text::escaped(span.text);
    if (span.cluster >= 0) {
      html += fmt::format(R"(<b style="color: {}">{}</b>)", cssColour(palette.clusterInk(span.cluster)), words);
    } else {
      html += span.strong ? "<b>" + words + "</b>" : words;
    }
  }
  return html;
}

std::string htmlOf(const Grid& grid) {
  std::string html = "<table>\n";
  if (!grid.title.empty()) html += fmt::format("<caption>{}</caption>\n", text::escaped(grid.title));
  for (int row = 0; row < grid.rows(); ++row) {
    html += "<tr>";
    for (int column = 0; column < grid.columns; ++column) {
      const std::string& words = grid[row, column].text;
      const bool isHeader = (row == 0 || column == 0) && !words.empty();
      html += fmt::format("<{0}>{1}</{0}>", isHeader ? "th" : "td", text::escaped(words));
    }
    html += "</tr>\n";
  }
  return html + "</table>\n";
}

}  // namespace shoal

#include "app/ui/paragraph.hpp"

#include "app/narration/text.hpp"

namespace shoal::ui {
namespace {

/// A word may change style part of the way through, as in "**AB**,".
struct Word {
  std::vector<text::Span> pieces;
  bool endsLine = false;
};

/// The length of the first word with the space after it. Chinese and Japanese have no spaces, and may break anywhere.
std::size_t wordLength(std::string_view text) {
  constexpr std::size_t ideographBytes = 3;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ' ' || text[at] == '\n') return at + 1;
    // In UTF-8 these bytes start U+3000 to U+9FFF.
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte >= 0xE3 && byte <= 0xE9) return std::min(text.size(), at + ideographBytes);
  }
  return 0;
}

std::vector<Word> wordsOf(std::string_view marked) {
  std::vector<Word> words(1);
  for (text::Span span : text::spans(marked)) {
    while (!span.text.empty()) {
      const std::size_t whole = wordLength(span.text);
      const bool endsWord = whole > 0;
      const bool endsLine = endsWord && span.text[whole - 1] == '\n';
      const std::size_t length = endsWord ? whole : span.text.size();
      words.back().pieces.push_back({span.text.substr(0, endsLine ? length - 1 : length), span.strong, span.cluster});
      words.back().endsLine = endsLine;
      if (endsWord) words.emplace_back();
      span.text.remove_prefix(length);
    }
  }
  return words;
}

}  // namespace

Paragraph::Paragraph(const Surface& surface, std::string_view marked, const TextStyle& style, double width)
    : style_(style) {
  const auto styleOf = [&](const text::Span& piece) { return TextStyle{style.size, {}, style.strong || piece.strong}; };
  const double space = surface.textWidth(" ", style);
  double x = 0;
  for (const Word& word : wordsOf(marked)) {
    if (word.pieces.empty()) continue;
    const double trailing = word.pieces.back().text.ends_with(' ') ? space : 0;
    double wordWidth = -trailing;
    for (const text::Span& piece : word.pieces) wordWidth += surface.textWidth(piece.text, styleOf(piece));
    if (x > 0 && x + wordWidth > width) {
      x = 0;
      ++line_;
    }
    for (const text::Span& piece : word.pieces) {
      // Letters within a run keep their fractional spacing, so runs are made as long as they can be.
      const bool continues = !runs_.empty() && runs_.back().line == line_ && runs_.back().strong == piece.strong &&
                             runs_.back().cluster == piece.cluster;
      if (!continues) runs_.push_back({"", x, line_, piece.strong, piece.cluster});
      runs_.back().text += elided(surface, piece.text, styleOf(piece), width - x + space);
      x += surface.textWidth(piece.text, styleOf(piece));
    }
    widest_ = std::max(widest_, std::min(width, x - trailing));
    if (word.endsLine) {
      x = 0;
      ++line_;
    }
  }
}

void Paragraph::paint(Surface& surface, Vec topLeft, const Palette& palette) const {
  for (const Run& run : runs_) {
    const Colour colour = run.cluster >= 0 ? palette.clusterInk(run.cluster) : style_.colour;
    surface.text(topLeft + Vec{run.x, (run.line + 0.5) * lineHeight()}, run.text,
                 {style_.size, colour, style_.strong || run.strong});
  }
}

}  // namespace shoal::ui

#include "engine/data/table/cell.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>

#include <fast_float/fast_float.h>

#include "engine/data/table/words.hpp"

namespace shoal::reader {
namespace {

constexpr std::size_t longestNumber = 100;

bool meansMissing(std::string_view text) {
  return isOneOf(text,
                 "na|n/a|n.a.|<na>|nan|null|none|nil|missing|?|-|--|.|..|...|–|—|inf|+inf|-inf|infinity|-infinity") ||
         (text.starts_with('#') && isOneOf(text, "#n/a|#div/0!|#value!|#ref!|#num!|#name?|#null!"));
}

/// Rewrites typographic and full-width characters in ASCII, with $ for any currency.
std::optional<std::string> inAscii(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, char>, 13> spellings{{{"−", '-'},
                                                                                {"–", '-'},
                                                                                {"\u00a0", ' '},
                                                                                {"\u202f", ' '},
                                                                                {"\u2009", ' '},
                                                                                {"’", '\''},
                                                                                {"€", '$'},
                                                                                {"£", '$'},
                                                                                {"¥", '$'},
                                                                                {"₹", '$'},
                                                                                {"₽", '$'},
                                                                                {"₩", '$'},
                                                                                {"￥", '$'}}};
  std::string ascii;
  while (!text.empty()) {
    std::size_t length = 1;
    if ((text.front() & 0x80) == 0) {
      ascii += text.front();
    } else if (text.size() >= 3 && text.starts_with("\xef\xbc")) {
      ascii += static_cast<char>((text[2] & 0x3f) + ' ');
      length = 3;
    } else {
      const auto found =
          std::ranges::find_if(spellings, [&](const auto& entry) { return text.starts_with(entry.first); });
      if (found == spellings.end()) return {};
      ascii += found->second;
      length = found->first.size();
    }
    text.remove_prefix(length);
  }
  return ascii;
}

/// Digits alone, or in groups of three after one kind of separator. India's groups of two are allowed before the last.
bool isWholePart(std::string_view digits) {
  const std::size_t first = digits.find_first_not_of("0123456789");
  if (first == std::string_view::npos) return true;
  if (first < 1 || first > 3 || digits.front() == '0') return false;
  const char separator = digits[first];
  for (digits.remove_prefix(first); digits.starts_with(separator);) {
    digits.remove_prefix(1);
    const std::size_t group = std::min(digits.find_first_not_of("0123456789"), digits.size());
    digits.remove_prefix(group);
    if (digits.empty()) return group == 3;
    if (group != 3 && !(group == 2 && separator == ',')) return false;
  }
  return false;
}

/// The value of digits, marks and an exponent, if they are a number when `mark` is the decimal mark.
std::optional<double> readWithMark(std::string_view text, char mark, bool percent) {
  const std::string_view mantissa = text.substr(0, text.find_first_not_of("0123456789.,' "));
  const std::string_view whole = mantissa.substr(0, mantissa.find(mark));
  if (!isWholePart(whole)) return {};
  std::string bare;
  std::ranges::copy_if(whole, std::back_inserter(bare), isDigit);
  bare += text.substr(whole.size());
  if (percent) bare += "e-2";
  double value = 0;
  const char* last = bare.data() + bare.size();
  const fast_float::parse_options options(fast_float::chars_format::general | fast_float::chars_format::no_infnan,
                                          mark);
  const auto [end, error] = fast_float::from_chars_advanced(bare.data(), last, value, options);
  return error != std::errc::invalid_argument && end == last ? std::optional(value) : std::nullopt;
}

Cell readDressedNumber(std::string_view text) {
  const auto takeFront = [&](char sign) { return text.starts_with(sign) && (text = trimmed(text.substr(1)), true); };
  const auto takeBack = [&](char sign) {
    return text.ends_with(sign) && (text = trimmed(text.substr(0, text.size() - 1)), true);
  };
  takeFront('$');
  const bool negative = (text.ends_with(')') && takeFront('(') && takeBack(')')) || takeFront('-') || takeBack('-');
  if (!negative) takeFront('+');
  if (!takeFront('$')) takeBack('$');
  const bool percent = takeBack('%');
  if (text.empty() || text.front() == '-') return {Form::text};

  const double sign = negative ? -1 : 1;
  const std::optional<double> withPoint = readWithMark(text, '.', percent);
  const std::optional<double> withComma = readWithMark(text, ',', percent);
  if (!withPoint && !withComma) return {Form::text};
  if (!withComma) return {Form::provesPoint, sign * *withPoint};
  if (!withPoint) return {Form::provesComma, sign * *withComma};
  if (*withPoint == *withComma) return {Form::plain, sign * *withPoint};
  const double asDecimal = sign * std::min(*withPoint, *withComma);
  if (percent || text.contains('e') || text.contains('E')) return {Form::plain, asDecimal};
  return {text.contains('.') ? Form::ambiguousPoint : Form::ambiguousComma, asDecimal};
}

/// The common case, read without copying: a number as programs write it.
std::optional<Cell> readBareNumber(std::string_view text) {
  double value = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = fast_float::from_chars(&text.front(), last, value);
  if (error != std::errc{} || end != last) return {};
  if (text.front() == '-') text.remove_prefix(1);
  if (std::ranges::find(text, '.') == text.end()) return Cell{Form::plain, value};
  const bool couldBeThousands = text.size() >= 5 && text[text.size() - 4] == '.' && isWholePart(text);
  return Cell{couldBeThousands ? Form::ambiguousPoint : Form::provesPoint, value};
}

Cell readAnyCell(std::string_view text) {
  if (text.size() > longestNumber) return {Form::text};
  if (const std::optional<Cell> bare = readBareNumber(text)) return *bare;
  const bool mayBeNumber = !(text.front() >= 'A' && text.front() <= 'z');
  const std::optional<std::string> ascii = mayBeNumber ? inAscii(text) : std::nullopt;
  const Cell cell = ascii ? readDressedNumber(*ascii) : Cell{Form::text};
  return cell.isText() && meansMissing(text) ? Cell{Form::missing} : cell;
}

}  // namespace

double Cell::valueWith(DecimalMark mark) const {
  const Form thousands = mark == DecimalMark::point ? Form::ambiguousComma : Form::ambiguousPoint;
  return form == thousands ? std::round(value * 1000) : value;
}

Cell readCell(std::string_view text) {
  if (text.empty()) return {};
  const Cell cell = readAnyCell(text);
  return std::abs(cell.value) <= largestCoordinate ? cell : Cell{Form::missing};
}

}  // namespace shoal::reader

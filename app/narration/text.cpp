#include "app/narration/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

namespace shoal::text {
namespace {

// A marked span is: open, the cluster's number if any, begin, the text, close.
constexpr char openMark = '\x01';
constexpr char beginMark = '\x02';
constexpr char closeMark = '\x03';

std::string withThousands(std::string digits) {
  auto place = static_cast<int>(std::min(digits.find('.'), digits.size()));
  // Four digits read well enough without a comma, and "(3,750, 181)" does not.
  if (place <= 4) return digits;
  while ((place -= 3) > 0) digits.insert(place, ",");
  return digits;
}

std::string withoutTrailingZeros(std::string digits) {
  if (!digits.contains('.')) return digits;
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits;
}

}  // namespace

std::string literal(std::string_view userText) {
  std::string safe(userText);
  std::ranges::replace_if(safe, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
  return safe;
}

std::string strong(std::string_view text) {
  return fmt::format("{}{}{}{}", openMark, beginMark, plain(text), closeMark);
}

std::string inCluster(std::string_view text, int cluster) {
  return fmt::format("{}{}{}{}{}", openMark, cluster, beginMark, plain(text), closeMark);
}

std::vector<Span> spans(std::string_view marked) {
  std::vector<Span> result;
  while (!marked.empty()) {
    const auto open = marked.find(openMark);
    const auto begin = marked.find(beginMark, open);
    const auto close = marked.find(closeMark, begin);
    if (close == std::string_view::npos) {
      result.push_back({marked});
      break;
    }
    if (open > 0) result.push_back({marked.substr(0, open)});
    Span span{.text = marked.substr(begin + 1, close - begin - 1), .strong = true};
    std::from_chars(&marked[open + 1], &marked[begin], span.cluster);
    result.push_back(span);
    marked.remove_prefix(close + 1);
  }
  return result;
}

std::string plain(std::string_view marked) {
  std::string result;
  for (const Span& span : spans(marked)) result += span.text;
  return result;
}

std::string number(double value, int digits) {
  if (std::isnan(value)) return "–";
  if (value == 0) return "0";
  if (value < 0) return "−" + number(-value, digits);
  if (std::isinf(value)) return "∞";
  if (value < 1e-6 || value >= 1e12) return fmt::format("{:.{}g}", value, digits);
  const int magnitude = static_cast<int>(std::floor(std::log10(value)));
  // An exercise's answer such as 23.25 or 333.5 is worth its fourth digit.
  const double fourDigits = value * std::pow(10, 3 - magnitude);
  if (digits == 3 && (magnitude == 2 || std::abs(fourDigits - std::round(fourDigits)) < 1e-9)) digits = 4;
  const int decimals = std::max(0, digits - 1 - magnitude);
  // On paper a half rounds up, while the nearest double may lie just below it.
  return withThousands(withoutTrailingZeros(fmt::format("{:.{}f}", value * (1 + 4e-16), decimals)));
}

int digitsToTellApart(double a, double b) {
  constexpr int fewest = 3;
  constexpr int most = 11;
  for (int digits = fewest; digits <= most; ++digits) {
    if (number(a, digits) != number(b, digits)) return digits;
  }
  return fewest;
}

std::string count(std::int64_t value) { return value < 0 ? "−" + count(-value) : withThousands(std::to_string(value)); }

std::string count(std::int64_t value, std::string_view noun, std::string_view plural) {
  if (value != 1 && !plural.empty()) return fmt::format("{} {}", count(value), plural);
  return fmt::format("{} {}{}", count(value), noun, value == 1 ? "" : "s");
}

std::string raised(int exponent) {
  constexpr std::array superscripts{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string digits;
  for (const char digit : std::to_string(exponent)) digits += superscripts[digit - '0'];
  return digits;
}

std::string percent(double share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  return number(100 * share, share > 0.99 ? 3 : 2) + "%";
}

std::string list(const std::vector<std::string>& items, std::int64_t total) {
  std::vector<std::string> shown = items;
  if (total > std::ssize(items)) shown.push_back(count(total - std::ssize(items)) + " more");
  std::string result;
  for (std::size_t index = 0; index < shown.size(); ++index) {
    if (index > 0) result += index + 1 == shown.size() ? " and " : ", ";
    result += shown[index];
  }
  return result;
}

}  // namespace shoal::text

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

/// Sentences are strings in which control characters mark emphasis, so they can be built with fmt.
/// Text that came from a user goes through `literal`, which removes those characters.
namespace shoal::text {

std::string literal(std::string_view userText);
std::string strong(std::string_view text);
/// Strong, and in the colour of a cluster.
std::string inCluster(std::string_view text, int cluster);

struct Span {
  std::string_view text;
  bool strong = false;
  /// Negative for the colour of the text around it.
  int cluster = -1;
};
std::vector<Span> spans(std::string_view marked);
std::string plain(std::string_view marked);

/// About `digits` significant digits, without dropping any before the point: 2.52, 0.0314, 12,500, −3.
std::string number(double value, int digits = 3);
/// The fewest digits, from 3, that tell two different values apart.
int digitsToTellApart(double a, double b);
std::string count(std::int64_t value);
/// "1 point", "2 points".
std::string count(std::int64_t value, std::string_view noun, std::string_view plural = {});
/// As an exponent: "¹²".
std::string raised(int exponent);
std::string percent(double share);
/// "A", "A and B", "A, B and C", or "A, B and 7 more" when `total` is more than the items given.
std::string list(const std::vector<std::string>& items, std::int64_t total = 0);

}  // namespace shoal::text

#include "app/narration/arithmetic.hpp"

#include <cctype>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "app/narration/text.hpp"

namespace shoal::text {
namespace {

constexpr std::size_t mostColumnsShown = 4;

std::string bracketedIfNegative(double value, int digits) {
  return value < 0 ? fmt::format("({})", number(value, digits)) : number(value, digits);
}

/// Enough digits that the difference of two coordinates can be read from them.
int digitsForDifference(double a, double b) {
  if (a == b) return 4;
  const double lost = std::log10(std::max(std::abs(a), std::abs(b)) / std::abs(a - b));
  return std::clamp(3 + static_cast<int>(std::lround(lost)), 4, 12);
}

template <class Term>
std::string joinedOverColumns(std::size_t dims, std::string_view separator, Term term) {
  const std::size_t shown = dims > mostColumnsShown ? mostColumnsShown - 1 : dims;
  std::string joined = term(0);
  for (std::size_t column = 1; column < shown; ++column) joined += fmt::format("{}{}", separator, term(column));
  return shown < dims ? fmt::format("{}{}…", joined, separator) : joined;
}

double innerProduct(Point a, Point b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); }

}  // namespace

std::string coordinates(Point point) {
  const std::string listed =
      joinedOverColumns(point.size(), ", ", [&](std::size_t column) { return number(point[column]); });
  return point.size() == 1 ? listed : fmt::format("({})", listed);
}

std::string distanceWorking(Point a, Point b, Metric metric, int digits) {
  const std::string result = strong(number(distance(a, b, metric), digits));
  if (metric == Metric::cosine) {
    // Taking a number near 1 from 1 loses its leading digits, so the parts need that many more.
    const int precision = 5 + static_cast<int>(-std::log10(std::clamp(cosineDistance(a, b), 1e-8, 1.0)));
    return fmt::format(
        "1 − a·b / (|a| |b|) = 1 − {} / ({} × {}) = {}", bracketedIfNegative(innerProduct(a, b), precision),
        number(std::sqrt(innerProduct(a, a)), precision), number(std::sqrt(innerProduct(b, b)), precision), result);
  }
  const bool squares = metric == Metric::euclidean && a.size() > 1;
  const std::string terms = joinedOverColumns(a.size(), " + ", [&](std::size_t column) {
    const int precision = digitsForDifference(a[column], b[column]);
    const std::string difference = number(a[column], precision) + " − " + bracketedIfNegative(b[column], precision);
    return squares ? fmt::format("({})²", difference) : fmt::format("|{}|", difference);
  });
  return squares ? fmt::format("√({}) = {}", terms, result) : fmt::format("{} = {}", terms, result);
}

std::string distanceWorking(const Stage& stage, int a, int b, Metric metric, int digits) {
  if (stage.points) return distanceWorking((*stage.points)[a], (*stage.points)[b], metric, digits);
  return fmt::format("d({}, {}) = {} in the table", stage.nameOf(a), stage.nameOf(b),
                     strong(number((*stage.data->distances)[a, b], digits)));
}

std::string sum(std::span<const double> terms) {
  constexpr std::size_t mostTerms = 6;
  const bool shortened = terms.size() > mostTerms;
  std::string joined = number(terms.front());
  for (const double term : terms.subspan(1, shortened ? 2 : terms.size() - 1))
    joined += " + " + bracketedIfNegative(term, 3);
  return shortened ? joined + " + … + " + bracketedIfNegative(terms.back(), 3) : joined;
}

std::string names(const Stage& stage, std::span<const int> rows, int most) {
  std::vector<std::string> shown;
  for (const int row : std::ssize(rows) > most ? rows.first(most - 1) : rows) shown.push_back(stage.nameOf(row));
  return list(shown, std::ssize(rows));
}

std::string pointName(const Stage& stage, int row) {
  const std::string name = stage.nameOf(row);
  const bool isNumber = name.find_first_not_of("0123456789") == std::string::npos;
  return isNumber ? "point " + strong(name) : strong(name);
}

std::string capitalised(std::string marked) {
  if (!marked.empty()) marked[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(marked[0])));
  return marked;
}

}  // namespace shoal::text

#include "engine/data/expression.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>
#include <string>

#include <fast_float/fast_float.h>

#include "engine/core/error.hpp"
#include "engine/core/portable_math.hpp"

namespace shoal {
namespace {

/// It also bounds how deep the parser recurses.
constexpr std::size_t longestExpression = 200;

/// Whole exponents are multiplied out, so that 2^3 is exactly 8.
double raise(double base, double exponent) {
  if (base == 0 && exponent < 0) refuse("A negative power of 0 divides by zero.");
  if (exponent == std::floor(exponent) && std::abs(exponent) <= 1024) {
    double product = 1;
    for (int factor = 0; factor < std::abs(exponent); ++factor) product *= base;
    return exponent < 0 ? 1 / product : product;
  }
  if (base < 0) refuse("A negative number can be raised only to a whole power of at most 1024.");
  if (base == 0 || exponent == 0.5) return std::sqrt(base);
  return portable::exp(exponent * portable::log(base));
}

double requireInRange(double value) {
  if (!std::isfinite(value)) refuse("This number is too large.");
  return value;
}

/// Recursive descent: one function for each level of precedence, from the loosest to the tightest.
class ExpressionParser {
 public:
  explicit ExpressionParser(std::string_view text) : rest_(text) {}

  double whole() {
    const double value = sum();
    if (!rest_.empty()) refuse("\"{}\" cannot follow a number. Put +, -, * or / between two numbers.", rest_);
    return value;
  }

 private:
  double sum() {
    double value = product();
    for (;;) {
      if (take({"+"})) {
        value += product();
      } else if (takeMinus()) {
        value -= product();
      } else {
        return requireInRange(value);
      }
    }
  }

  double product() {
    double value = signedPower();
    for (;;) {
      if (take({"*", "×", "·"}) || !next({"sqrt", "√", "pi", "π", "("}).empty()) {
        value *= signedPower();
      } else if (take({"/", "÷"})) {
        const double divisor = signedPower();
        if (divisor == 0) refuse("This divides by zero.");
        value /= divisor;
      } else {
        return value;
      }
    }
  }

  double signedPower() {
    if (takeMinus()) return 0 - signedPower();
    if (take({"+"})) return signedPower();
    const double base = term();
    if (take({"²"})) return requireInRange(base * base);
    return take({"^", "**"}) ? requireInRange(raise(base, signedPower())) : base;
  }

  double term() {
    if (take({"pi", "π"})) return std::numbers::pi;
    if (take({"sqrt", "√"})) {
      const double square = term();
      if (square < 0) refuse("A negative number has no square root.");
      return std::sqrt(square);
    }
    if (!take({"("})) return number();
    const double value = sum();
    if (!take({")"})) refuse("A closing bracket is missing.");
    return value;
  }

  double number() {
    if (rest_.empty()) refuse("A number is missing.");
    std::string digits(rest_.substr(0, rest_.find_first_not_of("0123456789.,eE+-")));
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const auto [end, error] = fast_float::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc::invalid_argument) {
      refuse("\"{}\" is not a number. Try something like 2.5, 1/3 or sqrt(10).", rest_);
    }
    rest_.remove_prefix(end - digits.data());
    if (rest_.starts_with('.') || rest_.starts_with(',')) {
      refuse("A number has at most one decimal mark. Leave out thousands separators.");
    }
    return requireInRange(value);
  }

  /// Skips spaces, and returns whichever of the spellings comes next, in either case.
  std::string_view next(std::initializer_list<std::string_view> spellings) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    for (const std::string_view spelling : spellings) {
      if (std::ranges::equal(rest_.substr(0, spelling.size()), spelling, {}, lower)) return spelling;
    }
    return {};
  }

  bool take(std::initializer_list<std::string_view> spellings) {
    const std::size_t length = next(spellings).size();
    rest_.remove_prefix(length);
    return length > 0;
  }

  bool takeMinus() { return take({"-", "−", "–"}); }

  std::string_view rest_;
};

}  // namespace

double evaluate(std::string_view expression) {
  if (expression.size() > longestExpression) refuse("This is too long to be a number.");
  return ExpressionParser(expression).whole();
}

std::optional<int> wholeNumberIn(std::string_view expression, int least, int most) try {
  const double value = evaluate(expression);
  if (value < least || value > most || value != std::floor(value)) return std::nullopt;
  return static_cast<int>(value);
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace shoal

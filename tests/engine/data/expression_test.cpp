#include "engine/data/expression.hpp"

#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include <doctest/doctest.h>

namespace shoal {

TEST_CASE("expression: numbers and arithmetic as people type them") {
  const std::vector<std::pair<const char*, double>> cases = {{" 2.5 ", 2.5},
                                                             {"2,5", 2.5},
                                                             {".5", 0.5},
                                                             {"−3", -3},
                                                             {"1e-3", 0.001},
                                                             {"1/3", 1.0 / 3},
                                                             {"sqrt(10)", std::sqrt(10.0)},
                                                             {"√2", std::numbers::sqrt2},
                                                             {"2 Sqrt(9)", 6},
                                                             {"2pi", 2 * std::numbers::pi},
                                                             {"2^3", 8},
                                                             {"2**-1", 0.5},
                                                             {"2^3^2", 512},
                                                             {"-2^2", -4},
                                                             {"(-2)^3", -8},
                                                             {"9^0.5", 3},
                                                             {"1-2-3", -4},
                                                             {"8/4/2", 1},
                                                             {"1 + 2×3", 7},
                                                             {"sqrt(3² + 4²)", 5}};
  for (const auto& [text, value] : cases) CHECK_MESSAGE(evaluate(text) == value, std::string(text));
  CHECK(evaluate("27^(1/3)") == doctest::Approx(3).epsilon(1e-14));
}

TEST_CASE("expression: refusals name the cause") {
  const std::vector<std::pair<std::string, const char*>> cases = {{"", "missing"},
                                                                  {"1+", "missing"},
                                                                  {"(1", "bracket"},
                                                                  {"1/0", "zero"},
                                                                  {"0^-1", "zero"},
                                                                  {"sqrt(-1)", "square root"},
                                                                  {"(-8)^0.5", "whole power"},
                                                                  {"nan", "not a number"},
                                                                  {"1 2", "cannot follow"},
                                                                  {"1,234.5", "thousands"},
                                                                  {"1e999", "too large"},
                                                                  {"10^1e9", "too large"},
                                                                  {std::string(5000, '('), "too long"}};
  for (const auto& [text, cause] : cases) CHECK_THROWS_WITH(evaluate(text), doctest::Contains(cause));
}

}  // namespace shoal

#pragma once

#include <optional>
#include <string_view>

namespace shoal {

/// The value of what was typed in a number field: a number with a decimal point or comma, or arithmetic on numbers
/// with + - * / ^, brackets, `sqrt` and `pi`, in ASCII or as − × · ÷ √ π ². `2sqrt(2)` and `2pi` multiply.
/// Refuses anything else, and any result that is not a finite number.
double evaluate(std::string_view expression);
/// Nothing unless it comes to a whole number in this range.
std::optional<int> wholeNumberIn(std::string_view expression, int least, int most);

}  // namespace shoal

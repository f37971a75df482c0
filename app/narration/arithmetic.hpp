#pragma once

#include <span>
#include <string>

#include "app/model/stage.hpp"

/// Formulas with the numbers filled in, as marked text.
namespace shoal::text {

/// "(1.5, 3)". Columns past the fourth become an ellipsis.
std::string coordinates(Point point);

/// "√((5.1 − 3)² + (1.2 − 2.6)²) = 2.52", or the like for the other metrics.
std::string distanceWorking(Point a, Point b, Metric metric, int digits = 3);
/// The same for two rows. For a distance table it says where the number was read.
std::string distanceWorking(const Stage& stage, int a, int b, Metric metric, int digits = 3);

/// "1 + 2 + 3", with the middle of a long sum left out.
std::string sum(std::span<const double> terms);

/// "A, B and C", or "A, B, C, D and 9 more".
std::string names(const Stage& stage, std::span<const int> rows, int most = 5);

/// "B" for a named point, "point 17" for a numbered one.
std::string pointName(const Stage& stage, int row);
std::string capitalised(std::string marked);

}  // namespace shoal::text

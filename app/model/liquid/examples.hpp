#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/points.hpp"

namespace shoal::lab {

inline constexpr int mostExamples = 1000;
inline constexpr int longestLabel = 40;

/// A gesture's points or a word's bands, with the learner's name for it.
struct Example {
  std::string label;
  Points values;

  bool operator==(const Example&) const = default;
};

/// A list parameter holds, for each example, the length of its label, the label's bytes, the number of its values,
/// and the values. Refuses a list that is not of that form.
std::vector<Example> examplesIn(std::span<const double> list, int dims);

/// Refuses a label that is empty or too long, and more than `mostExamples` in all.
std::vector<double> withExamples(std::vector<double> list, const std::vector<Example>& added);

/// The word that a file's name begins with: "yes" for "yes_2.wav" or "Yes2.wav", and "7" for "7_theo_0.wav".
std::string labelOfFile(std::string_view name);

}  // namespace shoal::lab

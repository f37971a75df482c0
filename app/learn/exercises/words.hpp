#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/model/hierarchy/cluster_name.hpp"
#include "app/model/host.hpp"
#include "engine/core/up_to.hpp"
#include "engine/exercises/finding.hpp"

/// How exercises are put into words and pictures.
namespace shoal::learn::posing {

using exercises::Candidate;
using exercises::Method;
using exercises::Problem;
using exercises::Style;
using exercises::Task;
using exercises::Values;

using Sentences = std::vector<std::string>;

/// A kind's entry in app/content/exercises.yaml.
const Json& wordsOfKind(std::string_view key);

struct MistakeWords {
  std::string name;
  std::string sentence;
};
MistakeWords wordsOfMistake(Task task, Method method);

/// "Manhattan distance"
std::string metricName(Metric metric);
/// A sentence on which distance to use, with a space before it. Empty where that goes without saying.
std::string metricRule(const Problem& problem);
/// "single linkage"
std::string linkageName(Linkage linkage);
/// "Single linkage takes the nearest pair of points, one from each cluster."
std::string linkageRule(Linkage linkage);

/// "(1 + 2 + 6) / 3 = 3"
std::string meanWorking(std::span<const double> terms);
/// "2 × 3", with a negative number in brackets.
std::string product(double a, double b);
std::string strongNumber(double value);
std::string joined(const Sentences& parts, std::string_view separator);

}  // namespace shoal::learn::posing

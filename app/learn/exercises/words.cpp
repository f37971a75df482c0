#include "app/learn/exercises/words.hpp"

#include <array>
#include <numeric>

#include "app/learn/content/content.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"
#include "engine/exercises/tasks.hpp"

namespace shoal::learn::posing {

const Json& wordsOfKind(std::string_view key) { return content("exercises").at("kinds").at(std::string(key)); }

MistakeWords wordsOfMistake(Task task, Method method) {
  const Json& all = content("exercises").at("mistakes");
  const std::string special = fmt::format("{} {}", exercises::rulesOf(task).key, keyOf(method));
  const Json& words = all.at(all.contains(special) ? special : std::string(keyOf(method)));
  return {words.at(0), words.at(1)};
}

std::string metricName(Metric metric) {
  return fmt::format("{} distance", parameters::metric.choices[std::to_underlying(metric)].label);
}

std::string metricRule(const Problem& problem) {
  if (!problem.points || problem.metric == Metric::euclidean) return {};
  return fmt::format(" Use {}.", text::strong(metricName(problem.metric)));
}

std::string linkageName(Linkage linkage) { return fmt::format("{} linkage", nameOf(linkage)); }

std::string linkageRule(Linkage linkage) {
  constexpr std::array rules{
      "Single linkage takes the nearest pair of points, one from each cluster.",
      "Complete linkage takes the farthest pair of points, one from each cluster.",
      "Average linkage takes the mean distance over all pairs of points, one from each cluster.",
      "Centroid linkage takes the distance between the means of the two clusters.",
      "Ward linkage takes the square root of twice the rise in squared error that merging would bring."};
  return rules[std::to_underlying(linkage)];
}

std::string meanWorking(std::span<const double> terms) {
  if (terms.size() == 1) return text::number(terms[0]);
  const double mean = std::reduce(terms.begin(), terms.end()) / static_cast<double>(terms.size());
  return fmt::format("({}) / {} = {}", text::sum(terms), text::count(std::ssize(terms)), text::number(mean));
}

std::string product(double a, double b) {
  const auto factor = [](double value) { return value < 0 ? "(" + text::number(value) + ")" : text::number(value); };
  return factor(a) + " × " + factor(b);
}

std::string strongNumber(double value) { return text::strong(text::number(value)); }

std::string joined(const Sentences& parts, std::string_view separator) {
  std::string whole;
  for (const std::string& part : parts) whole.append(&part == parts.data() ? "" : separator).append(part);
  return whole;
}

}  // namespace shoal::learn::posing

#include "tests/app/claims/claims.hpp"

#include <cctype>

#include "app/learn/scene.hpp"
#include "engine/core/error.hpp"
#include "engine/data/expression.hpp"
#include "tests/app/claims/facts.hpp"

namespace shoal::test {
namespace {

/// Half a unit in the last place written. A whole number is held to three digits.
double roundingOf(double written) {
  const std::string digits = fmt::format("{}", written);
  if (digits.contains('.')) return 0.5 * std::pow(10, -static_cast<int>(digits.size() - digits.find('.') - 1));
  return std::abs(written) >= 100 ? 0.5 : std::abs(written) >= 10 ? 0.05 : 0.005;
}

double measured(const Json& claim, Json scene) {
  if (claim.is_number()) return claim;
  if (claim.at("fact") == "arithmetic") return evaluate(claim.at("of").get<std::string>());
  scene = claim.value("scene", scene);
  if (claim.contains("with")) scene.merge_patch(claim["with"]);
  return factOf(learn::exhibitFrom(scene).document, claim);
}

void requireClaim(const Json& claim, const Json& scene) {
  if (!claim.contains("is") && !claim.contains("above") && !claim.contains("below")) refuse("It claims nothing.");
  const double value = measured(claim, scene);
  const auto require = [&](const char* relation, auto holds) {
    if (!claim.contains(relation)) return;
    const double other = measured(claim[relation], scene);
    if (!holds(other)) refuse("The engine gives {:.6g}, against {:.6g}.", value, other);
  };
  require("is", [&](double other) {
    return std::abs(value - other) <= claim.value("within", claim["is"].is_number() ? roundingOf(other) : 0) + 1e-9;
  });
  require("above", [&](double other) { return value > other; });
  require("below", [&](double other) { return value < other; });
}

void gatherNumbers(const Json& json, std::vector<double>& numbers) {
  if (json.is_number()) numbers.push_back(std::abs(json.get<double>()));
  if (!json.is_structured()) return;
  for (const auto& [key, part] : json.items()) {
    // A step, a seed or a margin is not something that the reader is told.
    if (key != "step" && key != "within" && !key.ends_with("eed")) gatherNumbers(part, numbers);
  }
}

/// The numbers that are written in digits, leaving out signs and labels such as "centre 2".
std::vector<std::string> numbersIn(std::string_view words) {
  const auto isDigit = [&](std::size_t at) { return at < words.size() && std::isdigit(words[at] & 0xFF) != 0; };
  std::vector<std::string> found;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!isDigit(at)) continue;
    const auto labels = [before = words.substr(0, at)](const char* noun) { return before.ends_with(noun); };
    const bool isLabel = std::ranges::any_of(std::array{"entre ", "luster ", "Round ", " round ", "egment "}, labels);
    std::string number;
    for (; isDigit(at) || (isDigit(at + 1) && (words[at] == '.' || words[at] == ',')); ++at) {
      if (words[at] != ',') number += words[at];
    }
    if (words.substr(at).starts_with('%')) number += '%';
    if (!isLabel) found.push_back(number);
  }
  return found;
}

}  // namespace

double factOf(const Document& scene, const Json& asked) {
  Json of = asked.value("of", Json::array());
  if (!of.is_array()) of = Json::array({of});
  if (scene.screen == "liquid") return liquidFact(scene, asked.at("fact"), of);
  return clusteringFact(scene, asked.at("fact"), of, asked.value("pane", "A").at(0) - 'A');
}

std::vector<std::string> faultsIn(const Json& stated, const Json& scene, const std::vector<std::string>& words) {
  std::vector<std::string> faults;
  std::vector<double> known;
  gatherNumbers(scene, known);
  gatherNumbers(stated.value("given", Json()), known);
  for (const Json& claim : stated.value("claims", Json::array())) {
    gatherNumbers(claim, known);
    try {
      requireClaim(claim, scene);
    } catch (const std::exception& failure) {
      faults.push_back(fmt::format("{} does not hold. {}", claim.dump(), failure.what()));
    }
  }
  for (const std::string& text : words) {
    for (const std::string& number : numbersIn(text)) {
      const double value = std::stod(number) / (number.ends_with('%') ? 100 : 1);
      if (std::ranges::none_of(known, [value](double each) { return std::abs(each - value) < 1e-9; }))
        faults.push_back(fmt::format("{} is neither claimed nor given, in: {}", number, text));
    }
  }
  return faults;
}

}  // namespace shoal::test

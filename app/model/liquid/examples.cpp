#include "app/model/liquid/examples.hpp"

#include <algorithm>
#include <cctype>

#include <nlohmann/json.hpp>

#include "engine/core/error.hpp"

namespace shoal::lab {
namespace {

[[noreturn]] void refuseDamaged() { refuse("The saved examples are damaged. Forget them, and add them again."); }

/// Takes a count, and then that many numbers, off the front of a list.
std::span<const double> takeCounted(std::span<const double>& list) {
  if (list.empty() || !(list[0] >= 1 && list[0] < static_cast<double>(list.size()))) refuseDamaged();
  const auto taken = list.subspan(1, static_cast<std::size_t>(list[0]));
  list = list.subspan(1 + taken.size());
  return taken;
}

std::string labelFrom(std::span<const double> bytes) {
  std::string label;
  for (const double byte : bytes) {
    if (!(byte >= 0 && byte <= 255)) refuseDamaged();
    label.push_back(static_cast<char>(static_cast<int>(byte)));
  }
  // The page can show only well-formed UTF-8.
  using Text = nlohmann::json;
  return Text::parse(Text(label).dump(-1, ' ', false, Text::error_handler_t::replace));
}

}  // namespace

std::vector<Example> examplesIn(std::span<const double> list, int dims) {
  std::vector<Example> examples;
  while (!list.empty()) {
    std::string label = labelFrom(takeCounted(list));
    const auto values = takeCounted(list);
    if (values.size() % dims != 0) refuseDamaged();
    examples.push_back({std::move(label), {{values.begin(), values.end()}, dims}});
  }
  return examples;
}

std::vector<double> withExamples(std::vector<double> list, const std::vector<Example>& added) {
  if (examplesIn(list, 1).size() + added.size() > mostExamples) {
    refuse("The page keeps at most {} examples. Forget these and choose fewer.", mostExamples);
  }
  for (const auto& [label, values] : added) {
    if (label.empty()) refuse("This example has no name. Type one first.");
    if (label.size() > longestLabel) refuse("That name is too long. Use at most {} letters.", longestLabel);
    list.push_back(static_cast<double>(label.size()));
    for (const unsigned char byte : label) list.push_back(byte);
    list.push_back(static_cast<double>(values.values.size()));
    list.insert(list.end(), values.values.begin(), values.values.end());
  }
  return list;
}

std::string labelOfFile(std::string_view name) {
  std::string label(name.substr(0, name.find_first_of("_-. (", 1)));
  const auto lastLetter = label.find_last_not_of("0123456789");
  if (lastLetter != std::string::npos) label.resize(lastLetter + 1);
  std::ranges::transform(label, label.begin(), [](unsigned char byte) { return std::tolower(byte); });
  return label;
}

}  // namespace shoal::lab

#include "app/model/hierarchy/cluster_name.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

#include <fmt/ranges.h>

namespace shoal {

std::string clusterName(const Stage& stage, std::span<const int> rows) {
  if (rows.size() == 1) return stage.nameOf(rows[0]);
  std::vector<std::string> names;
  for (const int row : rows | std::views::take(mostNamedPoints)) names.push_back(stage.nameOf(row));
  const std::string run = fmt::format("{}", fmt::join(names, ""));
  const auto isLetter = [](const std::string& name) {
    return name.size() == 1 && std::isalpha(static_cast<unsigned char>(name[0])) != 0;
  };
  if (std::ranges::all_of(names, isLetter)) return run.size() <= 7 ? run : run.substr(0, 4) + "…";
  if (names.size() <= 4 && run.size() <= 4 + 20 / names.size()) return fmt::format("{{{}}}", fmt::join(names, ", "));
  return fmt::format("{{{}, …}}", names[0]);
}

}  // namespace shoal

#include "engine/hierarchy/newick.hpp"

#include <algorithm>
#include <iterator>
#include <string_view>

#include "engine/core/error.hpp"
#include "engine/hierarchy/dendrogram.hpp"

namespace shoal {
namespace {

/// An underscore is not plain: readers turn it into a space unless it is quoted.
bool isPlainInNewick(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
         letter == '.' || letter == '-';
}

void appendNewickName(std::string& text, std::string_view name) {
  if (!name.empty() && std::ranges::all_of(name, isPlainInNewick)) {
    text += name;
    return;
  }
  text += '\'';
  for (const char letter : name) {
    if (letter == '\'') text += '\'';
    // The format has no way to write a line break or another control character.
    text += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  }
  text += '\'';
}

}  // namespace

std::string newick(const Tree& tree, std::span<const std::string> names, const Progress& progress) {
  if (!names.empty() && std::ssize(names) != tree.leaves) {
    refuse("The tree has {} points, but there are {} names.", tree.leaves, names.size());
  }
  const auto [leafOrder, places] = layOut(tree);
  std::string text;
  for (int place = 0; place < tree.leaves; ++place) {
    if (place % 2048 == 0) progress.report(static_cast<double>(place) / tree.leaves);
    const int row = leafOrder[place];
    for (int node = places[row].parent; node >= 0 && places[node].begin == place; node = places[node].parent) {
      text += '(';
    }
    appendNewickName(text, names.empty() ? std::to_string(row + 1) : names[row]);
    for (int node = row; node != tree.root(); node = places[node].parent) {
      const int parent = places[node].parent;
      const bool isLastChild = places[parent].end == place + 1;
      fmt::format_to(std::back_inserter(text), ":{}{}", tree.heightOf(parent) - tree.heightOf(node),
                     isLastChild ? ')' : ',');
      if (!isLastChild) break;
    }
  }
  text += ';';
  return text;
}

}  // namespace shoal

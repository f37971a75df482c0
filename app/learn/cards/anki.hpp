#pragma once

#include <string>
#include <vector>

#include "app/learn/cards/deck.hpp"

namespace shoal::learn {

/// A text file for Anki's File > Import. It leaves out picture cards, as Anki cannot give them new data.
std::string ankiFile(const std::vector<Card>& deck);

}  // namespace shoal::learn

#pragma once

#include <string>
#include <vector>

#include "app/model/host.hpp"
#include "engine/core/random.hpp"

namespace shoal::learn {

struct Card {
  /// Progress is stored under it, so it never changes.
  std::string id;
  std::vector<std::string> topics;
  /// As in app/content/cards: a written question, or of the type "flip" or "picture".
  Json definition;
  bool isOwn = false;

  /// False for a card that the learner turns over and rates.
  bool canBeMarked() const;
  /// For one that can be marked, its stored question. A picture card has other data for each seed.
  Json question(Seed seed) const;
  bool isGenerated() const;

  /// A written field, such as "prompt", as paragraphs of marked text.
  std::vector<std::string> side(const char* field) const;
};

const std::vector<Card>& builtInCards();

}  // namespace shoal::learn

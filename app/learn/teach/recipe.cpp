#include "app/learn/teach/recipe.hpp"

#include "app/learn/cards/deck.hpp"
#include "app/learn/exercises/exercises.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

Json drawnFrom(const Json& recipe, int variant) {
  const Seed seed = recipe.value("seed", Seed{0}) + variant;
  if (recipe.contains("exercise")) {
    return generateExercise(recipe["exercise"].get<std::string>(), recipe.value("level", 1), seed);
  }
  const auto card = std::ranges::find(builtInCards(), recipe.value("card", ""), &Card::id);
  if (card == builtInCards().end() || !card->canBeMarked()) refuse("This release cannot draw more of this question.");
  return card->question(seed);
}

}  // namespace

Json variantOf(const Assignment::Item& item, int variant) {
  if (variant < std::ssize(item.pool) || item.recipe.is_null()) return item.pool[variant % item.pool.size()];
  return drawnFrom(item.recipe, variant);
}

}  // namespace shoal::learn

#include "app/learn/teach/recipe.hpp"

#include "app/learn/cards/deck.hpp"
#include "app/learn/content/content.hpp"
#include "app/learn/exercises/exercises.hpp"
#include "app/learn/teach/identity.hpp"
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

/// Keeps the variants that are there already.
void fillPool(Assignment::Item& item, int variants) {
  if (item.recipe.is_null()) return;
  if (std::ssize(item.pool) > variants) item.pool.resize(variants);
  for (auto variant = static_cast<int>(item.pool.size()); variant < variants; ++variant) {
    Json question = drawnFrom(item.recipe, variant);
    if (!std::ranges::contains(item.pool, question)) item.pool.push_back(std::move(question));
  }
}

int usualPoints(const Question& question) {
  constexpr int forLongWork = 3;
  return question.following({}) || question.form().style == AnswerForm::Style::scene ? forLongWork : 1;
}

}  // namespace

Json variantOf(const Assignment::Item& item, int variant) {
  if (variant < std::ssize(item.pool) || item.recipe.is_null()) return item.pool[variant % item.pool.size()];
  return drawnFrom(item.recipe, variant);
}

Assignment::Item fixedItem(const Json& question) {
  const int points = usualPoints(*questionFrom(question));
  return {points, std::vector<Json>(1, question)};
}

Assignment::Item drawnItem(const Json& recipe, int variants) {
  Assignment::Item item = fixedItem(drawnFrom(recipe, 0));
  item.recipe = recipe;
  fillPool(item, variants);
  return item;
}

void setVariants(Assignment& assignment, int variants) {
  assignment.variants = variants;
  for (Assignment::Item& item : assignment.items) fillPool(item, variants);
}

Assignment blankAssignment(const Json& seed) { return {.id = fingerprintText(seed)}; }

const Json& readyOutlines() { return content("assignments"); }

Assignment readyAssignment(const Json& outline, const Json& seed) {
  Assignment assignment = blankAssignment(seed);
  assignment.title = outline["title"];
  assignment.instructions = outline["instructions"];
  assignment.variants = outline.value("variants", assignment.variants);
  for (Json recipe : outline["questions"]) {
    const int points = recipe["points"];
    recipe.erase("points");
    recipe["seed"] = static_cast<Seed>(fingerprint(Json::array({assignment.id, assignment.items.size()})));
    assignment.items.push_back(drawnItem(recipe, assignment.variants));
    assignment.items.back().points = points;
  }
  return assignment;
}

}  // namespace shoal::learn

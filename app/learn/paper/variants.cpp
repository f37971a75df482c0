#include "app/learn/paper/variants.hpp"

#include "app/learn/teach/recipe.hpp"
#include "engine/core/up_to.hpp"

namespace shoal::learn {

std::string variantLetter(int variant) {
  return (variant < 26 ? "" : variantLetter((variant / 26) - 1)) + static_cast<char>('A' + (variant % 26));
}

SetQuestion setQuestion(const Assignment& assignment, int item, int variant) {
  SetQuestion set{variant, item + 1, assignment.items[item].points,
                  questionFrom(variantOf(assignment.items[item], variant))};
  const AnswerForm form = set.question->form();
  set.optionOrder = upTo(static_cast<int>(form.options.size()));
  if (form.shuffled) Random(assignment.shuffleFor(variantLetter(variant), item)).shuffle(set.optionOrder);
  return set;
}

std::vector<SharedQuestion> stepsOf(SharedQuestion question) {
  std::vector<SharedQuestion> steps;
  for (; question; question = question->following(question->solution())) steps.push_back(question);
  return steps;
}

}  // namespace shoal::learn

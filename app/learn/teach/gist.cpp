#include "app/learn/teach/gist.hpp"

#include "app/narration/text.hpp"

namespace shoal::learn {

std::string gistOf(const Question& question) {
  constexpr std::size_t longest = 130;
  const std::string prompt = text::literal(text::plain(question.prompt()));
  const std::size_t cut = prompt.rfind(' ', longest);
  return prompt.size() <= longest || cut == std::string::npos ? prompt : prompt.substr(0, cut) + "…";
}

std::string labelOf(const Json& stored) {
  const SharedQuestion question = questionFrom(stored);
  // Written questions all have titles such as "Choose one".
  return stored["type"] == "exercise" || stored["type"] == "challenge" ? question->title() : gistOf(*question);
}

}  // namespace shoal::learn

#include "app/screens/teach/words.hpp"

#include "app/model/files/names.hpp"
#include "app/narration/text.hpp"

namespace shoal::teach {

std::string titleOf(const learn::Assignment& assignment) {
  return assignment.title.find_first_not_of(' ') == std::string::npos ? untitled : asName(assignment.title);
}

std::string sizeInWords(const learn::Assignment& assignment) {
  return fmt::format("{} · {}", text::count(std::ssize(assignment.items), "question"),
                     text::count(assignment.points(), "point"));
}

std::string rulesInWords(const learn::Assignment& assignment) {
  std::string words = "You will not be told which answers are right.";
  if (assignment.feedback == learn::Feedback::afterHandingIn) {
    words = "You will see which answers are right once you have handed in.";
  } else if (assignment.feedback == learn::Feedback::atOnce) {
    words = assignment.tries == 1
                ? "You have one try at each step."
                : fmt::format("You have {} tries at each step, and the best one counts.",
                              assignment.tries == 0 ? "any number of" : text::count(assignment.tries));
  }
  return assignment.hints ? words + " Hints cost nothing." : words;
}

int likelyScene(const Document& document) {
  for (int index = 0; index < std::ssize(sceneScreens); ++index) {
    const auto step = document.steps.find(std::string(sceneScreens[index].key));
    if (step != document.steps.end() && step->second != Step{}) return index;
  }
  return 0;
}

}  // namespace shoal::teach

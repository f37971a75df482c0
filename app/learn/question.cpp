#include "app/learn/question.hpp"

#include "app/learn/challenges/challenges.hpp"
#include "app/learn/exercises/exercises.hpp"
#include "app/learn/written_question.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {

SharedQuestion questionFrom(const Json& stored) {
  try {
    const std::string type = stored.at("type");
    if (type == "exercise") return exerciseFrom(stored);
    return type == "challenge" ? challengeFrom(stored) : writtenQuestionFrom(stored);
  } catch (const Json::exception&) {
    refuse("A part of a question is missing or of the wrong kind.");
  }
}

}  // namespace shoal::learn

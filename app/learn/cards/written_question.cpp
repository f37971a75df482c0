#include "app/learn/cards/written_question.hpp"

#include "engine/core/error.hpp"

namespace shoal::learn {

SharedQuestion writtenQuestionFrom(const Json& /*stored*/) { refuse("Not built yet."); }

}  // namespace shoal::learn

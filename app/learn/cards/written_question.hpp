#pragma once

#include "app/learn/question.hpp"

namespace shoal::learn {

/// A question whose words and answer somebody wrote: a card, a prediction in a lesson, or a teacher's own.
///
///   every type   "prompt", "reason"; optional "title", "topics", "hints", "picture" and "show" (both scenes)
///   "choice"     "right": text, "wrong": [{"text", "why", optional "mistake"}]
///   "cloze"      a prompt with ___ in it, "accept": [texts]
///   "number"     "answer", optional "within"
///
/// In its text, **two stars** make words strong.
SharedQuestion writtenQuestionFrom(const Json& stored);

}  // namespace shoal::learn

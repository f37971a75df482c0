#pragma once

#include <string_view>

#include "app/learn/question.hpp"

namespace shoal::learn {

/// Where a cloze's prompt leaves out a word. A longer run of underscores is the same gap.
inline constexpr std::string_view clozeGap = "___";
/// In characters, for any one text of a question.
inline constexpr int longestWrittenText = 2000;
inline constexpr int mostWrongAnswers = 9;

/// A question whose words and answer somebody wrote: a card, a prediction in a lesson, or a teacher's own.
///
///   every type   "prompt"; optional "reason", "title", "topics", "hints", "picture" and "show" (both scenes)
///   "choice"     "right": text, "wrong": [{"text", optional "why", "mistake" and "picture"}]
///   "cloze"      a prompt with ___ in it, "accept": [texts], optional "wrong" as above
///   "number"     "answer", optional "within", optional "wrong" with "answer" in place of "text"
///
/// In its text, **two stars** make words strong. Refuses a question that cannot be used, naming the cause.
SharedQuestion writtenQuestionFrom(const Json& stored);

/// The text of a field, where YAML or a spreadsheet may have made a number of it.
std::string writtenText(const Json& value);

}  // namespace shoal::learn

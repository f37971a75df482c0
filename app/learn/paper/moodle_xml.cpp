#include <fmt/format.h>

#include "app/learn/paper/exports.hpp"
#include "app/learn/paper/moodle_question.hpp"
#include "app/learn/paper/variants.hpp"
#include "app/learn/teach/recipe.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

/// Sends the questions that follow to a category of their own, from which a quiz can draw one at random.
std::string categoryFor(const Assignment& assignment, const SetQuestion& set) {
  const std::string item = fmt::format("{:02} {}", set.number, set.question->title());
  std::string path = "$course$/top";
  for (const std::string& name : {assignment.title.empty() ? "Shoal" : assignment.title, item}) {
    // A slash within a name is doubled, and the spaces keep it apart from those between names.
    path += "/ ";
    for (const char letter : moodleName(name)) path.append(letter == '/' ? 2 : 1, letter);
    path += ' ';
  }
  return fmt::format("<question type=\"category\"><category><text>{} ({})</text></category></question>\n",
                     path.substr(0, path.size() - 1), text::count(set.points, "point"));
}

class MoodleWriter {
 public:
  MoodleWriter(const Assignment& assignment, Exported& exported) : assignment_(assignment), exported_(exported) {}

  void writeItem(int item, int variants, const Progress& progress) {
    const SetQuestion first = setQuestion(assignment_, item, 0);
    if (first.question->form().style == AnswerForm::Style::scene) {
      note(first, "is left out: it is a challenge, which only Shoal can check. A SCORM package keeps it.");
      return;
    }
    exported_.append(categoryFor(assignment_, first));
    // Copies of one question would only clutter the bank.
    const Assignment::Item& source = assignment_.items[item];
    if (source.recipe.is_null()) variants = std::min(variants, static_cast<int>(source.pool.size()));
    for (int variant = 0; variant < variants; ++variant) {
      if (variant > 0 && variantOf(source, variant) == source.pool[0]) continue;
      const double done = static_cast<double>(variant) / variants;
      writeVariant(setQuestion(assignment_, item, variant), progress.part(done, done));
    }
  }

 private:
  void writeVariant(const SetQuestion& set, const Progress& progress) {
    const std::vector<SharedQuestion> steps = stepsOf(set.question);
    if (steps.size() > 1) {
      note(set,
           "is a whole run. Each step is a question of its own, and shows the answer to the step before: draw one at "
           "random.");
    }
    for (int step = 0; step < std::ssize(steps); ++step) {
      const std::vector<Gap> gaps = markingScheme(*steps[step], progress);
      if (gaps.empty()) {
        note(set, "has a step with nothing to answer, which is left out.");
        continue;
      }
      if (gaps[0].mayMissTies)
        note(set, "has too many ways to answer to list, so Moodle accepts only one of any tied answers.");
      std::string name = fmt::format("{:02}{}", set.number, variantLetter(set.variant));
      if (steps.size() > 1) name += fmt::format(", step {:02}", step + 1);
      name += " " + moodleName(steps[step]->title());
      exported_.append(moodleQuestion({name, set.points, assignment_.hints}, *steps[step], gaps));
    }
  }

  /// Said in the file too, for whoever is handed it. It has no user's text, which could end a comment.
  void note(const SetQuestion& set, std::string_view predicate) {
    std::string sentence = fmt::format("Question {} {}", set.number, predicate);
    if (std::ranges::contains(exported_.notes, sentence)) return;
    exported_.append(fmt::format("<!-- {} -->\n", sentence));
    exported_.notes.push_back(std::move(sentence));
  }

  const Assignment& assignment_;
  Exported& exported_;
};

}  // namespace

Exported moodleXml(const Assignment& assignment, const ExportOptions& options, const Progress& progress) {
  Exported exported{"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n"};
  MoodleWriter writer(assignment, exported);
  const auto items = static_cast<double>(assignment.items.size());
  for (int item = 0; item < items; ++item) {
    writer.writeItem(item, options.variants, progress.part(item / items, (item + 1) / items));
  }
  if (!exported.file.contains("<name>"))
    refuse("Moodle can mark none of these questions. A SCORM package keeps challenges.");
  exported.append("</quiz>\n");
  return exported;
}

}  // namespace shoal::learn

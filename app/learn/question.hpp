#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/figures/figure.hpp"
#include "app/figures/grid.hpp"
#include "app/model/document.hpp"
#include "app/model/host.hpp"

/// Exercises, cards, challenges and a teacher's own questions all take this one shape, so that each can be shown,
/// marked, printed and exported by the same code. Sentences are marked text: see app/narration/text.hpp.
namespace shoal::learn {

/// What the learner gave. `AnswerForm::Style` says what it holds; a value that is not yet given is empty.
struct Answer {
  std::vector<std::optional<double>> values;
  std::string text;

  bool operator==(const Answer&) const = default;
};

/// How a question is answered.
struct AnswerForm {
  enum class Style {
    /// One value: a position in `options`.
    choice,
    /// A word or a few, in `text`.
    words,
    /// A number for each slot.
    numbers,
    /// For each slot, a position in `options`.
    labels,
    /// For each slot, 1 if it is picked and 0 if not.
    picks,
    /// For each slot, an x and a y on the picture.
    places,
    /// One value, for its one slot: a height on the picture.
    level,
    /// The playground as the learner left it, as the text of `sceneJson`.
    scene,
  };

  /// A point, a cluster, a centre or a cell that takes a part of the answer. Names and labels are plain text.
  struct Slot {
    std::string name;
    /// Where a click on the picture means this slot. For `places`, where it starts.
    std::vector<Vec> marks;
  };
  struct Option {
    std::string label;
    /// The cluster whose colour it has, or negative.
    int cluster = -1;
  };

  Style style = Style::choice;
  std::vector<Slot> slots;
  std::vector<Option> options;
  /// Whether the order of the options means nothing, so that they are shown shuffled.
  bool shuffled = false;
  /// For `picks`: exactly this many, or any number if 0.
  int picks = 0;
  /// For `places` and `level`: what a drag is rounded to.
  double grain = 0.1;
  /// As in "Give each to 1 decimal place."
  std::string note;
};

struct Verdict {
  /// From 0 to 1.
  double credit = 0;
  /// For each slot, if the form has any.
  std::vector<bool> right;
  /// The known wrong method or belief that gives this answer, as a short plain name for a teacher's summary.
  std::string mistake;
  /// What is wrong, without giving the answer away; or what is right.
  std::string feedback;

  bool isRight() const { return credit >= 1; }
};

/// How much a picture may show.
enum class Reveal {
  /// The given facts and the answer so far.
  nothing,
  /// Also which parts of the answer are wrong, and the method that would give them.
  mistake,
  /// Also the right answer and its working.
  solution,
};

/// The playground at a step, with the side view that makes a point.
struct Exhibit {
  Document document;
  /// The title of a `View`, or empty for the usual one.
  std::string view;
  /// The keys of the parameters that can be changed, and "points" if those can. Without it, all can.
  std::optional<std::vector<std::string>> controls;
};

/// A whole run as one task for paper: words that give away no step, and the columns of a table to fill in.
struct Outline {
  std::string prompt;
  std::vector<std::string> columns;
  /// The table filled in, for the key.
  std::vector<std::vector<std::string>> rows;
};

class Question;
using SharedQuestion = std::shared_ptr<const Question>;

class Question {
 public:
  virtual ~Question() = default;

  /// A few plain words, as in "Pick the next merge".
  virtual std::string title() const = 0;
  virtual std::string prompt() const = 0;
  virtual AnswerForm form() const = 0;
  /// The ids in app/content/topics.yaml that it asks about.
  virtual std::vector<std::string> topics() const { return {}; }
  virtual std::optional<Figure> picture(const Answer& /*answer*/, Reveal /*reveal*/, const Palette& /*palette*/) const {
    return {};
  }
  /// The given numbers, such as coordinates or distances. With it, the question can be answered without the picture.
  virtual std::vector<Grid> tables(const Palette& /*palette*/) const { return {}; }

  /// Takes any answer, also one that is blank or of the wrong length.
  virtual Verdict check(const Answer& answer) const = 0;
  /// A right answer. Where there are several, the one closest to `near`.
  virtual Answer solution(const Answer& near = {}) const = 0;
  /// Other answers that it knows of: every other right wording or tied answer, and what each known wrong method gives.
  virtual std::vector<Answer> foreseen() const { return {}; }
  /// From the gentlest to the most telling.
  virtual std::vector<std::string> hints() const { return {}; }
  /// The worked step or the reason, for `solution(near)`, in paragraphs.
  virtual std::vector<std::string> working(const Answer& near = {}) const = 0;

  /// In a whole run, the next step, going on from `solution(answer)`. Null after the last.
  virtual SharedQuestion following(const Answer& /*answer*/) const { return nullptr; }
  virtual std::optional<Outline> outline() const { return {}; }
  /// For the style `scene`, where the learner starts. Otherwise what "Show me" opens once the question is answered.
  virtual std::optional<Exhibit> exhibit(const Answer& /*near*/ = {}) const { return {}; }
};

/// A question is stored as a JSON object with all that it needs, so that it is marked the same in every release.
/// Its "type" is "exercise", "challenge" or that of a written question. Refuses one that cannot be used.
SharedQuestion questionFrom(const Json& stored);

}  // namespace shoal::learn

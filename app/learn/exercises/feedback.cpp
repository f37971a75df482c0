#include "app/learn/exercises/exercise.hpp"

namespace shoal::learn::posing {
namespace {

constexpr std::size_t mostCandidatesWorked = 6;
constexpr int mostSlotsWorked = 14;

bool hasTie(const exercises::Contest& contest) {
  const std::vector<Candidate> winners = contest.winners();
  return std::ranges::any_of(winners,
                             [&](const Candidate& each) { return each.a != winners[0].a || each.b != winners[0].b; });
}

bool isPick(const Candidate& candidate, const std::vector<int>& picked) {
  return candidate.a == picked.front() && (picked.size() == 1 || candidate.b == picked.back());
}

}  // namespace

std::string Exercise::scoreName() const { return stepWords().value("score", ""); }

std::string Exercise::nameOfPick(const Candidate& candidate) const {
  const std::string first = text::strong(slotName(candidate.a));
  return shape.picks == 2 ? fmt::format("{} with {}", first, text::strong(slotName(candidate.b))) : first;
}

Verdict Exercise::check(const Answer& answer) const {
  const exercises::Marks marks = mark(problem, answer.values);
  Verdict verdict{marks.credit, marks.right};
  if (verdict.isRight()) {
    verdict.feedback = praise(answer.values);
  } else if (marks.mistake) {
    MistakeWords words = wordsOfMistake(problem.task, *marks.mistake);
    verdict.mistake = std::move(words.name);
    verdict.feedback = std::move(words.sentence);
    if (linkageUnder(problem, *marks.mistake) != problem.linkage || marks.mistake == Method::meanOfTwo) {
      verdict.feedback += fmt::format(" Here it is {}.", linkageName(problem.linkage));
    }
    if (metricUnder(problem, *marks.mistake) != problem.metric)
      verdict.feedback += fmt::format(" Here it is {}.", metricName(problem.metric));
  } else {
    verdict.feedback = nudge(answer.values, marks);
  }
  return verdict;
}

std::string Exercise::praise(const Values& answer) const {
  const bool endsRun = problem.wholeRun && !stepAfter(problem, answer);
  std::string moral = (endsRun ? kindWords() : stepWords()).at("moral");
  if (!std::ranges::any_of(finding().contests, hasTie)) return moral;
  return fmt::format("There was a tie, and {}. {}",
                     problem.wholeRun && !endsRun ? "the run goes on from your choice" : "either choice is right",
                     moral);
}

std::string Exercise::nudgeForPick(const Values& answer) const {
  const std::vector<int> picked = pickedIn(shape, answer);
  if (std::ssize(picked) != shape.picks) return fmt::format("Pick exactly {}.", shape.picks);
  if (picked[0] == exercises::nobody) return "There is still a point that is nearer to the group than to the rest.";
  const exercises::Contest& contest = finding().contests[0];
  const auto found =
      std::ranges::find_if(contest.candidates, [&](const Candidate& each) { return isPick(each, picked); });
  if (found == contest.candidates.end()) return "Those two are in one piece already.";
  if (problem.task == Task::widest && found->score < 0) return "One point cannot be split.";
  if (problem.task == Task::elbow) return "The curve bends more sharply at another k.";
  return fmt::format("For {}, the {} is {}. Another choice has a {} one.", nameOfPick(*found), scoreName(),
                     text::number(found->score), contest.highestWins ? "larger" : "smaller");
}

std::string Exercise::nudge(const Values& answer, const exercises::Marks& marks) const {
  if (shape.picks > 0) return nudgeForPick(answer);
  const auto given = [&](int position) { return position < std::ssize(answer) ? answer[position] : std::nullopt; };
  if (answer == Values(answer.size())) return "There is no answer yet.";
  if (shape.style == Style::level) return given(0) < finding().values[0] ? "That is too low." : "That is too high.";

  Sentences wrong;
  int missing = 0;
  bool nearly = shape.style == Style::numbers;
  for (int position = 0; position < slotCount(); ++position) {
    if (marks.right[position]) continue;
    if (shape.style == Style::picks && given(position) != 1) {
      ++missing;
      continue;
    }
    wrong.push_back(text::strong(slotName(slotAt(position))));
    nearly =
        nearly && given(position) && std::abs(given(position).value_or(0) - rightValue(position)) < 3 * shape.tolerance;
  }
  if (nearly) return "That is close. Keep more decimal places until the last step.";
  if (slotCount() == 1 && shape.style == Style::numbers)
    return given(0) < rightValue(0) ? "That is too small." : "That is too large.";
  Sentences parts;
  if (!wrong.empty()) parts.push_back(fmt::format("Check again: {}.", text::list(wrong)));
  if (missing > 0) parts.push_back(fmt::format("{} missing.", text::count(missing, "point is", "points are")));
  return joined(parts, " ");
}

/// It does a part of the work, and leaves a part.
std::string Exercise::lastHint() const {
  if (shape.picks == 0) {
    if (const Sentences first = opening(); !first.empty()) return first.front();
    return slotCount() > 1 ? lineAt(0) : "";
  }
  const exercises::Contest& contest = finding().contests[0];
  std::vector<Candidate> best = contest.ranked();
  const std::size_t shortlist = contest.winners().size() + 1;
  if (best.size() <= shortlist || shortlist > 4) return {};
  Sentences names;
  for (const Candidate& candidate : best | std::views::take(shortlist)) names.push_back(nameOfPick(candidate));
  std::ranges::sort(names);
  return fmt::format("It comes down to {}.", joined(names, shape.picks == 2 ? ", or " : " or "));
}

Sentences Exercise::hints() const {
  Sentences all = firstHints();
  for (const Json& hint : stepWords().value("hints", Json::array())) all.push_back(hint);
  if (std::string last = lastHint(); !last.empty()) all.push_back(std::move(last));
  return all;
}

std::string Exercise::verdictOfContest(const Values& near) const {
  const std::vector<int> picked = pickedIn(shape, answerFrom(shape, finding(), near));
  if (picked[0] == exercises::nobody) return "No gain is above 0, so nobody leaves, and the split is complete.";
  const exercises::Contest& contest = finding().contests[0];
  std::string chosen;
  Sentences others;
  for (const Candidate& winner : contest.winners()) {
    if (isPick(winner, picked)) {
      chosen = nameOfPick(winner);
    } else if (others.size() < mostCandidatesWorked) {
      others.push_back(nameOfPick(winner));
    }
  }
  const std::string reason =
      scoreName().empty()
          ? ""
          : fmt::format(", which has the {} {}", contest.highestWins ? "largest" : "smallest", scoreName());
  return fmt::format(
      "So the answer is {}{}.{}", chosen, reason,
      others.empty() ? "" : fmt::format(" It is a tie, so {} would do as well.", joined(others, ", or ")));
}

Sentences Exercise::working(const Answer& near) const {
  Sentences lines = opening();
  if (shape.picks > 0) {
    const std::vector<Candidate> ranked = finding().contests[0].ranked();
    for (const Candidate& candidate : ranked | std::views::take(mostCandidatesWorked))
      lines.push_back(lineFor(candidate));
    lines.push_back(verdictOfContest(near.values));
  } else {
    for (int position = 0; position < std::min(slotCount(), mostSlotsWorked); ++position)
      lines.push_back(lineAt(position));
    if (slotCount() > mostSlotsWorked) lines.emplace_back("The rest go the same way.");
  }
  std::erase(lines, "");
  for (std::string& line : lines) line = text::capitalised(std::move(line));
  return lines;
}

}  // namespace shoal::learn::posing

// The E step of a mixture, for one point. Its M step is a weighted mean and covariance of every point, which is no
// work for a person.
#include "app/figures/kmeans/pictures.hpp"
#include "app/figures/scatter.hpp"
#include "app/learn/trying/telling.hpp"
#include "app/model/kmeans/runs.hpp"
#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"

namespace shoal::learn {
namespace {

/// In percentage points.
constexpr double shareTolerance = 1;
constexpr int mostComponentsAsked = 4;

class SharesQuestion final : public Question {
 public:
  SharesQuestion(const MixtureRun& run, int round, int row) : run_(run), round_(round), row_(row) {
    const Mixture& mixture = run.trace().mixtures[round];
    const Point shares = run.shares(round)[row];
    std::vector<int> order = upTo(run.outline.k);
    std::ranges::stable_sort(order, std::greater(), [&](int component) { return shares[component]; });
    order.resize(std::min(run.outline.k, mostComponentsAsked));
    const std::vector<double> logs = logDensities((*run.stage->points)[row], mixture);
    // Only their ratios count, and in many columns the densities themselves are too small to write.
    const double reference = logs[order.front()];
    std::ranges::sort(order);
    for (const int index : order) {
      const double weight = mixture.components[index].weight;
      parts_.push_back({index, weight, weight > 0 ? std::exp(logs[index] - reference) : 0});
    }
  }

  std::string title() const override { return "Share out a point"; }
  std::vector<std::string> topics() const override { return {"kmeans.hard"}; }
  std::string prompt() const override {
    return fmt::format(
        "The table gives each component's weight, and how dense it is at {}. What percentage of that "
        "point does each take?{}",
        text::strong(text::pointName(*run_.stage, row_)),
        std::ssize(parts_) < run_.outline.k ? " Leave out the components that are not listed." : "");
  }

  AnswerForm form() const override {
    AnswerForm form{.style = AnswerForm::Style::numbers, .note = "Give each to the nearest whole per cent."};
    for (const Part& part : parts_) form.slots.push_back({nameOf(part)});
    return form;
  }

  std::optional<Figure> picture(const Answer& /*answer*/, Reveal reveal, const Palette& palette) const override {
    const int phase = CentreRun::assignPhase(round_) - (reveal == Reveal::solution ? 0 : 1);
    Figure figure = pictureOf(run_, {phase}, palette);
    figure.add(ringAround(*run_.stage, row_, palette.ink));
    figure.description = fmt::format("The components, with a ring around {}.", run_.stage->nameOf(row_));
    return figure;
  }

  std::vector<Grid> tables(const Palette& palette) const override {
    Grid grid{"The components", 3, {{"Component"}, {"Weight"}, {"Relative density"}}};
    for (const Part& part : parts_) {
      grid.cells.append_range(std::vector<Grid::Cell>{{std::to_string(part.index + 1), palette.clusterInk(part.index)},
                                                      {text::number(part.weight)},
                                                      {text::number(part.density)}});
    }
    return {grid};
  }

  Verdict check(const Answer& answer) const override {
    Verdict verdict{.right = agreement(answer, solution({}))};
    verdict.credit = static_cast<double>(std::ranges::count(verdict.right, true)) / static_cast<double>(parts_.size());
    if (verdict.isRight()) return verdict;
    verdict.feedback = "The shares add up to 100.";
    if (!std::ranges::contains(agreement(answer, percentages(false)), false)) {
      verdict.mistake = "Left out the weights";
      verdict.feedback = "Those come from the densities alone. A component with more weight takes more.";
    }
    return verdict;
  }

  Answer solution(const Answer& /*near*/) const override { return percentages(true); }
  std::vector<std::string> hints() const override {
    return {"Multiply each component's weight by its density.", "Divide each of those products by their total."};
  }

  std::vector<std::string> working(const Answer& /*near*/) const override {
    std::vector<std::string> lines{
        fmt::format("Each share is weight × density, out of their total of {}.", text::number(total(true)))};
    for (const Part& part : parts_) {
      lines.push_back(fmt::format("{}: {} × {} / {} = {}", text::inCluster(nameOf(part), part.index),
                                  text::number(part.weight), text::number(part.density), text::number(total(true)),
                                  text::strong(text::percent(part.claim(true) / total(true)))));
    }
    return lines;
  }

 private:
  struct Part {
    int index = 0;
    double weight = 0;
    double density = 0;

    double claim(bool weighted) const { return weighted ? weight * density : density; }
  };

  static std::string nameOf(const Part& part) { return fmt::format("Component {}", part.index + 1); }

  double total(bool weighted) const {
    double sum = 0;
    for (const Part& part : parts_) sum += part.claim(weighted);
    return sum;
  }

  Answer percentages(bool weighted) const {
    Answer answer;
    for (const Part& part : parts_) answer.values.emplace_back(100 * part.claim(weighted) / total(weighted));
    return answer;
  }

  static std::vector<bool> agreement(Answer given, const Answer& wanted) {
    given.values.resize(wanted.values.size());
    std::vector<bool> right;
    for (const auto& [value, target] : std::views::zip(given.values, wanted.values)) {
      right.push_back(value && target && std::abs(*value - *target) <= shareTolerance);
    }
    return right;
  }

  MixtureRun run_;
  int round_;
  int row_;
  std::vector<Part> parts_;
};

/// The one whose largest share is nearest to two thirds: clearly shared, but not evenly.
int mostTellingRow(const Points& shares) {
  return std::ranges::min(std::views::iota(0, shares.size()), {},
                          [&](int row) { return std::abs(std::ranges::max(shares[row]) - 2.0 / 3); });
}

}  // namespace

std::optional<Trial> trialOf(const MixtureRun& run, Step step, bool inDetail) {
  if (step.phase % 2 == 1 && step.detail >= run.stage->size()) step = {step.phase + 1};
  if (step.phase % 2 == 0) step = {step.phase + 1};
  if (step.phase >= run.lastPhase()) return std::nullopt;
  const int round = step.phase / 2;
  const int row = inDetail ? step.detail : mostTellingRow(run.shares(round));
  return Trial{std::make_shared<const SharesQuestion>(run, round, row),
               inDetail ? Step{step.phase, step.detail + 1} : Step{step.phase + 1}};
}

}  // namespace shoal::learn

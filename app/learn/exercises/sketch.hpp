#pragma once

#include <optional>

#include "app/figures/figure.hpp"
#include "app/learn/exercises/words.hpp"

namespace shoal::learn::posing {

/// An exercise's picture while it is being drawn. It knows of a method only once that may be shown, so whatever is
/// drawn without asking `method` or `solved` cannot give the answer away.
struct Sketch {
  const Stage& stage;
  const Palette& palette;
  /// The answer so far, or the right one once that is shown. It has a place for every value.
  Values answer;
  /// The method to illustrate: the right one, or the mistake that was made.
  std::optional<Method> method;
  /// The slots to draw attention to, by position: the wrong ones or, with the solution, all.
  std::vector<int> focus;

  Figure figure;
  /// For a scatter plot, one for each row. They are drawn over `figure` and under `above`.
  std::vector<Dot> dots;
  Figure above;

  bool solved() const { return method == Method::right; }
  /// The colour of what `method` does.
  Colour methodColour() const { return solved() ? palette.ink : palette.problem; }
  /// The value at a position, if it is one of so many options.
  std::optional<int> option(int position, int options) const;

  /// Grey points. A generated exercise has a line for every whole number.
  void beginScatter(bool onGrid);
  void finishScatter();

  /// A line that stops short of the marks at its ends.
  void line(Vec from, Vec to, Stroke stroke);
  /// A line in the method's colour, with a tag. It goes along the grid if it stands for Manhattan distance.
  void measure(Vec from, Vec to, const std::string& tag = {}, Metric metric = Metric::euclidean);
  /// A tag just above a place.
  void tag(Vec at, std::string text);
  void note(std::string text) { figure.legend.push_back({std::move(text)}); }
  /// Colours some rows, and puts an outlined wash behind them.
  void group(std::span<const int> rows, int cluster);
  void outline(std::span<const int> rows, Stroke stroke);
  void ring(int row, Colour colour);
  void centre(Vec at, int number);
  /// Only for what is given: the frame must not shift with the answer.
  void makeRoomFor(Vec place);
  void spokes(const Labels& labels, const std::vector<Vec>& sites);
  /// Where the mean of some rows is drawn.
  Vec middleOf(std::span<const int> rows) const;
};

}  // namespace shoal::learn::posing

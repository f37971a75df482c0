#pragma once

#include <functional>
#include <string>

#include "app/learn/paper/exports.hpp"
#include "app/learn/paper/variants.hpp"

/// What a worksheet and its answer key share.
namespace shoal::learn {

struct SheetLayout {
  /// Follows the assignment's title, as in "answer key".
  std::string_view kind;
  /// HTML for under the title of each variant.
  std::string opening;
  /// Plain words for the foot of each page, before the variant's letter.
  std::string_view footer;
  std::function<std::string(const SetQuestion&, const Progress&)> question;
};

/// The page, with a sheet for each variant.
Exported printedSheets(const Assignment& assignment, const ExportOptions& options, const SheetLayout& layout,
                       const Progress& progress);

/// Its number, title, points and prompt.
std::string questionHeading(const SetQuestion& set);
/// Nothing for empty text.
std::string printedParagraph(std::string_view marked, std::string_view kind = {});
std::string runTable(const Outline& outline);
std::string workingBox(std::string_view caption);
/// Any figure, and at its right the tables and then more HTML.
std::string givensBeside(const std::optional<Figure>& figure, const std::vector<Grid>& tables, std::string_view more);
/// The HTML of worked steps, with any figure at its right.
std::string stepsBeside(std::string_view steps, const std::optional<Figure>& figure);
/// "(a)" for 0.
std::string optionLetter(int place);

/// A box with a name over it. `name` is plain text, and `content` is HTML.
std::string answerBox(std::string_view name, std::string_view content, std::string_view kind = {});

}  // namespace shoal::learn

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shoal::learn {

struct Term {
  std::string name;
  std::string meaning;
  /// In lower case, beginning with the name.
  std::vector<std::string> forms;
  /// It is also an ordinary word, which a lesson may use before it is defined.
  bool isEveryday = false;

  /// Whether plain text has one of its forms as a whole word, with or without a final "s".
  bool isUsedIn(std::string_view words) const;
};

/// From app/content/glossary.yaml.
const std::vector<Term>& glossary();

/// The terms whose names hold the text, and then those whose meanings do.
std::vector<const Term*> searchGlossary(std::string_view typed);

}  // namespace shoal::learn

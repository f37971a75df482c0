#include "app/learn/lessons/glossary.hpp"

#include <cctype>

#include "app/learn/content/content.hpp"
#include "app/learn/stars.hpp"

namespace shoal::learn {
namespace {

std::string inLowerCase(std::string_view words) {
  std::string lower(words);
  for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return lower;
}

}  // namespace

bool Term::isUsedIn(std::string_view words) const {
  const std::string padded = " " + inLowerCase(words) + "  ";
  // With these two, "k" is not found in "k-means", nor that in "k-means++".
  const auto isInWord = [&](std::size_t at) {
    return std::isalpha(static_cast<unsigned char>(padded[at])) != 0 || padded[at] == '-' || padded[at] == '+';
  };
  for (const std::string& form : forms) {
    for (std::size_t at = padded.find(form); at != std::string::npos; at = padded.find(form, at + 1)) {
      const std::size_t end = at + form.size();
      if (!isInWord(at - 1) && !isInWord(padded[end] == 's' ? end + 1 : end)) return true;
    }
  }
  return false;
}

const std::vector<Term>& glossary() {
  static const std::vector<Term> terms = [] {
    std::vector<Term> read;
    for (const Json& entry : content("glossary")) {
      Term term{.name = entry.at("term"), .meaning = entry.at("meaning"), .isEveryday = entry.value("everyday", false)};
      term.forms.push_back(inLowerCase(term.name));
      for (const Json& form : entry.value("also", Json::array()))
        term.forms.push_back(inLowerCase(form.get<std::string>()));
      read.push_back(std::move(term));
    }
    return read;
  }();
  return terms;
}

std::vector<const Term*> searchGlossary(std::string_view typed) {
  const std::string sought = inLowerCase(withoutOuterSpace(typed));
  std::vector<const Term*> named;
  std::vector<const Term*> mentioned;
  for (const Term& term : glossary()) {
    if (term.forms[0].contains(sought) || term.isUsedIn(sought)) {
      named.push_back(&term);
    } else if (inLowerCase(term.meaning).contains(sought)) {
      mentioned.push_back(&term);
    }
  }
  named.insert(named.end(), mentioned.begin(), mentioned.end());
  return named;
}

}  // namespace shoal::learn

#pragma once

#include <string>
#include <vector>

#include "app/model/host.hpp"

namespace shoal::learn {

/// A written question as a teacher types it.
struct OwnQuestion {
  enum class Type { choice, number, cloze };
  struct Wrong {
    std::string text;
    std::string why;
  };

  Type type = Type::choice;
  std::string prompt;
  /// For a cloze, the accepted answers with semicolons between them.
  std::string right;
  std::string within;
  /// Blank ones are passed over.
  std::vector<Wrong> wrong;
  std::string hint;
  std::string reason;
  /// A scene, or null.
  Json picture;

  static bool canHold(const Json& stored);
  static OwnQuestion from(const Json& stored);
  /// Refuses a number that cannot be read. Each wrong answer is a named mistake in the class's summary.
  Json stored() const;
};

}  // namespace shoal::learn

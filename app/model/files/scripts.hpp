#pragma once

#include <string>

#include "app/model/files/recipe.hpp"

/// Short programs that repeat a run with the usual libraries, and leave its cluster numbers in `labels`.
namespace shoal {

struct ScriptSubject {
  const RecipeRequest& request;
  const Recipe& recipe;
  /// As in "Ward linkage".
  std::string title;
  /// What Shoal found.
  Labels labels;
};

std::string pythonScript(const ScriptSubject& subject);
std::string rScript(const ScriptSubject& subject);

/// The file from which the scripts read `bareNumbers`. Empty for data so small that they hold it themselves.
std::string scriptDataFile(const Dataset& data);

}  // namespace shoal

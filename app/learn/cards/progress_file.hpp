#pragma once

#include <string>
#include <string_view>

#include "app/model/store.hpp"

/// All of a learner's progress as one file. docs/formats.md describes it.
namespace shoal::learn {

inline constexpr int mostProgressBytes = 8'000'000;

std::string progressFile(const Store& store);

/// Merges a file with what the store holds, and says in a sentence what that brought.
/// Refuses, having changed nothing, a file that is not whole, is newer, or would pass a limit.
std::string importProgress(Store& store, std::string_view bytes);

}  // namespace shoal::learn

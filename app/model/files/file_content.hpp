#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "app/model/files/table_file.hpp"

namespace shoal {

/// Writes a little more of a file at each call, and returns all of it at the last. It is for what is too long for one
/// frame, and made from things that cannot travel to a worker.
using Piecework = std::function<std::optional<std::string>()>;

/// A file to export, or the way to make it.
using FileContent = std::variant<std::string, TableFile, Piecework>;

}  // namespace shoal

#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "engine/exercises/problem.hpp"

/// A problem as named fields, which is how files and JavaScript hold it. docs/formats.md lists the fields.
namespace shoal::exercises {

using Field = std::variant<double, std::string, std::vector<double>>;
using Record = std::map<std::string, Field, std::less<>>;

inline constexpr int recordVersion = 1;
inline constexpr int mostRecordedRows = 26;
inline constexpr int mostRecordedColumns = 8;

/// Fields that have their default are left out.
Record recordOf(const Problem& problem);

/// Refuses a newer version, an unknown field, a problem too large for paper, and whatever `requireValid` refuses.
Problem problemFrom(Record record);

}  // namespace shoal::exercises

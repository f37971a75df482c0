#pragma once

#include <string>

#include "app/model/dataset.hpp"
#include "engine/hierarchy/tree.hpp"

/// Results as CSV.
namespace shoal {

/// The data with a last column of cluster numbers, from 1, with 0 for noise. If the data is still as it was read, this
/// is every row and column of its file, and a row that was not clustered has no number.
/// Text that a spreadsheet would take for a formula gets an apostrophe in front.
std::string labelledTable(const Dataset& data, const Labels& labels);

/// Just the coordinates or distances, exactly and with no header.
std::string bareNumbers(const Dataset& data);

/// SciPy's linkage matrix, which `numpy.loadtxt(name, delimiter=",")` reads.
std::string linkageMatrix(const Tree& tree);

}  // namespace shoal

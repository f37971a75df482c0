#pragma once

#include "app/learn/teach/assignment.hpp"

/// A recipe says where the variants of an item come from:
///
///   {"exercise": kind, "level", "seed"}     {"card": id, "seed"}
namespace shoal::learn {

/// The stored question for any variant from 0, also past the end of the pool. An item with no recipe repeats its pool.
Json variantOf(const Assignment::Item& item, int variant);

}  // namespace shoal::learn

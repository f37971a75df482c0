#pragma once

#include "app/learn/teach/assignment.hpp"

/// A recipe says where the variants of an item come from:
///
///   {"exercise": kind, "level", "seed"}     {"card": id, "seed"}
namespace shoal::learn {

/// The stored question for any variant from 0, also past the end of the pool. An item with no recipe repeats its pool.
Json variantOf(const Assignment::Item& item, int variant);

/// An item with up to `variants` different questions. Refuses a recipe that this release does not know.
Assignment::Item drawnItem(const Json& recipe, int variants);
/// An item that is the same for everyone. Refuses a question that cannot be used.
Assignment::Item fixedItem(const Json& question);
void setVariants(Assignment& assignment, int variants);

/// Starts with no questions. Its id is made from `seed`.
Assignment blankAssignment(const Json& seed);

/// The outlines in app/content/assignments. Each has a "title" and a "summary".
const Json& readyOutlines();
/// Two teachers who use one outline get assignments that cannot be mistaken for each other, as their seeds differ.
Assignment readyAssignment(const Json& outline, const Json& seed);

}  // namespace shoal::learn

#pragma once

#include <vector>

#include "app/model/settings.hpp"
#include "engine/hierarchy/diana.hpp"
#include "engine/hierarchy/ties.hpp"
#include "engine/kmeans/kmedoids.hpp"
#include "engine/kmeans/ties.hpp"

/// The learner's choices among tied answers, kept in the settings so that they are saved, linked and undone.
/// The engine passes over any that is no longer a tie, so the points and the other settings may change freely.
namespace shoal {

/// For `CentreTie`, `MedoidTie`, `MergeTie`, `SplitTie` and `SplinterTie`.
template <class Tie>
std::vector<Tie> tiesIn(const Settings& settings);

/// Drops the choices that it overrules, and those of the later steps that it changes.
template <class Tie>
void keepTie(Settings& settings, const Tie& tie);

void forgetTies(Settings& settings);
void copyTies(const Settings& from, Settings& to);

}  // namespace shoal

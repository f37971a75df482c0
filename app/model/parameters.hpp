#pragma once

#include "app/model/settings.hpp"

/// The parameters of the clustering screens. Choices are listed in the order of the engine's enums.
namespace shoal::parameters {

using Kind = Parameter::Kind;

// The data, and how it is seen.

inline const Parameter pointCount{"data.count", "Points", "How many points to generate", Kind::whole, 150, 3,
                                  1'000'000};
inline const Parameter spread{"data.spread", "Spread", "How widely the points scatter", Kind::real, 1, 0, 3};
inline const Parameter dataSeed{"data.seed", "Data seed", "The same seed gives the same points", Kind::whole, 1,
                                0,           1e9};
inline const Parameter standardise{
    "data.standardise", "Standardise",
    "Gives every column mean 0 and standard deviation 1, so that none dominates because of its units", Kind::toggle};
inline const Parameter projection{.key = "view.projection",
                                  .label = "View",
                                  .help = "Clustering uses every column. This only chooses what is drawn.",
                                  .kind = Kind::choice,
                                  .choices = {{"components", "Principal components"}, {"columns", "Two columns"}}};
inline const Parameter xColumn{"view.x", "Across", "The column on the horizontal axis", Kind::whole, 0, 0, 9999};
inline const Parameter yColumn{"view.y", "Up", "The column on the vertical axis", Kind::whole, 1, 0, 9999};
inline const Parameter snap{"view.snap", "Snap to grid", "New and moved points land where grid lines cross",
                            Kind::toggle};

// Every algorithm.

inline const Parameter metric{
    .key = "metric",
    .label = "Distance",
    .help =
        "Euclidean is the straight line, Manhattan adds up the differences, and cosine "
        "compares only directions from the origin",
    .kind = Kind::choice,
    .choices = {{"euclidean", "Euclidean"}, {"manhattan", "Manhattan"}, {"cosine", "Cosine"}}};
inline const Parameter detailSteps{.key = "stepSize",
                                   .label = "Step size",
                                   .kind = Kind::choice,
                                   .choices = {{"phase", "Phase", "A whole phase at a time"},
                                               {"detail", "Detail", "One point or comparison at a time"}}};

// k-means and its two contrasts.

inline const Parameter centreMethod{
    .key = "kmeans.method",
    .label = "Method",
    .help = "k-medoids keeps its centres on data points. A Gaussian mixture shares each point among the clusters.",
    .kind = Kind::choice,
    .choices = {{"kmeans", "k-means"}, {"kmedoids", "k-medoids"}, {"mixture", "Gaussian mixture"}}};
inline const Parameter k{"kmeans.k", "k", "The number of clusters", Kind::whole, 3, 1, 256};
inline const Parameter seeding{.key = "kmeans.seeding",
                               .label = "Starting centres",
                               .help = "How the first centres are chosen",
                               .kind = Kind::choice,
                               .initial = 1,
                               .choices = {{"kmeans++", "k-means++"},
                                           {"random", "Random points"},
                                           {"partition", "Random partition"},
                                           {"farthest", "Farthest-first"},
                                           {"hierarchical", "Hierarchy of a sample"},
                                           {"hand", "By hand"}}};
inline constexpr int seedingByHand = 5;
inline const Parameter seed{"kmeans.seed", "Seed", "The same seed gives the same start", Kind::whole, 1, 0, 1e9};
/// In the data's own units, one centre after another.
inline const Parameter handCentres{.key = "kmeans.centres", .label = "Centres", .kind = Kind::list};
inline const Parameter handMedoids{.key = "kmeans.medoids", .label = "Medoids", .kind = Kind::list};
/// The learner's choices among tied answers: see chosen_ties.hpp.
inline const Parameter centreTies{.key = "kmeans.centreTies", .label = "Chosen centres", .kind = Kind::list};
inline const Parameter medoidTies{.key = "kmeans.medoidTies", .label = "Chosen medoids", .kind = Kind::list};

// Hierarchy.

inline const Parameter direction{
    .key = "hierarchy.direction",
    .label = "Direction",
    .kind = Kind::choice,
    .choices = {{"agnes", "Merge up", "AGNES: join the two closest clusters, again and again"},
                {"diana", "Split down", "DIANA: split the widest cluster, again and again"}}};
inline const Parameter linkage{.key = "hierarchy.linkage",
                               .label = "Linkage",
                               .help = "What the distance between two clusters means",
                               .kind = Kind::choice,
                               .initial = 1,
                               .choices = {{"single", "Single", "nearest pair"},
                                           {"complete", "Complete", "farthest pair"},
                                           {"average", "Average", "all pairs"},
                                           {"centroid", "Centroid", "the means"},
                                           {"ward", "Ward", "least error"}}};
inline const Parameter cutBy{.key = "hierarchy.cutBy",
                             .label = "Cut by",
                             .kind = Kind::choice,
                             .choices = {{"k", "Clusters"}, {"height", "Height"}}};
inline const Parameter cutK{"hierarchy.k", "Clusters", "How many clusters the cut leaves", Kind::whole, 3, 1,
                            2'000'000};
inline const Parameter cutHeight{"hierarchy.height", "Height", "Merges above this are undone", Kind::real, 0, 0, 1e150};
inline const Parameter mergeTies{.key = "hierarchy.mergeTies", .label = "Chosen merges", .kind = Kind::list};
inline const Parameter splitTies{.key = "hierarchy.splitTies", .label = "Chosen splits", .kind = Kind::list};
inline const Parameter splinterTies{.key = "hierarchy.splinterTies", .label = "Chosen splinters", .kind = Kind::list};

// DBSCAN.

inline const Parameter eps{"dbscan.eps", "eps", "Points this close are neighbours", Kind::real, 1.5, 0, 1e150};
inline const Parameter minPts{
    "dbscan.minPts", "minPts", "A core point has at least this many neighbours, counting itself", Kind::whole, 3, 1,
    10'000};

}  // namespace shoal::parameters

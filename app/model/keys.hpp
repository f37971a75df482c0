#pragma once

#include <array>
#include <string_view>

/// The screens and the algorithms, by the keys that documents store.
namespace shoal {

struct Titled {
  std::string_view key;
  std::string_view title;
};

inline constexpr auto algorithmKeys = std::to_array<Titled>({{"kmeans", "k-means"},
                                                             {"kmedoids", "k-medoids"},
                                                             {"mixture", "Gaussian mixture"},
                                                             {"agnes", "AGNES"},
                                                             {"diana", "DIANA"},
                                                             {"dbscan", "DBSCAN"}});

/// The screens that show the learner's document, in the order of the navigation.
inline constexpr auto playgroundKeys = std::to_array<Titled>({{"kmeans", "k-means"},
                                                              {"hierarchy", "Hierarchy"},
                                                              {"dbscan", "DBSCAN"},
                                                              {"liquid", "Liquid"},
                                                              {"compare", "Compare"}});

/// The screens that follow them.
inline constexpr auto classroomKeys =
    std::to_array<Titled>({{"lessons", "Lessons"}, {"practice", "Practice"}, {"teach", "Teach"}});

}  // namespace shoal

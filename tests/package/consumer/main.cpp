#include <cstdio>

#include "engine/core/error.hpp"
#include "engine/kmeans/kmeans.hpp"

int main() {
  const auto points = shoal::Points::fromRows({{0}, {2}, {3}, {10}});
  const auto run = shoal::kmeans(points, {.k = 2, .centres = shoal::Points::fromRows({{0}, {2}})});
  for (const int label : run.labels) std::printf("%d ", label);
  try {
    shoal::kmeans(points, {.k = 5});
  } catch (const shoal::InputError&) {
    std::puts("refused");
  }
}

#include "tests/support/sample_points.hpp"

namespace shoal::test {

Points scattered(Random& random, int count, int dims) {
  Points points = Points::zeros(count, dims);
  for (double& value : points.values) value = random.uniform(-10, 10);
  return points;
}

Points onGrid(Random& random, int count, int dims, int side) {
  Points points = Points::zeros(count, dims);
  for (double& value : points.values) value = 1 + random.below(side);
  return points;
}

DistanceTable tableOf(const Space& space) {
  DistanceTable table{.count = space.size()};
  for (int a = 0; a < space.size(); ++a) {
    for (int b = 0; b < space.size(); ++b) table.values.push_back(space.distance(a, b));
  }
  return table;
}

}  // namespace shoal::test

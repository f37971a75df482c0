#include "engine/dbscan/neighbourhoods.hpp"

#include <algorithm>
#include <ranges>

#include "engine/core/pacer.hpp"
#include "engine/core/up_to.hpp"
#include "engine/dbscan/tree_neighbourhoods.hpp"

namespace shoal {
namespace {

class TableNeighbourhoods final : public Neighbourhoods {
 public:
  TableNeighbourhoods(const DistanceTable& table, double reach)
      : table_(table), reach_(reach), unclaimed_(upTo(table.size())) {}

  std::vector<std::uint8_t> crowdedRows(int minPts, const Progress& progress) override {
    const int count = table_.size();
    std::vector<std::uint8_t> crowded(count);
    Pacer pacer(progress);
    for (int row = 0; row < count; ++row) {
      int neighbours = 0;
      for (int other = 0; other < count && neighbours < minPts; ++other) neighbours += near(row, other);
      crowded[row] = neighbours >= minPts;
      pacer.advance(count, row, count);
    }
    return crowded;
  }

  int findUnclaimed(int row, std::vector<int>& found) override {
    std::ranges::copy_if(unclaimed_, std::back_inserter(found), [&](int other) { return near(row, other); });
    return static_cast<int>(unclaimed_.size());
  }

  int claimAround(int row, std::vector<int>& found) override {
    const int work = findUnclaimed(row, found);
    std::erase_if(unclaimed_, [&](int other) { return near(row, other); });
    return work;
  }

 private:
  bool near(int row, int other) const { return table_[row, other] <= reach_; }

  const DistanceTable& table_;
  double reach_;
  std::vector<int> unclaimed_;
};

}  // namespace

std::unique_ptr<Neighbourhoods> neighbourhoodsIn(const Space& space, double reach, const Progress& progress) {
  if (space.points()) return treeNeighbourhoods(*space.points(), space.metric(), reach, progress);
  return std::make_unique<TableNeighbourhoods>(*space.table(), reach);
}

}  // namespace shoal

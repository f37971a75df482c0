#include "engine/core/row_set.hpp"

#include "engine/core/up_to.hpp"

namespace shoal {

RowSet::RowSet(const Space& space, std::span<const int> rows) : space_(space), rows_(rows.begin(), rows.end()) {
  if (space.table()) return;
  blocks_ = PointBlocks(size(), space.points()->dims);
  if (space.metric() == Metric::cosine) {
    const Points unit = directions(space.points()->select(rows));
    for (int slot = 0; slot < size(); ++slot) blocks_.set(slot, unit[slot]);
  } else {
    for (int slot = 0; slot < size(); ++slot) blocks_.set(slot, (*space.points())[rows[slot]]);
  }
}

RowSet::RowSet(const Space& space) : RowSet(space, upTo(space.size())) {}

void RowSet::remove(int slot) {
  blocks_.copy(size() - 1, slot);
  rows_[slot] = rows_.back();
  rows_.pop_back();
}

void RowSet::distancesFrom(int row, std::vector<double>& distances) { measureFrom(row, Measure::euclidean, distances); }

void RowSet::ranksFrom(int row, std::vector<double>& ranks) { measureFrom(row, Measure::squared, ranks); }

void RowSet::measureFrom(int row, Measure ifEuclidean, std::vector<double>& results) {
  results.resize(PointBlocks::padded(size()));
  if (const DistanceTable* table = space_.table()) {
    for (int slot = 0; slot < size(); ++slot) results[slot] = (*table)[row, rows_[slot]];
  } else {
    const Measure measure = space_.metric() == Metric::euclidean   ? ifEuclidean
                            : space_.metric() == Metric::manhattan ? Measure::manhattan
                                                                   : Measure::halfSquared;
    blocks_.measure(measure, coordinatesOf(row), 0, size(), results.data());
  }
  results.resize(size());
}

Point RowSet::coordinatesOf(int row) {
  if (space_.metric() != Metric::cosine) return (*space_.points())[row];
  direction_ = directions(space_.points()->select({&row, 1}));
  return direction_[0];
}

}  // namespace shoal

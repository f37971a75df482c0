#pragma once

#include <vector>

#include "app/model/stage.hpp"

namespace shoal {

/// The centres that the learner has placed, as a setting holds them: coordinates in the data's own units, or for
/// medoids a row each.
class HandCentres {
 public:
  HandCentres(const Stage& stage, const Settings& settings, bool areRows);

  int size() const { return centres_.size(); }
  Points clustered() const;
  std::vector<int> rows() const;
  std::vector<Vec> sites() const;

  void replaceAll(Points clustered);
  void replaceAll(const std::vector<int>& rows);
  /// Moves a centre, or adds one if `index` is `size()`. Where a place does not fix all the coordinates, or only a
  /// point will do, the centre goes onto the nearest point.
  void put(int index, Vec place);
  void storeIn(Settings& settings) const;

 private:
  const Stage& stage_;
  bool areRows_;
  Points centres_;
};

}  // namespace shoal

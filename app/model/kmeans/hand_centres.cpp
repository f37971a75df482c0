#include "app/model/kmeans/hand_centres.hpp"

#include "app/model/parameters.hpp"

namespace shoal {

HandCentres::HandCentres(const Stage& stage, const Settings& settings, bool areRows)
    : stage_(stage),
      areRows_(areRows),
      centres_{settings.list(areRows ? parameters::handMedoids : parameters::handCentres),
               areRows ? 1 : stage.data->points.dims} {
  // A medoid's row may have been erased since.
  if (areRows) std::erase_if(centres_.values, [&](double row) { return !(row >= 0 && row < stage.size()); });
  centres_.values.resize(centres_.offset(std::min(size(), settings.whole(parameters::k))));
}

Points HandCentres::clustered() const { return stage_.toClustered(centres_); }

std::vector<int> HandCentres::rows() const { return {centres_.values.begin(), centres_.values.end()}; }

std::vector<Vec> HandCentres::sites() const {
  const Points centres = areRows_ ? centres_ : clustered();
  std::vector<Vec> places(size());
  for (int index = 0; index < size(); ++index) {
    places[index] = areRows_ ? stage_.position(static_cast<int>(centres[index][0])) : stage_.project(centres[index]);
  }
  return places;
}

void HandCentres::replaceAll(Points clustered) { centres_ = stage_.toOriginal(std::move(clustered)); }

void HandCentres::replaceAll(const std::vector<int>& rows) { centres_.values.assign(rows.begin(), rows.end()); }

void HandCentres::put(int index, Vec place) {
  std::vector<double> centre;
  if (!areRows_ && stage_.showsEverything()) {
    centre = stage_.placed(place, {});
  } else if (const int row = *stage_.rowNear(place, INFINITY); !areRows_) {
    centre.assign_range(stage_.data->points[row]);
  } else if (!std::ranges::contains(centres_.values, row)) {
    centre = {static_cast<double>(row)};
  }
  if (index == size()) {
    centres_.append(centre);
  } else {
    std::ranges::copy(centre, centres_[index].begin());
  }
}

void HandCentres::storeIn(Settings& settings) const {
  settings.set(parameters::seeding, parameters::seedingByHand);
  settings.setList(areRows_ ? parameters::handMedoids : parameters::handCentres, centres_.values);
}

}  // namespace shoal

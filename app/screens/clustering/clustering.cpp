#include "app/screens/clustering/clustering.hpp"

#include "app/model/parameters.hpp"
#include "app/narration/text.hpp"

namespace shoal {

void addMetricControl(ui::Form& form, const Stage& stage, const std::string& whyOnlyEuclidean) {
  if (!stage.points) {
    form.addNote(text::strong("Distances") + " come straight from the table.");
  } else if (!whyOnlyEuclidean.empty()) {
    form.addNote(text::strong("Euclidean distance only: ") + whyOnlyEuclidean);
  } else {
    form.add(parameters::metric);
  }
}

}  // namespace shoal

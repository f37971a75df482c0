#include "app/screens/files/own_data.hpp"

#include <fmt/format.h>

#include "app/model/catalogue.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/text.hpp"

namespace shoal {

void openOwnData(Context& context, Dataset data, const std::string& remark) {
  std::string said = fmt::format("Loaded {}.", text::count(data.size(), data.distances ? "object" : "point"));
  if (!remark.empty()) said += " " + remark;
  Document document = withData(context.workspace.document(), std::move(data));
  if (document.settings.isOn(parameters::standardise)) {
    said += " Standardise is now on, because one column is spread over ten times as widely as another.";
  }
  // The liquid takes no points, and k-means no distances.
  if (document.screen == "liquid") document.screen = "kmeans";
  if (document.screen == "kmeans" && document.data->distances) {
    document.settings.set(parameters::centreMethod, 1);
    said += " A distance table has no means to take, so the method is now k-medoids.";
  }
  context.workspace.open(std::move(document));
  context.workspace.tell({said});
}

}  // namespace shoal

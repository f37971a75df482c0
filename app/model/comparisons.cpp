#include "app/model/comparisons.hpp"

#include "app/model/catalogue.hpp"
#include "app/model/parameters.hpp"
#include "engine/hierarchy/linkage.hpp"
#include "engine/kmeans/seeding.hpp"

namespace shoal {
namespace {

template <class T>
Settings changed(Settings settings, const Parameter& parameter, T value) {
  return settings.set(parameter, value);
}

std::vector<Pane> kmeansAndDbscan(const Settings& settings) { return {{"kmeans", settings}, {"dbscan", settings}}; }

std::vector<Pane> fourLinkages(const Settings& settings) {
  std::vector<Pane> panes;
  for (const Linkage linkage : {Linkage::single, Linkage::complete, Linkage::average, Linkage::ward}) {
    panes.push_back({"agnes", changed(settings, parameters::linkage, linkage)});
  }
  return panes;
}

std::vector<Pane> agnesAndDiana(const Settings& settings) {
  return {{"agnes", changed(settings, parameters::linkage, Linkage::single)}, {"diana", settings}};
}

std::vector<Pane> rawAndStandardised(const Settings& settings) {
  const Settings seeded = changed(settings, parameters::seeding, Seeding::hierarchical);
  return {{"kmeans", changed(seeded, parameters::standardise, false)},
          {"kmeans", changed(seeded, parameters::standardise, true)}};
}

}  // namespace

const std::vector<ReadyComparison>& readyComparisons() {
  static const std::vector<ReadyComparison> comparisons{
      {"k-means or DBSCAN", "On two moons, which no straight line separates", "moons", kmeansAndDbscan,
       "k-means can only cut straight across the moons. DBSCAN follows each one round."},
      {"Four linkages", "On two groups joined by a bridge", "bridge", fourLinkages,
       "Single linkage chains along the bridge and joins the two groups. The other linkages keep them apart."},
      {"AGNES or DIANA", "Merging up against splitting down", "rings", agnesAndDiana,
       "AGNES joins near neighbours first, and follows the rings. DIANA splits the whole by average distance, and cuts "
       "across them."},
      {"Raw or standardised", "On penguins, whose mass in grams swamps their other measurements", "penguins",
       rawAndStandardised,
       "In raw units, body mass in grams decides every distance. Standardised, all four measurements count."},
  };
  return comparisons;
}

Document withComparison(Document document, const ReadyComparison& comparison) {
  // From the defaults, so that it shows what it promises whatever was set before.
  Document ready = withBuiltIn({}, *findBuiltIn(comparison.data));
  document = withData(std::move(document), *ready.data);
  document.settings.set(parameters::eps, ready.settings.number(parameters::eps));
  document.panes = comparison.panes(ready.settings);
  return document;
}

std::vector<Pane> panesOf(const Document& document) {
  return document.panes.empty() ? kmeansAndDbscan(document.settings) : document.panes;
}

Settings withSharedView(Settings pane, const Settings& shared) {
  for (const Parameter* parameter : {&parameters::projection, &parameters::xColumn, &parameters::yColumn}) {
    pane.set(*parameter, shared.number(*parameter));
  }
  return pane.reset(parameters::detailSteps);
}

}  // namespace shoal

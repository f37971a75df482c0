#include "app/model/catalogue.hpp"

#include <algorithm>
#include <cmath>

#include "app/model/applications.hpp"
#include "app/model/host.hpp"
#include "app/model/parameters.hpp"
#include "app/model/suggestions.hpp"
#include "engine/data/generators.hpp"
#include "engine/hierarchy/linkage.hpp"
#include "engine/kmeans/seeding.hpp"

namespace shoal {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the length of an embedded file is not known beforehand.
constexpr unsigned char realDataFile[] = {
#embed "assets/real_data.json"
};

Dataset exampleData(const Settings& /*settings*/) {
  return {.points = Points::fromRows({{1.4, 6.6},
                                      {2.2, 7.3},
                                      {2.5, 6.1},
                                      {4.6, 6.8},
                                      {5.3, 5.9},
                                      {8.9, 6.6},
                                      {9.9, 7.1},
                                      {9.6, 5.5},
                                      {4, 1.8},
                                      {5.1, 1.2},
                                      {5.4, 2.4},
                                      {2.9, 2.6}})};
}

BuiltIn generated(std::string_view key, std::string_view title, Pattern pattern, double eps, std::string_view note) {
  const auto make = [pattern](const Settings& settings) {
    Generated drawn = generate(pattern, {settings.whole(parameters::pointCount), settings.number(parameters::spread),
                                         static_cast<Seed>(settings.whole(parameters::dataSeed))});
    Dataset data{.points = std::move(drawn.points)};
    for (int group = 0; group < clusterCount(drawn.classes); ++group) {
      data.classNames.push_back(fmt::format("Group {}", group + 1));
    }
    if (!data.classNames.empty()) data.classes = std::move(drawn.classes);
    return data;
  };
  return {key, title, note, make, true, eps};
}

/// Each row of the file is its measurements, and then its class and its name if it has them.
Dataset realData(const char* name, std::vector<std::string> columns) {
  const auto dims = static_cast<int>(columns.size());
  Dataset data{.points = {.dims = dims}, .columns = std::move(columns)};
  static const Json sets = Json::parse(realDataFile);
  for (const Json& row : sets[name]) {
    for (int column = 0; column < dims; ++column) data.points.values.push_back(row[column]);
    if (std::ssize(row) > dims + 1) data.rowNames.push_back(row[dims + 1]);
    if (std::ssize(row) == dims) continue;
    const std::string className = row[dims];
    if (!std::ranges::contains(data.classNames, className)) data.classNames.push_back(className);
    data.classes.push_back(static_cast<int>(std::ranges::find(data.classNames, className) - data.classNames.begin()));
  }
  return data;
}

Dataset irisData(const Settings& /*settings*/) {
  return realData("iris", {"Sepal length (cm)", "Sepal width (cm)", "Petal length (cm)", "Petal width (cm)"});
}

Dataset penguinData(const Settings& /*settings*/) {
  return realData("penguins", {"Bill length (mm)", "Bill depth (mm)", "Flipper length (mm)", "Body mass (g)"});
}

Dataset gapminderData(const Settings& /*settings*/) {
  return realData("gapminder", {"Income per person ($)", "Life expectancy (years)"});
}

Dataset earthquakeData(const Settings& /*settings*/) { return realData("earthquakes", {"Longitude", "Latitude"}); }

void startApplication(Document& document, const BuiltIn::Use& use) {
  using namespace parameters;
  document.screen = use.screen;
  document.steps[document.screen] = Step::end();
  document.settings.reset(centreMethod).reset(direction).reset(seed).set(standardise, true);
  document.settings.set(seeding, Seeding::hierarchical).set(linkage, Linkage::ward);
}

}  // namespace

const std::vector<BuiltIn>& builtIns() {
  static const std::vector<BuiltIn> sets{
      {"example", "Example", "Twelve named points, few enough to check by hand.", exampleData, false, 1.5},
      generated("blobs", "Blobs", Pattern::blobs, 0.7, "Three round groups: the case that suits every method."),
      generated("moons", "Moons", Pattern::moons, 0.7, "Two curved groups that no straight line separates."),
      generated("rings", "Rings", Pattern::rings, 0.8, "One ring inside another, with the same mean."),
      generated("bridge", "Bridge", Pattern::bridge, 0.55, "Two groups, joined by a thin chain of points."),
      generated("spirals", "Spirals", Pattern::spirals, 0.7, "Two arms wound around each other."),
      generated("sizes", "Uneven sizes", Pattern::unevenSizes, 1, "A large group beside a small one."),
      generated("densities", "Uneven densities", Pattern::unevenDensities, 0.4, "Two tight groups and a loose one."),
      generated("stretched", "Stretched", Pattern::stretched, 0.7, "Three long, slanting groups."),
      generated("uniform", "Uniform", Pattern::uniform, 0.8, "No groups at all, though k-means will still give you k."),
      generated("outliers", "Outliers", Pattern::outliers, 0.55, "Two groups among stray points."),
      {"iris", "Iris", "150 flowers of three species. Data: Anderson; Fisher (1936).", irisData},
      {"penguins", "Penguins", "342 penguins of three species. Data: Gorman, Palmer Station LTER.", penguinData},
      {"gapminder", "Gapminder", "Wealth and health in 187 countries of six regions. Data: Gapminder.", gapminderData},
      {"earthquakes", "Earthquakes", "Where 1,707 tremors struck in one week of 2018. Data: US Geological Survey.",
       earthquakeData, false, 2},
      {"customers",
       "Customers",
       "240 synthetic shoppers. k-means sorts them into segments, and Cluster profiles says what each one is like.",
       customerData,
       false,
       0,
       {{"kmeans", "Cluster profiles"}}},
      {"patients",
       "Patients",
       "120 synthetic patients, not medical data. The tree sees only their measurements; Known classes checks it "
       "against their diagnoses.",
       patientData,
       false,
       0,
       {{"hierarchy", "Known classes"}}},
      {"voice",
       "Voice in noise",
       "A synthetic voice in hiss. Each point is 20 ms of sound; under Listen, hear it with the noisy cluster muted.",
       voiceData,
       false,
       0,
       {{"kmeans", "Listen"}}},
  };
  return sets;
}

const BuiltIn* findBuiltIn(std::string_view key) {
  const auto found = std::ranges::find(builtIns(), key, &BuiltIn::key);
  return found == builtIns().end() ? nullptr : &*found;
}

Document withData(Document document, Dataset data) {
  suitSettingsTo(data, document.settings);
  for (Pane& pane : document.panes) suitSettingsTo(data, pane.settings);
  document.data = std::make_shared<const Dataset>(std::move(data));
  document.steps.clear();
  return document;
}

Document withBuiltIn(Document document, const BuiltIn& builtIn) {
  Dataset data = builtIn.make(document.settings);
  return withBuiltIn(std::move(document), builtIn, std::move(data));
}

Document withBuiltIn(Document document, const BuiltIn& builtIn, Dataset data) {
  data.source = builtIn.key;
  data.title = std::string(builtIn.title) + (builtIn.use ? " (synthetic)" : "");
  data.note = builtIn.note;
  const bool isTuned = builtIn.eps > 0 && (!builtIn.isGenerated || !(document.settings.has(parameters::pointCount) ||
                                                                     document.settings.has(parameters::spread)));
  document = withData(std::move(document), std::move(data));
  if (builtIn.use) startApplication(document, *builtIn.use);
  if (isTuned) {
    document.settings.set(parameters::eps, builtIn.eps);
    for (Pane& pane : document.panes) pane.settings.set(parameters::eps, builtIn.eps);
  }
  return document;
}

Document firstDocument() { return withBuiltIn({.screen = "kmeans"}, builtIns().front()); }

}  // namespace shoal

#include "app/model/files/scripts.hpp"

#include <array>

#include <fmt/args.h>
#include <fmt/ranges.h>

#include "app/model/files/names.hpp"
#include "app/model/files/script_texts.hpp"
#include "app/model/files/tables_out.hpp"

namespace shoal {
namespace {

using Method = RecipeRequest::Method;

/// The lines of `bareNumbers`, as the rows of an array.
std::string arrayRows(const Dataset& data, const ScriptLanguage& language, bool named) {
  const std::string lines = bareNumbers(data);
  std::string rows;
  int row = 0;
  for (std::size_t start = 0; start < lines.size(); ++row) {
    const std::size_t end = lines.find('\n', start);
    rows += "    " + fmt::format(fmt::runtime(language.row), lines.substr(start, end - start));
    rows += fmt::format("{}{}\n", row + 1 < data.size() ? "," : "", named ? "  # " + asName(data.nameOf(row)) : "");
    start = end + 1;
  }
  return rows;
}

std::string sizesOf(const Labels& labels) {
  constexpr int mostListed = 20;
  std::vector<int> sizes(clusterCount(labels));
  for (const int label : labels) {
    if (label != noise) ++sizes[label];
  }
  if (sizes.empty() || sizes.size() > mostListed) return fmt::format("{} clusters", sizes.size());
  return fmt::format("clusters of sizes {}", fmt::join(sizes, ", "));
}

/// The script, with names in braces where this run's values go.
std::string scriptPattern(const ScriptSubject& subject, const ScriptLanguage& language) {
  const RecipeRequest& request = subject.request;
  const Stage& stage = *request.input.stage.value;
  const bool usesPairs = request.method == Method::kmedoids || request.method == Method::diana;
  const bool needsDistances = usesPairs || (language.alwaysMeasures && request.method == Method::agnes) ||
                              (language.alwaysMeasures && request.input.metric != Metric::euclidean);
  // Python would obey an encoding that is named in the first two lines, so the title comes after them.
  std::string script = "# Repeats a run of Shoal. Clusters are numbered from 1, and noise is 0.\n#\n# {title}\n";
  script += language.start;
  script += scriptDataFile(*stage.data).empty() ? language.holdNumbers : language.readNumbers;
  if (stage.standardisation) script += language.standardise;
  if (stage.points && needsDistances) script += language.measure[std::to_underlying(request.input.metric)];
  script += "\n";
  script += scriptCaveats[std::to_underlying(request.method)];
  if (subject.recipe.hadEmptyCluster)
    script += "# A cluster does become empty in this run, so expect a different answer.\n";
  script += language.methods[std::to_underlying(request.method)];
  return script + "\n# Shoal found {sizes}.\nprint(labels)\n";
}

fmt::dynamic_format_arg_store<fmt::format_context> scriptValues(const ScriptSubject& subject,
                                                                const ScriptLanguage& language) {
  const auto& [request, recipe, title, labels] = subject;
  const Dataset& data = *request.input.stage.value->data;
  const std::string file = scriptDataFile(data);
  std::vector<int> medoids = recipe.medoids;
  for (int& row : medoids) row += language.firstIndex;

  fmt::dynamic_format_arg_store<fmt::format_context> values;
  const auto give = [&](const char* name, const auto& value) {
    values.push_back(fmt::arg(name, fmt::to_string(value)));
  };
  give("title", fmt::format("{} on {}.", title, asName(data.title)));
  give("sizes", sizesOf(labels));
  give("file", file);
  give("data", data.distances ? "D" : "X");
  give("rows", file.empty() ? arrayRows(data, language, true) : "");
  give("k", request.makesTree() ? clusterCount(labels) : request.kmeansOptions.k);
  give("centres", arrayRows({.points = recipe.centres}, language, false));
  give("medoids", fmt::format("{}", fmt::join(medoids, ", ")));
  give("variance", recipe.variance);
  give("ridge", recipe.ridge);
  give("iterations", recipe.iterations);
  give("linkage", language.linkages[std::to_underlying(request.linkage)]);
  // The libraries refuse an eps of 0.
  give("eps", std::max(request.dbscanOptions.eps, 1e-300));
  give("minPts", request.dbscanOptions.minPts);
  const Spaces& spaces = language.spaces;
  const int metric = std::to_underlying(request.input.metric);
  give("treeInput", data.distances ? spaces.tableForTree : spaces.pointsForTree[metric]);
  give("input", data.distances ? spaces.table : spaces.points[metric]);
  give("metric", data.distances ? "precomputed" : std::array{"euclidean", "manhattan", "cosine"}[metric]);
  return values;
}

std::string scriptIn(const ScriptLanguage& language, const ScriptSubject& subject) {
  return fmt::vformat(scriptPattern(subject, language), scriptValues(subject, language));
}

}  // namespace

std::string pythonScript(const ScriptSubject& subject) { return scriptIn(pythonLanguage, subject); }

std::string rScript(const ScriptSubject& subject) { return scriptIn(rLanguage, subject); }

std::string scriptDataFile(const Dataset& data) {
  constexpr int mostRowsHeld = 40;
  return data.size() <= mostRowsHeld && data.points.dims <= mostRowsHeld ? "" : fileNameFor(data.title, "-numbers.csv");
}

}  // namespace shoal

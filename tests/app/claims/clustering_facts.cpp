#include "app/learn/scene_run.hpp"
#include "app/model/kmeans/surveys.hpp"
#include "app/model/parameters.hpp"
#include "engine/core/error.hpp"
#include "engine/metrics/agreement.hpp"
#include "engine/metrics/costs.hpp"
#include "engine/metrics/profiles.hpp"
#include "engine/metrics/silhouette.hpp"
#include "tests/app/claims/facts.hpp"

namespace shoal::test {
namespace {

using Fact = std::optional<double>;

/// A run as the page makes it, and what a fact is asked of.
class Study {
 public:
  Study(learn::SceneRun scene, Json of) : scene_(std::move(scene)), of_(std::move(of)) {}

  Fact find(const std::string& name) const {
    return ofData(name).or_else([&] { return ofPartition(name); }).or_else([&] {
      return std::visit([&](const auto& run) { return ofRun(run, name); }, scene_.run);
    });
  }

 private:
  Space space() const {
    return stage_->space(std::visit([](const auto& run) { return run.metric; }, scene_.run));
  }

  int rowNamed(const Json& name) const {
    for (int each = 0; each < stage_->size(); ++each) {
      if (stage_->data->nameOf(each) == (name.is_string() ? name.get<std::string>() : name.dump())) return each;
    }
    refuse("The scene has no point named {}.", name.dump());
  }
  int row(int argument) const { return rowNamed(of_.at(argument)); }
  std::vector<int> rows(int argument) const {
    std::vector<int> found;
    for (const Json& name : of_.at(argument)) found.push_back(rowNamed(name));
    return found;
  }
  /// Centres and clusters count from 1, as on the page.
  int ordinal(int argument) const { return of_.at(argument).get<int>() - 1; }
  int column(int argument) const {
    const std::vector<std::string>& columns = stage_->data->columns;
    const auto found = std::ranges::find(columns, of_.at(argument).get<std::string>());
    if (found == columns.end()) refuse("The scene has no column named {}.", of_.at(argument).dump());
    return static_cast<int>(found - columns.begin());
  }
  /// How many rows pass a test; or, if a point is named, whether it does.
  double tally(const std::function<bool(int)>& passes) const {
    if (!of_.empty()) return passes(row(0)) ? 1 : 0;
    return static_cast<double>(std::ranges::count_if(std::views::iota(0, stage_->size()), passes));
  }
  std::vector<double> sizes() const {
    std::vector<double> counts(clusterCount(labels_));
    for (const int label : labels_) {
      if (label != noise) ++counts[label];
    }
    return counts;
  }

  Fact ofData(const std::string& name) const {
    const Points& points = stage_->data->points;
    if (name == "points") return stage_->size();
    if (name == "columns") return points.dims;
    if (name == "distance") return space().distance(row(0), row(1));
    if (name == "coordinate") return points[row(0)][column(1)];
    if (name == "deviation") return overallProfile(points).columns[column(0)].deviation;
    if (name != "linkage") return {};
    const auto& choices = parameters::linkage.choices;
    const auto kind = std::ranges::find(choices, of_.at(0).get<std::string>(), &Choice::key);
    if (kind == choices.end()) refuse("There is no linkage named {}.", of_.at(0).dump());
    return linkageDistance(space(), static_cast<Linkage>(kind - choices.begin()), rows(1), rows(2));
  }

  Fact ofPartition(const std::string& name) const {
    if (name == "phases") return std::visit([](const auto& run) { return run.lastPhase(); }, scene_.run);
    if (name == "clusters") return std::ranges::count_if(sizes(), [](double size) { return size > 0; });
    if (name == "noise") return tally([&](int each) { return labels_[each] == noise; });
    if (name == "cluster") return labels_[row(0)] + 1;
    if (name == "size") return sizes().at(of_.at(0).is_string() ? labels_[row(0)] : ordinal(0));
    if (name == "largest") return std::ranges::max(sizes());
    if (name == "smallest") return std::ranges::min(sizes());
    if (name == "together") {
      const auto withFirst = [&](const Json& other) { return labels_[rowNamed(other)] == labels_[row(0)]; };
      return labels_[row(0)] != noise && std::ranges::all_of(of_.get_ref<const Json::array_t&>(), withFirst);
    }
    if (name == "agreement") return adjustedRandIndex(stage_->data->classes, labels_);
    if (name == "mean") return clusterProfiles(stage_->data->points, labels_).at(ordinal(0)).columns.at(column(1)).mean;
    if (name != "silhouette" && name != "within" && name != "between") return {};
    const Silhouette scores = silhouette(space(), labels_);
    if (name == "silhouette") return of_.empty() ? scores.mean : scores.values[row(0)];
    return (name == "within" ? scores.within : scores.between)[row(0)];
  }

  Fact ofCentres(const CentreRun& run, const Points& centres, const std::string& name) const {
    if (name == "rounds") return run.outline.rounds;
    if (name == "error" && step_.phase >= 2) return run.scoreAfter(step_.phase);
    if (name == "centre") return stage_->toOriginal(centres)[ordinal(0)][column(1)];
    if (name == "toCentre") return chooseCentre((*stage_->points)[row(0)], centres).distances.at(ordinal(1));
    if (name == "distancesPerRound") return cost::kmeansRound(stage_->size(), run.outline.k);
    if (name == "distances") return cost::kmeansRound(stage_->size(), run.outline.k) * run.outline.rounds;
    return {};
  }

  Fact ofRun(const KmeansRun& run, const std::string& name) const {
    if (name == "changed") return run.trace().rounds[run.momentAt(step_).round].changed;
    if (name == "optima" || name == "bestError" || name == "bestStarts") {
      const auto optima = RestartsRequest{Input::of(stage_), {run.outline.k, run.outline.seeding}}.run({});
      if (name == "optima") return optima.size();
      return name == "bestError" ? optima[0].first.error : optima[0].starts;
    }
    if (name == "errorForK" || name == "silhouetteForK") {
      const auto survey = ElbowRequest{Input::of(stage_), {.maxK = ordinal(0) + 1, .restarts = 10}}.run({});
      return name == "errorForK" ? survey.points.back().error : survey.silhouettes.back();
    }
    return ofCentres(run, run.centresAt(step_), name);
  }

  Fact ofRun(const KmedoidsRun& run, const std::string& name) const {
    const std::vector<int> medoids = run.medoidsAt(step_);
    if (name == "medoid") return std::ranges::contains(medoids, row(0));
    return ofCentres(run, stage_->points ? stage_->points->select(medoids) : Points{}, name);
  }

  Fact ofRun(const MixtureRun& run, const std::string& name) const {
    if (name == "share") return run.shares(run.momentAt(step_).round)[row(0)][ordinal(1)];
    return ofCentres(run, run.centresAt(step_), name);
  }

  Fact ofRun(const TreeRun& run, const std::string& name) const {
    const Tree& tree = run.tree();
    const TreeMoment moment = run.momentAt(step_);
    if (name == "height" && !of_.empty()) return tree.heightOf(run.meetingOf(row(0), row(1)));
    if (name == "height" && moment.node >= 0) return tree.heightOf(moment.node);
    if (name == "merges") return moment.merges;
    if (name == "inversions") return inversions(tree).size();
    if (name == "sideBySide") return std::abs(run.placeOf(row(0)).begin - run.placeOf(row(1)).begin) == 1;
    if (name == "edge")
      return std::ranges::contains(tree.edges, RowPair{row(0), row(1)}) ||
             std::ranges::contains(tree.edges, RowPair{row(1), row(0)});
    if (name == "leaves" && moment.node >= 0) {
      const auto& moves = run.splitOf(moment.node)->moves;
      const auto found = std::ranges::find(moves, row(0), [](const auto& move) { return move.best.row; });
      return found == moves.end() ? 0 : found - moves.begin() + 1;
    }
    if (name == "byRescanning") return cost::singleLinkageByRescanning(tree.leaves);
    if (name == "byQueue") return cost::singleLinkageByPriorityQueue(tree.leaves);
    if (name == "bySpanningTree") return cost::singleLinkageBySpanningTree(tree.leaves);
    return {};
  }

  Fact ofRun(const DbscanRun& run, const std::string& name) const {
    const DbscanState& state = run.stateAt(step_);
    if (name == "core") return tally([&](int each) { return state.states[each] == PointState::core; });
    if (name == "border") return tally([&](int each) { return state.states[each] == PointState::border; });
    if (name == "queued") return tally([&](int each) { return state.states[each] == PointState::queued; });
    if (name == "shared")
      return tally([&](int each) { return std::ranges::contains(run.sharedBorders(), each, &SharedBorder::row); });
    if (name == "neighbours") return run.neighbours(row(0)).size();
    if (name == "distances") return cost::dbscanByScanning(stage_->size());
    return {};
  }

  learn::SceneRun scene_;
  Json of_;
  SharedStage stage_ = scene_.stage;
  Step step_ = scene_.step;
  Labels labels_ = scene_.partition().labels;
};

}  // namespace

double clusteringFact(const Document& scene, const std::string& name, const Json& of, int pane) {
  const Fact fact = Study(learn::runOf(scene, pane), of).find(name);
  if (!fact) refuse("This scene has no fact named \"{}\" at its step.", name);
  return *fact;
}

}  // namespace shoal::test

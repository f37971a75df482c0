#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/figures/geometry.hpp"
#include "app/model/document.hpp"
#include "app/model/job.hpp"
#include "app/model/memo.hpp"
#include "engine/metrics/pca.hpp"
#include "engine/metrics/standardise.hpp"

namespace shoal {

/// The data as it is clustered and as it is drawn.
struct Stage {
  enum class View { columns, components, distanceMap };

  SharedDataset data;
  int dataEpoch = 0;
  /// What is clustered: the data's points, standardised if asked. Null for a distance table.
  std::shared_ptr<const Points> points;
  std::optional<Standardisation> standardisation;

  View view = View::columns;
  int xColumn = 0;
  int yColumn = 1;
  std::optional<Pca> components;
  /// How far a distance map is off, as a share of the distances.
  double stress = 0;
  std::shared_ptr<const std::vector<Vec>> positions;
  Bounds bounds;

  int size() const { return data->size(); }
  Vec position(int row) const { return (*positions)[row]; }
  /// Safe to put in marked text.
  std::string nameOf(int row) const;
  Space space(Metric metric) const { return points ? Space(*points, metric) : Space(*data->distances); }
  /// Whether the picture has all the coordinates, so that cells and circles drawn in it are true.
  bool showsEverything() const { return points && points->dims <= 2; }

  /// Where a point in the clustered coordinates is drawn.
  Vec project(Point point) const;
  /// For a view of columns: `original`, in the data's units, with the two columns in view moved to `position`.
  std::vector<double> placed(Vec position, Point original) const;
  Points toClustered(Points original) const;
  Points toOriginal(Points clustered) const;
  /// The row drawn nearest to a place, if there is one within `reach`.
  std::optional<int> rowNear(Vec place, double reach) const;
};

using SharedStage = std::shared_ptr<const Stage>;

/// What a clustering job runs on. Requests for the same numbers are equal, however those are viewed.
struct Input {
  std::shared_ptr<const Points> points;
  std::shared_ptr<const DistanceTable> table;
  Metric metric = Metric::euclidean;
  Local<SharedStage> stage;

  static Input of(const SharedStage& stage, Metric metric = Metric::euclidean);
  Space space() const { return points ? Space(*points, metric) : Space(*table); }
  /// Whether even sorting its points into a tree would outlast a frame.
  bool isLarge() const { return points && points->size() > 300'000; }
  /// Refuses a distance table, on behalf of the method named.
  const Points& coordinates(std::string_view method) const;
  /// The stage on which to show this input's result: the present one if it has the same numbers.
  SharedStage stageFor(const SharedStage& present) const;
  bool operator==(const Input&) const = default;
};

/// The part of a stage that can take a while.
struct Preparation {
  struct Result {
    std::optional<Standardisation> standardisation;
    Points standardised;
    std::optional<Pca> components;
    Points projected;
    double stress = 0;
  };

  std::shared_ptr<const Points> points;
  std::shared_ptr<const DistanceTable> table;
  bool standardise = false;
  bool findComponents = false;
  Local<SharedDataset> data;

  Result run(const Progress& progress) const;
  bool operator==(const Preparation&) const = default;
};

class StageBuilder {
 public:
  /// The latest stage that is ready. Null only while newly opened data is being prepared, or if that failed.
  SharedStage update(Host& host, const Document& document, const Settings& settings);
  JobState& job() { return job_; }

 private:
  using Prepared = std::shared_ptr<const Job<Preparation>::Done>;

  Job<Preparation> job_;
  int dataEpoch_ = 0;
  Memo<SharedStage, SharedDataset, Prepared, int, int, int> stage_;
};

}  // namespace shoal

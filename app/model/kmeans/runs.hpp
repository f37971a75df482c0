#pragma once

#include <memory>

#include "app/model/kmeans/centre_run.hpp"
#include "engine/kmeans/kmeans.hpp"
#include "engine/kmeans/kmedoids.hpp"
#include "engine/kmeans/mixture.hpp"

namespace shoal {

struct KmeansRequest {
  Input input;
  KmeansOptions options;
  std::vector<CentreTie> ties;

  bool isLarge() const { return input.isLarge(); }
  KmeansTrace run(const Progress& progress) const;
  bool operator==(const KmeansRequest&) const = default;
};

struct KmedoidsRequest {
  Input input;
  KmedoidsOptions options;

  KmedoidsTrace run(const Progress& progress) const;
  bool operator==(const KmedoidsRequest&) const = default;
};

struct MixtureRequest {
  Input input;
  MixtureOptions options;

  bool isLarge() const { return input.isLarge(); }
  MixtureTrace run(const Progress& progress) const;
  bool operator==(const MixtureRequest&) const = default;
};

/// A run in which each point belongs wholly to its nearest centre.
class HardRun : public CentreRun {
 public:
  using CentreRun::CentreRun;

  virtual CentreChoice choiceOf(int row, int round) const = 0;
  /// The learner's choices among equally near centres.
  virtual std::span<const CentreTie> ties() const = 0;
  virtual const std::vector<int>& sizes(int round) const = 0;
};

class KmeansRun final : public HardRun {
 public:
  using Request = KmeansRequest;
  KmeansRun(std::shared_ptr<const Job<Request>::Done> done, const SharedStage& shownOn);

  const KmeansTrace& trace() const { return done_->result; }
  /// In the clustered coordinates. Before the seeding is over, these are the centres that it will give.
  Points centresAt(Step step) const;

  std::vector<Vec> sitesBefore(int round) const override;
  double scoreAfter(int phase) const override;
  CentreChoice choiceOf(int row, int round) const override;
  std::span<const CentreTie> ties() const override { return done_->request.ties; }
  const std::vector<int>& sizes(int round) const override { return trace().rounds[round].sizes; }

 private:
  Labels assign(int round) const override;

  std::shared_ptr<const Job<Request>::Done> done_;
};

class KmedoidsRun final : public HardRun {
 public:
  using Request = KmedoidsRequest;
  KmedoidsRun(std::shared_ptr<const Job<Request>::Done> done, const SharedStage& shownOn);

  const KmedoidsTrace& trace() const { return done_->result; }
  std::vector<int> medoidsAt(Step step) const;

  std::vector<Vec> sitesBefore(int round) const override;
  double scoreAfter(int phase) const override;
  CentreChoice choiceOf(int row, int round) const override;
  std::span<const CentreTie> ties() const override { return done_->request.options.centreTies; }
  const std::vector<int>& sizes(int round) const override { return trace().rounds[round].sizes; }

 private:
  Labels assign(int round) const override;

  std::shared_ptr<const Job<Request>::Done> done_;
};

/// Its assignment is the E step, and its move the M step. A point's label is the component with its largest share.
class MixtureRun final : public CentreRun {
 public:
  using Request = MixtureRequest;
  MixtureRun(std::shared_ptr<const Job<Request>::Done> done, const SharedStage& shownOn);

  const MixtureTrace& trace() const { return done_->result; }
  Mixture mixtureAt(Step step) const;
  Points centresAt(Step step) const;
  /// A row for each point and a column for each component.
  const Points& shares(int round) const;

  std::vector<Vec> sitesBefore(int round) const override;
  double scoreAfter(int phase) const override;

 private:
  Labels assign(int round) const override;

  std::shared_ptr<const Job<Request>::Done> done_;
  mutable Memo<Points, int> shares_;
};

}  // namespace shoal

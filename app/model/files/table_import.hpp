#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/model/dataset.hpp"
#include "app/model/job.hpp"
#include "engine/data/table.hpp"

namespace shoal {

/// How a file is cut into cells. What is left empty is detected.
struct CellOptions {
  std::string separator;
  std::string encoding;
  std::string sheet;
};

struct Interpretation {
  std::shared_ptr<const TableCells> cells;
  TableOverrides overrides;

  TableReading run(const Progress& progress) const;
  bool operator==(const Interpretation&) const = default;
};

/// A file on its way to becoming a dataset: the browser cuts it into cells, and then the engine interprets them.
/// Destroying it cancels both.
class TableImport {
 public:
  TableImport(Host& host, std::string name, std::string bytes);

  /// Starts again from the bytes, and forgets the overrides.
  void cutWith(const CellOptions& options);
  /// Call it every frame.
  void update();

  const std::string& name() const { return name_; }
  const CellOptions& asked() const { return asked_; }
  const CellOptions& found() const { return found_; }
  const std::vector<std::string>& sheets() const { return sheets_; }
  /// Sentences on what was guessed in cutting.
  const std::vector<std::string>& notes() const { return notes_; }

  bool busy() const { return cutting_ || job_.busy(); }
  double progress() const;
  const std::string& failure() const { return failure_.empty() ? job_.failure() : failure_; }
  /// While `busy`, this is an earlier reading or null.
  const TableReading* reading() const { return done_ ? &done_->result : nullptr; }
  /// For a reading that has no problem.
  Dataset dataset() const;

  TableOverrides overrides;

 private:
  void receive(Message reply);

  Host& host_;
  std::string name_;
  Parcel bytes_;
  CellOptions asked_;
  CellOptions found_;
  std::vector<std::string> sheets_;
  std::vector<std::string> notes_;
  Host::Call call_;
  bool cutting_ = false;
  double cutShare_ = 0;
  std::string failure_;
  std::shared_ptr<const TableCells> cells_;
  Job<Interpretation> job_;
  std::shared_ptr<const Job<Interpretation>::Done> done_;
};

}  // namespace shoal

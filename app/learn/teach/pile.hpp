#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/learn/teach/library.hpp"
#include "app/learn/teach/marking.hpp"
#include "app/learn/teach/result.hpp"

/// What a teacher has collected, and the sorting of it. Every script ends up either marked or set aside with a reason.
namespace shoal::learn {

inline constexpr int mostScripts = 5000;

/// One code, or one file that held none.
struct Script {
  /// The file's path, safe to show.
  std::string source;
  std::optional<Result> result;
  /// Why there is no result.
  std::string failure;
  bool leftOut = false;

  /// `bytes` is what the code held, unless there is an `error`.
  static Script from(std::string_view source, std::string_view bytes, std::string_view error = {});
};

/// An edition of one of the teacher's assignments, and how many of the scripts are for it.
struct Batch {
  Assignment assignment;
  std::string edition;
  /// From 1. The last edition is the latest.
  int number = 1;
  int editions = 1;
  int scripts = 0;

  bool isFor(const Result& result) const { return result.assignment == assignment.id && result.edition == edition; }
  /// The title, and the edition if there are several.
  std::string label() const;
};

/// Only editions that have scripts: those of the assignment `preferredId` first, and then the largest.
std::vector<Batch> batchesIn(const std::vector<Script>& scripts, const std::vector<Shelved>& library,
                             std::string_view preferredId);

/// Something that the teacher should know about a script, by its position.
struct Remark {
  int script = 0;
  std::string reason;
  /// It is for an assignment or an edition that this browser does not have.
  bool lacksAssignment = false;
};

struct Sorting {
  /// In order of name, and then of time.
  std::vector<int> toMark;
  std::vector<Remark> setAside;
  /// These are marked, but share their name with a different result.
  std::vector<Remark> namesakes;
};

/// `chosen` is one of `batches`, or null if there are none.
Sorting sortOut(const std::vector<Script>& scripts, const std::vector<Batch>& batches, const Batch* chosen,
                const std::vector<Shelved>& library);

MarkingRequest markingOf(const Batch& batch, const std::vector<Script>& scripts, const Sorting& sorting);

}  // namespace shoal::learn

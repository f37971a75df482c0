#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/learn/teach/assignment.hpp"
#include "engine/core/progress.hpp"

/// An assignment, for use outside Shoal. docs/teaching.md describes each form.
namespace shoal::learn {

/// Questions times variants, and the size of one file.
inline constexpr int mostExportedQuestions = 2000;
inline constexpr int mostExportedMegabytes = 50;

struct ExportOptions {
  enum class Paper { a4, letter };

  int variants = 1;
  Paper paper = Paper::a4;
  bool roomForWorking = true;
  /// In the answer key.
  bool workedSteps = true;

  bool operator==(const ExportOptions&) const = default;
};

struct Exported {
  std::string file;
  /// Plain sentences on what was left out or changed.
  std::vector<std::string> notes;

  /// Refuses to grow past the limit.
  void append(std::string_view part);
};

/// These two are pages to print, on which each variant starts a new sheet.
Exported worksheets(const Assignment& assignment, const ExportOptions& options, const Progress& progress = {});
Exported answerKey(const Assignment& assignment, const ExportOptions& options, const Progress& progress = {});

Exported moodleXml(const Assignment& assignment, const ExportOptions& options, const Progress& progress = {});

/// The imsmanifest.xml of a SCORM 1.2 package whose only other file is index.html.
std::string scormManifest(const Assignment& assignment);

int mostVariantsOf(const Assignment& assignment);

/// For a `Job`. Refuses an assignment with no questions, and too many variants.
struct ExportRequest {
  enum class Kind { worksheets, answerKey, moodle };

  /// From `storedAssignment`.
  std::shared_ptr<const std::string> assignment;
  Kind kind = Kind::worksheets;
  ExportOptions options;

  Exported run(const Progress& progress) const;
  bool operator==(const ExportRequest&) const = default;
};

}  // namespace shoal::learn

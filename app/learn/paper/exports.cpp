#include "app/learn/paper/exports.hpp"

#include "app/learn/teach/envelope.hpp"
#include "app/model/job_codec.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {

void Exported::append(std::string_view part) {
  if (file.size() + part.size() > mostExportedMegabytes * std::size_t{1'000'000}) {
    refuse("This would be larger than the limit of {} MB. Choose fewer variants.", mostExportedMegabytes);
  }
  file += part;
}

int mostVariantsOf(const Assignment& assignment) {
  return mostExportedQuestions / std::max(1, static_cast<int>(assignment.items.size()));
}

Exported ExportRequest::run(const Progress& progress) const {
  // Unlike `readAssignment`, this opens no question before progress can be reported.
  const Assignment opened = assignmentFrom(openEnvelope("assignment", *assignment));
  if (opened.items.empty()) refuse("This assignment has no questions yet.");
  if (options.variants < 1 || options.variants > mostVariantsOf(opened)) {
    refuse("This assignment can have from 1 to {} variants.", text::count(mostVariantsOf(opened)));
  }
  if (kind == Kind::moodle) return moodleXml(opened, options, progress);
  return kind == Kind::worksheets ? worksheets(opened, options, progress) : answerKey(opened, options, progress);
}

}  // namespace shoal::learn

template struct shoal::JobCodec<shoal::learn::ExportRequest>;

#pragma once

#include <string>
#include <vector>

#include "app/learn/teach/submission.hpp"
#include "app/screens/files/sharer.hpp"
#include "app/screens/teach/question_strip.hpp"

namespace shoal::teach {

/// Before handing in, what is still open; afterwards, the result as a file and as a code.
class HandInView {
 public:
  enum class Pressed { nothing, handIn, reopen, leave };

  Pressed show(Context& context, Rect& column, const learn::Submission& submission,
               const std::vector<Standing>& standings, bool isPreview);
  /// Call it whenever the submission changes.
  void forget() { *this = {}; }

 private:
  void showResult(Context& context, Rect& column, const learn::Submission& submission);

  bool asked_ = false;
  std::string code_;
  std::string marks_;
  std::string problem_;
  Host::Call coding_;
  Sharer sharer_;
};

}  // namespace shoal::teach

#include "app/learn/paper/course_link.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

namespace shoal::learn {

CourseLink::CourseLink(Host& host)
    : host_(host), call_(host.request("courseLearner", {}, [this](const Message& reply) { begin(reply); })) {}

void CourseLink::begin(const Message& reply) {
  if (reply.data.contains("error")) problem_ = "The course site did not answer, so it will not get your score.";
  if (!reply.data.contains("student_id")) return;
  const auto core = [&](const char* element) { return reply.data.value(element, ""); };
  bestPercent_ = std::strtod(core("score.raw").c_str(), nullptr);
  const std::string status = core("lesson_status");
  learner_ = {core("student_id"), core("student_name"), reply.bytes,
              status == "completed" || status == "passed" || status == "failed"};
  forCredit_ = core("credit") != "no-credit";
  if (!forCredit_) problem_ = "The course site opened this for review only, so it will record nothing.";
}

void CourseLink::report(const Standing& standing) {
  if (!learner_ || !forCredit_) return;
  Json core = Json::object();
  if (standing.score) {
    // SCORM 1.2 wants every score from 0 to 100.
    bestPercent_ = std::clamp(std::max(bestPercent_, 100 * *standing.score), 0.0, 100.0);
    core = {{"score.min", "0"}, {"score.max", "100"}, {"score.raw", fmt::format("{:.2f}", bestPercent_)}};
  }
  if (!learner_->finished) core["lesson_status"] = standing.handedIn ? "completed" : "incomplete";
  core["exit"] = standing.handedIn ? "" : "suspend";

  call_ = host_.request("reportScore", {core, standing.work}, [this](const Message& reply) {
    problem_.clear();
    if (reply.data.contains("error")) {
      problem_ = "The course site did not take your score. Hand in a result file to be safe.";
    } else if (!reply.data.value("workKept", true)) {
      problem_ = "Your score is on the course site, but your answers no longer fit there. Go on in this same browser.";
    }
  });
}

}  // namespace shoal::learn

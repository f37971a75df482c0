#include "app/learn/paper/course_link.hpp"

#include <doctest/doctest.h>

#include "tests/app/driver.hpp"

namespace shoal::learn {
namespace {

struct CourseSite {
  explicit CourseSite(const Json& core) { host.deliver(host.pending.back().id, {core, "saved"}); }

  Json reported(const CourseLink::Standing& standing) {
    link.report(standing);
    return host.pending.back().topic == "reportScore" ? host.pending.back().message.data : Json();
  }
  void reply(const Json& data) { host.deliver(host.pending.back().id, {data}); }

  test::FakeHost host;
  CourseLink link{host};
};

}  // namespace

TEST_CASE("Paper: a course site hears of progress, and of the score once it may be shown") {
  CourseSite site({{"student_id", "s001"}, {"lesson_status", "not attempted"}, {"score.raw", ""}});
  CHECK(site.link.learner()->work == "saved");
  CHECK(site.reported({}) == Json{{"lesson_status", "incomplete"}, {"exit", "suspend"}});
  CHECK(site.reported({2.0 / 3, true}) == Json{{"lesson_status", "completed"},
                                               {"exit", ""},
                                               {"score.min", "0"},
                                               {"score.max", "100"},
                                               {"score.raw", "66.67"}});
}

TEST_CASE("Paper: a later visit takes back neither a pass nor a score") {
  CourseSite site({{"student_id", "s001"}, {"lesson_status", "passed"}, {"score.raw", "80"}});
  const Json core = site.reported({0.1});
  CHECK(core["score.raw"] == "80.00");
  CHECK_FALSE(core.contains("lesson_status"));
}

TEST_CASE("Paper: nothing is reported without a course site, or in a review") {
  CHECK(CourseSite(Json::object()).reported({1, true}).is_null());
  CourseSite review({{"student_id", "s001"}, {"credit", "no-credit"}});
  CHECK(review.reported({1, true}).is_null());
  CHECK(review.link.problem().contains("review"));
}

TEST_CASE("Paper: the student is told when the course site keeps less than all") {
  CourseSite site(Json{{"student_id", "s001"}});
  site.reported({0.5});
  site.reply({{"workKept", false}});
  CHECK(site.link.problem().contains("same browser"));
  site.reply({{"error", "Refused."}});
  CHECK(site.link.problem().contains("did not take your score"));
  site.reply({{"workKept", true}});
  CHECK(site.link.problem().empty());
}

}  // namespace shoal::learn

#include "app/learn/challenges/challenges.hpp"

#include "app/learn/challenges/goals.hpp"
#include "app/learn/content/content.hpp"
#include "app/learn/scene.hpp"
#include "app/learn/stars.hpp"
#include "app/model/files/names.hpp"
#include "app/model/job.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

class Challenge final : public Question {
 public:
  explicit Challenge(const Json& written) : written_(written), start_(exhibitFrom(written["scene"])) {}

  std::string title() const override { return written_["title"]; }
  std::string prompt() const override { return markedFromStars(written_["prompt"].get<std::string>()); }
  AnswerForm form() const override { return {.style = AnswerForm::Style::scene, .note = written_.value("note", "")}; }
  std::vector<std::string> topics() const override { return written_["topics"]; }
  std::vector<std::string> hints() const override { return written_["hints"]; }
  std::optional<Exhibit> exhibit(const Answer& /*near*/) const override { return start_; }

  std::vector<std::string> working(const Answer& /*near*/) const override {
    return paragraphsFromStars(written_["reason"].get<std::string>());
  }

  Verdict check(const Answer& answer) const override {
    const Json limits = written_.value("limits", Json::object());
    Verdict verdict;
    const auto brokenRule = failureOf(
        [&] { verdict = goalOf(written_["key"].get<std::string>())({start_.document, madeBy(answer), limits}); });
    return brokenRule ? Verdict{.feedback = *brokenRule} : verdict;
  }

  Answer solution(const Answer& near) const override {
    if (check(near).isRight()) return near;
    Json scene = written_["scene"];
    scene.update(written_["solution"], true);
    return {.text = scene.dump()};
  }

 private:
  /// An answer can come from a file, so it gives only what the challenge's own controls could have changed.
  Document madeBy(const Answer& answer) const {
    const Json given = Json::parse(answer.text, nullptr, false);
    if (!given.is_object()) refuse("There is no answer to check.");
    Json scene = written_["scene"];
    const Json settings = given.value("settings", Json::object());
    for (const std::string& control : *start_.controls) {
      if (control == "points") {
        scene["points"] = given.value("points", Json::array());
      } else if (settings.contains(control)) {
        scene["settings"][control] = settings[control];
      } else {
        scene["settings"].erase(control);
      }
    }
    Document made = exhibitFrom(scene).document;
    if (made.data->size() > mostChallengePoints) refuse("A challenge takes at most {} points.", mostChallengePoints);
    if (made.data->points.dims != 2) refuse("The points must have two coordinates.");
    return made;
  }

  const Json& written_;
  Exhibit start_;
};

const Json& writtenFor(const Json& stored) {
  for (const Json& written : content("challenges")) {
    if (written["key"] == stored.at("key")) return written;
  }
  refuse("It has the challenge \"{}\", which only a newer Shoal knows.", asName(stored["key"].get<std::string>()));
}

}  // namespace

std::vector<Json> challenges() {
  std::vector<Json> stored;
  for (const Json& written : content("challenges")) stored.push_back({{"type", "challenge"}, {"key", written["key"]}});
  return stored;
}

SharedQuestion challengeFrom(const Json& stored) { return std::make_shared<const Challenge>(writtenFor(stored)); }

std::string challengeSummary(const Json& stored) { return writtenFor(stored)["summary"]; }

}  // namespace shoal::learn

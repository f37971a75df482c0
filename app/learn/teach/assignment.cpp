#include "app/learn/teach/assignment.hpp"

#include "app/learn/teach/envelope.hpp"
#include "app/learn/teach/identity.hpp"
#include "app/model/job.hpp"
#include "engine/core/error.hpp"

namespace shoal::learn {
namespace {

std::string_view keyOf(Feedback feedback) { return feedbackKeys[static_cast<int>(feedback)]; }

Assignment::Item itemFrom(const Json& stored) {
  Assignment::Item item{countIn(stored, "points", 0, Assignment::mostPoints), stored.at("pool"),
                        stored.value("recipe", Json())};
  if (item.pool.empty() || item.pool.size() > Assignment::mostVariants) {
    refuse("Each question needs from 1 to {} variants.", Assignment::mostVariants);
  }
  return item;
}

}  // namespace

int Assignment::points() const {
  int sum = 0;
  for (const Item& item : items) sum += item.points;
  return sum;
}

std::string Assignment::edition() const {
  Json marked = Json::array({tries, hints, keyOf(feedback)});
  for (const Item& item : items) marked.push_back(Json::array({item.points, item.pool}));
  return fingerprintText(marked);
}

Seed Assignment::shuffleFor(std::string_view student, int item) const {
  return static_cast<Seed>(fingerprint(Json::array({id, studentKey(student), item})));
}

int Assignment::variantFor(std::string_view student, int item) const {
  return static_cast<int>(shuffleFor(student, item) % items[item].pool.size());
}

SharedQuestion Assignment::questionFor(std::string_view student, int item) const {
  return questionFrom(items[item].pool[variantFor(student, item)]);
}

Json assignmentJson(const Assignment& assignment) {
  Json items = Json::array();
  for (const auto& [points, pool, recipe] : assignment.items) {
    items.push_back({{"points", points}, {"pool", pool}});
    if (!recipe.is_null()) items.back()["recipe"] = recipe;
  }
  return {{"version", teachingVersion},
          {"id", assignment.id},
          {"title", assignment.title},
          {"instructions", assignment.instructions},
          {"tries", assignment.tries},
          {"hints", assignment.hints},
          {"feedback", keyOf(assignment.feedback)},
          {"variants", assignment.variants},
          {"items", std::move(items)}};
}

Assignment assignmentFrom(const Json& stored) {
  requireKnownVersion(stored);
  try {
    const auto feedback = std::ranges::find(feedbackKeys, stored.at("feedback").get<std::string>());
    if (feedback == feedbackKeys.end()) refuse("It is damaged: it does not say when feedback is shown.");
    Assignment assignment{stored.at("id"),
                          stored.at("title"),
                          stored.at("instructions"),
                          countIn(stored, "tries", 0, Assignment::mostTries),
                          stored.at("hints"),
                          static_cast<Feedback>(feedback - feedbackKeys.begin()),
                          countIn(stored, "variants", 1, Assignment::mostVariants)};
    if (assignment.title.size() > Assignment::longestTitle ||
        assignment.instructions.size() > Assignment::longestInstructions) {
      refuse("Its title or its instructions are too long.");
    }
    const auto& items = stored.at("items").get_ref<const Json::array_t&>();
    if (items.size() > Assignment::mostItems) refuse("It has more than {} questions.", Assignment::mostItems);
    for (const Json& item : items) assignment.items.push_back(itemFrom(item));
    return assignment;
  } catch (const Json::exception&) {
    refuse("It is damaged: a part is missing or of the wrong kind.");
  }
}

std::string storedAssignment(const Assignment& assignment) {
  return enveloped("assignment", assignmentJson(assignment));
}

bool looksLikeAssignment(std::string_view bytes) { return isEnveloped("assignment", bytes); }

void requireUsable(const Assignment& assignment) {
  for (int index = 0; index < std::ssize(assignment.items); ++index) {
    for (const Json& stored : assignment.items[index].pool) {
      if (const auto failure = failureOf([&] { questionFrom(stored); })) {
        refuse("Question {} cannot be used. {}", index + 1, *failure);
      }
    }
  }
}

Assignment readAssignment(std::string_view bytes) {
  Assignment assignment = assignmentFrom(openEnvelope("assignment", bytes));
  if (assignment.items.empty()) refuse("It has no questions.");
  requireUsable(assignment);
  return assignment;
}

}  // namespace shoal::learn

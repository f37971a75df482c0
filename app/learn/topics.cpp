#include "app/learn/topics.hpp"

#include "app/learn/content/content.hpp"

namespace shoal::learn {

const std::vector<Subject>& subjects() {
  static const std::vector<Subject> all = [] {
    std::vector<Subject> read;
    for (const Json& subject : content("topics")) {
      read.push_back({subject["id"], subject["title"]});
      for (const Json& topic : subject["topics"]) read.back().topics.push_back({topic["id"], topic["title"]});
    }
    return read;
  }();
  return all;
}

const Subject* subjectOf(std::string_view topic) {
  const auto found = std::ranges::find_if(
      subjects(), [&](const Subject& subject) { return std::ranges::contains(subject.topics, topic, &Topic::id); });
  return found == subjects().end() ? nullptr : &*found;
}

const Topic* findTopic(std::string_view id) {
  const Subject* subject = subjectOf(id);
  return subject ? &*std::ranges::find(subject->topics, id, &Topic::id) : nullptr;
}

}  // namespace shoal::learn

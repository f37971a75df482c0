#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The curriculum, from app/content/topics.yaml.
namespace shoal::learn {

struct Topic {
  /// As in "kmeans.loop".
  std::string id;
  std::string title;
};

struct Subject {
  /// What its topics' ids begin with.
  std::string id;
  std::string title;
  std::vector<Topic> topics;
};

const std::vector<Subject>& subjects();
/// These two are null for an unknown topic.
const Topic* findTopic(std::string_view id);
const Subject* subjectOf(std::string_view topic);

}  // namespace shoal::learn

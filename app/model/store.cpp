#include "app/model/store.hpp"

#include "app/model/files/project_parts.hpp"

namespace shoal {

Store::Store(Host& host) : host_(host) {
  watching_ = host.request("watchRecords", {}, [this](const Message& reply) {
    problem_ = reply.data.value("problem", problem_);
    const Json records = reply.data.value("records", Json::object());
    for (const auto& [key, text] : records.items()) {
      Json value = Json::parse(text.get_ref<const std::string&>(), nullptr, false);
      remember(key, value.is_discarded() ? Json() : std::move(value));
    }
  });
}

const Json& Store::get(std::string_view key) const {
  static const Json none;
  const auto found = records_.find(key);
  return found == records_.end() ? none : found->second;
}

void Store::set(const std::string& key, Json value) {
  host_.notify("saveRecord", {{{"key", key}}, value.is_null() ? "" : project::lineOf(value)});
  remember(key, std::move(value));
}

void Store::remember(const std::string& key, Json value) {
  ++revision_;
  if (value.is_null()) {
    records_.erase(key);
  } else {
    records_[key] = std::move(value);
  }
}

std::vector<std::string> Store::keys(std::string_view prefix) const {
  std::vector<std::string> found;
  for (auto at = records_.lower_bound(prefix); at != records_.end() && at->first.starts_with(prefix); ++at) {
    found.push_back(at->first);
  }
  return found;
}

double Store::clock() const { return host_.date(); }

}  // namespace shoal

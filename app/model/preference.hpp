#pragma once

#include <optional>
#include <string>

#include "app/model/host.hpp"

namespace shoal {

/// A yes or no that belongs to this browser rather than to a document, such as the dark theme.
class Preference {
 public:
  Preference(Host& host, std::string name) : host_(host), name_(std::move(name)) {
    recalling_ = host.request("recall", {{{"name", name_}}}, [this](const Message& reply) {
      if (reply.data.contains("on")) on_ = reply.data["on"].get<bool>();
    });
  }

  /// `usual` holds until the learner chooses.
  bool isOn(bool usual) const { return on_.value_or(usual); }
  void set(bool on) {
    on_ = on;
    host_.notify("remember", {{{"name", name_}, {"on", on}}});
  }

 private:
  Host& host_;
  std::string name_;
  std::optional<bool> on_;
  Host::Call recalling_;
};

}  // namespace shoal

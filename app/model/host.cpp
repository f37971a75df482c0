#include "app/model/host.hpp"

#include <utility>

namespace shoal {

Host::Call& Host::Call::operator=(Call&& other) noexcept {
  std::swap(host_, other.host_);
  std::swap(id_, other.id_);
  return *this;
}

Host::Call::~Call() {
  if (!host_) return;
  host_->listeners_.erase(id_);
  host_->cancel(id_);
}

Host::Call Host::request(std::string_view topic, const Outgoing& message, Listener listener) {
  const int id = ++lastId_;
  listeners_[id] = std::move(listener);
  send(id, topic, message);
  return {*this, id};
}

void Host::deliver(int id, Message reply) {
  const auto found = listeners_.find(id);
  if (found == listeners_.end()) return;
  // A copy, because the listener may drop its own call.
  const Listener listener = found->second;
  listener(std::move(reply));
}

}  // namespace shoal

#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "app/model/parcel.hpp"

namespace shoal {

using Json = nlohmann::json;

/// What the page asks of the browser.
struct Outgoing {
  Json data = Json::object();
  Parcel bytes;
};

/// What the browser replies.
struct Message {
  Json data = Json::object();
  /// Bulk data, which need not be text.
  std::string bytes;
};

/// What only a browser can do: files, storage, sound, workers. Each topic is a service in web/services.
class Host {
 public:
  using Listener = std::function<void(Message)>;

  /// A request in progress. Dropping it cancels the request, so a listener never outlives its owner.
  class Call {
   public:
    Call() = default;
    Call(Host& host, int id) : host_(&host), id_(id) {}
    Call(Call&& other) noexcept { *this = std::move(other); }
    Call& operator=(Call&& other) noexcept;
    ~Call();

   private:
    Host* host_ = nullptr;
    int id_ = 0;
  };

  virtual ~Host() = default;

  /// The listener hears any number of replies, always between frames. A failure has `data["error"]`.
  [[nodiscard]] Call request(std::string_view topic, const Outgoing& message, Listener listener);
  /// A request that needs no reply.
  void notify(std::string_view topic, const Outgoing& message = {}) { send(0, topic, message); }
  void deliver(int id, Message reply);

  /// Seconds since some moment.
  virtual double now() const = 0;
  /// Seconds since 1970, in UTC.
  virtual double date() const = 0;

 protected:
  virtual void send(int id, std::string_view topic, const Outgoing& message) = 0;
  virtual void cancel(int id) = 0;

 private:
  std::map<int, Listener> listeners_;
  int lastId_ = 0;
};

}  // namespace shoal

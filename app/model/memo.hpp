#pragma once

#include <optional>
#include <tuple>
#include <utility>

namespace shoal {

/// Remembers one value, and makes it again only when its keys change. It spares a frame the work of the last.
template <class Value, class... Keys>
class Memo {
 public:
  template <class Make>
  const Value& get(const Keys&... keys, Make make) {
    if (!entry_ || entry_->first != std::tie(keys...)) {
      Value value = make();
      entry_.emplace(std::tuple(keys...), std::move(value));
    }
    return entry_->second;
  }

 private:
  std::optional<std::pair<std::tuple<Keys...>, Value>> entry_;
};

}  // namespace shoal

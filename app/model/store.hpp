#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "app/model/host.hpp"

namespace shoal {

/// Small records that outlast a visit, such as progress and assignments. Every tab sees the others' changes, and each
/// record is written alone, so keep things that change separately under separate keys.
class Store {
 public:
  explicit Store(Host& host);

  /// Null if there is none.
  const Json& get(std::string_view key) const;
  /// Null erases the record.
  void set(const std::string& key, Json value);
  /// In order.
  std::vector<std::string> keys(std::string_view prefix) const;

  /// Counts changes of any kind.
  int revision() const { return revision_; }
  /// The time and date: seconds since 1970, in UTC.
  double clock() const;
  /// Why records last only until the page is closed; empty while they are saved.
  const std::string& problem() const { return problem_; }

 private:
  void remember(const std::string& key, Json value);

  Host& host_;
  Host::Call watching_;
  std::map<std::string, Json, std::less<>> records_;
  int revision_ = 0;
  std::string problem_;
};

}  // namespace shoal

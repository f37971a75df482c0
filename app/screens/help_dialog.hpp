#pragma once

#include <string>

#include "app/model/preference.hpp"
#include "app/screens/screen.hpp"

namespace shoal {

/// Keys, gestures, credits and licences.
class HelpDialog {
 public:
  void open() { open_ = true; }
  void show(Context& context, Preference& singleKeys);

 private:
  void showLicences(Context& context, const Rect& rect);

  bool open_ = false;
  int page_ = 0;
  std::string licences_;
  Host::Call call_;
};

}  // namespace shoal

#pragma once

#include <string>
#include <vector>

#include "app/learn/lessons/glossary.hpp"
#include "app/model/memo.hpp"
#include "app/ui/ui.hpp"

namespace shoal::course {

class GlossaryDialog {
 public:
  /// The terms that `words` use are listed first, for whoever did not take the lesson that defined them.
  void open(ui::Ui& ui, const std::string& words = {});
  void show(ui::Ui& ui);

 private:
  using Terms = std::vector<const learn::Term*>;

  void showBody(ui::Ui& ui, Rect rect);

  bool open_ = false;
  std::string sought_;
  Terms onPage_;
  Memo<Terms, std::string> found_;
};

}  // namespace shoal::course

#include "app/screens/sandbox.hpp"

#include "app/screens/screen_list.hpp"

namespace shoal {

Sandbox::Sandbox(const learn::Exhibit& exhibit) { open(exhibit); }

void Sandbox::open(const learn::Exhibit& exhibit) {
  exhibit_ = exhibit;
  workspace_ = std::make_shared<Workspace>(exhibit.document);
  screen_ = findScreen(exhibit.document.screen).make();
}

void Sandbox::show(Context& context, const Rect& rect, const Options& options) {
  ui::Embedding cutDown{.controls = exhibit_.controls, .view = exhibit_.view};
  if (!cutDown.offers("data")) cutDown.hidden.insert("data");
  if (options.predicting) cutDown.hidden.insert({"steps", "charts"});
  const ui::Embedding outer = std::exchange(context.ui.embedding, std::move(cutDown));
  const int revision = workspace_->revision();
  Context inner{context.ui, context.host, context.store, *workspace_, workspace_->document()};
  screen_->show(inner, rect);
  context.ui.embedding = outer;
  if (workspace_->revision() != revision) context.ui.wakeIn(0);
  context.runs = std::move(inner.runs);
  context.sandbox = workspace_;
}

}  // namespace shoal

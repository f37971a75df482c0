#include "app/screens/teach/desk.hpp"

#include "app/model/files/names.hpp"
#include "app/narration/text.hpp"
#include "app/screens/teach/marking_page.hpp"
#include "app/screens/teach/parts.hpp"
#include "app/screens/teach/teach_screen.hpp"

std::unique_ptr<shoal::Screen> shoal::makeTeachScreen() { return std::make_unique<teach::Desk>(); }

namespace shoal::teach {

Json freshSeed(const Context& context) {
  return Json::array({context.store.clock(), context.host.now(), context.store.revision()});
}

Desk::Desk() : pages_{makeHomePage(*this)}, shown_(pages_.back()), marking_(std::make_shared<MarkingPage>(*this)) {}

bool Desk::isMarking() const { return pages_.back() == marking_; }

void Desk::openMarking(std::string preferredId) {
  marking_->prefer(std::move(preferredId));
  if (!isMarking()) open(marking_);
}

void Desk::collect(Host& host, std::string_view topic, const Outgoing& message) {
  collecting_ = false;
  collection_ = host.request(topic, message, [this](Message reply) {
    collecting_ = reply.data.contains("reading");
    if (!collecting_) collected_ = std::move(reply.data);
  });
}

void Desk::openAssignment(Context& context, const std::string& bytes, bool mayBeTeachers) {
  const auto failure = failureOf([&] {
    const std::optional<learn::Master> master = mayBeTeachers ? learn::readMaster(bytes) : std::nullopt;
    if (mayBeTeachers && isMarking()) {
      const auto editions = master ? master->editions() : std::vector{learn::readAssignment(bytes)};
      for (const learn::Assignment& edition : editions) learn::adoptHandout(context.store, edition);
      context.workspace.tell({fmt::format("“{}” is now among your assignments, so its results can be marked.",
                                          asName(editions.back().title))});
      return;
    }
    auto page = master ? makeEditorPage(*this, learn::adoptMaster(context.store, *master))
                       : makeDoorPage(*this, context.host, learn::readAssignment(bytes));
    pages_.resize(1);
    open(std::move(page));
  });
  if (failure) context.workspace.tell({"This assignment cannot be opened. " + text::literal(*failure), true});
}

void Desk::takeFound(Context& context, const Json& collected) {
  const Json& found = collected["found"];
  std::vector<learn::Script> scripts;
  for (const Json& one : found) {
    const std::string bytes = one.value("text", "");
    if (found.size() == 1 && !collected.value("zipped", false) && learn::looksLikeAssignment(bytes)) {
      openAssignment(context, bytes, true);
      return;
    }
    scripts.push_back(learn::Script::from(one.value("source", ""), bytes, one.value("error", "")));
  }
  if (scripts.empty()) {
    context.workspace.tell({"There were no files to read.", true});
  } else if (!isMarking() && scripts.size() == 1 && !scripts[0].result) {
    context.workspace.tell({fmt::format("{} cannot be opened here. {}", scripts[0].source, scripts[0].failure), true});
  } else {
    if (!isMarking()) openMarking();
    marking_->add(context.workspace, std::move(scripts));
  }
}

void Desk::runErrands(Context& context) {
  Workspace& workspace = context.workspace;
  if (const auto bytes = workspace.takeErrand("handout")) openAssignment(context, *bytes, false);
  if (const auto bytes = workspace.takeErrand("assignment")) openAssignment(context, *bytes, true);
  if (workspace.takeErrand("arrivals")) {
    // A stray paste must not take a student away from their work.
    if (pages_.size() == 1 || isMarking()) {
      collect(context.host, "collectArrivals");
    } else {
      workspace.tell({"Nothing can be dropped or pasted here. Results go on the first page of Teach."});
    }
  }
  const Json collected = std::exchange(collected_, nullptr);
  if (collected.contains("error")) workspace.tell({text::literal(collected.value("error", "")), true});
  if (collected.contains("found")) takeFound(context, collected);
}

void Desk::show(Context& context, const Rect& rect) {
  runErrands(context);
  if (std::exchange(shown_, pages_.back()) != pages_.back()) context.ui.focusOn(pageTitleKey);
  // A key of its own, so that no page inherits the scrolling of the last.
  const ui::Node page{.role = ui::Role::group, .rect = rect, .key = std::to_string(pages_.size())};
  context.ui.group(page, [&] { shown_->show(context, rect); });
  if (shown_ != pages_.back()) context.ui.wakeIn(0);
}

}  // namespace shoal::teach

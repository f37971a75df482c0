#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/learn/teach/library.hpp"
#include "app/learn/teach/submission.hpp"
#include "app/screens/screen.hpp"

namespace shoal::learn {
class CourseLink;
}

namespace shoal::teach {

class MarkingPage;

/// The Teach screen: a stack of pages over its home page, and the files on their way to them.
class Desk final : public Screen {
 public:
  Desk();
  void show(Context& context, const Rect& rect) override;

  /// A page may call these while it is being shown.
  void open(std::shared_ptr<Screen> page) { pages_.push_back(std::move(page)); }
  void back() { pages_.pop_back(); }
  /// Results for this assignment come first, if there is an id.
  void openMarking(std::string preferredId = {});

  /// Has the browser look for results and assignments: see web/services/teaching.ts.
  void collect(Host& host, std::string_view topic, const Outgoing& message = {});
  void chooseFiles(Host& host, bool wholeFolder = false) {
    collect(host, "collectChosen", {{{"folder", wholeFolder}}});
  }
  bool isCollecting() const { return collecting_; }

 private:
  void runErrands(Context& context);
  void takeFound(Context& context, const Json& collected);
  void openAssignment(Context& context, const std::string& bytes, bool mayBeTeachers);
  bool isMarking() const;

  std::vector<std::shared_ptr<Screen>> pages_;
  std::shared_ptr<Screen> shown_;
  /// It outlasts a visit to another page, so that results need not be dropped again.
  std::shared_ptr<MarkingPage> marking_;
  Host::Call collection_;
  bool collecting_ = false;
  /// The browser's last word, until a frame takes it.
  Json collected_;
};

std::shared_ptr<Screen> makeHomePage(Desk& desk);
std::shared_ptr<Screen> makeEditorPage(Desk& desk, learn::Master master);
/// Asks a student who they are, and leads to their work.
std::shared_ptr<Screen> makeDoorPage(Desk& desk, Host& host, learn::Assignment assignment);

/// `course` is null outside a course site. It must outlive the page.
std::shared_ptr<Screen> makeWorkPage(Desk& desk, learn::Submission submission, std::string recordKey,
                                     learn::CourseLink* course);
/// The student's page for a teacher to try. It saves nothing.
std::shared_ptr<Screen> makePreviewPage(Desk& desk, const learn::Assignment& assignment, int item);

/// Never the same twice, for ids and seeds.
Json freshSeed(const Context& context);

}  // namespace shoal::teach

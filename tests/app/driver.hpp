#pragma once

#include <deque>
#include <string>
#include <vector>

#include "app/screens/application.hpp"

namespace shoal::test {

/// Stands in for the browser. Jobs that go to a worker wait until `finishJobs`.
class FakeHost final : public Host {
 public:
  struct Sent {
    int id = 0;
    std::string topic;
    Message message;
  };

  double now() const override { return time += tick; }
  double date() const override { return today; }
  /// False if there were none.
  bool finishJobs();

  mutable double time = 100;
  double today = 1.8e9;
  /// How long a look at the clock takes. A large value sends every job to the worker.
  double tick = 0;
  /// A job that reports its progress more often than this runs out of memory.
  std::optional<int> longestJob;
  /// Requests that have not been answered or cancelled.
  std::deque<Sent> pending;

 private:
  void send(int id, std::string_view topic, const Outgoing& message) override;
  void cancel(int id) override;
};

/// Runs the whole application without a window, and works it through its nodes as the browser does.
/// Controls are found by name; a name that ends in * matches any that starts so.
class Driver {
 public:
  Driver();

  /// Runs frames until the page has nothing left to do at once, finishing jobs unless told not to.
  void settle(bool finishJobs = true);

  const ui::Node* find(ui::Role role, std::string_view name = "*") const;
  /// Throws if there is no such node.
  const ui::Node& get(ui::Role role, std::string_view name = "*") const;
  const std::vector<ui::Node>& nodes() const { return application_.ui().nodes(); }
  std::string narration() const { return std::ranges::find(nodes(), ui::Role::status, &ui::Node::role)->name; }
  /// Every text on the page, one to a line.
  std::string text() const;

  /// A button, tab, radio button or switch.
  void press(std::string_view name);
  void choose(std::string_view name, std::string_view option);
  void type(std::string_view name, const std::string& typed);
  void slide(std::string_view name, std::int64_t position);
  void key(const std::string& name);
  void act(const ui::Action& action);

  /// The pixel at a share of a figure's width and height.
  Vec within(Vec share, std::string_view figure = "Scatter plot") const;
  void pointTo(Vec pixel);
  void pointerDown(bool down);
  void click(Vec pixel) { drag(pixel, pixel); }
  void drag(Vec from, Vec to);

  /// Opens these points as the learner's own.
  void open(const std::vector<std::vector<double>>& rows);
  void openData(Dataset data);
  template <class T>
  void set(const Parameter& parameter, T value) {
    workspace().set(parameter, value);
    settle();
  }
  /// What is said at each step, from the start to the end.
  std::vector<std::string> narrateAll();

  Workspace& workspace() { return application_.workspace(); }
  const Document& document() { return workspace().document(); }
  Store& store() { return application_.store(); }
  ui::Ui& ui() { return application_.ui(); }

  FakeHost host;
  /// Whether an action's jobs are finished before it returns.
  bool finishesJobs = true;

 private:
  mutable Application application_;
};

}  // namespace shoal::test

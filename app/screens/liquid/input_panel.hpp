#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "app/model/liquid/examples.hpp"
#include "app/model/sound.hpp"
#include "app/screens/liquid/scene.hpp"

namespace shoal::lab {

/// Turns sound files and the microphone into words: examples if they have a label, or else the word to test.
class WordListener {
 public:
  /// Labels the files by their names if `asExamples`.
  void openFiles(Host& host, bool asExamples);
  void record(Host& host, std::optional<std::string> label);
  /// Puts what has been heard since the last frame into the document.
  void deliver(Frame& frame);

  enum class Microphone { off, asking, listening };
  Microphone microphone() const { return microphone_; }

 private:
  void hear(const std::string& from, const std::optional<std::string>& label, const sound::Heard& heard);

  Host::Call picking_;
  std::list<Host::Call> decoding_;
  Host::Call recording_;
  Microphone microphone_ = Microphone::off;
  std::vector<Example> examples_;
  std::optional<Points> test_;
  /// It is told again after each later file, as any edit clears the page's notice.
  std::string trouble_;
  bool hasNews_ = false;
};

/// Chooses the input to watch, and drops spikes in.
void addInputControls(Frame& frame, ui::Form& form, const RunScene& scene);

/// The picture of the input, and the ways to give one's own: drawing, speaking and steering.
class InputPanel {
 public:
  void update(Frame& frame) { words_.deliver(frame); }
  /// For the tasks that learn from the learner's examples.
  void showExampleControls(Frame& frame, ui::Form& form, TaskKind task);
  void show(Frame& frame, const Rect& rect, const RunScene& scene);

 private:
  void showGestureControls(ui::Form& form);
  void showWordControls(Frame& frame, ui::Form& form);
  void addNameField(ui::Form& form, const std::string& label);
  void addExampleCount(ui::Form& form, const Parameter& list);
  void showPad(Frame& frame, const Rect& rect, const RunScene& scene);
  void finishStroke(Frame& frame);
  void showGrid(Frame& frame, const Rect& rect, const RunScene& scene);

  ui::Plot plot_;
  WordListener words_;
  bool teaching_ = false;
  bool recordingTest_ = false;
  std::string name_;
  Memo<std::string, std::vector<double>> counts_;
  /// The stroke or the path that the pointer is making.
  Points drawn_;
  double steeredUntil_ = 0;
};

}  // namespace shoal::lab

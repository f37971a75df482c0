#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "app/ui/node.hpp"
#include "app/ui/painter.hpp"

namespace shoal {
struct ScreenParts;
}

namespace shoal::ui {

class Remote;

struct Environment {
  /// In CSS pixels.
  Vec size{1366, 768};
  double pixelRatio = 1;
  bool prefersDark = false;
  bool reducedMotion = false;
  /// The main pointer is a finger, which needs larger targets and cannot hover.
  bool coarsePointer = false;
};

/// How the playground is cut down inside another site, or inside a lesson.
struct Embedding {
  bool compact = false;
  /// The parts that are left out, by their names in docs/formats.md.
  std::set<std::string, std::less<>> hidden;

  /// The only controls on offer: parameters' keys, "data" and "points". Without it, all are.
  std::optional<std::vector<std::string>> controls;
  /// The title of the side view to start with.
  std::string view;
  /// Takes the place of the usual layout.
  std::function<void(Rect, const ScreenParts&)> layout;
  /// Set on a projector.
  Remote* remote = nullptr;

  bool shows(std::string_view part) const { return !hidden.contains(part); }
  bool offers(std::string_view control) const { return !controls || std::ranges::contains(*controls, control); }
};

/// A figure as it is on screen: the region in view, and its size in pixels.
struct ShownFigure {
  std::shared_ptr<const Figure> figure;
  Bounds view;
  Vec size;
};

/// What has happened to a node since the last frame.
struct Response {
  bool pressed = false;
  std::optional<std::string> value;
  /// Whether `value` is final.
  bool committed = false;
  bool hovered = false;
  /// The pointer went down on this node and has not come up.
  bool held = false;
  bool grabbed = false;
  bool released = false;
  /// The keyboard has come to this node. A click does not count, so that after one the keys still drive the run.
  bool focused = false;
};

struct Pointer {
  Vec at;
  /// Where it went down, and where it was in the last frame.
  Vec origin;
  Vec previous;
  /// It has moved far enough since it went down not to be a click.
  bool dragged = false;
  /// The middle or right button, or Shift, is down.
  bool secondary = false;
  /// From the wheel or a pinch since the last frame.
  double zoom = 1;
  Vec pan;
  /// The keys last moved it, on the figure that has the focus.
  bool byKeys = false;
};

/// What screens have asked of the browser: the ids of the nodes to focus and to scroll to, and words to say.
struct Cues {
  std::string focus;
  std::string reveal;
  std::string announcement;
};

/// One Dear ImGui context with its input, its painter and the nodes of the frame. Widgets are in widgets.hpp.
class Ui {
 public:
  explicit Ui(CloudRenderer cloudRenderer);
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;
  ~Ui();

  // Input, between frames.
  void movePointer(Vec at);
  void losePointer();
  void pressPointer(bool down, bool secondary);
  void zoomPointer(double factor, Vec pan);
  void act(Action action);
  /// A key as the browser names it, after "Ctrl+" and "Shift+" where they apply: "ArrowRight", "Ctrl+Shift+z".
  void pressKey(std::string key);
  bool keyWasTaken() const { return keyTaken_; }
  /// Where the keyboard has gone: the id of a node, or nothing.
  void noteFocus(std::string id);

  void beginFrame(const Palette& palette, double now);
  void endFrame();
  const std::vector<Node>& nodes() const { return nodes_; }
  /// Whether the frame just ended had input, which may have changed what was already painted.
  bool hadInput() const { return hadInput_; }
  /// Seconds until another frame is wanted, if one is.
  std::optional<double> wakeDelay() const { return wakeDelay_; }
  /// Those since the last call.
  Cues takeCues() { return std::exchange(cues_, {}); }

  // For widgets, during a frame.
  Response add(Node node);
  /// Nodes that `content` adds become children of `node`.
  void group(Node node, const std::function<void()>& content);
  /// `content` cuts what it needs from the top of a column, and the column scrolls if that is more than fits.
  void scroll(const std::string& name, const Rect& rect, const std::function<void(Rect& column)>& content);
  /// A layer over the page that takes all input. True if the learner pressed Escape.
  bool modal(const std::string& name, const std::function<void()>& content);
  bool isBehindDialog() const { return !lastModal_.empty() && !parents_.back().id.starts_with(lastModal_); }
  bool takeKey(std::string_view key);
  /// Gives the focus to the node with this key or name, control or text, and scrolls to it. If it is not there yet,
  /// that happens when it appears, unless the learner acts first. Call it once, not in every frame.
  void focusOn(std::string keyOrName) { seek({std::move(keyOrName), true}); }
  /// The same, but it only scrolls.
  void reveal(std::string keyOrName) { seek({std::move(keyOrName), false}); }
  /// Whether the keyboard is on a control of this name, for one that must know before it is added.
  bool hasFocus(std::string_view name) const { return focus_.ends_with(name); }
  /// Has screen readers say something that is not on the page.
  void announce(std::string words) { cues_.announcement = std::move(words); }
  /// Moves and presses the pointer on behalf of the keys. Each call takes a frame of its own.
  void steerPointer(Vec at, bool down);
  void wakeIn(double seconds) { wakeDelay_ = std::min(seconds, wakeDelay_.value_or(seconds)); }

  const Palette& palette() const { return *palette_; }
  const Pointer& pointer() const { return pointer_; }
  Rect window() const { return {0, 0, environment.size.x, environment.size.y}; }
  /// How high a control is, and how wide if it has only an icon. A finger needs 44, whatever a mouse does.
  double controlSize(double forMouse = 34) const {
    return environment.coarsePointer ? std::max(forMouse, 44.0) : forMouse;
  }
  double now() const { return now_; }

  Environment environment;
  Embedding embedding;
  /// Off, a letter or sign pressed alone does nothing outside a figure, as speech input needs.
  bool singleKeys = true;
  /// Those that plots have shown so far in this frame.
  std::vector<ShownFigure> figures;

 private:
  struct Context {
    Context();
    ~Context();
  };
  struct Parent {
    std::string id;
    Vec origin;
  };

  struct Steering {
    Vec at;
    bool down = false;
  };

  struct Sought {
    std::string keyOrName;
    bool takesFocus = false;
    /// The frame that asks may still show an earlier node of that name, so the search starts in the next.
    bool due = false;
  };

  void seek(Sought sought);
  void findSought();
  void followSteering();
  void readPointer();
  std::string nodeAt(Vec point) const;
  void paintTooltip();
  const Node* find(const std::string& id) const;

  Context context_;

 public:
  Painter paint;

 private:
  const Palette* palette_ = nullptr;
  double now_ = 0;
  std::vector<Node> nodes_;
  std::vector<Parent> parents_;
  std::unordered_set<std::string> ids_;
  std::map<std::string, double> scrollOffsets_;
  /// The dialog that is open, and the one that was in the last frame.
  std::string modal_;
  std::string lastModal_;

  Pointer pointer_;
  std::string hovered_;
  std::string held_;
  std::optional<double> hoveredSince_;
  std::vector<Steering> steering_;
  std::string focus_;
  /// No key has been pressed since the focus came.
  bool focusIsFresh_ = false;
  std::vector<Sought> sought_;
  Cues cues_;
  std::optional<Action> action_;
  std::string key_;
  bool keyTaken_ = false;
  bool hadInput_ = false;
  std::optional<double> wakeDelay_;
};

}  // namespace shoal::ui

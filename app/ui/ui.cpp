#include "app/ui/ui.hpp"

#include <cfloat>
#include <cstdlib>
#include <utility>

#include <imgui.h>

#include "app/ui/paragraph.hpp"

namespace shoal::ui {
namespace {

constexpr double tooltipDelay = 0.5;
constexpr double iconButtonWidth = 40;
/// How far the pointer may slip in a click.
constexpr double mouseSlack = 4;
constexpr double fingerSlack = 9;

bool isControl(Role role) { return role >= Role::button && role < Role::canvas; }
bool takesPointer(Role role) {
  return isControl(role) || role == Role::canvas || role == Role::image || role == Role::table;
}

}  // namespace

Ui::Context::Context() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  // Every press and release gets a frame of its own, so there is nothing to spread over frames.
  io.ConfigInputTrickleEventQueue = false;
  ImGui::GetStyle().CircleTessellationMaxError = 0.1F;
}

Ui::Context::~Context() { ImGui::DestroyContext(); }

Ui::Ui(CloudRenderer cloudRenderer) : paint(std::move(cloudRenderer)) {}
Ui::~Ui() = default;

void Ui::movePointer(Vec at) {
  ImGui::GetIO().AddMousePosEvent(static_cast<float>(at.x), static_cast<float>(at.y));
  pointer_.at = at;
  pointer_.byKeys = false;
}

void Ui::losePointer() { ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX); }

void Ui::pressPointer(bool down, bool secondary) {
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
  if (down) pointer_.secondary = secondary;
}

void Ui::zoomPointer(double factor, Vec pan) {
  pointer_.zoom *= factor;
  pointer_.pan = pointer_.pan + pan;
}

void Ui::act(Action action) {
  if (action.kind == Action::Kind::press) sought_.clear();
  action_ = std::move(action);
}

void Ui::noteFocus(std::string id) {
  if (id == focus_) return;
  focus_ = std::move(id);
  focusIsFresh_ = true;
  if (!std::exchange(pointer_.byKeys, false)) return;
  losePointer();
  pressPointer(false, false);
}

void Ui::seek(Sought sought) {
  std::erase_if(sought_, [&](const Sought& other) { return other.takesFocus == sought.takesFocus; });
  sought_.push_back(std::move(sought));
  wakeIn(0);
}

void Ui::findSought() {
  for (Sought& sought : sought_) {
    if (!std::exchange(sought.due, true)) continue;
    for (const Node& node : nodes_ | std::views::reverse) {
      const bool matches = node.key == sought.keyOrName || node.name == sought.keyOrName;
      if (!matches || !node.id.starts_with(modal_)) continue;
      (sought.takesFocus ? cues_.focus : cues_.reveal) = node.id;
      if (sought.takesFocus) noteFocus(node.id);
      sought.keyOrName.clear();
      break;
    }
  }
  std::erase_if(sought_, [](const Sought& sought) { return sought.keyOrName.empty(); });
}

void Ui::steerPointer(Vec at, bool down) { steering_.push_back({at, down}); }

void Ui::followSteering() {
  if (steering_.empty()) return;
  movePointer(steering_.front().at);
  pressPointer(steering_.front().down, false);
  pointer_.byKeys = true;
  steering_.erase(steering_.begin());
}

void Ui::pressKey(std::string key) {
  sought_.clear();
  hoveredSince_.reset();
  focusIsFresh_ = false;
  const Node* focused = find(focus_);
  const bool onFigure = focused && (focused->role == Role::canvas || focused->role == Role::image);
  key_ = singleKeys || onFigure || key.size() > 1 || key == " " ? std::move(key) : "";
  keyTaken_ = false;
}

bool Ui::takeKey(std::string_view key) {
  if (key_ != key || isBehindDialog()) return false;
  key_.clear();
  keyTaken_ = true;
  return true;
}

std::string Ui::nodeAt(Vec point) const {
  for (const Node& node : nodes_ | std::views::reverse) {
    if (takesPointer(node.role) && node.id.starts_with(modal_) && node.shown.contains(point)) return node.id;
  }
  return {};
}

void Ui::readPointer() {
  const std::string under = pointer_.byKeys ? focus_ : ImGui::IsMousePosValid() ? nodeAt(pointer_.at) : "";
  if (under != hovered_) hoveredSince_ = now_;
  hovered_ = under;
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    held_ = hovered_;
    hoveredSince_.reset();
    pointer_.origin = pointer_.previous = pointer_.at;
    pointer_.dragged = false;
  }
  // A pointer that is lost before it is released, to a pinch or a scroll, has not clicked.
  if (!held_.empty() && !ImGui::IsMousePosValid()) pointer_.dragged = true;
  const double slack = pointer_.byKeys ? 0 : environment.coarsePointer ? fingerSlack : mouseSlack;
  if (!held_.empty() && (pointer_.at - pointer_.origin).length() > slack) pointer_.dragged = true;
}

void Ui::beginFrame(const Palette& palette, double now) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(std::round(environment.size.x * environment.pixelRatio)),
                    static_cast<float>(std::round(environment.size.y * environment.pixelRatio))};
  io.DeltaTime = static_cast<float>(std::max(now - now_, 1e-4));
  palette_ = &palette;
  now_ = now;
  followSteering();
  ImGui::NewFrame();
  paint.beginFrame(environment.pixelRatio);
  readPointer();
  hadInput_ = action_ || !key_.empty() || ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
              ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  lastModal_ = std::exchange(modal_, {});
  nodes_.clear();
  ids_.clear();
  figures.clear();
  parents_ = {{}};
  wakeDelay_.reset();
}

void Ui::endFrame() {
  paintTooltip();
  findSought();
  if (!steering_.empty()) wakeIn(0);
  std::erase_if(scrollOffsets_, [this](const auto& entry) { return !ids_.contains(entry.first); });
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) held_.clear();
  action_.reset();
  key_.clear();
  pointer_.previous = pointer_.at;
  pointer_.zoom = 1;
  pointer_.pan = {};
  ImGui::Render();
}

Response Ui::add(Node node) {
  node.parent = parents_.back().id;
  node.origin = parents_.back().origin;
  node.shown = node.rect.overlap(paint.clip());
  // What is only read needs no identity, and keeping its element lets a changed text be announced.
  const bool anonymous = node.role >= Role::text && !takesPointer(node.role);
  const std::string stem = fmt::format("{}/{}:{}", node.parent, std::to_underlying(node.role),
                                       !node.key.empty() || anonymous ? node.key : node.name);
  node.id = stem;
  for (int twin = 2; !ids_.insert(node.id).second; ++twin) node.id = fmt::format("{}#{}", stem, twin);

  Response response;
  if (!node.disabled) {
    const bool held = node.id == held_;
    response.hovered = node.id == hovered_ && (held || held_.empty());
    response.held = held && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    response.focused = node.id == focus_;
    response.grabbed = held && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    response.released = held && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    if (action_ && action_->id == node.id) {
      response.pressed = action_->kind == Action::Kind::press;
      response.committed = action_->kind == Action::Kind::change;
      if (!response.pressed) response.value = action_->value;
    }
  }
  nodes_.push_back(std::move(node));
  return response;
}

void Ui::group(Node node, const std::function<void()>& content) {
  add(std::move(node));
  parents_.push_back({nodes_.back().id, {nodes_.back().rect.x, nodes_.back().rect.y}});
  content();
  parents_.pop_back();
}

void Ui::scroll(const std::string& name, const Rect& rect, const std::function<void(Rect&)>& content) {
  const Response response = add({Role::scroller, name, rect});
  const std::size_t index = nodes_.size() - 1;
  double& offset = scrollOffsets_[nodes_[index].id];
  if (response.value) offset = std::strtod(response.value->c_str(), nullptr);

  const double top = rect.y - offset;
  Rect column{rect.x, top, rect.width, 1e9};
  parents_.push_back({nodes_[index].id, {rect.x, top}});
  paint.pushClip(rect);
  content(column);
  paint.popClip();
  parents_.pop_back();

  nodes_[index].most = std::floor(column.y - top + 0.01);
  const double furthest = std::max(0.0, nodes_[index].most - rect.height);
  if (offset > furthest + 1) {
    offset = furthest;
    wakeIn(0);
  }
}

bool Ui::modal(const std::string& name, const std::function<void()>& content) {
  parents_.emplace_back();
  paint.setOverlay(true);
  const bool dismissed = add({Role::dialog, name, window()}).pressed;
  modal_ = nodes_.back().id;
  parents_.push_back({modal_, {}});
  content();
  parents_.resize(parents_.size() - 2);
  paint.setOverlay(false);
  return dismissed;
}

const Node* Ui::find(const std::string& id) const {
  const auto node = std::ranges::find(nodes_, id, &Node::id);
  return node == nodes_.end() ? nullptr : &*node;
}

void Ui::paintTooltip() {
  // The keyboard has no other way to learn what a button with only an icon does.
  const Node* focused = focusIsFresh_ ? find(focus_) : nullptr;
  const bool forKeys = focused && isControl(focused->role) && focused->rect.width <= iconButtonWidth;
  const Node* node = forKeys ? focused : hoveredSince_ ? find(hovered_) : nullptr;
  if (!node || !isControl(node->role) || node->hint.empty()) return;
  if (const double wait = forKeys ? 0 : *hoveredSince_ + tooltipDelay - now_; wait > 0) {
    wakeIn(wait);
    return;
  }
  const Paragraph hint(paint, node->hint, {12, palette_->card}, 260);
  Rect rect = Rect::around(node->rect.centre(), hint.width() + 18, hint.height() + 10);
  const bool fitsBelow = node->rect.bottom() + rect.height + 10 < window().height;
  rect.y = fitsBelow ? node->rect.bottom() + 6 : node->rect.y - rect.height - 6;
  rect.x = std::max(4.0, std::min(rect.x, window().width - rect.width - 4));
  paint.setOverlay(true);
  paint.box(rect, 6, palette_->ink);
  hint.paint(paint, {rect.x + 9, rect.y + 5}, *palette_);
}

}  // namespace shoal::ui

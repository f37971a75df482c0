#include "web/page/mirror_changes.hpp"

#include <array>
#include <set>
#include <utility>

#include "app/model/host.hpp"

namespace shoal {
namespace {

constexpr std::array roleNames{"group",    "banner", "main",     "region", "tablist", "radiogroup", "list",
                               "scroller", "dialog", "button",   "tab",    "radio",   "toggle",     "slider",
                               "select",   "field",  "textarea", "canvas", "text",    "title",      "heading",
                               "listitem", "status", "alert",    "image",  "table",   "progress"};
static_assert(roleNames.size() == std::to_underlying(ui::Role::progress) + 1);

/// Placed within its parent, so that scrolling changes no node.
ui::Node relative(ui::Node node) {
  node.rect = {std::round(node.rect.x - node.origin.x), std::round(node.rect.y - node.origin.y),
               std::round(node.rect.width), std::round(node.rect.height)};
  node.origin = {};
  node.shown = {};
  return node;
}

Json toJson(const ui::Node& node) {
  Json json;
  json["id"] = node.id;
  json["parent"] = node.parent;
  json["role"] = roleNames[std::to_underlying(node.role)];
  json["name"] = node.name;
  json["rect"] = std::array{node.rect.x, node.rect.y, node.rect.width, node.rect.height};
  json["hint"] = node.hint;
  json["checked"] = node.checked;
  json["disabled"] = node.disabled;
  json["value"] = node.value;
  json["number"] = node.number;
  json["most"] = node.most;
  json["items"] = node.items;
  json["columns"] = node.columns;
  json["cursor"] = node.cursor;
  json["zoomable"] = node.zoomable;
  json["placeholder"] = node.placeholder;
  json["prose"] = node.prose;
  return json;
}

}  // namespace

std::string MirrorChanges::since(ui::Ui& ui) {
  const std::vector<ui::Node>& nodes = ui.nodes();
  Json changes;
  const ui::Cues cues = ui.takeCues();
  if (!cues.focus.empty()) changes["focus"] = cues.focus;
  if (!cues.reveal.empty()) changes["reveal"] = cues.reveal;
  if (!cues.announcement.empty()) changes["announcement"] = cues.announcement;
  for (const ui::Node& node : nodes) {
    ui::Node placed = relative(node);
    ui::Node& sent = sent_[node.id];
    if (sent == placed) continue;
    changes["nodes"].push_back(toJson(placed));
    sent = std::move(placed);
  }
  if (!std::ranges::equal(order_, nodes, {}, {}, &ui::Node::id)) {
    order_.clear();
    for (const ui::Node& node : nodes) order_.push_back(node.id);
    changes["order"] = order_;
    const std::set<std::string_view> present(order_.begin(), order_.end());
    std::erase_if(sent_, [&](const auto& entry) { return !present.contains(entry.first); });
  }
  return changes.is_null() ? "" : changes.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace shoal

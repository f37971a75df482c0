#include "app/screens/files/sharer.hpp"

#include "app/ui/dialog.hpp"
#include "app/ui/status.hpp"

namespace shoal {
namespace {

/// Browsers take longer links, but mail and course sites cut them off.
constexpr std::size_t longestLink = 32'000;

/// Always dark on light, with a whole number of device pixels to a square, which is what scanners need.
void paintCode(ui::Ui& ui, const Rect& room, const std::string& squares, int side) {
  constexpr int quietZone = 4;
  const double ratio = ui.environment.pixelRatio;
  const double size = std::floor(std::min(room.width, room.height) * ratio / (side + 2 * quietZone)) / ratio;
  const Rect code = Rect::around(room.centre(), side * size, side * size);
  ui.add({.role = ui::Role::image,
          .name = "QR code of the link",
          .rect = code,
          .hint = "Scan it to open the link above."});
  ui.paint.box(code.inset(-quietZone * size), 6, Colour::hex(0xFFFFFF));
  for (int index = 0; index < side * side; ++index) {
    const auto [row, column] = std::div(index, side);
    if (squares[index] != 0) ui.paint.box({code.x + column * size, code.y + row * size, size, size}, 0, Colour::hex(0));
  }
}

}  // namespace

std::string Sharer::Link::obstacle(std::string_view what) const {
  if (page.empty()) return "This page is a file on your computer, so a link to it would work for nobody else.";
  return fmt::format("{} is too large for a link.", what);
}

void Sharer::makeLink(Host& host, Parcel bytes) {
  link_.reset();
  outcome.clear();
  if (bytes.size() > mostLinkBytes) bytes = {};
  linking_ = host.request("makeLink", {.bytes = std::move(bytes)}, [this](Message reply) {
    link_ = {reply.data.value("page", ""), reply.data.value("scene", ""), std::move(reply.bytes),
             reply.data.value("side", 0)};
    if (link_->scene.size() > longestLink) link_->scene.clear();
  });
}

void Sharer::showLink(Context& context, Rect& column, double codeHeight) {
  ui::Ui& ui = context.ui;
  const std::string link = fmt::format("{}#scene={}", link_->page, link_->scene);
  Rect row = column.cutTop(ui.controlSize(), 8);
  if (ui::buttonAtRight(ui, row, {"Copy link", icon::copy, false, ui::Button::Look::primary})) copy(context.host, link);
  ui::field(ui, row, "Link", link);
  if (link_->side > 0) {
    paintCode(ui, column.cutTop(codeHeight), link_->squares, link_->side);
  } else {
    ui::note(ui, column, "This link is too long for a QR code.");
  }
}

void Sharer::copy(Host& host, const std::string& text) {
  copying_ = host.request("copyText", {{{"text", text}}}, [this](const Message& reply) {
    outcome =
        reply.data.contains("error") ? "The browser would not copy it. Select the text, and copy that." : "Copied.";
  });
}

void Sharer::save(Host& host, std::string_view topic, const std::string& name, Parcel bytes) {
  outcome = "Packing…";
  saving_ = host.request(topic, {{{"name", name}}, std::move(bytes)}, [this, name](const Message& reply) {
    outcome = reply.data.value("error", fmt::format("Saved as {}.", name));
  });
}

}  // namespace shoal

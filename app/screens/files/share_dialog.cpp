#include "app/screens/files/share_dialog.hpp"

#include <fmt/ranges.h>

#include "app/model/files/names.hpp"
#include "app/model/files/project.hpp"
#include "app/model/job.hpp"
#include "app/narration/markup.hpp"
#include "app/screens/files/dialog_parts.hpp"

namespace shoal {
namespace {

/// Browsers take longer links, but mail and course sites cut them off.
constexpr std::size_t longestLink = 32'000;
/// More than this is not worth compressing to see whether it fits.
constexpr double mostLinkBytes = 1e6;

constexpr std::array<std::pair<const char*, const char*>, 5> embeddedParts{{{"tabs", "Other algorithms"},
                                                                            {"settings", "Settings"},
                                                                            {"data", "Choice of data"},
                                                                            {"charts", "Charts"},
                                                                            {"steps", "Step buttons"}}};

/// Always dark on light, with a whole number of device pixels to a square, which is what scanners need.
void paintCode(ui::Ui& ui, const Rect& room, const std::string& squares, int side) {
  constexpr int quietZone = 4;
  const double ratio = ui.environment.pixelRatio;
  const double size = std::floor(std::min(room.width, room.height) * ratio / (side + 2 * quietZone)) / ratio;
  const Rect code = Rect::around(room.centre(), side * size, side * size);
  ui.add({ui::Role::image, "QR code of the link", code});
  ui.paint.box(code.inset(-quietZone * size), 6, Colour::hex(0xFFFFFF));
  for (int index = 0; index < side * side; ++index) {
    const auto [row, column] = std::div(index, side);
    if (squares[index] != 0) ui.paint.box({code.x + column * size, code.y + row * size, size, size}, 0, Colour::hex(0));
  }
}

}  // namespace

void ShareDialog::open(Host& host, const Document& document) {
  document_ = document;
  link_.reset();
  outcome_.clear();
  Message message;
  if (!document.data->source.empty() || sharedSize(*document.data) <= mostLinkBytes) {
    message.bytes = storedForSharing(document);
  }
  if (message.bytes.size() > 2 * mostLinkBytes) message.bytes.clear();
  linking_ = host.request("makeLink", message, [this](Message reply) {
    link_ = {reply.data.value("page", ""), reply.data.value("scene", ""), std::move(reply.bytes),
             reply.data.value("side", 0)};
    if (link_->scene.size() > longestLink) link_->scene.clear();
  });
}

void ShareDialog::copy(Host& host, const std::string& text) {
  copying_ = host.request("copyText", {{{"text", text}}}, [this](const Message& reply) {
    outcome_ =
        reply.data.contains("error") ? "The browser would not copy it. Select the text, and copy that." : "Copied.";
  });
}

void ShareDialog::save(Host& host, bool asPage) {
  const std::string name = fileNameFor(document_->data->title, asPage ? ".html" : ".shoal");
  const auto report = [this, name](const Message& reply) {
    outcome_ = reply.data.value("error", fmt::format("Saved as {}.", name));
  };
  const auto send = [&] {
    std::string project =
        asPage ? storedForSharing(*document_) : storedScene(*document_) + storedData(*document_->data);
    saving_ = host.request(asPage ? "savePage" : "saveProject", {{{"name", name}}, std::move(project)}, report);
  };
  outcome_ = failureOf(send).value_or("Packing…");
}

std::string ShareDialog::snippet() const {
  const bool linked = !link_->scene.empty();
  std::string address = (linked ? link_->page : fileNameFor(document_->data->title, ".html")) + "#view=compact";
  if (!hidden_.empty()) address += fmt::format("&hide={}", fmt::join(hidden_, ","));
  if (linked) address += "&scene=" + link_->scene;
  return fmt::format(
      "<iframe title=\"Shoal: {}\" width=\"100%\" height=\"600\" style=\"border: 0\"\n  src=\"{}\"></iframe>",
      text::escaped(document_->data->title), text::escaped(address));
}

void ShareDialog::showLink(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  if (link_->scene.empty()) {
    const char* why = link_->page.empty()
                          ? "This page is a file on your computer, so a link to it would work for nobody else."
                          : "This data is too large for a link.";
    ui::placeholder(ui, column.cutTop(110),
                    fmt::format("{} Send a copy of the page instead: it is one file, with this scene inside, that "
                                "opens in any browser with no network.",
                                why));
    const ui::Button offer{"Save a copy of the page", icon::download, false, ui::Button::Look::primary};
    if (ui::button(ui, Rect::around(column.cutTop(40, 30).centre(), ui::widthOf(ui, offer), 40), offer)) {
      save(context.host, true);
    }
    return;
  }
  const std::string link = fmt::format("{}#scene={}", link_->page, link_->scene);
  dialogNote(ui, column, "The link itself holds the data, the settings and the step. Nothing is uploaded.");
  Rect row = column.cutTop(ui::controlHeight, 8);
  if (buttonAtRight(ui, row, {"Copy link", icon::copy, false, ui::Button::Look::primary})) copy(context.host, link);
  ui::field(ui, row, "Link", link);
  if (link_->side > 0) {
    paintCode(ui, column.cutTop(284), link_->squares, link_->side);
  } else {
    dialogNote(ui, column, "This link is too long for a QR code.");
  }
}

void ShareDialog::showEmbedding(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  dialogNote(ui, column,
             link_->scene.empty()
                 ? "Save a copy of the page, put it beside your own web page, and paste this into yours."
                 : "Paste this into a web page or a course site, to show the scene there in a compact view.");
  ui::heading(ui, column.cutTop(20, 2), "What it shows");
  for (const auto& [part, label] : embeddedParts) {
    if (part == std::string_view("data") && hidden_.contains("settings")) continue;
    const auto shown = ui::toggle(ui, column.cutTop(28, 2), label, !hidden_.contains(part));
    if (shown == true) hidden_.erase(part);
    if (shown == false) hidden_.insert(part);
  }
  column.cutTop(6);
  ui::textArea(ui, column.cutTop(76, 8), "Snippet", snippet());
  Rect row = column.cutTop(ui::controlHeight);
  if (buttonAtRight(ui, row, {"Copy snippet", icon::copy, false, ui::Button::Look::primary}))
    copy(context.host, snippet());
}

void ShareDialog::showFiles(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  if (ui::button(ui, column.cutTop(40, 8), {"Save a project file", icon::download})) {
    save(context.host, false);
  }
  dialogNote(
      ui, column,
      "Everything as it is now, with every column of the table that you opened. To open it again, drop it on the page.",
      24);
  if (ui::button(ui, column.cutTop(40, 8), {"Save a copy of the page", icon::download})) {
    save(context.host, true);
  }
  dialogNote(ui, column,
             "All of Shoal in one file that opens on this scene, in any browser and with no network. Like a link, it "
             "leaves out the columns that you ignored.");
}

void ShareDialog::show(Context& context) {
  if (!document_) return;
  ui::Ui& ui = context.ui;
  const bool stays = ui::dialog(ui, "Share", {580, 510}, [&](Rect rect) {
    const ui::Options pages{{"Link"}, {"Embed"}, {"File"}};
    if (const auto page = ui::segmented(ui, rect.cutTop(ui::controlHeight, 14), "Share as", pages, page_)) {
      page_ = *page;
      outcome_.clear();
    }
    const Rect footer = rect.cutBottom(20, 4);
    ui::scrollInCard(ui, "Ways to share", rect, [&](Rect& column) {
      if (page_ == 0 && link_) showLink(context, column);
      if (page_ == 1 && link_) showEmbedding(context, column);
      if (page_ == 2) showFiles(context, column);
    });
    dialogOutcome(ui, footer, outcome_);
  });
  if (!stays) document_.reset();
}

}  // namespace shoal

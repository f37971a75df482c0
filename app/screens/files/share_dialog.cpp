#include "app/screens/files/share_dialog.hpp"

#include <fmt/ranges.h>

#include "app/model/files/names.hpp"
#include "app/model/files/project.hpp"
#include "app/model/job.hpp"
#include "app/narration/markup.hpp"
#include "app/ui/dialog.hpp"
#include "app/ui/status.hpp"

namespace shoal {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 5> embeddedParts{{{"tabs", "Other algorithms"},
                                                                            {"settings", "Settings"},
                                                                            {"data", "Choice of data"},
                                                                            {"charts", "Charts"},
                                                                            {"steps", "Step buttons"}}};

}  // namespace

void ShareDialog::open(Host& host, const Document& document) {
  document_ = document;
  const bool mayFit = !document.data->source.empty() || sharedSize(*document.data) <= Sharer::mostLinkBytes / 2.0;
  sharer_.makeLink(host, mayFit ? storedForSharing(document) : Parcel());
}

void ShareDialog::save(Host& host, bool asPage) {
  const auto send = [&] {
    sharer_.save(host, asPage ? "savePage" : "saveProject",
                 fileNameFor(document_->data->title, asPage ? ".html" : ".shoal"),
                 asPage ? storedForSharing(*document_) : storedProject(*document_));
  };
  if (const auto failure = failureOf(send)) sharer_.outcome = *failure;
}

std::string ShareDialog::snippet() const {
  const bool linked = !sharer_.link()->scene.empty();
  std::string address =
      (linked ? sharer_.link()->page : fileNameFor(document_->data->title, ".html")) + "#view=compact";
  if (!hidden_.empty()) address += fmt::format("&hide={}", fmt::join(hidden_, ","));
  if (linked) address += "&scene=" + sharer_.link()->scene;
  return fmt::format(
      "<iframe title=\"Shoal: {}\"\n  width=\"100%\" height=\"600\" style=\"border: 0\"\n  src=\"{}\"></iframe>",
      text::escaped(document_->data->title), text::escaped(address));
}

void ShareDialog::showLink(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  if (sharer_.link()->scene.empty()) {
    ui::paragraph(ui, column, sharer_.link()->obstacle("This data") + " Send a copy of the page instead.",
                  {14, ui.palette().ink}, 16);
    showFiles(context, column);
    return;
  }
  ui::note(ui, column, "The link itself holds the data, the settings and the step. Nothing is uploaded.");
  sharer_.showLink(context, column);
}

void ShareDialog::showEmbedding(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  ui::note(ui, column,
           sharer_.link()->scene.empty()
               ? "Save a copy of the page, put it beside your own web page, and paste this into yours."
               : "Paste this into a web page or a course site, to show the scene there in a compact view.");
  ui::heading(ui, column.cutTop(20, 2), "What it shows");
  for (const auto& [part, label] : embeddedParts) {
    if (part == std::string_view("data") && hidden_.contains("settings")) continue;
    const auto shown = ui::toggle(ui, column.cutTop(ui.controlSize(28), 2), label, !hidden_.contains(part));
    if (shown == true) hidden_.erase(part);
    if (shown == false) hidden_.insert(part);
  }
  column.cutTop(6);
  ui::textArea(ui, column.cutTop(76, 8), "Snippet", snippet());
  Rect row = column.cutTop(ui.controlSize());
  if (ui::buttonAtRight(ui, row, {"Copy snippet", icon::copy, false, ui::Button::Look::primary}))
    sharer_.copy(context.host, snippet());
}

void ShareDialog::showFiles(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  const ui::Button copy{"Save a copy of the page", icon::download, false, ui::Button::Look::primary};
  if (ui::button(ui, column.cutTop(ui.controlSize(40), 8), copy)) save(context.host, true);
  ui::note(ui, column,
           "All of Shoal in one file that opens on this scene, in any browser and with no network. Like a link, it "
           "leaves out the columns that you ignored.",
           24);
  if (ui::button(ui, column.cutTop(ui.controlSize(40), 8), {"Save a project file", icon::download}))
    save(context.host, false);
  ui::note(ui, column,
           "Everything as it is now, with every column of the table that you opened. To open it again, drop it on "
           "the page.");
}

void ShareDialog::show(Context& context) {
  if (!document_) return;
  ui::Ui& ui = context.ui;
  const bool stays = ui::dialog(ui, "Share", {580, 510}, [&](Rect rect) {
    const ui::Options pages{{"Link"}, {"Embed"}, {"File"}};
    if (const auto page = ui::segmented(ui, rect.cutTop(ui.controlSize(), 14), "Share as", pages, page_)) {
      page_ = *page;
      sharer_.outcome.clear();
    }
    const Rect footer = rect.cutBottom(20, 4);
    ui::scrollInCard(ui, "Ways to share", rect, [&](Rect& column) {
      if (page_ == 0 && sharer_.link()) showLink(context, column);
      if (page_ == 1 && sharer_.link()) showEmbedding(context, column);
      if (page_ == 2) showFiles(context, column);
    });
    ui::outcome(ui, footer, sharer_.outcome);
  });
  if (!stays) document_.reset();
}

}  // namespace shoal

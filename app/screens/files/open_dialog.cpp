#include "app/screens/files/open_dialog.hpp"

#include <fmt/format.h>

#include "app/model/files/names.hpp"
#include "app/narration/text.hpp"
#include "app/ui/dialog.hpp"
#include "app/ui/status.hpp"

namespace shoal {
namespace {

constexpr int mostFileMegabytes = 256;
constexpr int mostFileBytes = mostFileMegabytes << 20;

bool holdsResult(std::string_view bytes) { return bytes.substr(0, 2000).contains("SHOAL-CODE-"); }

}  // namespace

OpenDialog::OpenDialog(Host& host, Keeper& keeper) : host_(host), keeper_(keeper) {
  arrivals_ =
      host.request("arrivals", {{{"mostBytes", mostFileBytes}}}, [this](Message file) { receive(std::move(file)); });
}

void OpenDialog::open() {
  page_ = Page::choices;
  problem_.clear();
  listing_ = host_.request("listWork", {{{"except", keeper_.piece()}}}, [this](const Message& reply) {
    earlier_.clear();
    for (const Json& piece : reply.data.value("pieces", Json::array())) {
      earlier_.push_back({piece["id"], piece["title"], piece["when"]});
    }
  });
}

void OpenDialog::refuseFile(const std::string& name, const std::string& why) {
  open();
  problem_ = fmt::format("{} cannot be opened. {}", name, why);
}

void OpenDialog::receive(Message file) {
  const std::string name = asName(file.data.value("name", "The file"));
  fetch_ = {};
  fetching_ = false;
  const bool isLoneProject = looksLikeProject(file.bytes) && file.data.value("count", 0) == 1;
  if (file.data.contains("count") && !isLoneProject && (keeper_.isTeaching() || holdsResult(file.bytes))) {
    page_ = Page::closed;
    keeper_.passToTeach();
  } else if (file.data.contains("error")) {
    refuseFile(name, file.data["error"]);
  } else if (file.data.contains("tooLarge")) {
    refuseFile(name, fmt::format("It holds more than the limit of {} MB.", mostFileMegabytes));
  } else if (looksLikeProject(file.bytes)) {
    fetchProject("unpackProject", {.bytes = std::move(file.bytes)}, name);
  } else {
    preview_.emplace(host_, name, std::move(file.bytes));
    page_ = Page::table;
  }
}

void OpenDialog::fetchProject(std::string_view topic, const Outgoing& message, const std::string& name) {
  page_ = Page::choices;
  fetching_ = true;
  fetch_ = host_.request(topic, message, [this, name](const Message& reply) {
    fetching_ = false;
    page_ = Page::closed;
    std::string failure = reply.data.value("error", "");
    if (failure.empty()) failure = failureOf([&] { keeper_.open(reply.bytes, name); }).value_or("");
    if (!failure.empty()) refuseFile(name, failure);
  });
}

void OpenDialog::showGridChoices(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  const Dataset& data = *context.document.data;
  const std::array<ui::Button, 3> choices{
      {{.label = "Type coordinates"},
       {.label = "Type distances"},
       {.label = "Edit the present data",
        .hint = fmt::format("For up to {} points in {} columns, or the distances between {} objects",
                            TypedTable::mostRows, TypedTable::mostColumns, TypedTable::mostObjects),
        .disabled = !TypedTable::canHold(data)}}};
  ui::heading(ui, column.cutTop(20, 4), "In a grid, as from a textbook");
  const int across = column.width < 520 ? 1 : 3;
  Rect row;
  for (int index = 0; index < std::ssize(choices); ++index) {
    if (index % across == 0) row = column.cutTop(ui.controlSize(), 6);
    if (!ui::button(ui, row.column(index % across, across, 8), choices[index])) continue;
    if (index == 2) grids_[index].emplace(TypedTable::of(data), true);
    if (!grids_[index]) grids_[index].emplace(TypedTable::blank(index == 1), false);
    grid_ = index;
    page_ = Page::grid;
  }
  column.cutTop(10);
}

void OpenDialog::showEarlierWork(ui::Ui& ui, Rect& column) {
  ui::heading(ui, column.cutTop(20, 4), "Earlier work in this browser");
  if (earlier_.empty()) ui::note(ui, column, "When you open something else, the work that it replaces is kept here.");
  std::string deleted;
  for (const auto& [id, title, when] : earlier_) {
    Rect row = column.cutTop(ui.controlSize(), 4);
    ui.group({.role = ui::Role::group, .name = title, .rect = row, .key = id}, [&] {
      const Rect remove = row.cutRight(ui.controlSize(), 4);
      const bool pressed = ui::buttonAtRight(ui, row, {.label = "Open"});
      if (pressed) fetchProject("loadWork", {{{"id", id}}}, asName(title));
      if (ui::iconButton(ui, remove, icon::trash2, "Delete")) deleted = id;
      if (row.width > 360) ui::label(ui, row.cutRight(130, 8), when, {12, ui.palette().muted, false, Align::right});
      ui.paint.textIn(row, title, {14, ui.palette().ink});
    });
  }
  if (deleted.empty()) return;
  host_.notify("forgetWork", {{{"id", deleted}}});
  std::erase_if(earlier_, [&](const EarlierWork& work) { return work.id == deleted; });
}

void OpenDialog::showChoices(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  ui::problem(ui, column, problem_);
  const ui::Button choose{"Choose a file…", icon::folderOpen, false, ui::Button::Look::primary};
  if (ui::button(ui, column.cutTop(ui.controlSize(40), 8), choose)) {
    picking_ = host_.request("pickFiles", {{{"accept", ""}, {"mostBytes", mostFileBytes}}},
                             [this](Message file) { receive(std::move(file)); });
  }
  ui::note(ui, column,
           "CSV, text, Excel (.xlsx), ARFF, or a Shoal project. You can also drop a file, or paste cells, anywhere on "
           "the page. Nothing leaves this computer.",
           14);

  ui::heading(ui, column.cutTop(20, 4), "As text, with a row on each line");
  Rect area = column.cutTop(96, 16);
  Rect side = area.cutRight(84, 8);
  typed_ = ui::textArea(ui, area, "Table as text", typed_, "name, x, y\nA, 2, 10\nB, 2, 5").value_or(typed_);
  if (ui::button(ui, side.cutBottom(ui.controlSize()), {.label = "Read it", .disabled = typed_.empty()})) {
    receive({{{"name", "Pasted table"}}, typed_});
  }
  showGridChoices(context, column);
  showEarlierWork(ui, column);
}

void OpenDialog::show(Context& context) {
  ui::Ui& ui = context.ui;
  bool stays = true;
  switch (page_) {
    case Page::closed:
      return;
    case Page::choices:
      stays = ui::dialog(ui, "Open or paste a table", {620, ui.window().width < 600 ? 680.0 : 500.0}, [&](Rect rect) {
        if (fetching_) {
          ui::placeholder(ui, rect, "Opening the project…");
        } else {
          ui::scrollInCard(ui, "Ways in", rect, [&](Rect& column) { showChoices(context, column); });
        }
      });
      break;
    case Page::table:
      stays = ui::dialog(ui, "Check the table", {1020, 680}, [&](Rect rect) {
        if (!preview_->show(context, rect)) page_ = Page::closed;
      });
      break;
    case Page::grid:
      stays = ui::dialog(ui, grids_[grid_]->title(), {grids_[grid_]->width(), 600}, [&](Rect rect) {
        if (grids_[grid_]->show(context, rect)) return;
        grids_[grid_].reset();
        page_ = Page::closed;
      });
      break;
  }
  if (!stays) {
    page_ = Page::closed;
    fetch_ = {};
    fetching_ = false;
  }
  if (page_ != Page::table) preview_.reset();
}

}  // namespace shoal

#include "app/screens/files/export_dialog.hpp"

#include <fmt/format.h>

#include "app/figures/files/svg.hpp"
#include "app/model/files/names.hpp"
#include "app/model/files/scripts.hpp"
#include "app/narration/arithmetic.hpp"
#include "app/narration/text.hpp"
#include "app/screens/files/worked_solution.hpp"
#include "app/ui/dialog.hpp"
#include "app/ui/status.hpp"
#include "app/ui/widgets.hpp"

namespace shoal {
namespace {

using FileKind = TableFile::Kind;

Labels finalLabels(const ShownRun& run) { return run.replay->partition({run.replay->lastPhase()}).labels; }

std::string exportedFigure(const Context& context, const ui::ShownFigure& shown) {
  Figure figure = *shown.figure;
  for (const ShownRun& run : context.runs) {
    if (run.partition) addClusterLegend(figure, *run.replay->stage->positions, *run.partition);
  }
  // A small card's figure is enlarged to suit a page.
  const Vec size{std::max(shown.size.x, 720.0), std::max(shown.size.y, 460.0)};
  return svgOf(figure, shown.view, size, context.ui.palette());
}

/// Several of one name, as a comparison has, are told apart by its panes' letters.
std::vector<std::string> toldApart(const std::vector<std::string>& names) {
  std::vector<std::string> labels = names;
  for (int index = 0; index < std::ssize(names); ++index) {
    const auto earlier = std::count(names.begin(), names.begin() + index, names[index]);
    if (std::ranges::count(names, names[index]) > 1)
      labels[index] += fmt::format(" {}", static_cast<char>('A' + earlier));
  }
  return labels;
}

}  // namespace

void ExportDialog::open() {
  open_ = true;
  figure_ = -1;
  outcome_.clear();
}

void ExportDialog::send(Host& host, std::string bytes) {
  const auto report = [this, name = name_](const Message& reply) {
    outcome_ = reply.data.value("error", fmt::format("Saved as {}.", name));
  };
  const char* topic = name_.ends_with(".png") ? "savePicture" : "saveFile";
  outcome_.clear();
  saving_ = host.request(topic, {{{"name", name_}}, std::move(bytes)}, report);
}

void ExportDialog::save(Host& host, const std::string& name, const Offer& offer) {
  FileContent made = offer.make();
  name_ = name;
  outcome_ = fmt::format("Writing {}…", name);
  if (auto* content = std::get_if<std::string>(&made)) {
    send(host, std::move(*content));
  } else if (auto* pieces = std::get_if<Piecework>(&made)) {
    piecework_ = std::move(*pieces);
  } else {
    writing_.start(host, std::get<TableFile>(made), [this, &host](std::string bytes) { send(host, std::move(bytes)); });
  }
}

void ExportDialog::workOnPieces(Context& context) {
  constexpr double secondsInPass = 0.008;
  const double until = context.host.now() + secondsInPass;
  std::optional<std::string> content;
  auto failure = failureOf([&] {
    while (!(content = piecework_()) && context.host.now() < until) continue;
  });
  if (content || failure) piecework_ = nullptr;
  if (content) send(context.host, std::move(*content));
  if (failure) outcome_ = std::move(*failure);
  context.ui.wakeIn(0);
}

void ExportDialog::showOffers(Context& context, Rect& column, const std::string& title, const std::string& about,
                              const std::vector<Offer>& offers) {
  ui::Ui& ui = context.ui;
  const bool beside = column.width > 560;
  ui.paint.box(column.cutTop(1, 10), 0, ui.palette().border);
  Rect words = column;
  Rect buttons = beside ? words.cutRight(290, 16) : words;
  ui::paragraph(ui, words, text::strong(title), {14, ui.palette().ink});
  ui::note(ui, words, about, beside ? 0 : 6);
  buttons.y = beside ? column.y + 2 : words.y;
  buttons.height = ui.controlSize();
  column.y = std::max(words.y, buttons.bottom()) + 10;

  const bool busy = piecework_ || writing_.busy();
  for (int index = 0; index < std::ssize(offers); ++index) {
    const Offer& offer = offers[index];
    const Rect rect = buttons.column(index, static_cast<int>(offers.size()), 6);
    if (!ui::button(ui, rect, {offer.label, icon::download, false, {}, {}, offer.disabled || busy})) continue;
    const std::string name =
        fileNameFor(context.tables.empty() ? context.document.data->title : "Liquid", offer.ending);
    if (auto failure = failureOf([&] { save(context.host, name, offer); })) outcome_ = std::move(*failure);
  }
}

void ExportDialog::showFigures(Context& context, Rect& column) {
  const std::vector<ui::ShownFigure>& figures = context.ui.figures;
  if (figures.empty()) return;
  std::vector<std::string> titles(figures.size());
  std::ranges::transform(figures, titles.begin(), [](const auto& shown) { return shown.figure->title; });
  titles = toldApart(titles);
  if (figure_ < 0) {
    const auto area = [](const ui::ShownFigure& shown) { return std::round(shown.size.x * shown.size.y); };
    figure_ = static_cast<int>(std::ranges::max_element(figures, {}, area) - figures.begin());
  }
  figure_ = std::min(figure_, static_cast<int>(titles.size()) - 1);
  ui::heading(context.ui, column.cutTop(18, 4), "The figure to export");
  figure_ =
      ui::dropdown(context.ui, column.cutTop(context.ui.controlSize(ui::compactControl), 12), "Figure", titles, figure_)
          .value_or(figure_);
  const auto svg = [&] { return exportedFigure(context, figures[figure_]); };
  const std::string stem = "-" + fileNameFor(titles[figure_], "");
  showOffers(context, column, "The figure", "As it is now, with its axes and legend.",
             {{"SVG", stem + ".svg", svg}, {"PNG", stem + ".png", svg}});
}

void ExportDialog::showRecipe(Context& context, Rect& column, const ShownRun& run, const RecipeRequest& request) {
  recipe_.update(context.host, request);
  const Recipe* recipe = recipe_.busy() ? nullptr : recipe_.current();
  const SharedDataset& data = run.replay->stage->data;
  const auto subject = [&] { return ScriptSubject{request, *recipe, run.title, finalLabels(run)}; };
  std::vector<Offer> scripts{{"Python", "-clusters.py", [&] { return pythonScript(subject()); }, !recipe},
                             {"R", "-clusters.R", [&] { return rScript(subject()); }, !recipe}};
  std::string about = "Gives the same clusters, and says where ties could make them differ.";
  if (!scriptDataFile(*data).empty()) {
    about += " Save the data too, in the same folder.";
    scripts.push_back({"Data", "-numbers.csv", [&] { return TableFile{FileKind::numbers, data}; }});
  }
  showOffers(context, column, "A script", about, scripts);
  if (request.makesTree()) {
    showOffers(context, column, "The tree", "As SciPy's linkage matrix, or in Newick for tree viewers.",
               {{"Linkage matrix", "-linkage.csv", [&] { return TableFile{FileKind::linkage, {}, {}, recipe->tree}; },
                 !recipe},
                {"Newick", "-tree.nwk", [&] { return TableFile{FileKind::newick, data, {}, recipe->tree}; }, !recipe}});
  }
  const Rect bar = column.cutTop(8);
  if (recipe_.busy()) ui::progressBar(context.ui, bar, "Preparing the scripts", recipe_.progress());
  ui::problem(context.ui, column, recipe_.failure());
}

void ExportDialog::showRun(Context& context, Rect& column, const ShownRun& run) {
  const SharedStage& stage = run.replay->stage;
  const Dataset& data = *stage->data;
  showOffers(
      context, column, "The table with its clusters",
      fmt::format("{}, with its final cluster. Noise is 0.", data.original ? "Every row of your file" : "Each point"),
      {{"CSV", "-clusters.csv", [&] { return TableFile{FileKind::labelled, stage->data, finalLabels(run)}; }}});
  const bool printable = data.size() <= mostWorkedPoints;
  showOffers(context, column, "The worked solution",
             printable ? "Each step's picture and arithmetic, at the step size you chose."
                       : fmt::format("For up to {}.", text::count(mostWorkedPoints, "point")),
             {{"Page to print", "-working.html", [&] { return workedSolution(run); }, !printable}});
  if (const auto request = RecipeRequest::of(run.algorithm, stage, run.replay->metric, run.settings)) {
    showRecipe(context, column, run, *request);
  }
}

void ExportDialog::showRuns(Context& context, Rect& column) {
  ui::Ui& ui = context.ui;
  const std::vector<ShownRun>& runs = context.runs;
  for (const ShownTable& table : context.tables) {
    showOffers(context, column, "The " + table.subject, table.about,
               {{text::capitalised(table.subject) + " as CSV", "-" + table.subject + ".csv", table.write}});
  }
  if (runs.empty() && context.tables.empty()) {
    ui::note(ui, column, "Clusters, the working and scripts are offered here when a clustering is on screen.");
  }
  if (runs.empty()) return;
  run_ = std::min(run_, static_cast<int>(runs.size()) - 1);
  if (runs.size() > 1) {
    std::vector<std::string> titles(runs.size());
    std::ranges::transform(runs, titles.begin(), &ShownRun::title);
    ui::heading(ui, column.cutTop(18, 4), "The run to export");
    run_ = ui::dropdown(ui, column.cutTop(ui.controlSize(ui::compactControl), 12), "Run", toldApart(titles), run_)
               .value_or(run_);
  }
  showRun(context, column, runs[run_]);
}

void ExportDialog::show(Context& context) {
  if (piecework_) workOnPieces(context);
  if (!open_) return;
  ui::Ui& ui = context.ui;
  open_ = ui::dialog(ui, "Export", {720, height_}, [&](Rect rect) {
    const Rect footer = rect.cutBottom(20, 4);
    ui::scrollInCard(ui, "Ways out", rect, [&](Rect& column) {
      const double top = column.y;
      showFigures(context, column);
      showRuns(context, column);
      const double fitting = std::ceil(column.y - top) + 100;
      if (std::abs(std::exchange(height_, fitting) - fitting) > 1) ui.wakeIn(0);
    });
    ui::outcome(ui, footer, writing_.failure().empty() ? outcome_ : writing_.failure());
  });
  if (!open_) recipe_.forget();
  if (piecework_) ui.wakeIn(0);
}

}  // namespace shoal

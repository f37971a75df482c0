#include "app/figures/liquid/panels.hpp"
#include "app/figures/liquid/traces.hpp"
#include "app/narration/text.hpp"
#include "app/screens/liquid/run_panels.hpp"
#include "app/ui/commentary.hpp"
#include "app/ui/widgets.hpp"

namespace shoal::lab {
namespace {

struct StageLayout {
  Rect input, liquid, state, readouts, traces;
};

StageLayout layOutStage(Rect rect, TaskKind task) {
  constexpr double gap = 16;
  const bool hasPicture = &ownInputOf(task) != &setting::drops;
  StageLayout layout;
  if (rect.width < 600) {
    Rect first = rect.cutTop(std::round(rect.height * 0.35), 6);
    Rect second = rect.cutTop(std::round(rect.height * 0.4), 6);
    layout.input = first.cutLeft(std::round(first.width * (hasPicture ? 0.46 : 0.2)), gap);
    layout.state = second.cutLeft(std::round(second.width * 0.2), gap);
    return {layout.input, first, layout.state, second, rect};
  }
  Rect row = rect.cutTop(std::round(rect.height * 0.48), panelGap);
  const double width = row.width;
  layout.input = row.cutLeft(std::round(hasPicture ? std::min(width * 0.28, row.height) : width * 0.12), gap);
  layout.readouts = row.cutRight(std::max(task == TaskKind::tracking ? 156.0 : 136.0, std::round(width * 0.16)), gap);
  layout.state = row.cutRight(std::round(width * 0.09), gap);
  return {layout.input, row, layout.state, layout.readouts, rect};
}

}  // namespace

void RunStage::showColumn(Frame& frame, const Rect& rect, Rect tools, const RunScene& scene) {
  constexpr double radiansPerPixel = 0.008;
  constexpr double radiansPerPress = 0.3;
  ui::Ui& ui = frame.ui;
  const Palette& palette = ui.palette();
  const SharedWatched& watched = scene.ready.watched;
  const Rect right = tools.cutRight(ui.controlSize(26));
  if (ui::iconButton(ui, tools.cutRight(ui.controlSize(26)), icon::chevronLeft, "Turn the liquid left"))
    camera_.yaw -= radiansPerPress;
  if (ui::iconButton(ui, right, icon::chevronRight, "Turn the liquid right")) camera_.yaw += radiansPerPress;

  if (tools.width > 30) ui.paint.textIn(tools, "Turn", {12, palette.muted, false, Align::right});

  const Column& column = column_.get(watched, camera_, [&] { return columnOf(watched, camera_); });
  const auto& resting = resting_.get(watched, camera_, scene.selected, &palette,
                                     [&] { return columnFigure(column, scene.selected, palette); });
  const auto neuronAt = [&](Vec at) {
    return column.neuronNear(at, 16 / columnPlot_.viewport().scale().x).value_or(-1);
  };
  const auto describeAt = [&](Vec at) {
    return neuronAt(at) < 0 ? "No neuron here" : "Neuron " + text::count(neuronAt(at) + 1);
  };
  const auto pointed =
      columnPlot_.show(ui, rect, resting, {.draggable = true, .cursor = "grab", .describeAt = describeAt});
  columnPlot_.overlay(ui, columnActivity(column, scene.step, ui.environment.reducedMotion, palette));

  const Vec moved = ui.pointer().at - ui.pointer().previous;
  if (pointed.held && ui.pointer().dragged && moved != Vec{}) {
    camera_ = {camera_.yaw + moved.x * radiansPerPixel,
               std::clamp(camera_.pitch + moved.y * radiansPerPixel, -1.5, 1.5)};
    ui.wakeIn(0);
  }
  if (pointed.clicked && watched->spiking()) {
    const int neuron = neuronAt(pointed.at);
    selectNeuron(frame, neuron == scene.selected ? -1 : neuron);
  }
}

void RunStage::showTraces(Frame& frame, const Rect& rect, const RunScene& scene) {
  const Palette& palette = frame.ui.palette();
  const Watched& watched = *scene.watched();
  const Reading::Output* output = scene.reading ? &scene.reading->outputFor(scene.target) : nullptr;
  const auto& figure = traces_.get(scene.ready.watched, scene.ready.readings, output, scene.selected, &palette, [&] {
    Figure made = runTraces(watched, output, scene.selected, palette);
    if (rect.height > 220) made.x.title = "Time (ms)";
    return made;
  });
  const auto pointed = tracePlot_.show(frame.ui, rect, figure, {.cursor = "col-resize"});
  tracePlot_.overlay(frame.ui, veil(*figure, watched.timeAt(scene.step), palette));
  const int tick = std::min(tickOf(pointed.at.x), watched.endTick());
  if ((pointed.clicked || (pointed.held && frame.ui.pointer().dragged)) && tick != scene.step) {
    frame.transport.pause();
    frame.workspace.goTo({tick});
  }
}

void RunStage::show(Frame& frame, Rect rect, const RunScene& scene, InputPanel& input) {
  ui::Ui& ui = frame.ui;
  const Palette& palette = ui.palette();
  const Watched* watched = scene.watched();
  if (scene.task == TaskKind::words && !scene.ready.runFailure.empty()) {
    ui::placeholder(ui, ui::card(ui, rect),
                    "Each word is split into 16 bands of pitch, and each band becomes a train of spikes for the "
                    "liquid. The sound never leaves this device.");
    return;
  }
  const StageLayout layout = layOutStage(rect, scene.task);
  for (const Rect& from : {layout.input, layout.liquid, layout.state}) {
    if (from.right() < rect.right() - 1)
      ui.paint.icon({from.right() + 8, from.centre().y}, icon::chevronRight, 15, palette.muted);
  }

  const char* inputTitle = scene.task == TaskKind::gestures   ? "Input: draw here"
                           : scene.task == TaskKind::tracking ? "Input: drag to steer"
                                                              : "Input";
  panel(ui, layout.input, inputTitle, [&](Rect inside, Rect) { input.show(frame, inside, scene); });
  panel(ui, layout.liquid, layout.liquid.width < 230 ? "Liquid" : "Liquid: never trained",
        [&](Rect inside, Rect tools) {
          if (watched) showColumn(frame, inside, tools, scene);
        });
  panel(ui, layout.state, "State", [&](Rect inside, Rect) {
    if (watched) statePlot_.show(ui, inside, shared(stateBars(*watched, scene.step, palette)));
  });
  panel(ui, layout.readouts, "Readouts: trained", [&](Rect inside, Rect) {
    if (!scene.reading) {
      ui::placeholder(ui, inside, "None yet");
      return;
    }
    readoutPlot_.show(ui, inside,
                      shared(readoutBars(*watched, *scene.ready.readings, *scene.reading, scene.target, scene.step,
                                         {inside.width, inside.height}, palette)));
  });

  const Rect inside = ui::card(ui, layout.traces).inset(-4, 2);
  if (watched) {
    showTraces(frame, inside, scene);
  } else {
    ui::placeholder(ui, inside, "The spikes, the state and the outputs appear here once there is a run.");
  }
  if (const auto& [job, what] = scene.ready.running; job) ui::jobStatus(ui, inside, frame.host, *job, what);
}

}  // namespace shoal::lab

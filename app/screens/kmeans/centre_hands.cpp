#include "app/screens/kmeans/centre_hands.hpp"

#include "app/figures/kmeans/pictures.hpp"
#include "app/figures/scatter.hpp"
#include "app/model/comparisons.hpp"
#include "app/model/parameters.hpp"
#include "app/narration/text.hpp"
#include "app/screens/playground/canvas.hpp"

namespace shoal {
namespace {

constexpr double grabReach = 17;

Settings settingsOf(const Scene& scene) {
  const Document& document = scene.context.document;
  return scene.pane ? panesOf(document)[*scene.pane].settings : document.settings;
}

/// Goes to the start of the run that the centres lead to. A comparison stays where it is, for the other panes' sake.
void startFrom(Scene& scene, const HandCentres& centres, std::string_view gesture) {
  const auto change = [&](Document& document) {
    if (scene.pane) {
      document.panes = panesOf(document);
      centres.storeIn(document.panes[*scene.pane].settings);
    } else {
      centres.storeIn(document.settings);
      document.steps[document.screen] = {1};
    }
  };
  scene.context.workspace.edit(change, gesture);
}

/// A centre that is put on a point takes its very coordinates, as textbooks' starts do.
Vec placeForCentre(const Scene& scene, Vec at, const Viewport& viewport) {
  const Stage& stage = *scene.stage;
  const auto row =
      stage.size() <= mostNamedPoints ? stage.rowNear(at, dotRadius(stage.size()) / viewport.scale().x) : std::nullopt;
  return row ? stage.position(*row) : settled(at, viewport, scene.context.document.settings);
}

Clustering::Interaction placeByClicking(Scene& scene, const ui::Plot::Pointed& pointer, Vec place,
                                        const CentreHands::Method& method) {
  const Stage& stage = *scene.stage;
  const Settings settings = settingsOf(scene);
  HandCentres centres(stage, settings, method.areRows);
  const int k = settings.whole(parameters::k);
  const bool byHand = settings.whole(parameters::seeding) == parameters::seedingByHand;
  if (!byHand || centres.size() >= k || stage.size() == 0 || (!stage.points && !method.areRows)) return {};

  Clustering::Interaction interaction{true, "crosshair"};
  const std::vector<Vec> sites = centres.sites();
  for (int index = 0; index < centres.size(); ++index)
    interaction.overlay.add(centreMark(stage, sites[index], index, scene.ui.palette()));
  const bool onPoints = method.areRows || !stage.showsEverything();
  interaction.narration = {fmt::format("Click or tap {} to place {} of {}.", onPoints ? "a point" : "the canvas",
                                       centreName(method.words, centres.size()), k),
                           "A poor start is worth trying too: it may lead to a different answer.", 0};
  if (pointer.clicked) {
    centres.put(centres.size(), place);
    startFrom(scene, centres, {});
  }
  return interaction;
}

std::optional<int> centreUnder(const std::vector<Vec>& sites, Vec pixel, const Viewport& viewport) {
  for (int centre = static_cast<int>(sites.size()) - 1; centre >= 0; --centre) {
    if ((viewport.toScreen(sites[centre]) - pixel).length() <= grabReach) return centre;
  }
  return std::nullopt;
}

}  // namespace

Clustering::Interaction CentreHands::interact(Scene& scene, const ui::Plot::Pointed& pointer, const Viewport& viewport,
                                              const Method& method) {
  const Stage& stage = *scene.stage;
  const ui::Pointer& hand = scene.ui.pointer();
  const Vec place = placeForCentre(scene, pointer.at, viewport);
  if (!method.run) return placeByClicking(scene, pointer, place, method);
  if (scene.step.phase == 0 || (scene.pane && !method.narrateHeld)) return {};
  if (pointer.grabbed || (!pointer.held && !pointer.released)) {
    grabbed_ = pointer.hovered ? centreUnder(method.run->sitesAt(scene.step), hand.at, viewport) : std::nullopt;
  }
  // A click goes through to the point beneath.
  if (!grabbed_ || *grabbed_ >= method.run->outline.k || !(pointer.held || pointer.released) || !hand.dragged)
    return {};

  Clustering::Interaction interaction{true, "grabbing"};
  HandCentres centres(stage, settingsOf(scene), method.areRows);
  method.copyCentres(centres);
  centres.put(*grabbed_, place);
  const bool onlyHeld = method.narrateHeld && scene.step.phase > 1 && pointer.held;
  if (onlyHeld) {
    const Vec site = centres.sites()[*grabbed_];
    Segments spokes = spokesTo(stage, scene.partition->labels, *grabbed_, site, scene.ui.palette());
    spokes.stroke = {scene.ui.palette().ink.faded(0.6), 1, true};
    const Colour paper = scene.ui.palette().card.faded(0.8);
    const Mark leftBehind =
        centreMark(stage, method.run->sitesAt(scene.step)[*grabbed_], *grabbed_, scene.ui.palette());
    interaction.overlay.add(Mark{leftBehind.at, leftBehind.glyph, leftBehind.radius + 1, paper});
    interaction.overlay.add(std::move(spokes));
    interaction.overlay.add(centreMark(stage, site, *grabbed_, scene.ui.palette()));
    interaction.narration = method.narrateHeld(*grabbed_, centres.clustered()[*grabbed_]);
  } else if (pointer.released || hand.at != hand.previous) {
    startFrom(scene, centres, "centre");
  }
  return interaction;
}

}  // namespace shoal

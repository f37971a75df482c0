#include <ranges>
#include <set>

#include <doctest/doctest.h>

#include "app/figures/liquid/column.hpp"
#include "app/model/liquid/examples.hpp"
#include "app/model/liquid/tables.hpp"
#include "app/narration/liquid/sentences.hpp"
#include "app/narration/text.hpp"
#include "engine/core/error.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {
namespace {

using doctest::Contains;
namespace setting = lab::setting;

/// The liquid of some settings on two drops of spikes.
std::shared_ptr<const lab::Watched> watchDrops(const Settings& settings) {
  const auto drops = std::make_shared<const lab::Stimulus>(lab::ownStimulus(lab::TaskKind::patterns, {10, 30}, 4));
  const lab::WatchRequest request{lab::reservoirOf(settings, {.channels = 4}), drops};
  return std::make_shared<const lab::Watched>(request.run({}));
}

}  // namespace

TEST_CASE("liquid: the bench's neuron fires for three spikes together, unless it is inhibited") {
  const std::vector<double> example = lab::benchSpikesOf({});
  const lab::Bench bench = lab::runBench(example, 8, 13.5);
  REQUIRE(bench.probe.spikeTimes.size() == 1);
  CHECK(bench.probe.spikeTimes[0] == doctest::Approx(58).epsilon(0.04));
  std::set<int> lines;
  for (const auto& event : bench.events) lines.insert(lab::narrateBench(bench, event.tick).line);
  CHECK(lines == std::set{0, 1, 2, 3});

  Settings settings;
  lab::toggleBenchSpike(settings, -88);
  CHECK(lab::runBench(lab::benchSpikesOf(settings), 8, 13.5).probe.spikeTimes.size() == 2);
  for (const double spike : lab::benchSpikesOf(settings)) lab::toggleBenchSpike(settings, spike);
  CHECK(lab::runBench(lab::benchSpikesOf(settings), 8, 13.5).probe.arrivals.empty());
}

TEST_CASE("liquid: Next visits every spike, or a few, and Back retraces it") {
  const auto watched = watchDrops({});
  std::set<int> spikes{watched->endTick(), watched->lastStep()};
  for (const auto* trains : {&watched->stimulus.input, &watched->run.spikes}) {
    for (const lsm::Spike& spike : trains->spikes) spikes.insert(lab::tickOf(spike.time));
  }
  const auto visit = [&](lab::StepSize size) {
    std::set<int> visited;
    for (int step = 0; step < watched->lastStep();) {
      const int next = watched->stopAfter(step, size);
      REQUIRE(watched->stopBefore(next, size) == step);
      visited.insert(step = next);
    }
    return visited;
  };
  CHECK(spikes.size() > 30);
  CHECK(visit(lab::StepSize::spikes) == spikes);
  CHECK(visit(lab::StepSize::highlights).size() <= 22);
}

TEST_CASE("liquid: however many neurons fire, the lit area stays small") {
  Settings settings;
  lab::applyPreset(settings, lsm::Preset::runaway);
  CHECK(lab::presetOf(settings) == lsm::Preset::runaway);
  const lab::Column column = lab::columnOf(watchDrops(settings.set(setting::neurons, 1000)), {});
  const Figure lit = lab::columnActivity(column, 600, false, lightPalette());
  const auto& glows = std::get<Cloud>(lit.items.back().shape);
  CHECK(glows.dots->size() > 800);
  // WCAG's limit is a quarter of 341 x 256 pixels.
  CHECK(3.15 * glows.radius * glows.radius * static_cast<double>(glows.dots->size()) < 341 * 256 / 8.0);
  CHECK(lit.items.size() < 300);
}

TEST_CASE("liquid: examples keep their names, and damaged ones are refused") {
  const std::vector<lab::Example> examples{{"sí", {{1, 2, 3, 4}}}, {"{no}", {{5, 6}}}};
  std::vector<double> list = lab::withExamples({}, examples);
  CHECK(lab::examplesIn(list, 2) == examples);
  list.pop_back();
  CHECK_THROWS_WITH_AS(lab::examplesIn(list, 2), Contains("damaged"), InputError);
  CHECK_THROWS_WITH_AS(lab::withExamples({}, {{"", {{1, 2}}}}), Contains("no name"), InputError);
  CHECK(lab::labelOfFile("7_theo_0.wav") == "7");
  CHECK(lab::labelOfFile("Yes12.wav") == "yes");
  CHECK(lab::labelOfFile("no (2).wav") == "no");
}

TEST_CASE("liquid: twins separate above the noise, and then forget") {
  const auto run = [](lab::Experiment experiment) { return lab::ExperimentRequest{experiment, {}}.run({}); };
  const auto lastOf = [](const lab::Curve& curve) { return curve.points.back().y; };
  const lab::Findings separation = run(lab::Experiment::separation);
  CHECK(lastOf(separation.curves[0]) > lastOf(separation.curves[1]));
  CHECK(lastOf(separation.curves[1]) > lastOf(separation.curves[2]));

  // Without a liquid, the distance falls as the 30 ms filter does: to 1 / e after 30 ms.
  const lab::Findings fading = run(lab::Experiment::fading);
  CHECK(text::plain(lab::narrateExperiment(fading, 37).working).c_str() == Contains("No liquid 37%"));
  CHECK(lastOf(fading.curves[0]) < 0.5);
  CHECK(lastOf(fading.curves[0]) > lastOf(fading.curves[2]));
}

TEST_CASE("liquid: the screen trains in a worker, can be cancelled, and adds a readout without a new run") {
  Driver page;
  page.host.tick = 1;
  page.press("Liquid");
  CHECK(page.get(ui::Role::table, "Ridge scores").items[6] == "100%");
  page.key("End");
  CHECK(page.narration().c_str() == Contains("which is right"));

  page.press("Tasks");
  CHECK(page.document().step() == Step{});
  page.press("Softmax");
  CHECK(page.find(ui::Role::table, "Softmax scores"));
  CHECK(page.text().c_str() == Contains("2 readouts · liquid run once"));

  page.finishesJobs = false;
  page.type("Jitter (ms)", "30");
  const auto jobs = [&] { return std::ranges::count(page.host.pending, "job", &FakeHost::Sent::topic); };
  CHECK(jobs() == 1);
  page.press("Cancel");
  CHECK(jobs() == 0);
  CHECK_FALSE(page.find(ui::Role::table));
  page.key("Ctrl+z");
  CHECK_FALSE(page.document().settings.has(setting::jitter));
}

TEST_CASE("liquid: a key drops spikes in, which are heard only if the sound is on") {
  Driver page;
  page.press("Liquid");
  page.key("d");
  page.press("Pause");
  REQUIRE(page.document().settings.list(setting::drops).size() == 1);
  const auto clicksOfFirstSpike = [&] {
    for (const char* key : {"Home", "ArrowRight", "ArrowRight"}) page.key(key);
    CHECK(page.narration().c_str() == Contains("fire"));
    return std::ranges::count(page.host.pending, "playSound", &FakeHost::Sent::topic);
  };
  CHECK(clicksOfFirstSpike() == 0);
  page.press("Spike sound");
  CHECK(clicksOfFirstSpike() == 1);
}

TEST_CASE("liquid: Export saves the numbers of each section") {
  Driver page;
  const auto saved = [&](const char* offer) {
    page.press("Export");
    page.press(std::string(offer) + " as CSV");
    const std::string csv = page.host.pending.back().message.bytes;
    page.press("Close");
    return std::views::split(csv, std::string_view("\r\n")) | std::ranges::to<std::vector<std::string>>();
  };
  const auto rowsWith = [](const std::vector<std::string>& rows, std::string_view part) {
    return std::ranges::count_if(rows, [&](const std::string& row) { return row.contains(part); });
  };
  page.press("Liquid");
  page.key("d");
  page.press("Pause");
  // The one drop is at 10 ms, on each of four inputs.
  const auto spikes = saved("Spikes");
  CHECK(spikes[1] == "10,input,1");
  CHECK(rowsWith(spikes, ",input,") == 4);
  CHECK(page.get(ui::Role::image, "Spikes, state*").hint.c_str() ==
        Contains(fmt::format("fires {} spikes", rowsWith(spikes, "tory,")).c_str()));
  const auto state = saved("State");
  CHECK(state[0].ends_with(",neuron_134,neuron_135"));
  CHECK(state.end()[-2].starts_with("160,"));
  CHECK(rowsWith(saved("Scores"), ",state,accuracy,") == 4);

  page.press("One neuron");
  const auto voltage = saved("Voltage");
  CHECK(voltage[1] == "0,13.5,0,0,0");
  CHECK(std::ranges::count_if(voltage, [](const std::string& row) { return row.ends_with(",1"); }) == 1);
  const lab::Findings findings{.curves = {{"=A", 0, {{1, 2}}}, {"B", 1, {{3, -0.5}}}}};
  CHECK(lab::curvesCsv(findings).ends_with("curve,name,x,y\r\n1,'=A,1,2\r\n2,B,3,-0.5\r\n"));
}

// A link leaves out default settings, so within a format none may ever change.
TEST_CASE("liquid: the defaults are those of format 1") {
  const std::map<std::string, double> numbers{{"bench.weight", 8},
                                              {"bench.background", 13.5},
                                              {"neurons", 135},
                                              {"range", 2},
                                              {"weightScale", 1},
                                              {"inputScale", 1},
                                              {"inhibitoryShare", 0.2},
                                              {"dynamicSynapses", 1},
                                              {"loops", 1},
                                              {"seed", 0},
                                              {"trial", 1},
                                              {"neuron", 0},
                                              {"sound", 0},
                                              {"jitter", 4},
                                              {"patternSeed", 3},
                                              {"softmax", 0},
                                              {"pDelta", 0},
                                              {"epochs", 20},
                                              {"target", 0},
                                              {"builtInGestures", 1}};
  for (const auto& [key, value] : numbers) CHECK_MESSAGE(findParameter("liquid." + key)->initial == value, key);
  const std::map<std::string, std::string> choices{
      {"section", "liquid"},        {"kind", "spiking"},  {"source", "trial"},   {"stepSize", "highlights"},
      {"experiment", "separation"}, {"task", "patterns"}, {"followed", "ridge"}, {"feature", "average"}};
  for (const auto& [key, value] : choices) {
    const Parameter& parameter = *findParameter("liquid." + key);
    CHECK_MESSAGE(std::string(parameter.choices[Settings().whole(parameter)].key) == value, key);
  }
  CHECK(lab::benchSpikesOf({}) == std::vector<double>{8, 50, 53, 56, -88, 90, 93, 96});
}

}  // namespace shoal::test

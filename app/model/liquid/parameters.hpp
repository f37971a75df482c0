#pragma once

#include "app/model/settings.hpp"

/// The parameters of the Liquid screen. Choices are listed in the order of their enums.
namespace shoal::parameters::liquid {

using Kind = Parameter::Kind;

inline const Parameter section{.key = "liquid.section",
                               .label = "Explore",
                               .kind = Kind::choice,
                               .initial = 1,
                               .choices = {{"neuron", "One neuron", "new? start here"},
                                           {"liquid", "The liquid", "watch it"},
                                           {"experiments", "Experiments", "test it"},
                                           {"tasks", "Tasks", "train it"}}};

// One neuron.
inline const Parameter benchWeight{
    "liquid.bench.weight", "Weight (nA)", "The current that each arriving spike brings", Kind::real, 8, 0, 40};
inline const Parameter benchBackground{"liquid.bench.background",
                                       "Settles at (mV)",
                                       "Where a steady background current would hold the voltage",
                                       Kind::real,
                                       13.5,
                                       12,
                                       17};
/// The time of each spike, negated if it inhibits. A 0 stands for no spike, so that a cleared list is not the default.
inline const Parameter benchSpikes{.key = "liquid.bench.spikes", .label = "Spikes", .kind = Kind::list};

// The liquid.
inline const Parameter kind{
    .key = "liquid.kind",
    .label = "Made of",
    .kind = Kind::choice,
    .choices = {{"spiking", "Spiking", "Neurons that fire"},
                {"echoState", "Echo state", "Smooth units that never spike, on the same wiring"}}};
inline const Parameter neurons{"liquid.neurons", "Neurons", "From 135 to 10,000", Kind::whole, 135, 135, 10'000};
inline const Parameter range{
    "liquid.range", "Range (cells)", "The connection range: how far a synapse tends to reach", Kind::real, 2, 0, 8};
inline const Parameter weightScale{
    "liquid.weightScale", "Weight scale", "Multiplies every synapse between neurons", Kind::real, 1, 0, 10};
inline const Parameter inputScale{
    "liquid.inputScale", "Input scale", "Multiplies every synapse from the input", Kind::real, 1, 0, 4};
inline const Parameter inhibitoryShare{"liquid.inhibitoryShare",
                                       "Inhibitory share",
                                       "The share of neurons whose spikes lower the voltage of others",
                                       Kind::real,
                                       0.2,
                                       0,
                                       1};
inline const Parameter dynamicSynapses{"liquid.dynamicSynapses", "Dynamic synapses",
                                       "Each synapse tires or strengthens with use, which is a kind of memory",
                                       Kind::toggle, 1};
inline const Parameter loops{"liquid.loops", "Loops", "Without loops, a spike can never come back to where it began",
                             Kind::toggle, 1};
inline const Parameter seed{"liquid.seed", "Seed", "The same seed gives the same wiring", Kind::whole, 0, 0, 1e9};

// Watching a run.
inline const Parameter source{.key = "liquid.source",
                              .label = "Input",
                              .kind = Kind::choice,
                              .choices = {{"trial", "Held out", "A trial that no readout has learned from"},
                                          {"own", "Your own", "What you dropped, drew, said or steered"}}};
inline const Parameter trial{"liquid.trial", "Trial", "Which held-out trial to watch", Kind::whole, 1, 1, 30};
inline const Parameter stepSize{.key = "liquid.stepSize",
                                .label = "Step size",
                                .kind = Kind::choice,
                                .choices = {{"highlights", "Highlights", "About twenty spikes from the whole run"},
                                            {"spikes", "Every spike", "Each moment at which anything fires"}}};
/// Counted from 1, with 0 for none.
inline const Parameter neuron{"liquid.neuron", "Neuron", "The neuron to look inside", Kind::whole, 0, 0, 10'000};
inline const Parameter spikeSound{"liquid.sound", "Spike sound", "A click when neurons fire", Kind::toggle};

// Experiments.
inline const Parameter experiment{.key = "liquid.experiment",
                                  .label = "Experiment",
                                  .kind = Kind::choice,
                                  .choices = {{"separation", "Separation"},
                                              {"fading", "Fading memory"},
                                              {"recall", "Memory curve"},
                                              {"path", "Path of the state"},
                                              {"sweep", "Range sweep"}}};

// Tasks.
inline const Parameter task{.key = "liquid.task",
                            .label = "Task",
                            .help = "The first four classify, the fifth approximates functions, and the last tracks",
                            .kind = Kind::choice,
                            .choices = {{"patterns", "Two patterns"},
                                        {"segments", "Patterns by segment"},
                                        {"gestures", "Gestures"},
                                        {"words", "Spoken words"},
                                        {"functions", "Functions of rates"},
                                        {"tracking", "Object tracking"}}};
inline const Parameter jitter{
    "liquid.jitter", "Jitter (ms)", "How far each spike strays from its place in the pattern", Kind::real, 4, 0, 40};
inline const Parameter patternSeed{"liquid.patternSeed",
                                   "Pattern seed",
                                   "Draws other patterns. Some are much easier to tell apart than others.",
                                   Kind::whole,
                                   3,
                                   0,
                                   1e9};
inline const Parameter softmax{"liquid.softmax", "Softmax", "Adds a readout that learns a little in each epoch",
                               Kind::toggle};
inline const Parameter pDelta{"liquid.pDelta", "Perceptron pool",
                              "Adds a pool of 25 perceptrons that vote, and learn by the p-delta rule", Kind::toggle};
inline const Parameter epochs{"liquid.epochs", "Epochs", "Passes through the training trials", Kind::whole, 20, 1, 100};
inline const Parameter followed{.key = "liquid.followed",
                                .label = "Follow the readout",
                                .kind = Kind::choice,
                                .choices = {{"ridge", "Ridge"}, {"softmax", "Softmax"}, {"pDelta", "Pool"}}};
inline const Parameter target{"liquid.target", "Follow the output", "Which output is plotted", Kind::whole, 0, 0, 6};
inline const Parameter feature{
    .key = "liquid.feature",
    .label = "The readout sees",
    .kind = Kind::choice,
    .initial = 1,
    .choices = {{"state", "Final state", "Any memory is the liquid's own"},
                {"average", "Average", "Averaging over the whole input is memory outside the liquid"}}};
inline const Parameter builtInGestures{"liquid.builtInGestures", "Built-in shapes",
                                       "Also learn a circle, a tick, a triangle and a zigzag", Kind::toggle, 1};
/// These two hold examples: see examples.hpp.
inline const Parameter gestures{.key = "liquid.gestures", .label = "Gestures", .kind = Kind::list};
inline const Parameter words{.key = "liquid.words", .label = "Words", .kind = Kind::list};

// The learner's own input: times in ms, a stroke's points, a word's bands, and an object's place every 10 ms.
inline const Parameter drops{.key = "liquid.drops", .label = "Drops", .kind = Kind::list};
inline const Parameter stroke{.key = "liquid.stroke", .label = "Stroke", .kind = Kind::list};
inline const Parameter word{.key = "liquid.word", .label = "Word", .kind = Kind::list};
inline const Parameter path{.key = "liquid.path", .label = "Path", .kind = Kind::list};

}  // namespace shoal::parameters::liquid

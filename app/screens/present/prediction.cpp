#include "app/screens/present/prediction.hpp"

#include <array>

#include <fmt/format.h>

namespace shoal {
namespace {

constexpr std::string_view fireOrLeak = "Will the voltage reach the threshold, or leak away?";

struct Prompt {
  /// How the step's name starts. The rest of the name takes the place of {}.
  std::string_view step;
  std::string_view question;
};

constexpr auto prompts = std::to_array<Prompt>({
    {"place ", ""},
    {"pick ", ""},
    {"deal ", ""},
    {"draw ", ""},
    {"finish ", ""},
    {"sum up", ""},
    {"a spike ", ""},
    {"a neuron fires", ""},
    {"let time pass", ""},
    {"take the state", ""},
    {"assign the points", "Which cluster will each point join?"},
    {"assign ", "Which cluster will {} join?"},
    {"move ", "Where will {} move to?"},
    {"total ", "What will happen to {}?"},
    {"choose the medoids", "Which point of each cluster will be its medoid?"},
    {"share the points", "Which bell will take the largest share of each point?"},
    {"refit the bells", "How will each bell move and stretch?"},
    {"merge the closest", "Which two clusters will merge, and at what height?"},
    {"find the closest", "Which two clusters are the closest?"},
    {"merge them", "At what height will they join in the tree?"},
    {"split the widest", "Which cluster will split, and into which two parts?"},
    {"find the widest", "Which cluster is the widest?"},
    {"start a splinter", "Which point will leave first?"},
    {"see who follows", "Will another point follow? Which?"},
    {"cut the tree", "Which clusters will the cut leave?"},
    {"examine ", "What about {}: core, border or noise?"},
    {"check ", "The next {} are checked. Which of them are core?"},
    {"it fires", fireOrLeak},
    {"it leaks", fireOrLeak},
    {"it rests", "What does a neuron do straight after it fires?"},
    {"count the spikes", "How many spikes went out, for all that came in?"},
    {"read out", "What will the readout answer?"},
});

}  // namespace

std::string questionBefore(std::string_view next) {
  for (const auto& [step, question] : prompts) {
    if (next.starts_with(step)) return fmt::format(fmt::runtime(question), next.substr(step.size()));
  }
  return "What will happen next, and why?";
}

}  // namespace shoal

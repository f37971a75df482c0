#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/exercises/marking.hpp"
#include "engine/hierarchy/diana.hpp"
#include "engine/kmeans/mixture.hpp"
#include "engine/lsm/liquid/probe.hpp"

/// What a method finds for a problem, with the numbers that decide it. Marking and the worked step both read this.
namespace shoal::exercises {

/// An option, a row or a cluster; or a pair of them.
struct Candidate {
  int a = 0;
  double score = 0;
  int b = nobody;
};

struct Contest {
  std::vector<Candidate> candidates;
  bool highestWins = false;

  /// Every candidate that is as good as the best on paper, in order.
  std::vector<Candidate> winners() const;
  /// The best first.
  std::vector<Candidate> ranked() const;
  /// How far the winners are ahead of all the others. Infinite if there are no others.
  double lead() const;
};

/// One of the two is empty.
struct Finding {
  /// The answer. For the style `level`, the least height that is right and the least above it that is not.
  std::vector<double> values;
  /// One among the options for each slot; or, for a fixed number of picks, one among the slots.
  std::vector<Contest> contests;
};

/// The known wrong methods that can be tried on this problem, the likeliest first.
std::vector<Method> wrongMethods(const Problem& problem);

/// `method` is the right one, or one of `wrongMethods`.
Finding find(const Problem& problem, const Form& form, Method method = Method::right);

/// The answer that a finding allows and that agrees most with `near`.
Values answerFrom(const Form& form, const Finding& finding, const Values& near = {});

/// The first answer that a finding allows, and each that breaks one of its ties another way.
std::vector<Values> tiedAnswers(const Form& form, const Finding& finding);

// The parts of a finding that its worked step shows.

/// The problem's own, unless the method is to mistake it for another.
Metric metricUnder(const Problem& problem, Method method);
Linkage linkageUnder(const Problem& problem, Method method);
DbscanOptions densityUnder(const Problem& problem, Method method);

/// A centre's coordinates, or its medoid's.
Point centreAt(const Problem& problem, int centre);
Mixture mixtureOf(const Problem& problem);
/// The rows of the two clusters in `subject`, in order.
std::vector<int> mergedRows(const Problem& problem);
/// The edges of the spanning tree that make the pieces in `labels`.
std::vector<RowPair> edgesSoFar(const Problem& problem);
/// The node at which two leaves meet.
int meetingOf(const Tree& tree, int a, int b);
std::vector<SplinterCandidate> splinterCandidates(const Problem& problem, std::span<const int> rows);

/// The neuron from time 0 to the last of `numbers`.
lsm::Probe probeOf(const Problem& problem);
/// The most that one spike moves the voltage, in mV. Negative if it inhibits.
double liftOf(const LoneNeuron& neuron, bool inhibits);
/// For the task `fires`: when the input that counts for a stretch begins. The first has all that came before it.
double originOf(const Problem& problem, int stretch);

}  // namespace shoal::exercises

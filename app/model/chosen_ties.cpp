#include "app/model/chosen_ties.hpp"

#include <array>
#include <bit>

#include "app/model/parameters.hpp"

namespace shoal {
namespace {

/// Far more than anyone chooses by hand, and few enough that a damaged file cannot slow the page.
constexpr std::size_t mostTies = 1000;

constexpr std::array tieLists{&parameters::centreTies, &parameters::medoidTies, &parameters::mergeTies,
                              &parameters::splitTies, &parameters::splinterTies};

const Parameter& listFor(CentreTie /*tie*/) { return parameters::centreTies; }
const Parameter& listFor(MedoidTie /*tie*/) { return parameters::medoidTies; }
const Parameter& listFor(MergeTie /*tie*/) { return parameters::mergeTies; }
const Parameter& listFor(SplitTie /*tie*/) { return parameters::splitTies; }
const Parameter& listFor(SplinterTie /*tie*/) { return parameters::splinterTies; }

bool overrules(CentreTie tie, CentreTie old) {
  return old.round > tie.round || (old.round == tie.round && old.row == tie.row);
}
bool overrules(MedoidTie tie, MedoidTie old) {
  return old.round > tie.round || (old.round == tie.round && old.cluster == tie.cluster);
}
bool overrules(MergeTie tie, MergeTie old) { return old.step >= tie.step; }
bool overrules(SplitTie tie, SplitTie old) { return old.step >= tie.step; }
/// Only the run knows which cluster an old choice was about, so the engine lets the latest one win.
bool overrules(SplinterTie tie, SplinterTie old) { return old == tie; }

/// A tie is stored as its whole numbers, in the order of its fields.
template <class Tie>
using TieNumbers = std::array<int, sizeof(Tie) / sizeof(int)>;

}  // namespace

template <class Tie>
std::vector<Tie> tiesIn(const Settings& settings) {
  const std::vector<double>& list = settings.list(listFor(Tie{}));
  TieNumbers<Tie> numbers{};
  std::vector<Tie> ties(std::min(list.size() / numbers.size(), mostTies));
  auto next = list.begin();
  for (Tie& tie : ties) {
    for (int& number : numbers) number = static_cast<int>(std::clamp(*next++, -1.0, 2e9));
    tie = std::bit_cast<Tie>(numbers);
  }
  return ties;
}

template <class Tie>
void keepTie(Settings& settings, const Tie& tie) {
  std::vector<Tie> ties = tiesIn<Tie>(settings);
  std::erase_if(ties, [&](const Tie& old) { return overrules(tie, old); });
  if (ties.size() == mostTies) ties.erase(ties.begin());
  ties.push_back(tie);
  std::vector<double> list;
  for (const Tie& each : ties) list.append_range(std::bit_cast<TieNumbers<Tie>>(each));
  settings.setList(listFor(tie), std::move(list));
}

template std::vector<CentreTie> tiesIn(const Settings&);
template std::vector<MedoidTie> tiesIn(const Settings&);
template std::vector<MergeTie> tiesIn(const Settings&);
template std::vector<SplitTie> tiesIn(const Settings&);
template std::vector<SplinterTie> tiesIn(const Settings&);
template void keepTie(Settings&, const CentreTie&);
template void keepTie(Settings&, const MedoidTie&);
template void keepTie(Settings&, const MergeTie&);
template void keepTie(Settings&, const SplitTie&);
template void keepTie(Settings&, const SplinterTie&);

void copyTies(const Settings& from, Settings& to) {
  for (const Parameter* list : tieLists) {
    if (!from.list(*list).empty()) to.setList(*list, from.list(*list));
  }
}

void forgetTies(Settings& settings) {
  for (const Parameter* list : tieLists) settings.reset(*list);
}

}  // namespace shoal

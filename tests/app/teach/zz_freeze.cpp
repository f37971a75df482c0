#include <cstdio>
#include <chrono>
#include <doctest/doctest.h>
#include "app/learn/challenges/challenges.hpp"
#include "app/learn/exercises/exercises.hpp"
#include "app/learn/teach/own_question.hpp"
#include "tests/app/teach/samples.hpp"
namespace shoal::test {
using namespace learn;
TEST_CASE("Freeze") {
  Assignment a = quiz();
  a.id = "frozen"; a.title = "One of every kind";
  a.items.push_back(fixedItem(OwnQuestion{OwnQuestion::Type::cloze, "A centre moves to the ___.", "mean; average", "", {{"median"}}}.stored()));
  for (auto& kind : exerciseKinds()) a.items.push_back(drawnItem({{"exercise", kind.key}, {"level", 2}, {"seed", 1}}, 1));
  for (auto& c : challenges()) if (c["key"] == "trap" || c["key"] == "chain" || c["key"] == "border") a.items.push_back(fixedItem(c));
  Master m{a}; m.handOut();
  auto put = [](const char* n, const std::string& t) { FILE* f = fopen((std::string("/tmp/wt/teach/tests/fixtures/teaching-1/") + n).c_str(), "w"); fwrite(t.data(), 1, t.size(), f); fclose(f); };
  put("assignment.shoal", storedMaster(m));
  std::string results, marks;
  for (int s = 1; s <= 3; ++s) {
    Submission sit(a, fmt::format("s00{}", s));
    std::string line;
    int i = 0;
    for (Attempt& t : sit.attempts()) {
      for (; !t.isFinished(); t.goOn()) {
        auto q = t.parts().back().question;
        if (s == 3) t.takeHint();
        if (s > 1) { Answer w; for (auto& f : q->foreseen()) if (!q->check(f).isRight()) { w = f; break; } t.answer(w); }
        if (s == 2) t.giveUp(); else t.answer(q->solution());
      }
      line += "," + pointsText(pointsFor(a.items[i++], t));
    }
    sit.handIn(1.8e9 + s);
    results += storedResult(sit.result());
    marks += fmt::format("s00{},,{},{}{}\n", s, pointsText(sit.points()), a.points(), line);
  }
  put("results.txt", results); put("marks.csv", marks);
}
}

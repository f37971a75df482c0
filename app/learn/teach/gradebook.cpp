#include "app/learn/teach/gradebook.hpp"

#include "app/learn/teach/gist.hpp"
#include "app/learn/teach/identity.hpp"
#include "app/learn/teach/own_question.hpp"
#include "app/model/files/csv_writer.hpp"

namespace shoal::learn {
namespace {

Gradebook::Difficulty difficultyOf(const Assignment& assignment, const std::vector<Gradebook::Row>& rows, int item) {
  Gradebook::Difficulty difficulty{labelOf(assignment.items[item].pool.front()), assignment.items[item].points};
  const auto students = static_cast<double>(rows.size());
  for (const Gradebook::Row& row : rows) {
    const Mark& mark = row.marks[item];
    difficulty.credit += mark.credit / students;
    difficulty.firstCredit += mark.firstCredit / students;
    difficulty.unanswered += mark.answers == 0 ? 1 : 0;
    difficulty.hinted += mark.hints > 0 ? 1 : 0;
  }
  return difficulty;
}

std::vector<Gradebook::Mistake> mistakesIn(const Assignment& assignment, const std::vector<Gradebook::Row>& rows) {
  using Mistake = Gradebook::Mistake;
  std::vector<Mistake> mistakes;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int item = 0; item < std::ssize(rows[row].marks); ++item) {
      for (const std::string& name : rows[row].marks[item].mistakes) {
        // One wrong answer to two written questions is two mistakes. One wrong method in two exercises is one.
        auto mistake = std::ranges::find_if(mistakes, [&](const Mistake& known) {
          return known.name == name &&
                 (known.items[0] == item || !OwnQuestion::canHold(assignment.items[item].pool[0]));
        });
        if (mistake == mistakes.end()) mistake = mistakes.insert(mistakes.end(), {name});
        if (!mistake->rows.empty() && mistake->rows.back() == row) continue;
        mistake->rows.push_back(row);
        mistake->items.push_back(item);
      }
    }
  }
  std::ranges::sort(mistakes, [](const Mistake& a, const Mistake& b) {
    return a.rows.size() != b.rows.size() ? a.rows.size() > b.rows.size() : a.name < b.name;
  });
  return mistakes;
}

}  // namespace

Gradebook::Gradebook(const Assignment& assignment, const std::vector<Script>& scripts, const Sorting& sorting,
                     const std::vector<MarkedResult>& marked)
    : mostPoints(assignment.points()), setAside(sorting.setAside) {
  std::string lastKey;
  int namesakes = 0;
  for (std::size_t place = 0; place < marked.size(); ++place) {
    const int script = sorting.toMark[place];
    const Result& result = *scripts[script].result;
    const std::string key = studentKey(result.student);
    namesakes = std::exchange(lastKey, key) == key ? namesakes + 1 : 1;
    if (!marked[place].failure.empty()) {
      setAside.push_back({script, marked[place].failure});
      continue;
    }
    Row& row = rows.emplace_back(script, result.who(), marked[place].marks, marked[place].points());
    if (const auto remark = std::ranges::find(sorting.namesakes, script, &Remark::script);
        remark != sorting.namesakes.end()) {
      row.who += fmt::format(" · result {}", namesakes);
      row.note = remark->reason;
    }
  }
  for (int item = 0; item < std::ssize(assignment.items); ++item) {
    questions.push_back(difficultyOf(assignment, rows, item));
  }
  mistakes = mistakesIn(assignment, rows);
}

double Gradebook::meanPoints() const {
  double mean = 0;
  for (const Row& row : rows) mean += row.points / static_cast<double>(rows.size());
  return mean;
}

std::string Gradebook::csv(const std::vector<Script>& scripts) const {
  CsvWriter csv(',');
  for (const char* header : {"Student", "Name", "Points", "Out of"}) csv.add(header);
  for (std::size_t item = 0; item < questions.size(); ++item) csv.add(fmt::format("Q{}", item + 1));
  for (const char* header : {"Mistakes", "File", "Note"}) csv.add(header);
  csv.endRow();
  const auto addLine = [&](const Script& script, const Row* row, const std::string& note) {
    csv.add(script.result ? script.result->student : "");
    csv.add(script.result ? script.result->name : "");
    csv.add(row ? pointsText(row->points) : "");
    csv.add(row ? pointsText(mostPoints) : "");
    std::string made;
    for (std::size_t item = 0; item < questions.size(); ++item) {
      csv.add(row ? pointsText(row->marks[item].points) : "");
      if (!row) continue;
      for (const std::string& name : row->marks[item].mistakes) {
        made += fmt::format("{}Q{}: {}", made.empty() ? "" : " | ", item + 1, name);
      }
    }
    for (const std::string& cell : {made, script.source, note}) csv.add(cell);
    csv.endRow();
  };
  for (const Row& row : rows) addLine(scripts[row.script], &row, row.note);
  for (const Remark& remark : setAside) addLine(scripts[remark.script], nullptr, "Not marked. " + remark.reason);
  return std::move(csv.text);
}

}  // namespace shoal::learn

#pragma once

#include <string>
#include <string_view>

namespace shoal {

/// CSV in which a user's text stays text: a cell that a spreadsheet would take for a formula gets an apostrophe.
class CsvWriter {
 public:
  explicit CsvWriter(char separator) : separator_(separator) {}

  void add(std::string_view cell);
  /// Ends the row with a cell that needs no quoting.
  void endWith(std::string_view label) { text.append(label).append("\r\n"); }
  /// Ends the row with the cell that was added last.
  void endRow() {
    text.pop_back();
    endWith({});
  }

  /// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
  std::string text = "\xEF\xBB\xBF";

 private:
  char separator_;
};

}  // namespace shoal

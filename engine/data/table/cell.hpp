#pragma once

#include <cstdint>
#include <string_view>

#include "engine/data/table.hpp"

namespace shoal::reader {

/// How a cell is written. The forms from `plain` on are numbers.
enum class Form : std::uint8_t {
  blank,
  /// NA, ?, #DIV/0! and the like.
  missing,
  text,
  /// 12 or 1 234: it says nothing about the decimal mark.
  plain,
  /// 1.5 or 1,234,567.
  provesPoint,
  /// 1,5 or 1.234.567.
  provesComma,
  /// 1.234: a little over one, or over a thousand.
  ambiguousPoint,
  /// 1,234: likewise.
  ambiguousComma,
};

struct Cell {
  Form form = Form::blank;
  /// An ambiguous mark is taken here as a decimal mark.
  double value = 0;

  bool isNumber() const { return form >= Form::plain; }
  bool isAmbiguous() const { return form >= Form::ambiguousPoint; }
  bool isBlank() const { return form == Form::blank; }
  bool isText() const { return form == Form::text; }
  double valueWith(DecimalMark mark) const;
};

/// Reads trimmed text. A number may have thousands separators, a currency sign, a percent sign, or an accountant's
/// minus.
Cell readCell(std::string_view text);

}  // namespace shoal::reader

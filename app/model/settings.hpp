#pragma once

#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace shoal {

struct Choice {
  /// The stored form, which never changes.
  std::string_view key;
  std::string_view label;
  std::string_view hint;
};

struct Parameter;
bool enrol(const Parameter& parameter);
/// Null if no parameter has this key.
const Parameter* findParameter(std::string_view key);

/// Describes one setting. Its widget, its validation and its stored form all come from here.
struct Parameter {
  enum class Kind { whole, real, choice, toggle, list };

  std::string_view key;
  std::string_view label;
  std::string_view help;
  Kind kind = Kind::whole;
  /// For a choice, the position of the default; for a toggle, 0 or 1.
  double initial = 0;
  double least = 0;
  double most = 1;
  std::vector<Choice> choices;
  /// Declaring a parameter is all it takes for saved work to be checked against it.
  bool enrolled = enrol(*this);
};

/// The parameters that differ from their defaults, in their stored form.
class Settings {
 public:
  using Value = std::variant<double, bool, std::string, std::vector<double>>;

  /// For a choice, its position.
  double number(const Parameter& parameter) const;
  int whole(const Parameter& parameter) const { return static_cast<int>(number(parameter)); }
  bool isOn(const Parameter& parameter) const { return number(parameter) != 0; }
  /// For choices that are listed in the order of an enum.
  template <class Enum>
  Enum choice(const Parameter& parameter) const {
    return static_cast<Enum>(whole(parameter));
  }
  const std::vector<double>& list(const Parameter& parameter) const;
  bool has(const Parameter& parameter) const { return values_.contains(parameter.key); }

  /// Refuses a value that the parameter does not allow. It takes numbers, booleans and enums.
  template <class T>
  Settings& set(const Parameter& parameter, T value) {
    return setNumber(parameter, static_cast<double>(value));
  }
  Settings& setList(const Parameter& parameter, std::vector<double> values);
  Settings& reset(const Parameter& parameter);

  const std::map<std::string, Value, std::less<>>& values() const { return values_; }
  bool operator==(const Settings&) const = default;

 private:
  Settings& setNumber(const Parameter& parameter, double value);

  std::map<std::string, Value, std::less<>> values_;
};

}  // namespace shoal

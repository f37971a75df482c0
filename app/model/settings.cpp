#include "app/model/settings.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/error.hpp"

namespace shoal {
namespace {

std::map<std::string, Parameter, std::less<>>& enrolledParameters() {
  static std::map<std::string, Parameter, std::less<>> parameters;
  return parameters;
}

}  // namespace

bool enrol(const Parameter& parameter) {
  Parameter copy{parameter.key,  parameter.label,   parameter.help,
                 parameter.kind, parameter.initial, parameter.least,
                 parameter.most, parameter.choices, true};
  return enrolledParameters().try_emplace(std::string(parameter.key), std::move(copy)).second;
}

const Parameter* findParameter(std::string_view key) {
  const auto found = enrolledParameters().find(key);
  return found == enrolledParameters().end() ? nullptr : &found->second;
}

double Settings::number(const Parameter& parameter) const {
  const auto found = values_.find(parameter.key);
  if (found == values_.end()) return parameter.initial;
  if (parameter.kind == Parameter::Kind::toggle) return std::get<bool>(found->second) ? 1 : 0;
  if (parameter.kind != Parameter::Kind::choice) return std::get<double>(found->second);
  const auto chosen = std::ranges::find(parameter.choices, std::get<std::string>(found->second), &Choice::key);
  return static_cast<double>(chosen - parameter.choices.begin());
}

const std::vector<double>& Settings::list(const Parameter& parameter) const {
  static const std::vector<double> none;
  const auto found = values_.find(parameter.key);
  return found == values_.end() ? none : std::get<std::vector<double>>(found->second);
}

Settings& Settings::setNumber(const Parameter& parameter, double value) {
  using enum Parameter::Kind;
  const double most = parameter.kind == choice ? static_cast<double>(parameter.choices.size()) - 1 : parameter.most;
  if (std::isnan(value)) refuse("{} must be a number.", parameter.label);
  if (value < parameter.least) refuse("{} must be at least {}, not {:g}.", parameter.label, parameter.least, value);
  if (value > most) refuse("{} must be at most {}, not {:g}.", parameter.label, most, value);
  if (parameter.kind != real && value != std::floor(value)) {
    refuse("{} must be a whole number, not {:g}.", parameter.label, value);
  }
  if (value == parameter.initial) return reset(parameter);
  Value& stored = values_[std::string(parameter.key)];
  if (parameter.kind == choice) {
    stored = std::string(parameter.choices[static_cast<int>(value)].key);
  } else if (parameter.kind == toggle) {
    stored = value != 0;
  } else {
    stored = value;
  }
  return *this;
}

Settings& Settings::setList(const Parameter& parameter, std::vector<double> values) {
  if (values.empty()) return reset(parameter);
  values_[std::string(parameter.key)] = std::move(values);
  return *this;
}

Settings& Settings::reset(const Parameter& parameter) {
  values_.erase(std::string(parameter.key));
  return *this;
}

}  // namespace shoal

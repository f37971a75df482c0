#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace shoal {

/// Input that cannot be used. The message is a whole sentence that names the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> sentence, Args&&... args) {
  throw InputError(fmt::format(sentence, std::forward<Args>(args)...));
}

}  // namespace shoal

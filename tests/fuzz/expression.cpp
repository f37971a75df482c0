#include "engine/data/expression.hpp"

#include <cassert>
#include <cmath>
#include <cstdint>

#include "engine/core/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    assert(std::isfinite(shoal::evaluate({reinterpret_cast<const char*>(data), size})));
  } catch (const shoal::InputError& refusal) {
    assert(*refusal.what() != '\0');
  }
  return 0;
}

#pragma once

#include <exception>
#include <new>
#include <string>

#include <emscripten/bind.h>

namespace shoal::js {

/// Returns a failure as an Error for web/engine/index.ts to throw. Throwing it from here would unwind through
/// WebAssembly frames without giving their stack back.
template <auto Function>
emscripten::val guarded(const emscripten::val& arguments) {
  const auto error = [](const char* message) { return emscripten::val::global("Error").new_(std::string(message)); };
  try {
    return [&]<class... Parameters>(emscripten::val (*)(Parameters...)) {
      return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        return Function(arguments[Index]...);
      }(std::index_sequence_for<Parameters...>{});
    }(Function);
  } catch (const std::bad_alloc&) {
    return error("There is not enough memory for this much data.");
  } catch (const std::exception& failure) {
    return error(failure.what());
  }
}

/// Adds `val function(const val&...)` to the public API. Arguments that the caller leaves out are undefined.
template <auto Function>
void expose(const char* name) {
  emscripten::function((std::string("api_") + name).c_str(), &guarded<Function>);
}

}  // namespace shoal::js

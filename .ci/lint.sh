# shellcheck shell=bash
# The lint and format commands of ./shoal.

cpp_files() {
  find engine app web tests -name '*.cpp' -o -name '*.hpp'
}

format() {
  cpp_files | xargs clang-format -i
  prettier --log-level warn --write web tests ./*.mjs
}

# clang-tidy reads one unity file per folder, so that it parses the libraries' headers less often.
# An argument keeps only the folders whose path, with _ for /, contains it.
tidy() {
  local only=${1:-} tools flag emscripten_flags=()
  # Unlike the compiler's own version, this one skips library headers, which makes it several times quicker.
  tools=$(conda_prefix tidy clang-tools=22 clangxx=22)/bin
  local run=("$tools/run-clang-tidy" -clang-tidy-binary "$tools/clang-tidy" -quiet -hide-progress -j "${SHOAL_JOBS:-0}")
  local imgui=-DFETCHCONTENT_SOURCE_DIR_IMGUI=${SHOAL_IMGUI_SOURCE:-}
  # Precompiled headers halve its time, and it reads only those of its own version.
  cmake --preset lint "$imgui" -DCMAKE_CXX_COMPILER="$tools/clang++" >/dev/null
  cmake --preset lint-wasm "$imgui" >/dev/null
  ninja -C build/lint -t targets all | grep -o '^[^:]*\.pch' | xargs ninja --quiet -C build/lint assets
  "${run[@]}" -p build/lint "(unity_|tests/fuzz/).*$only"
  # em++ reads these flags itself, and hands clang others in their place.
  sed -i.bak -E 's/ (-msse2|-Wno-version-check)//g' build/lint-wasm/compile_commands.json
  for flag in $(em++ --cflags -msimd128 -msse2 -fwasm-exceptions); do emscripten_flags+=("-extra-arg-before=$flag"); done
  "${run[@]}" -p build/lint-wasm "${emscripten_flags[@]}" -extra-arg=-Wno-unused-command-line-argument \
    "/web/CMakeFiles/.*unity_.*$only"
}

lint() {
  cpp_files | xargs clang-format --dry-run --Werror
  prettier --log-level warn --check web tests ./*.mjs
  tsc --strict --noEmit
  eslint --max-warnings 0 .
  tidy "$@"
  echo "shoal: lint found nothing"
}

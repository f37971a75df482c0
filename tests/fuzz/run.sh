#!/usr/bin/env bash
# Fuzzes one reader under ASan and UBSan: ./shoal run tests/fuzz/run.sh table|expression|project [SECONDS]
# The corpus, and any input that fails, are kept in build/fuzz.
set -euo pipefail
target=$1
folder=build/fuzz/$target
mkdir -p "$folder/corpus"

if [[ $target == project ]]; then
  # Only the reader is instrumented for coverage. What it calls comes from the test build.
  ./shoal test app -tc=none >/dev/null
  sources=(app/model/files/project*.cpp)
  libraries=(build/native/app/libshoal_logic.a build/native/engine/libshoal_engine.a -Xlinker --allow-multiple-definition)
  gzip -dcf tests/fixtures/format-1/project.shoal >"$folder/corpus/fixture"
  options=(-max_len=4000)
else
  mapfile -t sources < <(find engine/data -path "engine/data/$target*" -name '*.cpp')
  sources+=(engine/core/{distance,points,portable_math,fmt_library}.cpp)
  libraries=()
  options=(-dict=tests/fuzz/words.dict -max_len=400 -len_control=20)
fi

objects=()
for source in "tests/fuzz/$target.cpp" "${sources[@]}"; do
  objects+=("$folder/${source//\//_}.o")
  ccache clang++ -std=c++23 -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined \
    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -I. -idirafter "$SHOAL_PREFIX/include" -c "$source" -o "${objects[-1]}"
done
clang++ -fuse-ld=lld -fsanitize=fuzzer,address,undefined "${objects[@]}" "${libraries[@]}" -o "$folder/fuzzer"

"$folder/fuzzer" "$folder/corpus" "${options[@]}" -timeout=5 -max_total_time="${2:-60}" -artifact_prefix="$folder/"

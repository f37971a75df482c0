#!/usr/bin/env bash
# Fuzzes one reader under ASan and UBSan: ./shoal run tests/fuzz/run.sh table|expression [SECONDS]
# The corpus, and any input that fails, are kept in build/fuzz.
set -euo pipefail
target=$1
folder=build/fuzz/$target
mkdir -p "$folder/corpus"

objects=()
for source in "tests/fuzz/$target.cpp" engine/core/{distance,points,portable_math,fmt_library}.cpp \
  $(find engine/data -path "engine/data/$target*" -name '*.cpp'); do
  objects+=("$folder/${source//\//_}.o")
  ccache clang++ -std=c++23 -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined \
    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -I. -idirafter "$SHOAL_PREFIX/include" -c "$source" -o "${objects[-1]}"
done
clang++ -fsanitize=fuzzer,address,undefined "${objects[@]}" -o "$folder/fuzzer"

"$folder/fuzzer" "$folder/corpus" -dict=tests/fuzz/words.dict -max_len=400 -len_control=20 -timeout=5 \
  -max_total_time="${2:-60}" -artifact_prefix="$folder/"

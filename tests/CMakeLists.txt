# doctest's main, and the helpers that the suites share.
add_library(test_support OBJECT)
shoal_sources(test_support support)
shoal_export_headers(test_support)
shoal_use_headers(test_support PUBLIC doctest/doctest.h)
target_link_libraries(test_support PUBLIC shoal_engine)
# Left to itself, doctest names tests by their line under newer Clangs, and those names clash in a unity build.
target_compile_definitions(test_support PUBLIC DOCTEST_COUNTER=__COUNTER__ DOCTEST_CONFIG_TREAT_CHAR_STAR_AS_STRING)
target_compile_options(test_support PUBLIC -Wno-c2y-extensions)

add_executable(engine_tests)
shoal_sources(engine_tests engine)
shoal_precompile(engine_tests <doctest/doctest.h>)
target_link_libraries(engine_tests PRIVATE test_support)
add_test(NAME engine COMMAND engine_tests)

add_executable(app_tests)
shoal_sources(app_tests app)
shoal_precompile(app_tests <doctest/doctest.h> <nlohmann/json.hpp>)
target_link_libraries(app_tests PRIVATE test_support shoal_app)
add_test(NAME app COMMAND app_tests)

# Prints native results for tests/api to compare with WebAssembly's.
add_executable(native_answers)
shoal_sources(native_answers api)
target_link_libraries(native_answers PRIVATE shoal_engine)

# tests/fuzz/run.sh builds the fuzzers. This target is never built: it shows their sources to clang-tidy.
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL)
shoal_sources(fuzz_targets fuzz)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD OFF)
target_link_libraries(fuzz_targets PRIVATE shoal_logic)

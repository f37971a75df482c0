add_library(shoal_engine STATIC)
add_library(Shoal::engine ALIAS shoal_engine)
shoal_sources(shoal_engine .)
shoal_export_headers(shoal_engine)
shoal_precompile(shoal_engine)
target_compile_features(shoal_engine PUBLIC cxx_std_23)

foreach(header fmt/format.h Eigen/Core xsimd/xsimd.hpp fast_float/fast_float.h)
  shoal_use_headers(shoal_engine PUBLIC ${header})
endforeach()

# Native and WebAssembly runs must agree to the last bit: no fused multiply-add, and the same Eigen kernels.
target_compile_options(shoal_engine PUBLIC -ffp-contract=off $<$<BOOL:${EMSCRIPTEN}>:-msse2>)
target_compile_definitions(shoal_engine PUBLIC EIGEN_NO_CPUID)

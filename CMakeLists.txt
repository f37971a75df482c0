cmake_minimum_required(VERSION 3.29)
project(Shoal VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

set(SHOAL_LIBRARIES "" CACHE PATH "A prefix whose include folder holds the header-only libraries")
option(SHOAL_APP "Build the application and the tests as well as the engine" ${PROJECT_IS_TOP_LEVEL})
option(SHOAL_INSTALL "Install the engine, for find_package(Shoal)" ${PROJECT_IS_TOP_LEVEL})
option(SHOAL_UNITY "Compile each folder as one file, which more than halves a full build" OFF)

# Header-only libraries serve the native and the WebAssembly build alike, so they are looked for on the host.
function(shoal_use_headers target scope header)
  string(MAKE_C_IDENTIFIER "SHOAL_INCLUDE_${header}" folder)
  find_path(${folder} ${header} HINTS ${SHOAL_LIBRARIES}/include PATH_SUFFIXES eigen3 NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${folder})
    message(FATAL_ERROR "Shoal needs the header ${header}. Install its library, and add the prefix to "
                        "CMAKE_PREFIX_PATH. docs/packaging.md lists the libraries and their versions.")
  endif()
  # Searched last, so that the host's other headers cannot hide the compiler's own.
  target_compile_options(${target} ${scope} "$<BUILD_INTERFACE:SHELL:-idirafter \"${${folder}}\">")
endfunction()

# Gives a target every .cpp file below the named folders, and the project's warnings.
function(shoal_sources target)
  foreach(folder ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    foreach(source ${sources})
      cmake_path(GET source PARENT_PATH group)
      cmake_path(RELATIVE_PATH group BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      cmake_path(NORMAL_PATH group)
      string(MAKE_C_IDENTIFIER ${group} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SHOAL_UNITY} UNITY_BUILD_MODE GROUP)
  if(PROJECT_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  endif()
endfunction()

# Headers are included as "engine/…" or "app/…". A target sees only its own folder's and those of the targets it
# links, so an include that points backwards does not compile.
function(shoal_export_headers target)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR}/include/${name} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>)
endfunction()

# Parsing the standard library would otherwise be most of the build.
function(shoal_precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory> <numeric>
                            <optional> <random> <ranges> <span> <string> <variant> <vector> <fmt/format.h> ${ARGN})
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions -Wno-version-check)
  add_link_options(-fwasm-exceptions -Wno-version-check)
endif()

add_subdirectory(engine)
if(SHOAL_APP)
  find_program(SHOAL_NODE node NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  add_subdirectory(app)
  if(EMSCRIPTEN)
    add_subdirectory(web)
  else()
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()

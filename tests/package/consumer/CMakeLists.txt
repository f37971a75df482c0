# A stranger's project. It fetches Shoal from SHOAL_GIT if that is set, and otherwise finds an installed copy.
cmake_minimum_required(VERSION 3.29)
project(Consumer LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(SHOAL_GIT)
  include(FetchContent)
  FetchContent_Declare(shoal GIT_REPOSITORY ${SHOAL_GIT} GIT_TAG ${SHOAL_TAG})
  FetchContent_MakeAvailable(shoal)
else()
  find_package(Shoal 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Shoal::engine)

include(FetchContent)
FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.92.2b GIT_SHALLOW ON)
FetchContent_MakeAvailable(imgui)
add_library(imgui STATIC ${imgui_SOURCE_DIR}/imgui.cpp ${imgui_SOURCE_DIR}/imgui_draw.cpp
                         ${imgui_SOURCE_DIR}/imgui_tables.cpp ${imgui_SOURCE_DIR}/imgui_widgets.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends)
# WebGL cannot draw from a base vertex, so 16-bit indices would cap a frame at 65,536 vertices.
target_compile_definitions(imgui PUBLIC "ImDrawIdx=unsigned" IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEMO_WINDOWS
                           IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS)
set_target_properties(imgui PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
if(EMSCRIPTEN)
  target_sources(imgui PRIVATE ${imgui_SOURCE_DIR}/backends/imgui_impl_opengl3.cpp)
  target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3)
endif()

set(assets ${PROJECT_BINARY_DIR}/generated/assets)
add_custom_command(
  OUTPUT ${assets}/stamp
  BYPRODUCTS ${assets}/icons.hpp ${assets}/icons.ttf ${assets}/regular.ttf ${assets}/strong.ttf ${assets}/real_data.json
  COMMAND ${SHOAL_NODE} ${PROJECT_SOURCE_DIR}/web/bundle/assets.ts ${assets}
  DEPENDS ${PROJECT_SOURCE_DIR}/web/bundle/assets.ts content/icons.txt ${PROJECT_SOURCE_DIR}/package-lock.json)
file(GLOB_RECURSE content CONFIGURE_DEPENDS content/*.yaml)
add_custom_command(
  OUTPUT ${assets}/content.json
  COMMAND ${SHOAL_NODE} ${PROJECT_SOURCE_DIR}/web/bundle/content.ts ${assets}/content.json
  DEPENDS ${PROJECT_SOURCE_DIR}/web/bundle/content.ts ${content} ${assets}/stamp)
add_custom_target(assets DEPENDS ${assets}/stamp ${assets}/content.json)

# Everything that needs no window, and so cannot see ImGui.
add_library(shoal_logic STATIC)
shoal_sources(shoal_logic model narration figures learn)
shoal_export_headers(shoal_logic)
shoal_precompile(shoal_logic <nlohmann/json.hpp>)
foreach(header nlohmann/json.hpp cereal/cereal.hpp boost/pfr/core.hpp)
  shoal_use_headers(shoal_logic PUBLIC ${header})
endforeach()
target_link_libraries(shoal_logic PUBLIC shoal_engine)
target_include_directories(shoal_logic SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/generated)
target_compile_options(shoal_logic PUBLIC --embed-dir=${PROJECT_BINARY_DIR}/generated -Wno-c23-extensions)
add_dependencies(shoal_logic assets)

add_library(shoal_app STATIC)
shoal_sources(shoal_app ui screens)
shoal_precompile(shoal_app <nlohmann/json.hpp>)
target_link_libraries(shoal_app PUBLIC shoal_logic imgui)

if(EMSCRIPTEN)
  # The engine is where the time goes; here a smaller page is worth more.
  foreach(target imgui shoal_logic shoal_app)
    target_compile_options(${target} PRIVATE -Os)
  endforeach()
else()
  # Natively the application is only tested, and optimising sanitized code takes far longer than the tests do.
  target_compile_options(shoal_logic PUBLIC -O0)
endif()

set(dist ${PROJECT_SOURCE_DIR}/dist)
set(module_options -lembind -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH
    -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm,canvas)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS *.ts *.html *.css)

add_executable(engine_module)
shoal_sources(engine_module bindings)
shoal_export_headers(engine_module)
shoal_precompile(engine_module <emscripten/bind.h>)
target_link_libraries(engine_module PRIVATE shoal_engine)
target_link_options(engine_module PRIVATE ${module_options})

add_custom_command(
  OUTPUT ${dist}/engine.mjs ${dist}/engine.d.ts
  COMMAND ${SHOAL_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/bundle/engine.ts $<TARGET_FILE:engine_module> ${dist}
  DEPENDS engine_module ${scripts})
add_custom_target(engine ALL DEPENDS ${dist}/engine.mjs)

add_executable(page_module)
shoal_sources(page_module page)
shoal_export_headers(page_module)
target_link_libraries(page_module PRIVATE shoal_app)
target_compile_options(page_module PRIVATE -Os)
# Binaryen's first level takes seconds, and the page compresses no smaller after its slower ones.
target_link_options(page_module PRIVATE ${module_options} -O1 -g0 -sBINARYEN_EXTRA_PASSES=-O1 -sASSERTIONS=0
                    -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_RUNTIME_METHODS=GLFW)

add_custom_command(
  OUTPUT ${dist}/index.html
  COMMAND ${SHOAL_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/bundle/page.ts $<TARGET_FILE:page_module> ${dist}
  DEPENDS page_module ${scripts})
add_custom_target(page ALL DEPENDS ${dist}/index.html)

foreach(module engine_module page_module)
  add_custom_command(TARGET ${module} POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_BINARY_DIR}/${module}.wasm -P ${CMAKE_CURRENT_SOURCE_DIR}/bundle/compress.cmake)
endforeach()

# The engine as one WebAssembly module with no generated JavaScript. Included by core/CMakeLists.txt.

# Everything is compiled for size, but for the layers in which a running program spends its time.
target_compile_options(engine PRIVATE -Oz)
sources_of(hot_sources heap vm)
sources_of(warm_sources model builtins)
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(${warm_sources} PROPERTIES COMPILE_OPTIONS -Os)

# Each of these is in Safari 15 and in every later browser.
set(features -mbulk-memory -mnontrapping-fptoint -msign-ext)
target_compile_options(engine PUBLIC ${features})

sources_of(export_sources "${ROOT}/wasm")
add_executable(shapelab ${export_sources})
set_target_properties(shapelab PROPERTIES SUFFIX .wasm)
target_compile_options(shapelab PRIVATE -Oz)
target_link_libraries(shapelab engine)

math(EXPR stack_bytes "512 * 1024")
math(EXPR initial_bytes "1024 * 1024")
target_link_options(shapelab PRIVATE
  -O3 ${features} --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sSUPPORT_LONGJMP=0 -sMALLOC=emmalloc
  -sALLOW_MEMORY_GROWTH -Wl,--wrap=emscripten_resize_heap -sINITIAL_MEMORY=${initial_bytes}
  # The stack lies below all data and grows towards address 0, so an overflow traps and overwrites nothing.
  -sTOTAL_STACK=${stack_bytes} -Wl,--stack-first)

# The wrapper finds the module beside itself, in the sources as in the package.
add_custom_command(TARGET shapelab POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:shapelab> "${ROOT}/wasm")

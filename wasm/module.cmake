# The engine as one WebAssembly module with no generated JavaScript. Included by core/CMakeLists.txt.

# Everything is compiled for size, but for the files in which a running program spends its time.
target_compile_options(engine PRIVATE -Oz)
file(GLOB warm_sources CONFIGURE_DEPENDS heap/*.c text/*.c
  vm/access.c vm/calls.c vm/conversions.c vm/literals.c vm/operators.c vm/short_cuts.c vm/slow_path.c
  model/elements.c model/object.c model/properties.c
  builtins/array_*.c builtins/collections.c builtins/iterators.c builtins/json_*.c builtins/math.c builtins/string.c)
set_source_files_properties(${warm_sources} PROPERTIES COMPILE_OPTIONS -Os)
set_source_files_properties(vm/run_loop.c heap/collector.c heap/string.c heap/table.c
  PROPERTIES COMPILE_OPTIONS "-O2;-fno-unroll-loops")
# The interpreter's loop must call nothing, however rarely, and its cases must not share their ends.
set(loop_options -inline-threshold=10000 -inline-cold-callsite-threshold=10000 -sink-common-insts=false
  -hoist-common-insts=false)
list(TRANSFORM loop_options PREPEND "-mllvm;")
set_source_files_properties(vm/interpreter.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-unroll-loops;${loop_options}")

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
  -Oz ${features} --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sDEFAULT_TO_CXX=0 -sAUTO_NATIVE_LIBRARIES=0
  -sSUPPORT_LONGJMP=0 -sMALLOC=emmalloc
  -sALLOW_MEMORY_GROWTH -Wl,--wrap=emscripten_resize_heap -sINITIAL_MEMORY=${initial_bytes}
  # Debian's Emscripten takes the imports of exports.c for missing symbols. The native link catches real ones.
  -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
  # The stack lies below all data and grows towards address 0, so an overflow traps and overwrites nothing.
  -sTOTAL_STACK=${stack_bytes} -Wl,--stack-first)

# The wrapper finds the module beside itself, in the sources as in the package.
add_custom_command(TARGET shapelab POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:shapelab> "${ROOT}/wasm")

# The engine as WebAssembly, with no generated JavaScript. Included by core/CMakeLists.txt.

# Gives the sources that match `patterns` an optimisation level, and any of LLVM's own options.
function(optimise patterns level)
  list(TRANSFORM ARGN PREPEND "-mllvm;")
  file(GLOB matching CONFIGURE_DEPENDS ${patterns})
  set_source_files_properties(${matching} PROPERTIES COMPILE_OPTIONS "${level};-fno-unroll-loops;${ARGN}")
endfunction()

# Everything is compiled for size, and inlines less than even -Oz would. A hot built-in asks for inlining itself.
optimise("*/*.c;*/*/*.c" -Oz -inline-threshold=-20 -enable-pre=false)
# A running program spends its time in these.
optimise("heap/*.c;text/memory.c;text/text.c;model/elements.c;model/object.c;model/properties.c" -Os)
optimise("vm/runtime/access.c;vm/runtime/calls.c;vm/runtime/conversions.c;vm/runtime/internal_methods.c;vm/runtime/object_operations.c;vm/runtime/literals.c;vm/runtime/operators.c" -Os)
optimise("vm/interpreter/out_of_line.c;vm/interpreter/slow_path.c;vm/ic/*.c" -Os)
optimise("inspect/log.c;inspect/notes.c;builtins/json/*.c" -Os)
optimise("heap/collector.c;heap/string.c;heap/table.c;vm/interpreter/run_loop.c" -O2)
optimise("builtins/regexp/exec.c;builtins/regexp/results.c;builtins/regexp/replace.c" -Os)
optimise(regexp/matcher.c -O2)
# The interpreter's loop must call nothing, however rarely, and its cases must not share their ends.
optimise(vm/interpreter/interpreter.c -O2 -inline-threshold=10000 -inline-cold-callsite-threshold=10000 -sink-common-insts=false
  -hoist-common-insts=false)

# Each of these is in Safari 15 and in every later browser.
set(features -mbulk-memory -mnontrapping-fptoint -msign-ext)
target_compile_options(engine PUBLIC ${features})

sources_of(export_sources "${ROOT}/wasm")
add_library(exports OBJECT ${export_sources})
target_compile_options(exports PRIVATE -Oz)
target_link_libraries(exports engine)

math(EXPR stack_bytes "512 * 1024")
math(EXPR initial_bytes "1024 * 1024")

# `passes` are more for Binaryen to run, each after a comma.
function(add_module name passes)
  add_executable(${name})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_link_libraries(${name} exports engine)
  target_link_options(${name} PRIVATE
    # Not -Oz, which would link a smaller pow that rounds otherwise.
    -Os ${features} --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sDEFAULT_TO_CXX=0 -sAUTO_NATIVE_LIBRARIES=0
    -sSUPPORT_LONGJMP=0 -sMALLOC=emmalloc
    -sALLOW_MEMORY_GROWTH -Wl,--wrap=emscripten_resize_heap -sINITIAL_MEMORY=${initial_bytes}
    # Debian's Emscripten takes the imports of exports.c for missing symbols. The native link catches real ones.
    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
    # The stack lies below all data and grows towards address 0, so an overflow traps and overwrites nothing.
    -sTOTAL_STACK=${stack_bytes} -Wl,--stack-first
    # So the lowest addresses are unused, which lets Binaryen fold additions into loads. A second run finds more.
    -sBINARYEN_EXTRA_PASSES=--low-memory-unused,-Oz${passes} ${ARGN})
  # The wrapper finds the module beside itself, in the sources as in the package.
  add_custom_command(TARGET ${name} POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:${name}> "${ROOT}/wasm")
endfunction()

add_module(shapelab "")

# The same objects again, so the same memory, but Asyncify lets fibers.c suspend a stack. That takes a fifth more bytes
# and time, so a run moves to this module only when it must.
#
# Asyncify adds code to each function that may be on the stack then, and suspects every call through a pointer. These
# functions make such calls, but never reach vm_spend or JavaScript. It needs their names, which then go.
set(never_suspended "${CMAKE_BINARY_DIR}/never-suspended.txt")
file(CONFIGURE OUTPUT "${never_suspended}" CONTENT
  memory_resize,heap_collect,text_format_list,model_emit,model_new_epoch,map_break_dependency,protector_note_elements)
add_module(shapelab-pausing
  ",--asyncify,--pass-arg=asyncify-ignore-imports,--pass-arg=asyncify-removelist@@${never_suspended},-Oz,--strip-debug"
  --profiling-funcs)

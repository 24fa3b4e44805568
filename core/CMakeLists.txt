# Builds the engine as native code, or as WebAssembly under Emscripten. CMakePresets.json names the usual builds.
cmake_minimum_required(VERSION 3.21)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH ROOT)
file(READ "${ROOT}/package.json" manifest)
string(JSON version GET "${manifest}" version)
project(shapelab VERSION ${version} LANGUAGES C)

option(SHAPELAB_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(SHAPELAB_STRESS "Collect after every instruction that allocates" OFF)
option(SHAPELAB_REFERENCE "Run every instruction on the slow path" OFF)
option(SHAPELAB_FUZZ "Link the targets in tests/fuzz with libFuzzer; needs clang" OFF)
option(SHAPELAB_COVERAGE "Count the lines that run, for gcov" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Heap words are read as several types, and a fused multiply-add would round differently from V8.
add_compile_options(-Wall -Wextra -fno-strict-aliasing -ffp-contract=off -fno-math-errno)
add_compile_definitions(SHAPELAB_VERSION="${version}" $<$<BOOL:${SHAPELAB_STRESS}>:SHAPELAB_STRESS>
  $<$<BOOL:${SHAPELAB_REFERENCE}>:SHAPELAB_REFERENCE>)
if(SHAPELAB_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SHAPELAB_FUZZ)
  add_compile_definitions(SHAPELAB_FUZZ)
  # Tracing every comparison would halve the speed, and the dictionary already holds the words that are compared.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()
if(SHAPELAB_COVERAGE)
  add_compile_options(--coverage)
  add_link_options(--coverage)
endif()

function(sources_of result)
  list(TRANSFORM ARGN APPEND "/*.c")
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# A static library, so that a unit test links only the layers that it uses.
sources_of(engine_sources text math regexp heap model lang vm inspect builtins api)
add_library(engine STATIC ${engine_sources})
target_include_directories(engine PUBLIC . include)
target_link_libraries(engine PUBLIC m)

find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(unicode_tables "${CMAKE_BINARY_DIR}/generated/unicode_tables.inc")
file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/generated")
add_custom_command(OUTPUT "${unicode_tables}" COMMAND "${NODE}" "${ROOT}/.tools/unicode.mjs" "${unicode_tables}"
  DEPENDS "${ROOT}/.tools/unicode.mjs" COMMENT "Writing the Unicode tables, from packages that `npm ci` installs")
target_sources(engine PRIVATE "${unicode_tables}")
target_include_directories(engine SYSTEM PRIVATE "${CMAKE_BINARY_DIR}/generated")

include("${ROOT}/wasm/tables.cmake")

if(EMSCRIPTEN)
  include("${ROOT}/wasm/module.cmake")
else()
  sources_of(command_sources cli)
  if(command_sources)
    add_executable(shapelab ${command_sources})
    find_package(Threads REQUIRED)
    target_link_libraries(shapelab engine Threads::Threads)
  endif()
endif()

enable_testing()
add_subdirectory("${ROOT}/tests" tests)

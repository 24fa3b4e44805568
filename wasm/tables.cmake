# Writes wasm/tables.ts, from which the TypeScript unions come, and sets PROFILES. Included by core/CMakeLists.txt.
set(template "${ROOT}/wasm/tables.ts.in")
set(output "${ROOT}/wasm/tables.ts")
set(headers api/engine.h inspect/findings.h inspect/names.h lang/program.h model/events.h model/kinds.h model/map.h
  model/profile.h vm/code.h)
list(TRANSFORM headers PREPEND "-imacros;" OUTPUT_VARIABLE macros)
execute_process(COMMAND "${CMAKE_C_COMPILER}" -E -P -x c -I. -Iinclude ${macros} "${template}"
  WORKING_DIRECTORY "${ROOT}/core" OUTPUT_VARIABLE tables COMMAND_ERROR_IS_FATAL ANY)

# Laid out alike for every compiler, so that the file is touched only when a table changes.
string(REGEX MATCH "export .*;" tables "${tables}")
string(REGEX REPLACE "[ \n]*,[ \n]*" ", " tables "${tables}")
string(REPLACE ", ]" "]" tables "${tables}")
file(CONFIGURE OUTPUT "${output}" CONTENT "// Made from the tables in core/ by tables.cmake.\n${tables}\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers} "${template}" "${output}")

string(REGEX MATCH "profileNames = .([^]]*)" PROFILES "${tables}")
string(REGEX MATCHALL "[^\", ]+" PROFILES "${CMAKE_MATCH_1}")

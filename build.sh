#!/usr/bin/env bash
# Installs what is missing, then builds, serves, tests or measures shapelab. The manual is site/docs/building.md.
set -euo pipefail
cd "$(dirname "$0")"
source .tools/install.sh

usage() {
  cat <<'END'
usage: ./build.sh [COMMAND]

  (none)   builds build/native/shapelab, the npm package and build/site
  serve    the same, then serves the site on localhost
  test     the same, then runs the linters, the type check and every test
  verify   checks the recorded answers and the lessons' claims against real V8
  bench [--against DIR]
           prints speed and size beside QuickJS's, or speed beside that of another built checkout
  coverage prints how much of core/ the CTest tests reach
  fuzz [parser|json|regexp|program] [SECONDS]
           runs one fuzz target, or each in turn, for 60 seconds or as long as given

  lint     runs only the linters and the type check
  format   formats all code
  native, debug, sanitize, stress, reference, wasm
           builds only that form of the engine, in build/NAME
END
}

section() { printf '\n== %s\n' "$*"; }
c_files() { find core wasm tests -name '*.[ch]'; }
site_tool() { node --import tsx site/tools/main.ts "$@"; }
cores() { getconf _NPROCESSORS_ONLN; }

build() {
  need_c_tools
  need_npm_packages
  compile native
  .tools/package.sh
}

lint() {
  need clang-format clang-tidy:clang-tidy:llvm
  section "Formatting, linters and types"
  c_files | xargs clang-format --dry-run --Werror
  npx biome ci --error-on-warnings --colors=off
  npx tsc
  c_files | grep '\.c$' | xargs -n 4 -P "$(cores)" clang-tidy --quiet -p build/native
}

run_ctest() {
  section "CTest on the $1 build"
  ctest --test-dir "build/$1" --parallel "$(cores)" --output-on-failure --no-tests=error
}

run_tests() {
  local preset
  for preset in native sanitize stress wasm; do
    [ "$preset" = wasm ] || compile "$preset"
    run_ctest "$preset"
  done
  section "The release build against the reference"
  compile reference
  node tests/reference/check.mjs
  section "Tests in Node"
  find tests -name '*.test.ts' -o -name '*.test.mjs' | sort | xargs node --import tsx --test --test-reporter=spec
  section "The lessons' claims on our engine"
  site_tool check
  section "Tests in browsers"
  need_chromium
  need_other_browsers
  npx playwright test --config tests/playwright.config.ts
}

verify() {
  local version
  for version in 22 24 26; do need_real_node "$version"; done
  need_chromium
  section "The cases' answers on Node"
  node tests/v8/record.mjs --check --profile node22 --profile node24 --profile node26 tests/v8/cases
  section "The cases' answers on Chromium"
  node tests/v8/record.mjs --check --profile chrome tests/v8/cases
  section "The scripts' output on Node 22"
  node tests/scripts/record.mjs --check tests/scripts/*/
  section "The lessons' claims on real V8"
  node --import tsx tests/course/verify.ts
  section "Random programs on our engine and on real V8"
  for version in 22 24 26; do
    node tests/differential/run.mjs --profile "node$version" --count 300 --shrink 0 -- build/native/shapelab
  done
  node tests/differential/run.mjs --profile chrome --count 150 --shrink 0 -- build/native/shapelab
}

coverage() {
  need_c_tools
  need_npm_packages
  need gcovr
  compile coverage
  find build/coverage -name '*.gcda' -delete
  run_ctest coverage
  gcovr --root core --txt - --html-details build/coverage/report/ --fail-under-line 90 build/coverage
  echo "Each line is in build/coverage/report/coverage_details.html"
}

fuzz() {
  local targets=(parser json regexp program) seconds=60 word target folder
  for word; do
    case $word in
      parser | json | regexp | program) targets=("$word") ;;
      '' | *[!0-9]*) usage >&2; exit 2 ;;
      *) seconds=$word ;;
    esac
  done
  need_c_tools
  need_libfuzzer
  need_npm_packages
  compile fuzz
  for target in "${targets[@]}"; do
    section "Fuzzing $target for $seconds seconds"
    folder=build/fuzz/$target
    node tests/fuzz/seeds.mjs "$folder" "$target"
    "build/fuzz/tests/fuzz/fuzz_$target" -max_total_time="$seconds" -max_len=3000 -timeout=25 -print_final_stats=1 \
      -dict="$folder/dictionary" -artifact_prefix="$folder/findings/" "$folder"/{corpus,seeds} "tests/fuzz/inputs/$target"
  done
}

case ${1:-build} in
  build) build ;;
  serve) build; exec node --import tsx site/tools/main.ts serve ;;
  test) build; lint; run_tests ;;
  verify) build; verify ;;
  bench) build; need_real_node 22; need_chromium; "$CACHE/node22/bin/node" tests/bench/run.mjs "${@:2}" ;;
  coverage) coverage ;;
  fuzz) fuzz "${@:2}" ;;
  lint) need_c_tools; need_npm_packages; compile native; lint ;;
  format) need clang-format; need_npm_packages; c_files | xargs clang-format -i; npx biome check --write ;;
  native | debug | sanitize | stress | reference) need_c_tools; need_npm_packages; compile "$1" ;;
  wasm) need_npm_packages; compile_wasm ;;
  help | --help | -h) usage ;;
  *) usage >&2; exit 2 ;;
esac

#!/usr/bin/env bash
# Builds the npm package into build/package and the site into build/site, once its npm dependencies are installed.
# This is package.json's `prepare`.
set -euo pipefail
cd "$(dirname "$0")/.."
source .tools/install.sh

compile_wasm
if is_stale build/package.stamp wasm site .tools package.json package-lock.json; then
  rm -rf build/package
  npx vite build --config site/vite.config.ts
  npx vite build --config .tools/vite.config.ts
  npx tsc --project .tools/tsconfig.types.json
  node .tools/manifest.mjs >build/package/custom-elements.json
  touch build/package.stamp
fi
if is_stale build/site/index.html build/package.stamp lessons; then node --import tsx site/tools/main.ts build; fi

# Installs what a build needs and PATH lacks. Sourced from the repository's root by build.sh and package.sh.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/shapelab

fail() {
  echo "shapelab: $*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# is_stale OUTPUT SOURCE...: whether OUTPUT is missing, or older than something in a source.
is_stale() { [ ! -e "$1" ] || [ -n "$(find "${@:2}" -newer "$1" | head -n 1)" ]; }

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  "${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

# need COMMAND[:DEBIAN_PACKAGE[:HOMEBREW_PACKAGE]]...: installs the missing ones with the system's package manager.
need() {
  local tool command debian homebrew missing=() for_apt=() for_brew=()
  for tool; do
    IFS=: read -r command debian homebrew <<<"$tool"
    has "$command" && continue
    missing+=("$command") for_apt+=("${debian:-$command}") for_brew+=("${homebrew:-$command}")
  done
  [ ${#missing[@]} = 0 ] && return
  echo "Installing ${missing[*]}"
  if has apt-get; then apt_install "${for_apt[@]}"; elif has brew; then brew install "${for_brew[@]}"; fi || true
  for command in "${missing[@]}"; do
    has "$command" || fail "install ${missing[*]}, then run this again (on Debian: apt-get install ${for_apt[*]})"
  done
}

# conda_environment NAME COMMAND PACKAGE...: makes $CACHE/NAME from conda-forge, unless COMMAND is there already.
conda_environment() {
  local prefix=$CACHE/$1 conda
  [ -x "$prefix/bin/$2" ] && return
  conda=$(command -v micromamba || command -v conda) || return
  echo "Installing ${*:3} from conda-forge into $prefix"
  "$conda" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "${@:3}" && return
  rm -rf "$prefix"
  return 1
}

# The real V8 of a profile.
need_real_node() {
  conda_environment "node$1" node "nodejs=$1" ||
    fail "install micromamba or conda, or unpack Node $1 into $CACHE/node$1, then run this again"
}

has_recent_node() {
  has node && has npm && node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major === 20 ? +(minor < 19) : +(major * 100 + minor < 2212))'
}

need_node() {
  has_recent_node && return
  if conda_environment node22 node nodejs=22; then PATH=$CACHE/node22/bin:$PATH; else need node:nodejs npm::node; fi
  has_recent_node || fail "install Node 20.19, 22.12 or later with npm, then run this again"
}

need_npm_packages() {
  need_node
  cmp -s package-lock.json node_modules/.installed-lock && return
  npm ci --ignore-scripts --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock
}

need_c_tools() { need cc:build-essential:gcc cmake ninja:ninja-build; }

# Call it in a subshell: conda's Emscripten brings a clang, a Node and a Python that should not replace the system's.
need_emscripten() {
  need cmake ninja:ninja-build
  has emcc && return
  if conda_environment emscripten emcc emscripten=3.1.58 nodejs=22; then
    PATH=$CACHE/emscripten/bin:$PATH
  else
    need emcc:emscripten:emscripten
  fi
}

# Debian packs the sanitizers and libFuzzer apart from clang.
need_libfuzzer() {
  need clang:clang:llvm
  compgen -G "$(clang -print-runtime-dir)/libclang_rt.fuzzer*" >/dev/null && return
  has apt-get && apt_install "libclang-rt-$(clang -dumpversion | cut -d . -f 1)-dev" ||
    fail "put a clang that has libFuzzer first on PATH (on macOS: brew install llvm), then run this again"
}

need_chromium() { [ -n "${CHROMIUM:-}" ] || has chromium-browser || has google-chrome || need chromium; }

# WebKit's driver exists for Linux alone, and needs a display.
need_other_browsers() {
  has firefox || need firefox-esr
  [ "$(uname)" != Linux ] || need WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb
}

# compile PRESET [WRAPPER]: builds one of core/CMakePresets.json into build/PRESET.
compile() {
  [ -e "build/$1/build.ninja" ] || ${2:-} cmake -S core --preset "$1" >/dev/null
  cmake --build "build/$1"
}

compile_wasm() (
  need_emscripten
  compile wasm emcmake
)

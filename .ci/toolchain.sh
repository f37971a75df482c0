# shellcheck shell=bash
# Installs what ./shoal needs into a cache outside the checkout, and puts it on PATH.

SHOAL_CACHE=${SHOAL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/shoal}

fail() {
  echo "shoal: $*" >&2
  exit 1
}

# conda_prefix NAME PACKAGE... prints the folder of an environment holding those packages.
# The folder is named after the list, so changing the list makes a new one.
conda_prefix() {
  local name=$1 conda prefix
  shift
  prefix=$SHOAL_CACHE/$name-$(echo "$*" | cksum | cut -d' ' -f1)
  if [[ ! -e $prefix/.complete ]]; then
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
      fail "install micromamba, mamba or conda first."
    echo "shoal: installing $name into $prefix" >&2
    rm -rf "$prefix"
    "$conda" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 ||
      fail "could not install: $*"
    touch "$prefix/.complete"
  fi
  echo "$prefix"
}

# Debian ships ImGui's .cpp files only in its source package. Elsewhere CMake downloads them.
fetch_imgui_from_debian() {
  local target=$SHOAL_CACHE/imgui keyring=/usr/share/keyrings/debian-archive-keyring.gpg work mirror
  grep -qsx 'ID=debian' /etc/os-release || return 0
  if [[ ! -e $target/imgui.cpp ]]; then
    work=$(mktemp -d)
    mkdir -p "$work/lists/partial" "$work/cache" "$work/source"
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 -E '/debian/?$') ||
      fail "found no Debian mirror in apt's sources."
    echo "deb-src [signed-by=$keyring] $mirror forky main" >"$work/sources.list"
    local apt=(apt-get -qq "-oDir::Etc::SourceList=$work/sources.list" -oDir::Etc::SourceParts=-
      "-oDir::State::Lists=$work/lists" "-oDir::Cache=$work/cache" "-oAPT::Sandbox::User=$(id -un)")
    (cd "$work" && "${apt[@]}" update && "${apt[@]}" source --download-only imgui/forky) >&2
    tar -xf "$work"/imgui_*.orig.tar.* -C "$work/source" --strip-components=1
    rm -rf "$target"
    mv "$work/source" "$target"
    rm -rf "$work"
  fi
  export SHOAL_IMGUI_SOURCE=$target
}

install_node_packages() {
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    npm ci --no-audit --no-fund >&2
    cp package-lock.json node_modules/.installed-lock
  fi
}

use_toolchain() {
  mkdir -p "$SHOAL_CACHE"
  SHOAL_PREFIX=$(conda_prefix toolchain emscripten=4.0.9 'nodejs>=24' cmake ninja ccache clang-tools=21 \
    compiler-rt=21 doctest=2 eigen=5 nlohmann_json=3 fmt=12 fast_float=8 xsimd=14 cereal=1.3 libboost-headers)
  # Emscripten's package pins a binaryen that is too old for its own optimised links.
  EM_BINARYEN_ROOT=$(conda_prefix binaryen binaryen=121)
  export SHOAL_PREFIX EM_BINARYEN_ROOT
  export PATH=$PWD/node_modules/.bin:$SHOAL_PREFIX/bin:$PATH
  export EMSCRIPTEN=$SHOAL_PREFIX/lib/emscripten-4.0.9
  # No base_dir: a precompiled header names its own checkout, so another checkout must not reuse it.
  export CCACHE_DIR=$SHOAL_CACHE/ccache CCACHE_DEPEND=1
  export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache
  fetch_imgui_from_debian
  install_node_packages
}

# install_on_debian ADVICE PACKAGE... gives the advice instead on any other system.
install_on_debian() {
  grep -qsx 'ID=debian' /etc/os-release || fail "$1"
  local as_root=()
  [[ $(id -u) == 0 ]] || as_root=(sudo)
  "${as_root[@]}" apt-get -qq update
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "${@:2}" >&2
}

use_chromium() {
  [[ -n ${CHROMIUM:-} ]] || CHROMIUM=$(command -v chromium || command -v chromium-browser || command -v google-chrome) || {
    install_on_debian "install Chromium, or set CHROMIUM to a Chrome executable." chromium
    CHROMIUM=$(command -v chromium)
  }
  export CHROMIUM
}

use_firefox() {
  [[ -n ${FIREFOX:-} ]] || FIREFOX=$(command -v firefox-esr || command -v firefox) || {
    install_on_debian "install Firefox, or set FIREFOX to its executable." firefox-esr
    FIREFOX=$(command -v firefox-esr)
  }
  export FIREFOX
  [[ $OSTYPE != linux* ]] || command -v Xvfb >/dev/null ||
    install_on_debian "install Xvfb and Mesa, which Firefox needs for WebGL2." xvfb libgl1-mesa-dri libegl1 libgl1
}

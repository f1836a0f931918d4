# shellcheck shell=bash
# Sourced by the other scripts. It writes only to stderr, and leaves standard input alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Each need is a Debian package and how to tell that it is there, on any system.
program_needs=(
  "g++=command:c++"
  cmake=command:cmake
  ninja-build=command:ninja
  pkg-config=command:pkg-config
  libcli11-dev=header:CLI/CLI.hpp
  libfmt-dev=header:fmt/format.h
  libgmp-dev=header:gmpxx.h
  libhwy-dev=header:hwy/highway.h
  libpng-dev=header:png.h
  libsqlite3-dev=header:sqlite3.h
  libsqlitecpp-dev=header:SQLiteCpp/Database.h
  libtbb-dev=header:oneapi/tbb.h
  libturbojpeg0-dev=header:turbojpeg.h
  libutf8proc-dev=header:utf8proc.h
  nlohmann-json3-dev=header:nlohmann/json.hpp
)

# Debian's Python modules belong to its own interpreter, which may not be the first on the PATH.
python=${PYTHON:-/usr/bin/python3}

is_present() {
  local name=${1#*:}
  case $1 in
    command:*) command -v "$name" ;;
    header:*) printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$name" | "${CXX:-c++}" -E -x c++ - ;;
    python:*) "$python" -c "import $name" ;;
    file:*) test -e "$name" ;;
  esac >/dev/null 2>&1
}

# Installs the packages whose need is not met, or names them where it cannot.
require() {
  local need missing=() as_root=()
  for need in "$@"; do
    is_present "${need#*=}" || missing+=("${need%%=*}")
  done
  ((${#missing[@]} > 0)) || return 0

  ((EUID == 0)) || as_root=(sudo)
  if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-apt-get}" >/dev/null; then
    echo "nqueens: install these Debian packages, or your system's equivalents: ${missing[*]}" >&2
    exit 4
  fi
  echo "nqueens: installing ${missing[*]}" >&2
  {
    "${as_root[@]}" apt-get update -qq &&
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } </dev/null >&2 || exit 4
}

# With relative paths in its keys, ccache serves every checkout.
export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=true

# configure PRESET [CMAKE_OPTION...]
configure() {
  local preset=$1 log
  shift
  if is_present command:ccache; then set -- -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "$@"; fi
  if ! log=$(cd "$root" && cmake --preset "$preset" "$@" 2>&1 </dev/null); then
    echo "$log" >&2
    exit 4
  fi
}

# build PRESET [TARGET...]
build() {
  local preset=$1
  shift
  cmake --build "$root/build/$preset" --parallel "$(nproc)" --target "${@:-all}" </dev/null >&2 || exit 4
}

# conda_environment NAME ARGUMENT...: conda-forge's packages in build/conda/NAME, unless they are there.
conda_environment() {
  local folder=$root/build/conda/$1
  [[ $(cat "$folder/asked-for" 2>/dev/null) != "${*:2}" ]] || return 0
  if ! is_present command:micromamba; then
    echo "nqueens: install micromamba, which fetches $1 from conda-forge" >&2
    exit 4
  fi
  rm -rf "$folder"
  micromamba create -q -y -p "$folder" -c conda-forge "${@:2}" </dev/null >&2 || {
    echo "nqueens: micromamba could not install ${*:2}" >&2
    exit 4
  }
  echo "${*:2}" >"$folder/asked-for"
}

# For the explorer's tests and linters.
install_node_modules() {
  require nodejs=command:node npm=command:npm
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
    (cd "$root" && npm ci --no-audit --no-fund) >&2
}

# configure_for_tests [CMAKE_OPTION...]: everything that the tests build, in build/release.
# shellcheck disable=SC2120 # most callers have no option to add
configure_for_tests() {
  require "${program_needs[@]}" \
    ccache=command:ccache \
    libgtest-dev=header:gtest/gtest.h \
    libbenchmark-dev=header:benchmark/benchmark.h \
    libopenmpi-dev=command:mpicxx \
    openmpi-bin=command:mpirun \
    pybind11-dev=header:pybind11/pybind11.h \
    python3-dev=file:"$python-config"
  # Warnings are errors in CI only, so that a newer compiler does not stop anyone's work.
  configure release -DNQUEENS_BUILD_TESTS=ON -DNQUEENS_WARNINGS_AS_ERRORS="${CI:-OFF}" \
    -DNQUEENS_BUILD_PYTHON=ON -DPython_EXECUTABLE="$python" "$@"
}

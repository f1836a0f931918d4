# shellcheck shell=bash
# What the builds for Linux, Windows and the web share. Each sets $kind first, and works in build/$kind.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"
require "g++=command:c++" cmake=command:cmake ninja-build=command:ninja pkg-config=command:pkg-config \
  make=command:make dpkg-dev=command:dpkg-source autoconf=command:autoconf automake=command:automake \
  libtool=command:libtoolize m4=command:m4 tcl=command:tclsh
here=$root/scripts/packaging
work=$root/build/${kind:?}

# use_static_libraries [LIBRARY...]
# They are kept from run to run, so that one can be changed and linked again.
# shellcheck disable=SC2120 # most callers take all
use_static_libraries() {
  if [[ ! $work/libraries/done -nt $here/static-libraries ]]; then
    "$here/static-libraries" "$work/libraries" "$@"
    touch "$work/libraries/done"
  fi
  export CMAKE_PREFIX_PATH=$work/libraries/prefix
  export PKG_CONFIG_LIBDIR=$work/libraries/prefix/lib/pkgconfig
}

# build_wheel PYTHON_VERSION TAG [CMAKE_VARIABLE=VALUE...]
# Leaves the wheel in $work/wheel, and the program in $work/wheel/program. All versions share one
# build folder, so only the bindings are compiled again.
build_wheel() {
  local python=$root/build/conda/python$1/bin/python files
  conda_environment "python$1" "python=$1" pip wheel "scikit-build-core>=0.11" \
    "$(grep -o 'pybind11==[0-9.]*' "$root/pyproject.toml")"
  local options=("${@:3}" "pybind11_DIR=$("$python" -m pybind11 --cmakedir)")
  if is_present command:ccache; then options+=(CMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  rm -rf "$work/wheel"
  "$python" -m pip wheel "$root" --verbose --no-build-isolation --check-build-dependencies --no-index \
    -w "$work/wheel/plain" -C build-dir="$work/build" "${options[@]/#/-Ccmake.define.}"
  "$python" -m wheel unpack -d "$work/wheel/files" "$work"/wheel/plain/*.whl
  files=$(echo "$work"/wheel/files/*)
  cp "$files"/*.data/scripts/nqueens* "$work/wheel/program"

  # pyproject.toml describes a build that has no library inside it.
  "$here/licences" "$kind" >"$(echo "$files"/*.dist-info)/licenses/THIRD-PARTY-LICENSES"
  sed -i "s/^License-Expression: .*/License-Expression: $("$here/licences" --names "$kind")/
    /^License-File: /a License-File: THIRD-PARTY-LICENSES" "$files"/*.dist-info/METADATA
  sed -i -E "s/^(Tag: [^-]+-[^-]+)-.*/\1-$2/" "$files"/*.dist-info/WHEEL
  "$python" -m wheel pack -d "$work/wheel" "$files"
}

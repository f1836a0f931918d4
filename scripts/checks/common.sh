# shellcheck shell=bash
# What the installation checks share. Each works in $work, a folder outside the checkout.
set -euo pipefail

# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"
require "${program_needs[@]}"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$root/scripts/checks/user_project" "$work"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Shows a command's output only if it fails.
quietly() {
  "$@" >"$work/log" 2>&1 || {
    cat "$work/log" >&2
    fail "$*"
  }
}

# expect WHAT OUTPUT COMMAND...
expect() {
  local output
  output=$(cd "$work" && "${@:3}") || fail "$1: ${*:3} ended with exit code $?"
  [[ $output == "$2" ]] || fail "$1: printed '$output', not '$2'"
  echo "ok: $1"
}

# python_version_of WHEEL
python_version_of() { sed -E 's/.*-cp3([0-9]+)-.*/3.\1/' <<<"$1"; }

# check_wheel_licences WHEEL [FURTHER_LIBRARY...]
check_wheel_licences() {
  local metadata notices library
  metadata=$(unzip -p "$1" '*/METADATA')
  notices=$(unzip -p "$1" '*/licenses/THIRD-PARTY-LICENSES')
  [[ $metadata == *"License-Expression: MIT AND "*LGPL*"License-File: THIRD-PARTY-LICENSES"* ]] ||
    fail "the metadata of $1 lacks the libraries' licences"
  for library in gmp highway libjpeg-turbo libpng pybind11 zlib "${@:2}"; do
    [[ $notices == *$'\n'"$library"* ]] || fail "$1 lacks the notice of $library"
  done
}

expect_user_program() {
  expect "$1" "14200 0 20" "${@:2}"
}

# check_find_package WHAT [CMAKE_OPTION...]
check_find_package() {
  quietly cmake -S "$work/user_project" -B "$work/user_build" -G Ninja "${@:2}"
  quietly cmake --build "$work/user_build"
  expect_user_program "$1" "$work/user_build/user"
  expect "$1, for checkpoints" 14200 "$work/user_build/saver"
}

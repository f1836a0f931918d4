#!/usr/bin/env bash
# Builds, checks and times the GPU back end. Needs only CUDA, CMake and a C++20 compiler.
#
#   bench/gpu.sh [BUILD_FOLDER [CMAKE_OPTION...]]
#
# Stops at the first check that fails. A missed time is reported, and is no failure.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
build=${1:-$root/build/gpu}
program=$build/gpu_count

echo "== Build"
cmake -S "$root/bench/gpu" -B "$build" -DCMAKE_BUILD_TYPE=Release "${@:2}"
cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"

echo "== Counts"
"$program" count {1..21}

echo "== Pieces of larger boards"
"$program" pieces {24..32}

echo "== compute-sanitizer"
toolkit=$(sed -n 's/^CUDAToolkit_BIN_DIR:[A-Z]*=//p' "$build/CMakeCache.txt")
if sanitizer=$(PATH=$toolkit:$PATH command -v compute-sanitizer); then
  for tool in memcheck racecheck initcheck synccheck; do
    "$sanitizer" --tool "$tool" --error-exitcode 1 "$program" count 1 5 8 11 12
    # Several warps share a slice only on large boards.
    "$sanitizer" --tool "$tool" --error-exitcode 1 "$program" pieces 26
  done
else
  echo "skipped: compute-sanitizer is not installed"
fi

echo "== Times, in a new process each (the targets on one H100 are 8 s and 30 s)"
"$program" count 22
"$program" count 23

"""Times the Python module's iterators and arrays, against the usual ways to get them."""

import collections
import functools
import importlib
import itertools
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy

import harness

WORDS = ["mississippimu", "aabbccddeef"]
LISTED_SIZE, LISTED_COUNT = 14, 365_596


def draining(make: Callable[[], Iterable[object]]) -> Callable[[], object]:
    return lambda: collections.deque(make(), maxlen=0)


def best_seconds(works: list[Callable[[], object]], repeats: int) -> list[float]:
    """They take turns, so that noise falls on all alike. Freeing a result is not timed."""
    best = [float("inf")] * len(works)
    for _ in range(repeats):
        for side, work in enumerate(works):
            start = time.perf_counter()
            result = work()
            best[side] = min(best[side], time.perf_counter() - start)
            del result
    return best


def time_permutation_arrays(nqueens: Any, repeats: int) -> None:
    def usual() -> Any:
        return numpy.array(list(itertools.permutations(range(10))))

    expected = usual()
    cases = list(itertools.product(["int64", "int8"], [1, 0]))
    works = [
        functools.partial(nqueens.permutations(range(10), threads=threads).to_numpy, dtype)
        for dtype, threads in cases
    ]
    theirs, *ours = best_seconds([usual, *works], repeats)
    harness.report("numpy.array of itertools.permutations of 10", f"{theirs:.3f} s")
    for (dtype, threads), work, seconds in zip(cases, works, ours):
        harness.check(dtype, numpy.array_equal(work(), expected), True)
        measured = f"{seconds:.4f} s, {theirs / seconds:.0f}x"
        met = theirs >= 20 * seconds
        harness.report(f"  to_numpy({dtype}), threads={threads}", measured, "20x; aim 100x", met)


def time_solution_arrays(nqueens: Any, program: Path, repeats: int) -> None:
    for threads in 1, 0:
        command = [str(program), "list", str(LISTED_SIZE), *(["--threads=1"] if threads else [])]
        array = nqueens.solutions(LISTED_SIZE, threads=threads).to_numpy
        printed = numpy.array(harness.run(command).output.split(), int)
        harness.check("the array", numpy.array_equal(array().ravel() + 1, printed), True)
        listing = functools.partial(subprocess.run, command, stdout=subprocess.DEVNULL)
        ours, theirs = best_seconds([array, listing], 5 * repeats)
        measured = f"{ours:.3f} s against {theirs:.3f} s, {theirs / ours:.2f}x"
        work = f"size {LISTED_SIZE} as an array, threads={threads}"
        harness.report(work, measured, "as fast as list to /dev/null", ours <= theirs)


def main() -> None:
    options = harness.option_parser(__doc__).parse_args()
    harness.print_machine()
    if not (options.build / "python/nqueens").is_dir():
        print("skipped: the build needs -DNQUEENS_BUILD_PYTHON=ON")
        return
    sys.path.insert(0, str(options.build / "python"))
    nqueens = importlib.import_module("nqueens")
    peer = importlib.import_module("more_itertools")

    for word in WORDS:
        walks = [
            functools.partial(f, word) for f in (nqueens.permutations, peer.distinct_permutations)
        ]
        same = all(a == b for a, b in zip(walks[0](), walks[1](), strict=True))
        harness.check(word, same, True)
        ours, theirs = best_seconds([draining(walk) for walk in walks], options.repeats)
        measured = f"{ours:.3f} s against {theirs:.3f} s, {theirs / ours:.1f}x"
        work = f"{nqueens.count_permutations(word):,} permutations of {word}"
        harness.report(work, measured, f"3x more-itertools {peer.__version__}", theirs >= 3 * ours)

    listing = functools.partial(nqueens.solutions, LISTED_SIZE)
    harness.check("solutions", len(set(listing())), LISTED_COUNT)
    (best,) = best_seconds([draining(listing)], options.repeats)
    harness.report(f"{LISTED_COUNT:,} solutions of size {LISTED_SIZE}", f"{best:.3f} s")
    time_permutation_arrays(nqueens, options.repeats)
    time_solution_arrays(nqueens, options.build / "nqueens", options.repeats)


if __name__ == "__main__":
    main()

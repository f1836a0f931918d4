"""Times the Python module's permutations against more-itertools, and its other iterator."""

import collections
import functools
import importlib
import sys
import time
from collections.abc import Callable, Iterable

import harness

WORDS = ["mississippimu", "aabbccddeef"]
LISTED_SIZE, LISTED_COUNT = 14, 365_596


def seconds_to_drain(make: Callable[[], Iterable[object]]) -> float:
    start = time.perf_counter()
    collections.deque(make(), maxlen=0)
    return time.perf_counter() - start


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
        rounds = [[seconds_to_drain(walk) for walk in walks] for _ in range(options.repeats)]
        ours, theirs = (min(each[side] for each in rounds) for side in (0, 1))
        measured = f"{ours:.3f} s against {theirs:.3f} s, {theirs / ours:.1f}x"
        work = f"{nqueens.count_permutations(word):,} permutations of {word}"
        harness.report(work, measured, f"3x more-itertools {peer.__version__}", theirs >= 3 * ours)

    listing = functools.partial(nqueens.solutions, LISTED_SIZE)
    harness.check("solutions", len(set(listing())), LISTED_COUNT)
    best = min(seconds_to_drain(listing) for _ in range(options.repeats))
    harness.report(f"{LISTED_COUNT:,} solutions of size {LISTED_SIZE}", f"{best:.3f} s")


if __name__ == "__main__":
    main()

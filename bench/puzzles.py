"""Times counts, hints and generators of region puzzles, and compares their looks with real ones."""

import json
import re
import statistics
from collections import Counter
from pathlib import Path

from harness import check, option_parser, print_machine, race, report, run


def looks(text: str, size: int) -> str:
    """The median size of the smallest region, of the next and so on, and how winding they are."""
    grids = [re.findall("[A-Z]+", each) for each in text.split("\n\n")]
    grids = [grid for grid in grids if len(grid) == size]
    sizes = [sorted(Counter("".join(grid)).values()) for grid in grids]
    medians = " ".join(f"{statistics.median(each):.0f}" for each in zip(*sizes))
    borders = statistics.median(
        sum(a != b for line in [*grid, *zip(*grid)] for a, b in zip(line, line[1:]))
        for grid in grids
    )
    return f"regions of {medians}; {borders / (2 * size * (size - 1)):.0%} of edges are borders"


def time_published(program: Path, folder: Path, repeats: int) -> None:
    puzzles, counts = folder / "puzzles.txt", (folder / "counts.txt").read_text().split()
    [counted] = race([[program, "count", "--regions", puzzles, "--threads", 1]], repeats)
    check("the counts", counted.output.split(), counts)
    report(f"count {len(counts)} puzzles", f"{counted.seconds:.2f} s", "1 s", counted.seconds <= 1)
    lines = run([program, "hint", "--all", "--json", "--regions", puzzles]).output.splitlines()
    unique = [json.loads(line) for line, count in zip(lines, counts) if count == "1"]
    levels = Counter(hints["difficulty"] for hints in unique)
    finished = len(unique) - levels[None]
    measured = f"{finished} of {len(unique)}: {dict(levels)}"
    report("finished by hints", measured, "98%", finished >= 0.98 * len(unique))
    slowest = max(hints["seconds"] for hints in unique if hints["n"] <= 11)
    report("all hints of one puzzle, to size 11", f"at most {slowest:.2f} s", "1 s", slowest <= 1)
    report("the same at any size", f"at most {max(hints['seconds'] for hints in unique):.2f} s")
    for size in (7, 9, 11):
        report(f"published, size {size}", looks(puzzles.read_text(), size))


def time_stars(program: Path, folder: Path, repeats: int) -> None:
    for stars, limit in (2, 1), (3, 5):
        puzzles = folder / f"stars-{stars}.txt"
        options: list[str | Path | int] = ["--regions", puzzles, "--stars", stars, "--threads", 1]
        [counted] = race([[program, "count", *options]], repeats)
        counts = counted.output.split()
        check("the counts", counts, ["1"] * len(puzzles.read_text().strip().split("\n\n")))
        work = f"count {len(counts)} with {stars} stars"
        report(work, f"{counted.seconds:.3f} s", f"{limit} s", counted.seconds <= limit)
        lines = run([program, "hint", "--all", "--json", *options]).output.splitlines()
        hints = [json.loads(line) for line in lines]
        levels = Counter(each["difficulty"] for each in hints)
        times = [1000 * each["seconds"] for each in hints]
        spread = f"mean {statistics.mean(times):.1f} ms, median {statistics.median(times):.1f} ms"
        measured = f"{dict(levels)}; {spread}, most {max(times):.0f} ms"
        report("finished by hints", measured, "98%", levels[None] <= 0.02 * len(hints))
        report("published", looks(puzzles.read_text(), 4 * stars + 2))


def time_screenshots(program: Path, folder: Path) -> None:
    runs = [run([program, "count", file]) for file in folder.glob("*.[pj][np]g")]
    check("the counts", [each.output.strip() for each in runs], ["1"] * len(runs))
    slowest = max(each.seconds for each in runs)
    report(f"read {len(runs)} screenshots", f"at most {slowest:.2f} s", "0.3 s", slowest <= 0.3)


def time_generator(program: Path, seeds: int) -> None:
    one_star = [(5, 1, None), (7, 1, None), (9, 1, 1), (11, 1, None), (12, 1, 10), (16, 1, None)]
    for size, stars, limit in [*one_star, (10, 2, 5), (14, 3, 120)]:
        for level in ("easy", "medium", "hard"):
            command: list[str | Path | int] = [program, "generate", "regions", size]
            command += ["--stars", stars, "--difficulty", level]
            runs = [run([*command, "--seed", seed]) for seed in range(seeds)]
            text = "\n\n".join(each.output for each in runs)
            check(
                "the counts",
                run([program, "count", "--regions", "-"], text).output.split(),
                ["1"] * seeds,
            )
            times = [each.seconds for each in runs]
            spread = f"median {statistics.median(times):.3f} s, most {max(times):.3f} s"
            measured = f"{spread}; {looks(text, size)}"
            met = None if limit is None else max(times) <= limit
            report(f"generate size {size}, {stars} in a line, {level}", measured, f"{limit} s", met)


def main() -> None:
    parser = option_parser(__doc__)
    parser.add_argument("--seeds", type=int, default=30, help="puzzles of each size and difficulty")
    options = parser.parse_args()
    print_machine()
    if options.data:
        time_published(options.build / "nqueens", options.data / "regions", options.repeats)
        time_stars(options.build / "nqueens", options.data / "stars", options.repeats)
        time_screenshots(options.build / "nqueens", options.data / "screenshots")
    else:
        print("published puzzles: skipped, for lack of --data")
    time_generator(options.build / "nqueens", options.seeds)


if __name__ == "__main__":
    main()

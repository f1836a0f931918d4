"""Times counts, hints and generators of region puzzles, and compares their looks with real ones."""

import json
import statistics
from collections import Counter
from pathlib import Path

from harness import check, option_parser, print_machine, race, report, run


def looks(text: str, size: int) -> str:
    """The median size of the smallest region, of the next and so on, and how winding they are."""
    grids = [grid for grid in map(str.split, text.split("\n\n")) if len(grid) == size]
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


def time_generator(program: Path, seeds: int) -> None:
    for size, limit in ((5, None), (7, None), (9, 1), (11, None), (12, 10), (16, None)):
        for level in ("easy", "medium", "hard"):
            command: list[str | Path] = [
                program,
                "generate",
                "regions",
                str(size),
                "--difficulty",
                level,
            ]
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
            report(f"generate regions {size}, {level}", measured, f"{limit} s", met)


def main() -> None:
    parser = option_parser(__doc__)
    parser.add_argument("--seeds", type=int, default=30, help="puzzles of each size and difficulty")
    options = parser.parse_args()
    print_machine()
    if options.data:
        time_published(options.build / "nqueens", options.data / "regions", options.repeats)
    else:
        print("published puzzles: skipped, for lack of --data")
    time_generator(options.build / "nqueens", options.seeds)


if __name__ == "__main__":
    main()

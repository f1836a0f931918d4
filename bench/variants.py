"""Times the variants on one thread, side by side with plain three-mask backtracking."""

from pathlib import Path

from harness import build_native, check, option_parser, print_machine, race, report, run

# The arguments of count and of the yardstick, the OEIS value, and the ratio to aim for.
RACES = [
    ("19 --torus", "torus 19", 820496, 200),
    ("17 --piece amazon", "amazon 17", 1330622, 30),
    ("18 --piece amazon", "amazon 18", 8924976, 30),
    ("13 --place 9", "partial 13 9", 1845677332, 50),
    ("14 --place 8", "partial 14 8", 14752426528, 50),
]
# The yardstick takes about an hour for this one.
LONG_RACE = ("23 --torus", "torus 23", 128850048, 200)
LEAST_RATIO = 8


def time_counts(program: Path, yardstick: Path | None, long: bool, repeats: int) -> None:
    for ours, theirs, expected, aim in RACES + ([LONG_RACE] if long else []):
        commands: list[list[str | Path]] = [[program, "count", *ours.split(), "--threads", "1"]]
        if yardstick:
            commands.append([yardstick, *theirs.split()])
        runs = race(commands, repeats)
        for each in runs:
            check(ours, int(each.output), expected)
        if not yardstick:
            report(f"count {ours}", f"{runs[0].seconds:.3f} s")
            continue
        ratio = runs[1].seconds / runs[0].seconds
        measured = f"{runs[0].seconds:.3f} s against {runs[1].seconds:.1f} s: {ratio:.0f}x"
        report(f"count {ours}", measured, f"{LEAST_RATIO}x, aim {aim}x", ratio >= LEAST_RATIO)


def time_the_rest(program: Path, repeats: int) -> None:
    [squares] = race([[program, "count", 16, "--by-square", "--threads", 1]], repeats)
    sums = {sum(map(int, row.split())) for row in squares.output.splitlines()}
    check("the rows of count 16 --by-square", sums, {14772512})
    report("count 16 --by-square", f"{squares.seconds:.2f} s", "3 s", squares.seconds <= 3)
    for size in (1001, 1000, 10**6):
        for rules in (["--torus"], ["--piece", "amazon"]) if size % 2 else (["--piece", "amazon"],):
            [solved] = race([[program, "solve", size, *rules]], repeats)
            check(f"solve {size}", run([program, "verify", *rules], solved.output).output, "valid")
            report(f"solve {size} {' '.join(rules)}", f"{solved.seconds:.3f} s")


def count_by_first_queen(program: Path, size: int, queens: int) -> int:
    """Without the rows above it, a first queen stands in the top row of a rectangle. Such boards
    have no symmetry for the program to use, so this sum checks its weights."""
    total = 0
    for rows in range(queens, size + 1):
        for column in range((size + 1) // 2):
            top = "." * column + "Q" + "." * (size - 1 - column)
            grid = "\n".join([top] + ["." * size] * (rows - 1))
            options = ["--board", "-", "--size", f"{rows}x{size}", "--place", str(queens)]
            mirror_images = 1 if 2 * column + 1 == size else 2
            total += mirror_images * int(run([program, "count", *options], grid).output)
    return total


def main() -> None:
    parser = option_parser(__doc__)
    parser.add_argument("--long", action="store_true", help="race the torus of size 23 too")
    parser.add_argument("--eight", type=int, metavar="N", help="count 8 queens on size N, two ways")
    options = parser.parse_args()
    program = options.build / "nqueens"
    print_machine()
    if options.eight:
        direct = run([program, "count", options.eight, "--place", 8])
        report(f"count {options.eight} --place 8", f"{direct.output} in {direct.seconds:.0f} s")
        summed = count_by_first_queen(program, options.eight, 8)
        check("the sum by first queen", summed, int(direct.output))
        report("the sum by first queen", str(summed))
        return
    source = options.yardsticks / "variants.cpp" if options.yardsticks else None
    yardstick = build_native(source, options.build) if source else None
    time_counts(program, yardstick, options.long, options.repeats)
    time_the_rest(program, options.repeats)


if __name__ == "__main__":
    main()

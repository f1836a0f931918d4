"""Times the program for Windows, under wine, against the one for Linux."""

import json
import os
import subprocess
from pathlib import Path
from statistics import median

from harness import ROOT, Command, check, option_parser, print_machine, report, run
from published import COUNTS

WORK = [
    ("count 18 --threads 1", COUNTS[18]),
    ("count 19 --threads 1", COUNTS[19]),
    ("count 20", COUNTS[20]),
    ("count 19 --threads 1 --scheme 3", COUNTS[19]),
    ("count 16 --threads 1 --algorithm bitboard", COUNTS[16]),
]


def seconds_of(program: Command, work: str, count: str) -> float:
    """By the program's own clock, which leaves out the time that wine takes to start."""
    answer = json.loads(run([*program, *work.split(), "--json"]).output)
    check(work, str(answer["count"]), count)
    return float(answer["seconds"])


def main() -> None:
    parser = option_parser(__doc__)
    parser.add_argument("--linux", type=Path, default=ROOT / "dist/nqueens-linux-x86_64")
    parser.add_argument("--windows", type=Path, default=ROOT / "dist/nqueens-windows-x86_64.exe")
    options = parser.parse_args()
    programs: list[Command] = [[options.linux], ["wine", options.windows]]
    prefix = ROOT / "build/windows/wine"
    prefix.mkdir(parents=True, exist_ok=True)
    os.environ.update(WINEPREFIX=str(prefix), WINEDEBUG="-all")
    # Started by a program that is timed, wine's services would hold its output open.
    subprocess.run(["wineserver", "--persistent=60"])
    subprocess.run(["wineboot"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)

    print_machine()
    for work, count in WORK:
        rounds = [
            [seconds_of(one, work, count) for one in programs] for _ in range(options.repeats)
        ]
        # A machine's speed drifts, so each run is set against its neighbor.
        ratios = sorted(windows / linux for linux, windows in rounds)
        figures = f"{median(ratios):.2f}x, from {ratios[0]:.2f} to {ratios[-1]:.2f}"
        report(work, figures, "1.15x", median(ratios) <= 1.15)


if __name__ == "__main__":
    main()

"""Times exact counts against release 1.0, on one thread. The two share a core, and so its noise."""

import json
import subprocess
import tempfile
from argparse import Namespace
from pathlib import Path

from harness import ROOT, Command, check, option_parser, print_machine, report, run, share_a_core
from published import COUNTS

RELEASE = "babe219"
TARGETS = {20: 1.4, 21: 1.4, 22: 2, 23: 1.3, 24: 1.5, 26: 1.5, 27: 1.3, 28: 1.5, 29: 1.3}


def build_release(folder: Path) -> Path:
    program = folder / "build/release/nqueens"
    if not program.exists():
        folder.mkdir(parents=True, exist_ok=True)
        source = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "x"], input=source, cwd=folder, check=True)
        for words in (["--preset", "release"], ["--build", "build/release", "-t", "nqueens_cli"]):
            subprocess.run(["cmake", *words], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return program


def compare(work: str, size: int, ours: float, theirs: float) -> None:
    least = TARGETS.get(size, 1)
    figures = f"{ours:.4g} against {theirs:.4g} CPU-seconds: {theirs / ours:.2f}x"
    report(work, figures, f"{least}x", theirs / ours >= least)


def whole(options: Namespace, size: int) -> None:
    # A small count is repeated within its process, so that starting that does not drown it.
    repeats = 5 ** max(0, min(18 - size, 4))
    runs = share_a_core([[each, "count", *[size] * repeats] for each in options.programs])
    check(f"size {size}", [set(output.split()) for _, output in runs], [{COUNTS[size]}] * 2)
    compare(f"count {size}", size, runs[0][0] / repeats, runs[1][0] / repeats)


def projected(options: Namespace, size: int) -> None:
    runs = share_a_core([[each, "count", size, "--plan", "--json"] for each in options.programs])
    plans = [json.loads(output) for _, output in runs]
    compare(f"count {size}, by --plan", size, *(3600 * plan["core_hours"] for plan in plans))
    if options.units == 0:
        return
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("ours", "theirs")]
        commands: list[Command] = []
        for program, plan, file in zip(options.programs, plans, files):
            parts = -(-plan["units"] // options.units)
            commands.append(
                [program, "count", size, "--checkpoint", file, "--part", f"{parts // 3}/{parts}"]
            )
        seconds = [taken for taken, _ in share_a_core(commands)]
        merges = [
            json.loads(run([options.programs[0], "merge", file, "--json"], exits=(3,)).output)
            for file in files
        ]
    # Units differ in size, so each part is scaled by its share of the modelled work.
    totals = (taken / merge["fraction_done"] for taken, merge in zip(seconds, merges))
    compare(
        f"count {size}, by {merges[0]['units_done']} and {merges[1]['units_done']} units",
        size,
        *totals,
    )


def main() -> None:
    parser = option_parser(__doc__)
    parser.add_argument("--release", type=Path, default=ROOT / "build" / RELEASE, help="its folder")
    parser.add_argument("--whole", type=int, nargs="*", default=[8, *range(12, 22)])
    parser.add_argument("--projected", type=int, nargs="*", default=range(22, 30))
    parser.add_argument("--units", type=int, default=8, help="how many a part has; 0 for no parts")
    options = parser.parse_args()
    options.programs = [options.build / "nqueens", build_release(options.release)]
    print_machine()
    for size in options.whole:
        whole(options, size)
    for size in options.projected:
        projected(options, size)


if __name__ == "__main__":
    main()

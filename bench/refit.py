#!/usr/bin/env python3
"""Fits a constant again: builds the program with each of some values, and times one command.

    bench/refit.py kProbesPerKey 4 8 16 -- count 19 --threads 1

The comment on each fitted constant names its command. The checkout itself is not changed.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from harness import ROOT, check, option_parser, print_machine, race, report

FOLDER = ROOT / "build/refit"


def definition_of(name: str) -> re.Pattern[str]:
    return re.compile(rf"(constexpr [\w:]+ {re.escape(name)} = )[^;]+")


def copy_sources() -> Path:
    """A file's time is kept unless it changed, so that a later run rebuilds little."""
    source = FOLDER / "source"
    for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
        copy = source / name
        if not copy.exists() or copy.read_bytes() != (ROOT / name).read_bytes():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy)
    return source


def build_with(source: Path, file: Path, name: str, value: str) -> Path:
    file.write_text(definition_of(name).sub(lambda found: found[1] + value, file.read_text()))
    for step in (["--preset", "release"], ["--build", "--preset", "release", "-t", "nqueens_cli"]):
        subprocess.run(["cmake", *step], cwd=source, check=True, stdout=subprocess.DEVNULL)
    return Path(shutil.copy(source / "build/release/nqueens", FOLDER / f"nqueens-{value}"))


def main() -> None:
    parser = option_parser(__doc__)
    parser.add_argument("name", help="of a constexpr under src/")
    parser.add_argument("values", nargs="+")
    parser.add_argument("--file", default="", help="part of its path, if the name is not unique")
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    options, words = parser.parse_args(sys.argv[1:split]), sys.argv[split + 1 :]
    source = copy_sources()
    files = [
        file
        for file in (source / "src").rglob("*.?pp")
        if options.file in str(file) and definition_of(options.name).search(file.read_text())
    ]
    if len(files) != 1 or not words:
        parser.error(f"{len(files)} files define {options.name}; it takes one, and -- COMMAND")

    programs = [build_with(source, files[0], options.name, value) for value in options.values]
    print_machine()
    runs = race([[program, *words] for program in programs], options.repeats)
    for value, run in zip(options.values, runs):
        if words[0] == "count" and "--plan" not in words:
            check(f"{options.name} = {value}", run.output, runs[0].output)
        figures = f"{run.seconds:.3f} s, {run.peak_mib:.0f} MiB: {run.output[:60]}"
        report(f"{options.name} = {value}", figures)


if __name__ == "__main__":
    main()

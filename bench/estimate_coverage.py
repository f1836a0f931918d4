#!/usr/bin/env python3
"""Measures how often the 95% interval of `estimate` holds the true count, over many seeds."""

import argparse
import csv
import json
import math
import random
import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness import option_parser, report, run
from large import law


@dataclass(frozen=True)
class Case:
    ln_count: float
    arguments: list[str]
    board: str = ""


def read_column(table: Path, column: int) -> dict[int, float]:
    with table.open() as file:
        return {int(row[0]): float(row[column]) for row in list(csv.reader(file))[1:]}


def boards_with_blocked_squares(program: Path, size: int, share: float) -> Iterator[Case]:
    """Ten random boards that have solutions, counted exactly."""
    chance = random.Random(size)
    found = 0
    while found < 10:
        rows = (("#" if chance.random() < share else "." for _ in range(size)) for _ in range(size))
        board = "".join("".join(row) + "\n" for row in rows)
        count = int(run([program, "count", "--board", "-", "--threads", 1], board).output)
        if count > 0:
            found += 1
            yield Case(math.log(count), ["--board", "-"], board)


def estimate(program: Path, case: Case, error: float, seed: int) -> dict[str, float]:
    options = ["--error", str(error), "--seed", str(seed), "--threads", "1", "--json"]
    return dict(
        json.loads(run([program, "estimate", *case.arguments, *options], case.board).output)
    )


def measure(program: Path, name: str, cases: list[Case], error: float, runs: int) -> None:
    scores = []
    distrusted = 0
    for seed in range(runs):
        case = cases[seed % len(cases)]
        answer = estimate(program, case, error, seed)
        scores.append((answer["ln_count"] - case.ln_count) / answer["ln_std_error"])
        distrusted += not answer["reliable"]
    covered = sum(abs(score) <= 1.96 for score in scores) / runs
    report(
        f"{name}, --error {error}",
        f"{covered:.1%} of {runs} covered, {distrusted / runs:.0%} flagged; misses in standard "
        f"errors: mean {statistics.mean(scores):+.2f}, spread {statistics.stdev(scores):.2f}",
    )


def blocked(size: int, share: float, runs: int, program: Path, options: argparse.Namespace) -> None:
    cases = list(boards_with_blocked_squares(program, size, share))
    measure(program, f"size {size}, {share:.0%} blocked squares", cases, 0.1, runs)


def empty(error: float, runs: int, program: Path, options: argparse.Namespace) -> None:
    counts = read_column(options.data / "counts.csv", 1)
    cases = [Case(math.log(counts[size]), [str(size)]) for size in range(12, 30)]
    measure(program, "sizes 12 to 29", cases, error, runs)


def few_roots(program: Path, options: argparse.Namespace) -> None:
    # The law is far closer to the truth than so loose an estimate.
    measure(program, "size 500", [Case(law(500), ["500"])], 0.5, 300)


def published(program: Path, options: argparse.Namespace) -> None:
    for size, ln_count in read_column(options.data / "estimates.csv", 1).items():
        error = size / 20_000
        answer = estimate(program, Case(ln_count, [str(size)]), error, seed=1)
        report(f"size {size}", f"{answer['ln_count']:.4f} +- {error}, published {ln_count}")


PARTS: dict[str, Callable[[Path, argparse.Namespace], None]] = {
    "empty-loose": partial(empty, 0.1, 1080),
    "empty-tight": partial(empty, 0.01, 216),
    "blocked-14": partial(blocked, 14, 0.2, 400),
    "blocked-18": partial(blocked, 18, 0.5, 400),
    "blocked-24": partial(blocked, 24, 0.65, 200),
    "few-roots": few_roots,
    "published": published,
}


def main() -> None:
    parser = option_parser(__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS, help="the parts to run")
    options = parser.parse_args()
    for part in options.only:
        if part.startswith(("empty", "published")) and options.data is None:
            print(f"skipped: {part}, which needs --data")
        else:
            PARTS[part](options.build / "nqueens", options)


if __name__ == "__main__":
    main()

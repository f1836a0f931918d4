"""Exact counts."""

import os
import time
from dataclasses import dataclass
from typing import Any

from . import _core
from ._arguments import Path, optional_whole
from ._board import BoardLike, core_board
from ._progress import ProgressOption, long_call
from ._results import BySquare


@dataclass(frozen=True)
class CountReport:
    """A count, and how it was made."""

    count: int
    algorithm: str
    scheme: int | None
    """None unless the work was cut into units."""
    nodes: int | None
    """From the textbook methods: the partial placements visited."""
    attack_tests: int | None
    """From the textbook methods: the pairs of queens tested against each other."""
    seconds: float


def count_options(
    algorithm: str, scheme: int | None, device: str = "cpu", unique: bool = False
) -> _core.CountOptions:
    return _core.CountOptions(algorithm, unique, device, optional_whole("scheme", scheme))


def checkpoint_name(checkpoint: Path) -> bytes:
    name = os.fsencode(checkpoint)
    if b"\0" in name:
        raise ValueError("a checkpoint's name cannot hold a null character")
    return name


def count(
    board: BoardLike,
    *,
    unique: bool = False,
    algorithm: str = "auto",
    scheme: int | None = None,
    device: str = "cpu",
    checkpoint: Path | None = None,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> int:
    """The exact number of solutions or, with unique, of classes under rotation and reflection.

    checkpoint names a file to resume from and save to. device may be "cuda". With threads=0 it uses
    every core. Raises TimeoutError after time_limit seconds.
    """
    return count_report(**locals()).count


def count_report(
    board: BoardLike,
    *,
    unique: bool = False,
    algorithm: str = "auto",
    scheme: int | None = None,
    device: str = "cpu",
    checkpoint: Path | None = None,
    **limits: Any,
) -> CountReport:
    """As count(), with the same keywords, but it also tells how the count was made."""
    problem, options = core_board(board), count_options(algorithm, scheme, device, unique)
    name = None if checkpoint is None else checkpoint_name(checkpoint)
    if name is not None and b"{part}" in name:
        raise ValueError("the checkpoint's name has {part}; use count_part()")
    start = time.perf_counter()
    with long_call(**limits) as call:
        return CountReport(*_core.count(problem, options, name, call), time.perf_counter() - start)


def by_square(
    board: BoardLike,
    *,
    algorithm: str = "auto",
    device: str = "cpu",
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> BySquare:
    """For each square, row by row, the number of solutions with a queen on it.

    Raises TimeoutError after time_limit seconds.
    """
    with long_call(threads, time_limit, progress) as call:
        rows, svg = _core.by_square(core_board(board), count_options(algorithm, None, device), call)
    counts = BySquare(rows)
    counts.svg = svg
    return counts

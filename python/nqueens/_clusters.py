"""Counts that are too long for one run: planning them, cutting them into parts, and merging."""

import os
from collections.abc import Iterable
from dataclasses import dataclass

from . import _core
from ._arguments import LARGEST, Path, part_of, seed_or_random, whole
from ._board import BoardLike, core_board
from ._counts import checkpoint_name, count_options
from ._progress import ProgressOption, long_call


@dataclass(frozen=True)
class Info:
    """The library, and what this machine offers it."""

    version: str
    vector_target: str
    cores: int
    gpus: list[str]
    """Those that device="cuda" would use."""


@dataclass(frozen=True)
class Plan:
    """What a count would take, on cores like this one."""

    core_hours: float
    core_hours_low: float
    core_hours_high: float
    threads: int
    memory_bytes: int
    """On that many threads."""
    units: int
    """The pieces of work that a checkpoint records."""
    checkpoint_bytes: int
    algorithm: str
    scheme: int


@dataclass(frozen=True)
class SchemeSums:
    """What the checkpoints of one scheme hold."""

    scheme: int
    units: int
    units_done: int
    fraction_done: float
    subtotal: int
    sum_per_solution: int
    """With every unit done, the subtotal is the count times this."""
    rechecked_units: list[int]
    parts: int
    unfinished_parts: list[int]
    """Each i for which count_part() has yet to finish (i, parts), in this scheme."""


@dataclass(frozen=True)
class Merged:
    """Checkpoints, added up. All the schemes that are complete agree."""

    size: int
    count: int | None
    """None while every scheme lacks units."""
    schemes: list[SchemeSums]
    """The nearest to complete first."""


def info() -> Info:
    """The version, the vector instructions in use, the cores and the GPUs."""
    return Info(*_core.info())


def plan(
    board: BoardLike,
    *,
    unique: bool = False,
    algorithm: str = "auto",
    scheme: int | None = None,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> Plan:
    """Predicts the core-hours and memory of a count, from a few seconds of its work."""
    options = count_options(algorithm, scheme, unique=unique)
    with long_call(threads, time_limit, progress) as call:
        return Plan(*_core.plan(core_board(board), options, call))


def count_part(
    board: BoardLike,
    checkpoint: Path,
    part: tuple[int, int],
    *,
    algorithm: str = "auto",
    scheme: int | None = None,
    device: str = "cpu",
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> str:
    """Does part (i, k) of a count, for i from 0 to k - 1, and returns its file's name for merge().

    In that name, {part} becomes i + 1, as it does for the command. After a TimeoutError or Ctrl-C,
    the same call resumes.
    """
    index, parts = part_of(part)
    name = checkpoint_name(checkpoint).replace(b"{part}", b"%d" % (index + 1))
    options = count_options(algorithm, scheme, device)
    with long_call(threads, time_limit, progress) as call:
        _core.count_part(core_board(board), options, name, (index, parts), call)
    return os.fsdecode(name)


def merge(
    checkpoints: Path | Iterable[Path],
    *,
    recheck: int = 0,
    seed: int | None = None,
    threads: int = 0,
    time_limit: float | None = None,
    progress: ProgressOption = None,
) -> Merged:
    """Adds up checkpoints of one board, which may overlap, and computes recheck units again."""
    paths = [checkpoints] if isinstance(checkpoints, (str, bytes, os.PathLike)) else checkpoints
    names = [checkpoint_name(path) for path in paths]
    chosen = whole("recheck", recheck, LARGEST), seed_or_random(seed)
    with long_call(threads, time_limit, progress) as call:
        size, total, schemes = _core.merge(names, *chosen, call)
    return Merged(size, total, [SchemeSums(*sums) for sums in schemes])
